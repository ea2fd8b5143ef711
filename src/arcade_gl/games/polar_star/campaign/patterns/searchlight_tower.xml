<?xml version="1.0"?>
<!-- A snowball that stops half way, and opens into a snowflake. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">40*$rand - 20</direction><speed>1.2</speed>
        <bulletRef label="shell"/>
      </fire>
      <wait>260 - 90*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="shell"><action>
    <changeSpeed><speed>0.1</speed><term>90</term></changeSpeed>
    <wait>95</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.6 + 0.35*$rank</speed>
      <bullet label="flake"/>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed type="sequence">0</speed>
        <bullet label="flake"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="relative">0</direction><speed>0.5 + 0.3*$rank</speed>
      <bullet label="flake"/>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed type="sequence">0</speed>
        <bullet label="flake"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="relative">30</direction><speed>0.42 + 0.23*$rank</speed>
      <bullet label="icicle"/>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed type="sequence">0</speed>
        <bullet label="icicle"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
