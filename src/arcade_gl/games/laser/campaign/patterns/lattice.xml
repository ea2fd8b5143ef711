<?xml version="1.0"?>
<!-- A row of looms weaves a lattice, and then moves. The threads run along their own lines, so
     stand in a diamond and let them pass. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="looms"><param>$rand</param></actionRef>
      <wait>150 - 20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-weft">
    <wait>230</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>2</times><action>
        <repeat><times>6 + 28*$rank</times><action>
          <fire>
            <direction type="sequence">360/(6 + 28*$rank)</direction><speed>1.8</speed>
            <bullet label="pellet"/>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>138 - 20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>300</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>130</wait>
    </action></repeat>
  </action>
  <action label="looms">
    <fire>
      <direction type="absolute">90</direction><speed>-21 + $1*(6 - 2*$rank)</speed>
      <bulletRef label="guide"/>
    </fire>
    <repeat><times>7 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">6 - 2*$rank</speed>
        <bulletRef label="guide"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="guide"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>42</wait>
    <repeat><times>34</times><action>
      <fire><direction type="absolute">156</direction><speed>2.4</speed><bullet label="ember"/></fire>
      <fire><direction type="absolute">204</direction><speed>2.4</speed><bullet label="coral"/></fire>
      <fire><direction type="absolute">24</direction><speed>2.4</speed><bullet label="ember"/></fire>
      <fire><direction type="absolute">-24</direction><speed>2.4</speed><bullet label="coral"/></fire>
      <wait>3</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
