<?xml version="1.0"?>
<!-- Lotus's second pattern: two arcs that close on where you were. Step back between them. -->
<bulletml type="vertical">
  <action label="top">
    <wait>110</wait>
    <repeat><times>9999</times><action>
      <repeat><times>2 + 2*$rank</times><action>
        <fireRef label="arc"><param>1</param></fireRef>
        <fireRef label="arc"><param>-1</param></fireRef>
        <wait>7</wait>
      </action></repeat>
      <wait>230 - 80*$rank</wait>
    </action></repeat>
  </action>
  <fire label="arc">
    <direction type="aim">45*$1</direction><speed>3</speed>
    <bullet label="leaf"><action>
      <changeDirection><direction type="sequence">-0.6*$1</direction><term>170</term></changeDirection>
    </action></bullet>
  </fire>
</bulletml>
