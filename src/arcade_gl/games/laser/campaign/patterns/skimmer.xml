<?xml version="1.0"?>
<!-- Stars, tossed up from the bottom edge to fall back on it. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">0</direction><speed>2.4</speed><bulletRef label="spark"/></fire>
      <repeat><times>1 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.14</speed>
          <bulletRef label="spark"/>
        </fire>
      </action></repeat>
      <wait>95 - 40*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-aimed">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>240</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="pellet"/></fire>
      <wait>70</wait>
    </action></repeat>
  </action>
  <bullet label="spark"><action>
    <accel><vertical>4.6</vertical><term>260</term></accel>
  </action></bullet>
</bulletml>
