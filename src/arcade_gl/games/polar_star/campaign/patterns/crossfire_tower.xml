<?xml version="1.0"?>
<!-- Each tower turns a wheel of dashes, and the two wheels cross in diamonds. Ride in one. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">360*$rand</direction><speed>0.66</speed>
      <bullet label="petal"/>
    </fire>
    <repeat><times>13 + 12*$rank</times><action>
      <fire>
        <direction type="sequence">360/(14 + 12*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="petal"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>2</times><action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">360/(14 + 12*$rank)</direction><speed>0.66</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>13 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 12*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>52 - 18*$rank</wait>
      <fire>
        <direction type="sequence">360/(14 + 12*$rank) + $2*5</direction><speed>0.66</speed>
        <bullet label="petal"/>
      </fire>
      <repeat><times>13 + 12*$rank</times><action>
        <fire>
          <direction type="sequence">360/(14 + 12*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="petal"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
