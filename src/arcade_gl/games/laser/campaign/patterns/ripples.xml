<?xml version="1.0"?>
<!-- Drops land to the left and the right, and each sends out three broken rings. Pass through
     the breaks, one drop at a time. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">75 + 30*$rand</direction><speed>5.5*$1</speed>
        <bullet label="seed"><action>
          <actionRef label="violet"/>
        </action></bullet>
      </fire>
      <wait>85 - 40*$rank</wait>
      <fire>
        <direction type="absolute">255 + 30*$rand</direction><speed>5.5*$1</speed>
        <bullet label="seed"><action>
          <actionRef label="green"/>
        </action></bullet>
      </fire>
      <wait>85 - 40*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-swell">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>150</wait>
    <repeat><times>9999</times><action>
      <repeat><times>7</times><action>
        <repeat><times>8 + 14*$rank</times><action>
          <fire>
            <direction type="sequence">360/(8 + 14*$rank)</direction><speed>2.6</speed>
            <bulletRef label="petal"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>150 - 80*$rank</wait>
      <repeat><times>7</times><action>
        <repeat><times>8 + 14*$rank</times><action>
          <fire>
            <direction type="sequence">360/(8 + 14*$rank)</direction><speed>2.6</speed>
            <bulletRef label="petal"><param>-1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>150 - 80*$rank</wait>
    </action></repeat>
  </action>
  <action label="violet">
    <changeSpeed><speed>0.001</speed><term>60</term></changeSpeed>
    <wait>64</wait>
    <fire>
      <direction type="absolute">360*$rand</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>3</times><action>
      <repeat><times>12 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">190/(12 + 8*$rank)</direction><speed>1.7</speed>
          <bullet label="plum"/>
        </fire>
        <repeat><times>8</times><action>
          <fire>
            <direction type="sequence">170/(12 + 8*$rank)/8</direction><speed type="sequence">0</speed>
            <bullet label="plum"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <vanish/>
  </action>
  <action label="green">
    <changeSpeed><speed>0.001</speed><term>60</term></changeSpeed>
    <wait>64</wait>
    <fire>
      <direction type="absolute">360*$rand</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>3</times><action>
      <repeat><times>12 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">190/(12 + 8*$rank)</direction><speed>1.7</speed>
          <bullet label="jade"/>
        </fire>
        <repeat><times>8</times><action>
          <fire>
            <direction type="sequence">170/(12 + 8*$rank)/8</direction><speed type="sequence">0</speed>
            <bullet label="jade"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">0.4*$1</direction><term>150</term></changeDirection>
  </action></bullet>
</bulletml>
