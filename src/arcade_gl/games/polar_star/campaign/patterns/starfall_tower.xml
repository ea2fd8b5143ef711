<?xml version="1.0"?>
<!-- Comets, with tails. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0.9 + 0.4*$rank</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>3 + 6*$rank</times><action>
        <fire>
          <direction type="aim">14*$rand - 7</direction><speed>(0.55 + 0.25*$rank) + 0.35*$rand</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
      <wait>170 - 60*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
