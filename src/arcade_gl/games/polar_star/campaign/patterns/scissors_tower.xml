<?xml version="1.0"?>
<!-- Each mirror rakes the field with icicles while its beam closes in. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">180 + $2*(62 + 10*$rand)</direction><speed>0.75</speed>
        <bullet label="icicle"/>
      </fire>
      <repeat><times>8 + 8*$rank</times><action>
        <wait>9 - 5*$rank</wait>
        <fire>
          <direction type="sequence">-$2*(11 - 5.5*$rank)</direction><speed>0.75</speed>
          <bullet label="icicle"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction><speed>0.68</speed>
          <bullet label="icicle"/>
        </fire>
      </action></repeat>
      <wait>50 - 30*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
