<?xml version="1.0"?>
<!-- Needles at the ship, and arrows at where it is going: the rules turn the gun that way. -->
<bulletml type="vertical">
  <action label="top">
    <wait>45</wait>
    <repeat><times>9999</times><action>
      <repeat><times>3 + 2*$rank</times><action>
        <fire><direction type="relative">0</direction><speed>4.2</speed><bullet label="arrow"/></fire>
        <wait>5</wait>
      </action></repeat>
      <wait>18</wait>
      <fire><direction type="aim">0</direction><speed>3.2 + 0.6*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.2</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>75 - 30*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-fan">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>80</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-27</direction><speed>3</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">18</direction><speed type="sequence">0</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <fire><direction type="aim">-27</direction><speed>3.3</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">18</direction><speed type="sequence">0</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>88</wait>
    </action></repeat>
  </action>
</bulletml>
