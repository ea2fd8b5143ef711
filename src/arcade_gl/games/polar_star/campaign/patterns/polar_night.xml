<?xml version="1.0"?>
<!-- The whole sky wheels: two spirals of short arcs, turning against each other. Go slowly, and
     watch only what is near. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.46</speed><bullet label="star"/></fire>
    <repeat><times>3 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="star"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>3 + 2*$rank</times><action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) + 0.9</direction><speed>0.46</speed>
          <bullet label="star"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="star"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>22 - 12*$rank</wait>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) + 11.7</direction><speed>0.46</speed>
        <bullet label="star"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="star"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>$1</wait>
    <fire><direction type="aim">0</direction><speed>0.4</speed><bullet label="petal"/></fire>
    <repeat><times>3 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="petal"/>
      </fire>
    </action></repeat>
    <repeat><times>999</times><action>
      <repeat><times>3 + 2*$rank</times><action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) - 0.9</direction><speed>0.4</speed>
          <bullet label="petal"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bullet label="petal"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>22 - 12*$rank</wait>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) - 11.7</direction><speed>0.4</speed>
        <bullet label="petal"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bullet label="petal"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Aimed orbs. -->
  <action label="top3">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>200 - 60*$rank</wait>
      <fire>
        <direction type="aim">-(30 - 10*$rank)*1</direction><speed>0.62</speed>
        <bullet label="orb"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">30 - 10*$rank</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- Only on Hard: slow rings behind it all. -->
  <action label="top4">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.34</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>39</times><action>
        <fire>
          <direction type="sequence">360/40</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>110</wait>
    </action></repeat>
  </action>
</bulletml>
