<?xml version="1.0"?>
<!-- Rays of the hidden sun, slowly turning. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(12 + 16*$rank) + $2*6.1</direction><speed>0.55 + 0.25*$rank</speed>
        <bullet label="star"/>
      </fire>
      <repeat><times>11 + 16*$rank</times><action>
        <fire>
          <direction type="sequence">360/(12 + 16*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="star"/>
        </fire>
      </action></repeat>
      <repeat><times>1 + 2*$rank</times><action>
        <wait>8</wait>
        <fire>
          <direction type="sequence">360/(12 + 16*$rank)</direction><speed>0.55 + 0.25*$rank</speed>
          <bullet label="star"/>
        </fire>
        <repeat><times>11 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(12 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="star"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>80 - 36*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
