<?xml version="1.0"?>
<!-- A short string of pellets, straight at the ship. Harder modes add others to each side. $1
     rises from 0 in the first stage to 1 in the last. -->
<bulletml type="vertical">
  <action label="top">
    <wait>10 + 30*$rand</wait>
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">0</direction><speed>2.2 + 0.4*$rank + 0.5*$1</speed>
        <bullet label="pellet"/>
      </fire>
      <repeat><times>1 + 2*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.2</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <wait>190 - 70*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-vee">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>20 + 20*$rand + 999*(0.2 - $1)*(1 - $rank)</wait>
    <fire><direction type="aim">24</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
    <fire><direction type="aim">-24</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
  <action label="top-wide">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>30 + 20*$rand</wait>
    <fire><direction type="aim">50</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
    <fire><direction type="aim">-50</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
