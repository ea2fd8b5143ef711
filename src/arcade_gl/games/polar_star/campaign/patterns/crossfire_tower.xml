<?xml version="1.0"?>
<!-- Each tower turns a wheel of dashes, and the two wheels cross in diamonds. Ride in one. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(10 + 14*$rank) + $2*5</direction><speed>0.6 + 0.25*$rank</speed>
        <bullet label="petal"/>
      </fire>
      <repeat><times>9 + 14*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 14*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="petal"/>
        </fire>
      </action></repeat>
      <repeat><times>2</times><action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">360/(10 + 14*$rank)</direction><speed>0.6 + 0.25*$rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>9 + 14*$rank</times><action>
          <fire>
            <direction type="sequence">360/(10 + 14*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>76 - 42*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
