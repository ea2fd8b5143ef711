<?xml version="1.0"?>
<!-- An aimed orb now and then, so that no diamond is safe for long. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>150 - 60*$rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>0.75 + 0.35*$rank</speed>
        <bullet label="orb"/>
      </fire>
    </action></repeat>
  </action>
  <!-- Only on Hard: needles that fence it in. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>90</wait>
      <fire>
        <direction type="aim">-18</direction><speed>1.1</speed>
        <bullet label="needle"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">12</direction><speed type="sequence">0</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
