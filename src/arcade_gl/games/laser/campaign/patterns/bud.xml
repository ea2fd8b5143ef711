<?xml version="1.0"?>
<!-- Flowers of closed petals, each turned half a petal from the last. Stand between two, and
     step across for the next. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <repeat><times>10 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 6*$rank)</direction><speed>0</speed>
          <bullet label="guide"><action>
            <actionRef label="pink"/>
          </action></bullet>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">180/(10 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>125 - 35*$rank</wait>
      <repeat><times>10 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 6*$rank)</direction><speed>0</speed>
          <bullet label="guide"><action>
            <actionRef label="violet"/>
          </action></bullet>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">180/(10 + 6*$rank) + 4*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>125 - 35*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>215 - 100*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-pollen">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>45</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>3</times><action>
        <repeat><times>24</times><action>
          <fire><direction type="sequence">360/24</direction><speed>1.5</speed><bullet label="ember"/></fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>168</wait>
    </action></repeat>
  </action>
  <action label="pink">
    <fire><direction type="relative">0</direction><speed>1.4 + 0.2*$rank</speed><bullet label="coral"/></fire>
    <actionRef label="pink-edge"><param>100/(10 + 6*$rank)</param></actionRef>
    <fire><direction type="relative">0</direction><speed>1.4 + 0.2*$rank</speed><bullet label="coral"/></fire>
    <actionRef label="pink-edge"><param>-100/(10 + 6*$rank)</param></actionRef>
    <vanish/>
  </action>
  <action label="pink-edge">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">0.7*$1/6</direction><speed type="sequence">0.028</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">0.3*$1/6</direction><speed type="sequence">0.04</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">-0.35*$1/6</direction><speed type="sequence">0.042</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">-0.65*$1/6</direction><speed type="sequence">0.048</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
  </action>
  <action label="violet">
    <fire><direction type="relative">0</direction><speed>1.4 + 0.2*$rank</speed><bullet label="plum"/></fire>
    <actionRef label="violet-edge"><param>100/(10 + 6*$rank)</param></actionRef>
    <fire><direction type="relative">0</direction><speed>1.4 + 0.2*$rank</speed><bullet label="plum"/></fire>
    <actionRef label="violet-edge"><param>-100/(10 + 6*$rank)</param></actionRef>
    <vanish/>
  </action>
  <action label="violet-edge">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">0.7*$1/6</direction><speed type="sequence">0.028</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">0.3*$1/6</direction><speed type="sequence">0.04</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">-0.35*$1/6</direction><speed type="sequence">0.042</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">-0.65*$1/6</direction><speed type="sequence">0.048</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
