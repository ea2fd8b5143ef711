<?xml version="1.0"?>
<!-- A laser swings in from one side and then from the other, while beads are hung along its arc
     and let fall. Give way to the swing, and cross when it goes dark. -->
<bulletml type="vertical">
  <action label="top">
    <wait>60</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">180 + 36*$1</direction><speed>0.001</speed>
        <bullet label="ray"><action>
          <wait>60</wait>
          <changeDirection>
            <direction type="sequence">-1*$1*(0.19 + 0.04*$rank)</direction>
            <term>180</term>
          </changeDirection>
        </action></bullet>
      </fire>
      <wait>280</wait>
      <fire>
        <direction type="absolute">180 - 36*$1</direction><speed>0.001</speed>
        <bullet label="ray"><action>
          <wait>60</wait>
          <changeDirection>
            <direction type="sequence">1*$1*(0.19 + 0.04*$rank)</direction>
            <term>180</term>
          </changeDirection>
        </action></bullet>
      </fire>
      <wait>280</wait>
    </action></repeat>
  </action>
  <action label="top-outer">
    <wait>1</wait>
    <repeat><times>9999</times><action>
      <actionRef label="cog"><param>1</param></actionRef>
      <actionRef label="cog"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="cog">
    <fire>
      <direction type="absolute">180 + (72 + 10*$rand)*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>7</times><action>
      <repeat><times>7 + 2*$rank</times><action>
        <fire><direction type="sequence">-1.5*$1</direction><speed>12.4</speed><bulletRef label="cog"/></fire>
        <fire><direction type="sequence">0</direction><speed>12.9</speed><bulletRef label="cog"/></fire>
        <wait>1</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">(-11.5 + 3*$rank)*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>4</wait>
    </action></repeat>
    <wait>63 - 14*$rank</wait>
  </action>
  <bullet label="cog"><action>
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>60</wait>
    <changeDirection><direction type="absolute">180</direction><term>20</term></changeDirection>
    <wait>30</wait>
    <changeSpeed><speed>1.7</speed><term>50</term></changeSpeed>
  </action></bullet>
  <action label="top-inner">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>70</wait>
    <repeat><times>9999</times><action>
      <actionRef label="jewel"><param>1</param></actionRef>
      <actionRef label="jewel"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="jewel">
    <fire>
      <direction type="absolute">180 + (72 + 10*$rand)*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>7</times><action>
      <repeat><times>7 + 2*$rank</times><action>
        <fire><direction type="sequence">-1.5*$1</direction><speed>9</speed><bulletRef label="jewel"/></fire>
        <fire><direction type="sequence">0</direction><speed>9.5</speed><bulletRef label="jewel"/></fire>
        <wait>1</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">(-11.5 + 3*$rank)*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>4</wait>
    </action></repeat>
    <wait>63 - 14*$rank</wait>
  </action>
  <bullet label="jewel"><action>
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>60</wait>
    <changeDirection><direction type="absolute">180</direction><term>20</term></changeDirection>
    <wait>30</wait>
    <changeSpeed><speed>1.7</speed><term>50</term></changeSpeed>
  </action></bullet>
  <action label="top-bob">
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-32*$rank</direction><speed>2.4</speed><bullet label="orb"/></fire>
      <repeat><times>0 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">16</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>140</wait>
    </action></repeat>
  </action>
</bulletml>
