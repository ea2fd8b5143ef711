<?xml version="1.0"?>
<!-- Short aimed bursts from the ground. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>1 + $rank</times><action>
      <repeat><times>3</times><action>
        <fire>
          <direction type="aim">0</direction><speed>1.05 + 0.15*$rank</speed>
          <bullet label="needle"/>
        </fire>
        <wait>6</wait>
      </action></repeat>
      <wait>12</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: two pellets that close the sides. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <fire>
      <direction type="aim">-18</direction><speed>1.1</speed>
      <bullet label="pellet"/>
    </fire>
    <repeat><times>1</times><action>
      <fire>
        <direction type="sequence">36</direction><speed type="sequence">0</speed>
        <bullet label="pellet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
