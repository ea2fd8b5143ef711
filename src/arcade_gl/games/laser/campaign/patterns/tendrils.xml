<?xml version="1.0"?>
<!-- Tendrils hang all round and writhe. Follow the bends of the lane between two, and change
     lanes where they part. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180 + 180/(13 + 10*$rank)</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <actionRef label="writhe"><param>$1*(0.9 + 0.1*$rank)</param></actionRef>
      <actionRef label="writhe"><param>-$1*(0.9 + 0.1*$rank)</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-bubbles">
    <wait>180</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb"/></fire>
      <wait>170 - 70*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-plankton">
    <wait>60</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>14 + 40*$rank</times><action>
        <fire>
          <direction type="sequence">360/(14 + 40*$rank)</direction><speed>1.3</speed>
          <bullet label="pellet"/>
        </fire>
      </action></repeat>
      <wait>120 - 50*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-stings">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>240</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>3</times><action>
        <repeat><times>30</times><action>
          <fire><direction type="sequence">360/30</direction><speed>3.6</speed><bullet label="needle"/></fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>110</wait>
    </action></repeat>
  </action>
  <action label="writhe">
    <repeat><times>2</times><action>
      <actionRef label="bend"><param>0.25*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>0.6*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>0.6*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>0.25*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>-0.25*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>-0.6*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>-0.6*$1 + 0.06*$1</param></actionRef>
      <actionRef label="bend"><param>-0.25*$1 + 0.06*$1</param></actionRef>
    </action></repeat>
    <wait>36 - 12*$rank</wait>
  </action>
  <action label="bend">
    <repeat><times>5</times><action>
      <repeat><times>13 + 10*$rank</times><action>
        <fire>
          <direction type="sequence">(360 + $1)/(13 + 10*$rank) - 1.3</direction><speed>2.2</speed>
          <bullet label="plum"/>
        </fire>
        <fire><direction type="sequence">1.3</direction><speed>2.2</speed><bullet label="jade"/></fire>
      </action></repeat>
      <wait>3</wait>
    </action></repeat>
  </action>
</bulletml>
