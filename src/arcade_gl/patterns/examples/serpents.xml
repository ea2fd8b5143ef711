<!-- The emitter sways by one thread and fires by another. Each bullet weaves by recursion. -->
<bulletml>
  <action label="topMove">
    <changeDirection><direction type="absolute">90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>0.9</speed><term>1</term></changeSpeed>
    <wait>50</wait>
    <repeat><times>9999</times><action>
      <changeSpeed><speed>-0.9</speed><term>100</term></changeSpeed>
      <wait>200</wait>
      <changeSpeed><speed>0.9</speed><term>100</term></changeSpeed>
      <wait>200</wait>
    </action></repeat>
  </action>

  <action label="topFire">
    <repeat><times>9999</times><action>
      <repeat><times>10</times><action>
        <fire><direction type="sequence">36</direction><bulletRef label="scale"/></fire>
      </action></repeat>
      <wait>8 - 6 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="scale">
    <speed>2.4</speed>
    <actionRef label="weave"><param>3</param></actionRef>
  </bullet>

  <action label="weave">
    <changeDirection><direction type="sequence">$1</direction><term>28</term></changeDirection>
    <wait>28</wait>
    <actionRef label="weave"><param>-$1</param></actionRef>
  </action>
</bulletml>
