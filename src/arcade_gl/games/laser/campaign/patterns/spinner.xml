<?xml version="1.0"?>
<!-- A ring of short spokes, and on Hard a slower one after it. $1 rises from 0 in the first
     stage to 1 in the last. -->
<bulletml type="vertical">
  <action label="top">
    <wait>25 + 15*$rand</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">180</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>8 + 4*$rank + 4*$1</times><action>
        <fire>
          <direction type="sequence">360/(8 + 4*$rank + 4*$1)</direction><speed>1.7 + 0.3*$rank</speed>
          <bullet label="jade"/>
        </fire>
        <repeat><times>3 + 2*$rank</times><action>
          <fire>
            <direction type="sequence">0</direction><speed type="sequence">0.035</speed>
            <bullet label="jade"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>230 - 60*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-between">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>70</wait>
    <fire>
      <direction type="absolute">165</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>12</times><action>
      <fire><direction type="sequence">30</direction><speed>1.5</speed><bullet label="plum"/></fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.035</speed>
          <bullet label="plum"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
