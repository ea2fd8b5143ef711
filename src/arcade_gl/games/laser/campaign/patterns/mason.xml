<?xml version="1.0"?>
<!-- A wall across the field, with one door. Hard's doors are narrower, and guarded. -->
<bulletml type="vertical">
  <action label="top">
    <wait>55</wait>
    <repeat><times>3 + $rank</times><action>
      <actionRef label="wall"><param>25 + 12*$rand</param></actionRef>
      <wait>115 - 40*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-guard">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>110</wait>
    <repeat><times>4</times><action>
      <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="orb"/></fire>
      <wait>75</wait>
    </action></repeat>
  </action>
  <!-- $1 bricks come before the door. -->
  <action label="wall">
    <fire><direction type="absolute">90</direction><speed>-15</speed><bulletRef label="brick"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.44</speed>
        <bulletRef label="brick"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="absolute">90</direction><speed type="sequence">4.8 - 1.6*$rank</speed>
      <bulletRef label="brick"/>
    </fire>
    <repeat><times>62 - $1</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.44</speed>
        <bulletRef label="brick"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="brick"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>40</wait>
    <accel><vertical>1.9 + 0.5*$rank</vertical><term>30</term></accel>
  </action></bullet>
</bulletml>
