<?xml version="1.0"?>
<!-- Rings that whirl as they spread. Drift with the current. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire>
      <direction type="aim">0</direction><speed>0.68</speed>
      <bulletRef label="petal"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>15 + 16*$rank</times><action>
      <fire>
        <direction type="sequence">360/(16 + 16*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="petal"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>2</times><action>
        <wait>6</wait>
        <fire>
          <direction type="sequence">360/(16 + 16*$rank)</direction><speed>0.68</speed>
          <bulletRef label="petal"><param>$2</param></bulletRef>
        </fire>
        <repeat><times>15 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(16 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="petal"><param>$2</param></bulletRef>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>66 - 18*$rank</wait>
      <fire>
        <direction type="sequence">360/(16 + 16*$rank) + 4.7</direction><speed>0.68</speed>
        <bulletRef label="petal"><param>$2</param></bulletRef>
      </fire>
      <repeat><times>15 + 16*$rank</times><action>
        <fire>
          <direction type="sequence">360/(16 + 16*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="petal"><param>$2</param></bulletRef>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Not on Easy: an undertow, the other way. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>30</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.55</speed>
        <bulletRef label="bead"><param>-$2</param></bulletRef>
      </fire>
      <repeat><times>5 + 16*$rank</times><action>
        <fire>
          <direction type="sequence">360/(6 + 16*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="bead"><param>-$2</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>180 - 120*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">0.4*$1</direction><term>170</term></changeDirection>
  </action></bullet>
  <bullet label="bead"><action>
    <changeDirection><direction type="sequence">0.3*$1</direction><term>170</term></changeDirection>
  </action></bullet>
</bulletml>
