<?xml version="1.0"?>
<!-- Rings that whirl as they spread. Drift with the current. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(16 + 18*$rank) + 4.7</direction><speed>0.65 + 0.35*$rank</speed>
        <bulletRef label="petal"><param>$2</param></bulletRef>
      </fire>
      <repeat><times>15 + 18*$rank</times><action>
        <fire>
          <direction type="sequence">360/(16 + 18*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="petal"><param>$2</param></bulletRef>
        </fire>
      </action></repeat>
      <repeat><times>2</times><action>
        <wait>7 - 2*$rank</wait>
        <fire>
          <direction type="sequence">360/(16 + 18*$rank)</direction><speed>0.65 + 0.35*$rank</speed>
          <bulletRef label="petal"><param>$2</param></bulletRef>
        </fire>
        <repeat><times>15 + 18*$rank</times><action>
          <fire>
            <direction type="sequence">360/(16 + 18*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="petal"><param>$2</param></bulletRef>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>66 - 28*$rank</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: an undertow, the other way. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>30</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.5 + 0.25*$rank</speed>
        <bulletRef label="bead"><param>-$2</param></bulletRef>
      </fire>
      <repeat><times>5 + 24*$rank</times><action>
        <fire>
          <direction type="sequence">360/(6 + 24*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="bead"><param>-$2</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>180 - 132*$rank</wait>
    </action></repeat>
  </action>
  <!-- One shell goes straight, at the ship. -->
  <action label="top3">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>130 + 30*$rank</wait>
      <fire><direction type="aim">0</direction><speed>0.8</speed><bullet label="shell"/></fire>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">(0.33 + 0.22*$rank)*$1</direction><term>150</term></changeDirection>
  </action></bullet>
  <bullet label="bead"><action>
    <changeDirection><direction type="sequence">0.35*$1</direction><term>170</term></changeDirection>
  </action></bullet>
</bulletml>
