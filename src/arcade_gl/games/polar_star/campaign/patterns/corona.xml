<?xml version="1.0"?>
<!-- Rays of the hidden sun, slowly turning. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.6</speed><bullet label="star"/></fire>
    <repeat><times>11 + 12*$rank</times><action>
      <fire>
        <direction type="sequence">360/(12 + 12*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="star"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>1 + 2*$rank</times><action>
        <wait>7</wait>
        <fire>
          <direction type="sequence">360/(12 + 12*$rank)</direction><speed>0.6</speed>
          <bullet label="star"/>
        </fire>
        <repeat><times>11 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(12 + 12*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="star"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>80 - 25*$rank</wait>
      <fire>
        <direction type="sequence">360/(12 + 12*$rank) + $2*6.1</direction><speed>0.6</speed>
        <bullet label="star"/>
      </fire>
      <repeat><times>11 + 12*$rank</times><action>
        <fire>
          <direction type="sequence">360/(12 + 12*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="star"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
