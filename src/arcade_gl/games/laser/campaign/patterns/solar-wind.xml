<?xml version="1.0"?>
<!-- The wind fills the field, but for one winding river. Stay in it. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="blow"><param>0</param><param>(0.42 + 0.12*$rank)*$1</param></actionRef>
  </action>
  <action label="top-rain">
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>16 + 32*$rank</times><action>
        <fire>
          <direction type="sequence">360/(16 + 32*$rank)</direction><speed>1.5</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <wait>110 - 50*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>400</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>250 - 140*$rank</wait>
    </action></repeat>
  </action>
  <!-- $1 is where the river is, and $2 how fast it moves: it swings like a weight on a spring. -->
  <action label="blow">
    <actionRef label="bank"><param>$1</param><param>1</param></actionRef>
    <actionRef label="bank"><param>$1</param><param>-1</param></actionRef>
    <wait>6</wait>
    <actionRef label="blow">
      <param>$1 + $2*(0.5 + 0.2*$rank)</param>
      <param>$2 - 0.017*($1 + $2*(0.5 + 0.2*$rank))</param>
    </actionRef>
  </action>
  <action label="bank">
    <fire>
      <direction type="absolute">90</direction><speed>$1 + $2*(3.1 - 1.2*$rank)</speed>
      <bulletRef label="ember"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.2*$2</speed>
        <bulletRef label="ember"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.5*$2</speed>
        <bulletRef label="coral"/>
      </fire>
    </action></repeat>
    <repeat><times>14</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.8*$2</speed>
        <bulletRef label="plum"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="ember"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>20</wait>
    <accel><vertical>2.3</vertical><term>40</term></accel>
  </action></bullet>
  <bullet label="coral"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>20</wait>
    <accel><vertical>2.3</vertical><term>40</term></accel>
  </action></bullet>
  <bullet label="plum"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>20</wait>
    <accel><vertical>2.3</vertical><term>40</term></accel>
  </action></bullet>
</bulletml>
