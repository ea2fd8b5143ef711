<?xml version="1.0"?>
<!-- Prism's second pattern: a fan of diamonds that stop short, and converge on you. Move as they
     set off again. -->
<bulletml type="vertical">
  <action label="top">
    <wait>120</wait>
    <repeat><times>9999</times><action>
      <fireRef label="shard"><param>14</param></fireRef>
      <fireRef label="shard"><param>-14</param></fireRef>
      <repeat><times>2*$rank</times><action>
        <wait>10</wait>
        <fireRef label="shard"><param>26 + 10*$rand</param></fireRef>
        <fireRef label="shard"><param>-26 - 10*$rand</param></fireRef>
      </action></repeat>
      <wait>240 - 80*$rank</wait>
    </action></repeat>
  </action>
  <fire label="shard">
    <direction type="aim">$1</direction><speed>5</speed>
    <bullet label="jewel"><action>
      <wait>39</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>65</wait>
      <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3.1 + 0.6*$rank</speed><term>20</term></changeSpeed>
    </action></bullet>
  </fire>
</bulletml>
