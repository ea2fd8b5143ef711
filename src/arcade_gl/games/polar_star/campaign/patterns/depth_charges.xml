<?xml version="1.0"?>
<!-- Torpedoes, which start slowly and gather speed. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>150 - 60*$rank</wait>
      <fire>
        <direction type="aim">-(22 - 11*$rank)*(1 + 3*$rank)</direction><speed>0.3</speed>
        <bulletRef label="icicle"/>
      </fire>
      <repeat><times>2 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">22 - 11*$rank</direction><speed type="sequence">0</speed>
          <bulletRef label="icicle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="icicle"><action>
    <wait>50</wait>
    <changeSpeed><speed>0.9 + 0.7*$rank</speed><term>90</term></changeSpeed>
  </action></bullet>
</bulletml>
