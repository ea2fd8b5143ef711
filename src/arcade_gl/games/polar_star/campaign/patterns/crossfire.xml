<?xml version="1.0"?>
<!-- An aimed orb now and then, so that no diamond is safe for long. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>150 - 40*$rank</wait>
      <fire><direction type="aim">0</direction><speed>0.85</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <!-- Only on Hard: it has two companions. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>110</wait>
      <fire><direction type="aim">-10</direction><speed>0.72</speed><bullet label="orb"/></fire>
      <repeat><times>1</times><action>
        <fire>
          <direction type="sequence">20</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
