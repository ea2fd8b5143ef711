<?xml version="1.0"?>
<!-- Slow rings of orbs, which limit the room for stepping aside. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <wait>40</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.48</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>13 + 16*$rank</times><action>
        <fire>
          <direction type="sequence">360/(14 + 16*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>190 - 60*$rank</wait>
    </action></repeat>
  </action>
  <!-- Only on Hard: a quicker ring between them. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <wait>105</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.7</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>43</times><action>
        <fire>
          <direction type="sequence">360/44</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>130</wait>
    </action></repeat>
  </action>
</bulletml>
