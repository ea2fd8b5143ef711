<?xml version="1.0"?>
<!-- The dial is drawn, stands still, and unwinds, while lasers strike the hours. Read the
     warning lines first, and then the spokes. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="cog"><param>$1</param></actionRef>
      <fire>
        <direction type="sequence">11</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>95 - 25*$rank</wait>
      <actionRef label="jewel"><param>-$1</param></actionRef>
      <fire>
        <direction type="sequence">11</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>95 - 25*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-hours">
    <wait>150</wait>
    <fire>
      <direction type="absolute">0</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <repeat><times>12 + 12*$rank</times><action>
        <fire>
          <direction type="sequence">360/(12 + 12*$rank)</direction><speed>0.001</speed>
          <bullet label="lance"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">6.5*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>190 - 50*$rank</wait>
    </action></repeat>
  </action>
  <action label="cog">
    <repeat><times>8 + 6*$rank</times><action>
      <fire>
        <direction type="sequence">360/(8 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <fire>
            <direction type="relative">0</direction><speed>2.4</speed>
            <bulletRef label="cog"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>15</times><action>
            <fire>
              <direction type="sequence">0</direction><speed type="sequence">0.27</speed>
              <bulletRef label="cog"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
  </action>
  <bullet label="cog"><action>
    <changeSpeed><speed>0.001</speed><term>60</term></changeSpeed>
    <wait>65</wait>
    <changeDirection><direction type="sequence">3*$1</direction><term>20</term></changeDirection>
    <wait>30</wait>
    <changeSpeed><speed>1.6</speed><term>60</term></changeSpeed>
  </action></bullet>
  <action label="jewel">
    <repeat><times>8 + 6*$rank</times><action>
      <fire>
        <direction type="sequence">360/(8 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <fire>
            <direction type="relative">0</direction><speed>2.4</speed>
            <bulletRef label="jewel"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>15</times><action>
            <fire>
              <direction type="sequence">0</direction><speed type="sequence">0.27</speed>
              <bulletRef label="jewel"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
  </action>
  <bullet label="jewel"><action>
    <changeSpeed><speed>0.001</speed><term>60</term></changeSpeed>
    <wait>65</wait>
    <changeDirection><direction type="sequence">3*$1</direction><term>20</term></changeDirection>
    <wait>30</wait>
    <changeSpeed><speed>1.6</speed><term>60</term></changeSpeed>
  </action></bullet>
</bulletml>
