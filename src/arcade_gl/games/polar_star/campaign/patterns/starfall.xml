<?xml version="1.0"?>
<!-- Stars are thrown across the sky, and come down in curtains. The beam strikes where the ship
     was. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">72</direction><speed>2/(5 + 6*$rank)*$rand</speed>
        <bulletRef label="star"/>
      </fire>
      <repeat><times>5 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">2/(5 + 6*$rank)</speed>
          <bulletRef label="star"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">-72</direction><speed>2/(5 + 6*$rank)*$rand</speed>
        <bulletRef label="star"/>
      </fire>
      <repeat><times>5 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">2/(5 + 6*$rank)</speed>
          <bulletRef label="star"/>
        </fire>
      </action></repeat>
      <wait>62 - 30*$rank</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: and rings. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>150</wait>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.5</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>9 + 24*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 24*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="star"><action>
    <changeSpeed><speed>0</speed><term>110</term></changeSpeed>
    <wait>30</wait>
    <accel><vertical>0.58 + 0.27*$rank</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>
