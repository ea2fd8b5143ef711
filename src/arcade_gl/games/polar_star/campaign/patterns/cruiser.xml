<?xml version="1.0"?>
<!-- Broadsides to left and right in turn, then a salvo of orbs. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>4</times><action>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180 + 22*$2 - (16 - 7*$rank)*(2 + 3*$rank)</direction><speed>0.65 + 0.4*$rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>4 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">16 - 7*$rank</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
        <wait>7</wait>
      </action></repeat>
      <wait>41 - 14*$rank</wait>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180 - 22*$2 - (16 - 7*$rank)*(2 + 3*$rank)</direction><speed>0.65 + 0.4*$rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>4 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">16 - 7*$rank</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
        <wait>7</wait>
      </action></repeat>
      <wait>41 - 14*$rank</wait>
      <fire>
        <direction type="aim">-(28 - 12*$rank)*1</direction><speed>0.75 + 0.3*$rank</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">28 - 12*$rank</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <!-- Only on Hard: a slow ring with each salvo. -->
  <action label="top2">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>4</times><action>
      <wait>150</wait>
      <fire><direction type="aim">0</direction><speed>0.6</speed><bullet label="bead"/></fire>
      <repeat><times>35</times><action>
        <fire>
          <direction type="sequence">360/36</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>30</wait>
    </action></repeat>
  </action>
</bulletml>
