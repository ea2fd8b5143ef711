<?xml version="1.0"?>
<!-- Slow pellets, dropped as it weaves. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">30*$rand - 15</direction><speed>0.55 + 0.15*$rank</speed>
      <bullet label="pellet"/>
    </fire>
  </action>
  <!-- Not on Easy: a small fan from nearer. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>60</wait>
    <fire>
      <direction type="aim">-24*$rank</direction><speed>0.6</speed>
      <bullet label="pellet"/>
    </fire>
    <repeat><times>2*$rank</times><action>
      <fire>
        <direction type="sequence">24</direction><speed type="sequence">0</speed>
        <bullet label="pellet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
