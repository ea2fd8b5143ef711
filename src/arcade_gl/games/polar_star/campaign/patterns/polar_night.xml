<?xml version="1.0"?>
<!-- The whole sky wheels: two broken spirals, turning against each other. Go slowly, and watch only
     what is near. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) + (17 - 7*$rank)</direction><speed>1.3</speed>
        <bulletRef label="star"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="star"/>
        </fire>
      </action></repeat>
      <repeat><times>3 + 4*$rank</times><action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) + 2</direction><speed>1.3</speed>
          <bulletRef label="star"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="star"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>24 - 12*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="sequence">360/(4 + 4*$rank) - (17 - 7*$rank)</direction><speed>1.3</speed>
        <bulletRef label="petal"/>
      </fire>
      <repeat><times>3 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="petal"/>
        </fire>
      </action></repeat>
      <repeat><times>3 + 4*$rank</times><action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">360/(4 + 4*$rank) - 2</direction><speed>1.3</speed>
          <bulletRef label="petal"/>
        </fire>
        <repeat><times>3 + 4*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 4*$rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="petal"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>24 - 12*$rank</wait>
    </action></repeat>
  </action>
  <!-- Aimed orbs. -->
  <action label="top3">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>200 - 80*$rank</wait>
      <fire>
        <direction type="aim">-(30 - 10*$rank)*1</direction><speed>0.6 + 0.3*$rank</speed>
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
  <!-- Only on Hard: quicker rings through it all. -->
  <action label="top4">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">360*$rand</direction><speed>0.7</speed>
        <bullet label="bead"/>
      </fire>
      <repeat><times>47</times><action>
        <fire>
          <direction type="sequence">360/48</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>100</wait>
    </action></repeat>
  </action>
  <bullet label="star"><action>
    <changeSpeed><speed>0.46</speed><term>70</term></changeSpeed>
  </action></bullet>
  <bullet label="petal"><action>
    <changeSpeed><speed>0.38</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
