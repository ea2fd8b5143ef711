<?xml version="1.0"?>
<!-- It has turned to face the ship: two fans, the second between the lines of the first. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">-(20 - 8*$rank)*(1 + 2*$rank)</direction><speed>0.65 + 0.45*$rank</speed>
      <bullet label="petal"/>
    </fire>
    <repeat><times>2 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">20 - 8*$rank</direction><speed type="sequence">0</speed>
        <bullet label="petal"/>
      </fire>
    </action></repeat>
    <wait>35</wait>
    <fire>
      <direction type="aim">-(20 - 8*$rank)*(0.5 + 2*$rank)</direction><speed>0.65 + 0.45*$rank</speed>
      <bullet label="petal"/>
    </fire>
    <repeat><times>1 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">20 - 8*$rank</direction><speed type="sequence">0</speed>
        <bullet label="petal"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
