<?xml version="1.0"?>
<!-- A short string of pellets, straight at the ship. Later stages add a second gun, and Hard a
     third. $1 rises from 0 in the first stage to 1 in the last. -->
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
  <!-- Each of these four waits for ever, except in its own stage. -->
  <action label="top-sea">
    <wait>999999*($1 - 0.25)*($1 - 0.25)</wait>
    <wait>30</wait>
    <fire>
      <direction type="aim">45</direction><speed>2</speed>
      <bulletRef label="leaf"><param>1</param></bulletRef>
    </fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bulletRef label="leaf"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">-45</direction><speed>2</speed>
      <bulletRef label="leaf"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bulletRef label="leaf"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <action label="top-clockworks">
    <wait>999999*($1 - 0.5)*($1 - 0.5)</wait>
    <wait>30</wait>
    <fire><direction type="aim">24</direction><speed>2.6</speed><bulletRef label="cog"/></fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.25</speed>
        <bulletRef label="cog"/>
      </fire>
    </action></repeat>
    <fire><direction type="aim">-24</direction><speed>2.6</speed><bulletRef label="cog"/></fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.25</speed>
        <bulletRef label="cog"/>
      </fire>
    </action></repeat>
  </action>
  <action label="top-crystal">
    <wait>999999*($1 - 0.75)*($1 - 0.75)</wait>
    <wait>30</wait>
    <fire><direction type="aim">-12 - 12*$rank</direction><speed>3</speed><bullet label="needle"/></fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">(24 + 24*$rank)/(1 + 2*$rank)</direction><speed type="sequence">0</speed>
        <bullet label="needle"/>
      </fire>
    </action></repeat>
  </action>
  <action label="top-sun">
    <wait>999999*($1 - 1)*($1 - 1)</wait>
    <wait>30</wait>
    <fire><direction type="absolute">100</direction><speed>1.2</speed><bulletRef label="cinder"/></fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.2</speed>
        <bulletRef label="cinder"/>
      </fire>
    </action></repeat>
    <fire><direction type="absolute">-100</direction><speed>1.2</speed><bulletRef label="cinder"/></fire>
    <repeat><times>1 + 2*$rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.2</speed>
        <bulletRef label="cinder"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="leaf"><action>
    <changeDirection><direction type="sequence">-0.5*$1</direction><term>80</term></changeDirection>
  </action></bullet>
  <bullet label="cog"><action>
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>70</wait>
    <changeSpeed><speed>2.4</speed><term>40</term></changeSpeed>
  </action></bullet>
  <bullet label="cinder"><action>
    <changeSpeed><speed>0.1</speed><term>150</term></changeSpeed>
    <accel><vertical>2.4</vertical><term>150</term></accel>
  </action></bullet>
  <action label="top-wide">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>30 + 20*$rand</wait>
    <fire><direction type="aim">32</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
    <fire><direction type="aim">-32</direction><speed>2</speed><bullet label="ember"/></fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.1</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
