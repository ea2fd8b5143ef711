<?xml version="1.0"?>
<!-- Slow pellets, dropped as it weaves. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">30*$rand - 15</direction><speed>0.55 + 0.25*$rank</speed>
      <bullet label="pellet"/>
    </fire>
  </action>
  <!-- Not on Easy: a fan from nearer. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>60</wait>
    <fire>
      <direction type="aim">-20*2*$rank</direction><speed>0.5 + 0.3*$rank</speed>
      <bullet label="pellet"/>
    </fire>
    <repeat><times>4*$rank</times><action>
      <fire>
        <direction type="sequence">20</direction><speed type="sequence">0</speed>
        <bullet label="pellet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
