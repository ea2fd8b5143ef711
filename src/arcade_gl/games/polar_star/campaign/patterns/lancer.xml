<?xml version="1.0"?>
<!-- Its weapon is itself. -->
<bulletml type="vertical">
  <!-- Not on Easy: it leaves a wake. -->
  <action label="top">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>4*$rank</times><action>
      <wait>7</wait>
      <fire>
        <direction type="absolute">180 - 55</direction><speed>0.5</speed>
        <bullet label="ember"/>
      </fire>
      <repeat><times>1</times><action>
        <fire>
          <direction type="sequence">110</direction><speed type="sequence">0</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
