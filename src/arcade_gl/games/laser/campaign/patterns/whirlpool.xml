<?xml version="1.0"?>
<!-- Broken spiral arms wind out, and then the whirl reverses. Move with the breaks. $1 is 1, or
     -1 to mirror it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="whirl"><param>$1</param></actionRef>
      <actionRef label="whirl"><param>-$1</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-foam">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>140</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>12 + 20*$rank</times><action>
        <fire>
          <direction type="sequence">360/(12 + 20*$rank)</direction><speed>1.3</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <wait>90</wait>
    </action></repeat>
  </action>
  <action label="whirl">
    <repeat><times>18</times><action>
      <repeat><times>11 + 2*$rank</times><action>
        <repeat><times>5 + 2*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 1.1*$1)/(5 + 2*$rank)</direction><speed>1.9</speed>
            <bulletRef label="leaf"><param>$1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction><speed>1.96</speed>
            <bulletRef label="iris"><param>$1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction><speed>2.02</speed>
            <bulletRef label="leaf"><param>$1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>1</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">(13 - 2*$rank)*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>12 - 3*$rank</wait>
    </action></repeat>
    <wait>50</wait>
  </action>
  <bullet label="leaf"><action>
    <changeDirection><direction type="sequence">0.55*$1</direction><term>130</term></changeDirection>
  </action></bullet>
  <bullet label="iris"><action>
    <changeDirection><direction type="sequence">0.55*$1</direction><term>130</term></changeDirection>
  </action></bullet>
</bulletml>
