<?xml version="1.0"?>
<!-- Swells: wide, slow arcs under the mines. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <wait>60</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">175 + 10*$rand - (15 - 8*$rank)*(4 + 6*$rank)</direction><speed>0.5</speed>
        <bullet label="petal"/>
      </fire>
      <repeat><times>8 + 12*$rank</times><action>
        <fire>
          <direction type="sequence">15 - 8*$rank</direction><speed type="sequence">0</speed>
          <bullet label="petal"/>
        </fire>
      </action></repeat>
      <wait>200 - 90*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
