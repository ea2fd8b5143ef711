<?xml version="1.0"?>
<!-- Unless it is shot first, it bursts into a ring. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">360*$rand</direction><speed>0.5 + 0.1*$rank</speed>
      <bullet label="ember"/>
    </fire>
    <repeat><times>7 + 8*$rank</times><action>
      <fire>
        <direction type="sequence">360/(8 + 8*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
  <!-- Only on Hard: and a slower one. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.38</speed><bullet label="pellet"/></fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">360/8</direction><speed type="sequence">0</speed>
        <bullet label="pellet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
