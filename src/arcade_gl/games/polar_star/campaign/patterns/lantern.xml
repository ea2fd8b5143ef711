<?xml version="1.0"?>
<!-- A slow spiral among beams that blink and step round. Change sector while they are dark. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.56</speed><bullet label="flake"/></fire>
    <repeat><times>3 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="flake"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>3</times><action>
        <wait>4</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) + $2*1.6</direction><speed>0.56</speed>
          <bullet label="flake"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="flake"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>12 - 3*$rank</wait>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) + $2*12.3</direction><speed>0.56</speed>
        <bullet label="flake"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="flake"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- An aimed icicle. -->
  <action label="top2">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>200 - 50*$rank</wait>
      <fire><direction type="aim">0</direction><speed>0.7</speed><bullet label="icicle"/></fire>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.07</speed>
          <bullet label="icicle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: a second spiral, the other way. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.42</speed><bullet label="bead"/></fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">360/5</direction><speed type="sequence">0</speed>
        <bullet label="bead"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <wait>16</wait>
      <fire>
        <direction type="sequence">360/5 - $2*13</direction><speed>0.42</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">360/5</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
