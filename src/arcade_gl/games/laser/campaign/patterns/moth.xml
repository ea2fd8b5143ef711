<?xml version="1.0"?>
<!-- Two wings of petals, which open and then close on the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>40</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0</speed>
        <bullet label="guide"><action>
          <repeat><times>14 + 6*$rank</times><action>
            <actionRef label="wing"><param>1</param></actionRef>
            <actionRef label="wing"><param>-1</param></actionRef>
            <wait>4</wait>
          </action></repeat>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>130 - 30*$rank</wait>
    </action></repeat>
  </action>
  <action label="wing">
    <fire>
      <direction type="relative">30*$1</direction><speed>2.3</speed>
      <bulletRef label="iris"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>2 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">(28 - 8*$rank)*$1</direction><speed type="sequence">0</speed>
        <bulletRef label="iris"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="iris"><action>
    <wait>15</wait>
    <changeDirection><direction type="sequence">-0.62*$1</direction><term>90</term></changeDirection>
  </action></bullet>
</bulletml>
