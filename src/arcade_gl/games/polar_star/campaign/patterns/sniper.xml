<?xml version="1.0"?>
<!-- Three lances of needles, each aimed afresh. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>3</times><action>
      <fire><direction type="aim">0</direction><speed>0.85</speed><bullet label="needle"/></fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.06</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>65</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: pellets that punish a wide dodge. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <wait>20</wait>
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">-11</direction><speed>0.8</speed>
        <bullet label="pellet"/>
      </fire>
      <repeat><times>1</times><action>
        <fire>
          <direction type="sequence">22</direction><speed type="sequence">0</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">-11</direction><speed>0.7</speed>
        <bullet label="pellet"/>
      </fire>
      <repeat><times>1</times><action>
        <fire>
          <direction type="sequence">22</direction><speed type="sequence">0</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <wait>65</wait>
    </action></repeat>
  </action>
  <!-- Only on Hard: a fan between the lances. -->
  <action label="top3">
    <wait>99999*(1 - $rank)</wait>
    <wait>$1</wait>
    <wait>32</wait>
    <repeat><times>3</times><action>
      <fire><direction type="aim">-30</direction><speed>0.95</speed><bullet label="bead"/></fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">12</direction><speed type="sequence">0</speed>
          <bullet label="bead"/>
        </fire>
      </action></repeat>
      <wait>65</wait>
    </action></repeat>
  </action>
</bulletml>
