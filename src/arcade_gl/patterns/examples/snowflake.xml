<!-- Each branch forks in two. BulletML has no conditions, so each depth is a bullet of its own. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>14 + 12 * $rank</times><action>
        <fire>
          <direction type="absolute">0</direction>
          <bulletRef label="trunk"/>
        </fire>
        <repeat><times>5</times><action>
          <fire><direction type="sequence">60</direction><bulletRef label="trunk"/></fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>

  <bullet label="trunk"><speed>2</speed><action>
    <wait>40</wait>
    <fire><direction type="relative">-40</direction><bulletRef label="branch"/></fire>
    <fire><direction type="relative">40</direction><bulletRef label="branch"/></fire>
    <vanish/>
  </action></bullet>

  <bullet label="branch"><speed>2</speed><action>
    <wait>24</wait>
    <fire><direction type="relative">-40</direction><speed>2</speed><bullet label="twig"/></fire>
    <fire><direction type="relative">40</direction><speed>2</speed><bullet label="twig"/></fire>
    <vanish/>
  </action></bullet>
</bulletml>
