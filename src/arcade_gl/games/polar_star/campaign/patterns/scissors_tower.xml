<?xml version="1.0"?>
<!-- Each mirror rakes the field with icicles while its beam closes in. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">180 + $2*(62 + 10*$rand)</direction><speed>0.8</speed>
        <bullet label="icicle"/>
      </fire>
      <repeat><times>6 + 10*$rank</times><action>
        <wait>12 - 8*$rank</wait>
        <fire>
          <direction type="sequence">-$2*(14 - 8.5*$rank)</direction><speed>0.8</speed>
          <bullet label="icicle"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction><speed>0.72</speed>
          <bullet label="icicle"/>
        </fire>
      </action></repeat>
      <wait>70 - 46*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
