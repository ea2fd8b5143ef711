<?xml version="1.0"?>
<!-- A ring of short spokes. $1 rises from 0 in the first stage to 1 in the last. -->
<bulletml type="vertical">
  <action label="top">
    <wait>25 + 15*$rand</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">180</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>4 + 2*$rank</times><action>
        <repeat><times>8 + 8*$rank + 4*$1</times><action>
          <fire>
            <direction type="sequence">(360 + 3*$2*$rank)/(8 + 8*$rank + 4*$1)</direction>
            <speed>1.7 + 0.3*$rank</speed>
            <bullet label="jade"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>170 - 40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
