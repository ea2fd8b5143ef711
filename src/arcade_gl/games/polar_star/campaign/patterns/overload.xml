<?xml version="1.0"?>
<!-- A siege that has lasted 30 seconds adds this: quick rings and aimed orbs. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.8 + 0.3*$rank</speed>
        <bullet label="needle"/>
      </fire>
      <repeat><times>15 + 16*$rank</times><action>
        <fire>
          <direction type="sequence">360/(16 + 16*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>50 - 15*$rank</wait>
      <fire><direction type="aim">-20</direction><speed>0.9</speed><bullet label="orb"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">20</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>50 - 15*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
