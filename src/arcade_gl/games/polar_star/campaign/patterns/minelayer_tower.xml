<?xml version="1.0"?>
<!-- Eels: strings of beads that wriggle toward the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">-22</direction><speed>0.65 + 0.15*$rank</speed>
        <bulletRef label="bead"/>
      </fire>
      <repeat><times>4 + 6*$rank</times><action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0</speed>
          <bulletRef label="bead"/>
        </fire>
      </action></repeat>
      <wait>190 - 60*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="bead"><action>
    <repeat><times>4</times><action>
      <changeDirection><direction type="sequence">1.1</direction><term>40</term></changeDirection>
      <wait>40</wait>
      <changeDirection><direction type="sequence">-1.1</direction><term>40</term></changeDirection>
      <wait>40</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
