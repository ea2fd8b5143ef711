<?xml version="1.0"?>
<!-- Unless it is shot first, it bursts into a ring. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">360*$rand</direction><speed>0.5 + 0.25*$rank</speed>
      <bullet label="ember"/>
    </fire>
    <repeat><times>7 + 10*$rank</times><action>
      <fire>
        <direction type="sequence">360/(8 + 10*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
  <!-- Only on Hard: and a slower one. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.42</speed><bullet label="pellet"/></fire>
    <repeat><times>11</times><action>
      <fire>
        <direction type="sequence">360/12</direction><speed type="sequence">0</speed>
        <bullet label="pellet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
