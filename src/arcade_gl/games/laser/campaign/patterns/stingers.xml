<?xml version="1.0"?>
<!-- Medusa's second pattern: a string from each side in turn, which bends after you three times.
     Let it come, and then step aside. -->
<bulletml type="vertical">
  <action label="top">
    <wait>90</wait>
    <repeat><times>9999</times><action>
      <actionRef label="string"><param>$1</param></actionRef>
      <actionRef label="string"><param>-$1</param></actionRef>
    </action></repeat>
  </action>
  <action label="string">
    <repeat><times>2 + 4*$rank</times><action>
      <fire>
        <direction type="aim">70*$1</direction><speed>2.8 + 0.8*$rank</speed>
        <bullet label="flame"><action>
          <wait>15</wait>
          <repeat><times>3</times><action>
            <changeDirection><direction type="aim">0</direction><term>40</term></changeDirection>
            <wait>40</wait>
          </action></repeat>
        </action></bullet>
      </fire>
      <wait>6</wait>
    </action></repeat>
    <wait>150 - 80*$rank</wait>
  </action>
</bulletml>
