<?xml version="1.0"?>
<!-- One aimed needle. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">0</direction><speed>0.8 + 0.3*$rank</speed>
      <bullet label="needle"/>
    </fire>
  </action>
  <!-- Not on Easy: a second, from nearer. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>30</wait>
    <fire>
      <direction type="aim">0</direction><speed>0.8 + 0.3*$rank</speed>
      <bullet label="needle"/>
    </fire>
  </action>
  <!-- Only on Hard: one to each side. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <fire>
      <direction type="aim">-14</direction><speed>0.95</speed>
      <bullet label="needle"/>
    </fire>
    <repeat><times>1</times><action>
      <fire>
        <direction type="sequence">28</direction><speed type="sequence">0</speed>
        <bullet label="needle"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
