<?xml version="1.0"?>
<!-- Gears grow a step at each beat of the clock, and rest between. Line up with a gap while they
     rest. Harder modes turn them as they stop. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>8 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">360/(8 + 6*$rank)</direction><speed>0</speed>
          <bullet label="guide"><action>
            <actionRef label="cog-tooth"><param>0.7</param></actionRef>
          </action></bullet>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">11*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>64</wait>
      <repeat><times>8 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">360/(8 + 6*$rank)</direction><speed>0</speed>
          <bullet label="guide"><action>
            <actionRef label="jewel-tooth"><param>-0.7</param></actionRef>
          </action></bullet>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">11*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>64</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>220</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>3</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>192</wait>
    </action></repeat>
  </action>
  <action label="cog-tooth">
    <fire>
      <direction type="relative">-95/(8 + 6*$rank)</direction><speed>3</speed>
      <bulletRef label="cog"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(8 + 6*$rank)</direction><speed type="sequence">0.06</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">13.7/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(8 + 6*$rank)</direction><speed type="sequence">-0.06</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="cog"><action>
    <repeat><times>14</times><action>
      <wait>28</wait>
      <changeSpeed><speed type="relative">-2.9</speed><term>8</term></changeSpeed>
      <changeDirection><direction type="sequence">$1*$rank</direction><term>8</term></changeDirection>
      <wait>28</wait>
      <changeSpeed><speed type="relative">2.9</speed><term>8</term></changeSpeed>
      <wait>8</wait>
    </action></repeat>
  </action></bullet>
  <action label="jewel-tooth">
    <fire>
      <direction type="relative">-95/(8 + 6*$rank)</direction><speed>3</speed>
      <bulletRef label="jewel"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(8 + 6*$rank)</direction><speed type="sequence">0.06</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">13.7/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(8 + 6*$rank)</direction><speed type="sequence">-0.06</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(8 + 6*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="jewel"><action>
    <repeat><times>14</times><action>
      <wait>28</wait>
      <changeSpeed><speed type="relative">-2.9</speed><term>8</term></changeSpeed>
      <changeDirection><direction type="sequence">$1*$rank</direction><term>8</term></changeDirection>
      <wait>28</wait>
      <changeSpeed><speed type="relative">2.9</speed><term>8</term></changeSpeed>
      <wait>8</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
