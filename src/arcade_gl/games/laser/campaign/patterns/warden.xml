<?xml version="1.0"?>
<!-- A ring that stops, and then closes on where the ship is. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50</wait>
    <repeat><times>3</times><action>
      <repeat><times>14 + 14*$rank</times><action>
        <fire>
          <direction type="sequence">360/(14 + 14*$rank)</direction><speed>3.2</speed>
          <bulletRef label="jewel"/>
        </fire>
      </action></repeat>
      <wait>80</wait>
    </action></repeat>
  </action>
  <action label="top-outer">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>50</wait>
    <repeat><times>3</times><action>
      <repeat><times>24</times><action>
        <fire><direction type="sequence">360/24</direction><speed>4.6</speed><bulletRef label="cog"/></fire>
      </action></repeat>
      <wait>80</wait>
    </action></repeat>
  </action>
  <bullet label="jewel"><action>
    <changeSpeed><speed>0.001</speed><term>40</term></changeSpeed>
    <wait>50</wait>
    <changeDirection><direction type="aim">0</direction><term>14</term></changeDirection>
    <wait>25</wait>
    <changeSpeed><speed>2.6 + 0.6*$rank</speed><term>40</term></changeSpeed>
  </action></bullet>
  <bullet label="cog"><action>
    <changeSpeed><speed>0.001</speed><term>40</term></changeSpeed>
    <wait>50</wait>
    <changeDirection><direction type="relative">110</direction><term>14</term></changeDirection>
    <wait>25</wait>
    <changeSpeed><speed>1.8</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>
