<?xml version="1.0"?>
<!-- Torpedoes, which start slowly and gather speed. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>150 - 50*$rank</wait>
      <fire>
        <direction type="aim">-(22 - 9*$rank)*(1 + 2*$rank)</direction><speed>0.3</speed>
        <bulletRef label="needle"/>
      </fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">22 - 9*$rank</direction><speed type="sequence">0</speed>
          <bulletRef label="needle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="needle"><action>
    <wait>50</wait>
    <changeSpeed><speed>0.9 + 0.4*$rank</speed><term>90</term></changeSpeed>
  </action></bullet>
</bulletml>
