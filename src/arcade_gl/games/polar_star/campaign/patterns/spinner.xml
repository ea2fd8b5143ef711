<?xml version="1.0"?>
<!-- A turning cross of beads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">0</direction><speed>0.55 + 0.15*$rank</speed>
      <bullet label="bead"/>
    </fire>
    <repeat><times>2 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">360/(3 + 2*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="bead"/>
      </fire>
    </action></repeat>
    <repeat><times>18 + 16*$rank</times><action>
      <wait>15 - 7*$rank</wait>
      <fire>
        <direction type="sequence">360/(3 + 2*$rank) + $2*11</direction><speed>0.55 + 0.15*$rank</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">360/(3 + 2*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: rings as well. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>3</times><action>
      <wait>80</wait>
      <fire><direction type="aim">0</direction><speed>0.5</speed><bullet label="pellet"/></fire>
      <repeat><times>11</times><action>
        <fire>
          <direction type="sequence">360/12</direction><speed type="sequence">0</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
