<?xml version="1.0"?>
<!-- Light snow, while the beam sweeps first one half of the field and then the other. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">110 + 140*$rand</direction><speed>0.4 + 0.25*$rand</speed>
        <bullet label="bead"/>
      </fire>
      <wait>22 - 18*$rank</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: icicles for the half that is left. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>220 - 130*$rank</wait>
      <fire>
        <direction type="aim">-9*4*$rank</direction><speed>0.6 + 0.6*$rank</speed>
        <bullet label="icicle"/>
      </fire>
      <repeat><times>8*$rank</times><action>
        <fire>
          <direction type="sequence">9</direction><speed type="sequence">0</speed>
          <bullet label="icicle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
