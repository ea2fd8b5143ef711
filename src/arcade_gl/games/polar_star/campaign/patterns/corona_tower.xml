<?xml version="1.0"?>
<!-- A ring flares out, hangs, and then falls on the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.9</speed>
        <bulletRef label="petal"/>
      </fire>
      <repeat><times>5 + 10*$rank</times><action>
        <fire>
          <direction type="sequence">360/(6 + 10*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="petal"/>
        </fire>
      </action></repeat>
      <wait>220 - 70*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeSpeed><speed>0.01</speed><term>55</term></changeSpeed>
    <wait>65</wait>
    <changeDirection><direction type="aim">(10 + 30*$rank)*($rand - 0.5)</direction><term>1</term></changeDirection>
    <changeSpeed><speed>0.75 + 0.65*$rank</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>
