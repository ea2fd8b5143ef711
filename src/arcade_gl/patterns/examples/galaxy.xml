<!-- Five moons circle the emitter, and each sweeps the field with a gun of its own. -->
<bulletml>
  <action label="top">
    <repeat><times>5</times><action>
      <fire><direction type="sequence">72</direction><bulletRef label="moon"/></fire>
    </action></repeat>
    <repeat><times>12</times><action>
      <wait>60</wait>
      <repeat><times>30</times><action>
        <fire><direction type="sequence">12</direction><speed>1.3</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="moon"><speed>2</speed><action>
    <wait>30</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <changeDirection><direction type="sequence">1.85</direction><term>700</term></changeDirection>
    <repeat><times>700 / (5 - 4 * $rank)</times><action>
      <fire>
        <direction type="relative">-70</direction><speed>2.2</speed><bullet label="dust"/>
      </fire>
      <fire>
        <direction type="relative">110</direction><speed>1.6</speed><bullet label="comet"/>
      </fire>
      <wait>5 - 4 * $rank</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
