<?xml version="1.0"?>
<!-- A ring flares out, hangs, and then falls on the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.9</speed>
        <bulletRef label="ember"/>
      </fire>
      <repeat><times>5 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">360/(6 + 8*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="ember"/>
        </fire>
      </action></repeat>
      <wait>220 - 60*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="ember"><action>
    <changeSpeed><speed>0.01</speed><term>55</term></changeSpeed>
    <wait>65</wait>
    <changeDirection><direction type="aim">(10 + 30*$rank)*($rand - 0.5)</direction><term>1</term></changeDirection>
    <changeSpeed><speed>0.75 + 0.25*$rank</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>
