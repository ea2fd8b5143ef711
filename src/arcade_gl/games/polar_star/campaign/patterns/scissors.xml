<?xml version="1.0"?>
<!-- Snowflakes down the lane that the beams leave. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>130 - 65*$rank</wait>
      <fire>
        <direction type="aim">-(14 - 5*$rank)*(1 + 2*$rank)</direction><speed>0.55</speed>
        <bullet label="flake"/>
      </fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">14 - 5*$rank</direction><speed type="sequence">0</speed>
          <bullet label="flake"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: and rings. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>130</wait>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.5</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>29</times><action>
        <fire>
          <direction type="sequence">360/30</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
