<?xml version="1.0"?>
<!-- A turning cross of beads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>19 + 24*$rank</times><action>
      <fire>
        <direction type="sequence">360/(3 + 2*$rank) + $2*11</direction><speed>0.55 + 0.35*$rank</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">360/(3 + 2*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>15 - 9*$rank</wait>
    </action></repeat>
  </action>
  <!-- Only on Hard: rings as well. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>3</times><action>
      <wait>80</wait>
      <fire><direction type="aim">0</direction><speed>0.6</speed><bullet label="pellet"/></fire>
      <repeat><times>17</times><action>
        <fire>
          <direction type="sequence">360/18</direction><speed type="sequence">0</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
