<?xml version="1.0"?>
<!-- Gears grow a step at each beat of the clock, and rest between. Line up with a gap while they
     rest. Harder modes turn them as they stop. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>10 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 8*$rank)</direction><speed>0</speed>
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
      <repeat><times>10 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">360/(10 + 8*$rank)</direction><speed>0</speed>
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
  <action label="top-chime">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>220</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>3</times><action>
        <repeat><times>4 + 24*$rank</times><action>
          <fire>
            <direction type="sequence">360/(4 + 24*$rank)</direction><speed>3.4</speed>
            <bullet label="needle"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>180 - 128*$rank</wait>
    </action></repeat>
  </action>
  <action label="cog-tooth">
    <fire>
      <direction type="relative">-95/(15 + 3*$rank)</direction><speed>3</speed>
      <bulletRef label="cog"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(15 + 3*$rank)</direction><speed type="sequence">0.06</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">13.7/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(15 + 3*$rank)</direction><speed type="sequence">-0.06</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="cog"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="cog"><action>
    <repeat><times>14</times><action>
      <wait>20</wait>
      <changeSpeed><speed type="relative">-2.9</speed><term>12</term></changeSpeed>
      <changeDirection><direction type="sequence">$1*$rank</direction><term>8</term></changeDirection>
      <wait>24</wait>
      <changeSpeed><speed type="relative">2.9</speed><term>20</term></changeSpeed>
      <wait>20</wait>
    </action></repeat>
  </action></bullet>
  <action label="jewel-tooth">
    <fire>
      <direction type="relative">-95/(15 + 3*$rank)</direction><speed>3</speed>
      <bulletRef label="jewel"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(15 + 3*$rank)</direction><speed type="sequence">0.06</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">13.7/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">5/(15 + 3*$rank)</direction><speed type="sequence">-0.06</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">13/(15 + 3*$rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="jewel"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="jewel"><action>
    <repeat><times>14</times><action>
      <wait>20</wait>
      <changeSpeed><speed type="relative">-2.9</speed><term>12</term></changeSpeed>
      <changeDirection><direction type="sequence">$1*$rank</direction><term>8</term></changeDirection>
      <wait>24</wait>
      <changeSpeed><speed type="relative">2.9</speed><term>20</term></changeSpeed>
      <wait>20</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
