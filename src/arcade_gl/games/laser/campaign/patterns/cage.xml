<?xml version="1.0"?>
<!-- A grid of lasers, and then a star. Pick a cell while the lines are thin, and dodge within
     it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="bars"><param>90</param><param>$rand</param></actionRef>
      <actionRef label="bars"><param>180</param><param>$rand</param></actionRef>
      <wait>150 - 30*$rank</wait>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>7 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(7 + 4*$rank)</direction><speed>7</speed>
          <bullet label="guide"><action>
            <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
            <wait>42</wait>
            <fire><direction type="relative">140</direction><speed>0.001</speed><bullet label="lance"/></fire>
            <fire>
              <direction type="relative">-140</direction><speed>0.001</speed>
              <bullet label="lance"/>
            </fire>
            <vanish/>
          </action></bullet>
        </fire>
      </action></repeat>
      <wait>150 - 30*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-beads">
    <repeat><times>9999</times><action>
      <repeat><times>8</times><action>
        <repeat><times>16 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 1*0.6)/(16 + 16*$rank)</direction><speed>1.6</speed>
            <bullet label="plum"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">5</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>45 - 30*$rank</wait>
      <repeat><times>8</times><action>
        <repeat><times>16 + 16*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + -1*0.6)/(16 + 16*$rank)</direction><speed>1.6</speed>
            <bullet label="jade"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">5</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>45 - 30*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>300</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>240 - 120*$rank</wait>
    </action></repeat>
  </action>
  <action label="bars">
    <fire>
      <direction type="absolute">$1</direction><speed>-15 + $2*(5.5 - 2*$rank)</speed>
      <bullet label="guide"><action>
        <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
        <wait>42</wait>
        <fire><direction type="absolute">$1 + 90</direction><speed>0.001</speed><bullet label="lance"/></fire>
        <fire><direction type="absolute">$1 - 90</direction><speed>0.001</speed><bullet label="lance"/></fire>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>7 + 4*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">5.5 - 2*$rank</speed>
        <bullet label="guide"><action>
          <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
          <wait>42</wait>
          <fire>
            <direction type="absolute">$1 + 90</direction><speed>0.001</speed>
            <bullet label="lance"/>
          </fire>
          <fire>
            <direction type="absolute">$1 - 90</direction><speed>0.001</speed>
            <bullet label="lance"/>
          </fire>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
  </action>
</bulletml>
