<?xml version="1.0"?>
<!-- A curtain of short strings, laid as it crosses. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>9 + 8*$rank</times><action>
      <fire>
        <direction type="absolute">180</direction><speed>0.55 + 0.15*$rank</speed>
        <bullet label="ember"/>
      </fire>
      <repeat><times>1 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.06</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
      <wait>38 - 18*$rank</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: aimed orbs. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>4</times><action>
      <wait>75</wait>
      <fire>
        <direction type="aim">-16*2*$rank</direction><speed>0.7 + 0.3*$rank</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>4*$rank</times><action>
        <fire>
          <direction type="sequence">16</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
