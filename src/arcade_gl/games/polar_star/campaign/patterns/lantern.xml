<?xml version="1.0"?>
<!-- A slow spiral among beams that blink and step round. Change sector while they are dark. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) + $2*11.3</direction><speed>1.4</speed>
        <bulletRef label="flake"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="flake"/>
        </fire>
      </action></repeat>
      <repeat><times>2 + 2*$rank</times><action>
        <wait>4</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) + $2*2.2</direction><speed>1.4</speed>
          <bulletRef label="flake"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="flake"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>14 - 6*$rank</wait>
    </action></repeat>
  </action>
  <!-- An aimed icicle. -->
  <action label="top2">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>200 - 100*$rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>0.7 + 0.3*$rank</speed>
        <bullet label="icicle"/>
      </fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.07</speed>
          <bullet label="icicle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: a quicker spiral, the other way. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">60 - $2*13</direction><speed>1</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">360/6</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>8</wait>
    </action></repeat>
  </action>
  <bullet label="flake"><action>
    <changeSpeed><speed>0.5 + 0.15*$rank</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
