<?xml version="1.0"?>
<!-- The towers take turns to fire an aimed fan. One short step clears each. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="aim">-(17 - 8*$rank)*(1 + 2*$rank)</direction><speed>0.7 + 0.45*$rank</speed>
          <bullet label="ember"/>
        </fire>
        <repeat><times>2 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">17 - 8*$rank</direction><speed type="sequence">0</speed>
            <bullet label="ember"/>
          </fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <wait>160 - 36*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
