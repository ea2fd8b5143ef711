<?xml version="1.0"?>
<!-- A charge sinks to a halt near the ship, and bursts. Back away from it, and slip through the
     ring once it has spread. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">50*$rand - 25</direction><speed>1.3 + 0.4*$rand</speed>
        <bulletRef label="shell"/>
      </fire>
      <wait>190 - 85*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="shell"><action>
    <changeSpeed><speed>0.02</speed><term>100</term></changeSpeed>
    <wait>125</wait>
    <fire>
      <direction type="aim">360*$rand</direction><speed>0.5 + 0.25*$rank</speed>
      <bullet label="ember"/>
    </fire>
    <repeat><times>9 + 14*$rank</times><action>
      <fire>
        <direction type="sequence">360/(10 + 14*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">360*$rand</direction><speed>0.34 + 0.11*$rank</speed>
      <bullet label="bead"/>
    </fire>
    <repeat><times>5 + 12*$rank</times><action>
      <fire>
        <direction type="sequence">360/(6 + 12*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="bead"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
