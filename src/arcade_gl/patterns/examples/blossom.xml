<!-- Two rings curl in opposite ways. $1 is how far a petal turns in a tick. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>12</times><action>
        <fire>
          <direction type="sequence">30</direction>
          <bullet label="left"><actionRef label="curl"><param>-1.3</param></actionRef></bullet>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <bullet label="right"><actionRef label="curl"><param>1.3</param></actionRef></bullet>
        </fire>
      </action></repeat>
      <wait>9 - 4 * $rank</wait>
    </action></repeat>
  </action>

  <action label="curl">
    <changeDirection><direction type="sequence">$1</direction><term>100</term></changeDirection>
    <changeSpeed><speed>2.4</speed><term>60</term></changeSpeed>
  </action>
</bulletml>
