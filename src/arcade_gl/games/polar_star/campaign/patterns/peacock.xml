<?xml version="1.0"?>
<!-- A tail of long feathers, whose lanes shift by half each time. Slide along a feather to graze
     it, and change lane in the pause. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <repeat><times>6 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180 - (17 - 8*$rank)*(4 + 4*$rank)</direction><speed>0.8 + 0.3*$rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>8 + 8*$rank</times><action>
          <fire>
            <direction type="sequence">17 - 8*$rank</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
        <wait>7 - 2*$rank</wait>
      </action></repeat>
      <wait>50 - 22*$rank</wait>
      <repeat><times>6 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180 + (17 - 8*$rank)/2 - (17 - 8*$rank)*(4 + 4*$rank)</direction><speed>0.8 + 0.3*$rank</speed>
          <bullet label="ember"/>
        </fire>
        <repeat><times>8 + 8*$rank</times><action>
          <fire>
            <direction type="sequence">17 - 8*$rank</direction><speed type="sequence">0</speed>
            <bullet label="ember"/>
          </fire>
        </action></repeat>
        <wait>7 - 2*$rank</wait>
      </action></repeat>
      <wait>50 - 22*$rank</wait>
    </action></repeat>
  </action>
  <!-- The eye of a feather, aimed. -->
  <action label="top2">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>184 - 116*$rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>0.6 + 0.2*$rank</speed>
        <bullet label="orb"/>
      </fire>
    </action></repeat>
  </action>
  <!-- Only on Hard: slow rings across the lanes. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <wait>30</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.6</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>43</times><action>
        <fire>
          <direction type="sequence">360/44</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>86</wait>
    </action></repeat>
  </action>
</bulletml>
