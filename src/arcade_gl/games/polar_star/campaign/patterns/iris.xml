<?xml version="1.0"?>
<!-- Pairs of rings that shear across each other like the blades of an iris. Pass just after two
     have crossed. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180</direction><speed>1.3</speed>
          <bulletRef label="petal"><param>1</param></bulletRef>
        </fire>
        <repeat><times>13 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="petal"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <fire>
          <direction type="absolute">180</direction><speed>1.3</speed>
          <bulletRef label="ember"><param>-1</param></bulletRef>
        </fire>
        <repeat><times>13 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="ember"><param>-1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>70 - 30*$rank</wait>
      <repeat><times>2 + 2*$rank</times><action>
        <fire>
          <direction type="absolute">180 + 180/(14 + 16*$rank)</direction><speed>1.3</speed>
          <bulletRef label="petal"><param>1</param></bulletRef>
        </fire>
        <repeat><times>13 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="petal"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <fire>
          <direction type="absolute">180 + 180/(14 + 16*$rank)</direction><speed>1.3</speed>
          <bulletRef label="ember"><param>-1</param></bulletRef>
        </fire>
        <repeat><times>13 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 16*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="ember"><param>-1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>70 - 30*$rank</wait>
    </action></repeat>
  </action>
  <!-- The pupil stares. -->
  <action label="top2">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>190 - 100*$rank</wait>
      <fire>
        <direction type="aim">-(30 - 13*$rank)*1</direction><speed>0.7 + 0.4*$rank</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">30 - 13*$rank</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: and glares. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>120</wait>
      <repeat><times>6</times><action>
        <fire>
          <direction type="aim">8*$rand - 4</direction><speed>1.4</speed>
          <bullet label="needle"/>
        </fire>
        <wait>5</wait>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeSpeed><speed>0.55 + 0.2*$rank</speed><term>50</term></changeSpeed>
    <wait>35</wait>
    <changeDirection><direction type="relative">42*$1</direction><term>50</term></changeDirection>
  </action></bullet>
  <bullet label="ember"><action>
    <changeSpeed><speed>0.55 + 0.2*$rank</speed><term>50</term></changeSpeed>
    <wait>35</wait>
    <changeDirection><direction type="relative">42*$1</direction><term>50</term></changeDirection>
  </action></bullet>
</bulletml>
