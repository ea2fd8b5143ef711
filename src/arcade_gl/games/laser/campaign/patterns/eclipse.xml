<?xml version="1.0"?>
<!-- A wheel of lasers turns one way and then the other, through the corona. Walk with the wheel. -->
<bulletml type="vertical">
  <action label="top">
    <wait>60</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>7 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(7 + 4*$rank)</direction><speed>0.001</speed>
          <bullet label="ray"><action>
            <wait>60</wait>
            <changeDirection>
              <direction type="sequence">1*$1*(0.1 + 0.06*$rank)</direction>
              <term>180</term>
            </changeDirection>
          </action></bullet>
        </fire>
      </action></repeat>
      <wait>270</wait>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>7 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(7 + 4*$rank)</direction><speed>0.001</speed>
          <bullet label="ray"><action>
            <wait>60</wait>
            <changeDirection>
              <direction type="sequence">-1*$1*(0.1 + 0.06*$rank)</direction>
              <term>180</term>
            </changeDirection>
          </action></bullet>
        </fire>
      </action></repeat>
      <wait>270</wait>
    </action></repeat>
  </action>
  <action label="top-corona">
    <repeat><times>9999</times><action>
      <repeat><times>16</times><action>
        <repeat><times>14 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 6*$rank)</direction><speed>1.7</speed>
            <bulletRef label="flame"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">137/(14 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>30 - 22*$rank</wait>
      <repeat><times>16</times><action>
        <repeat><times>14 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">360/(14 + 6*$rank)</direction><speed>1.7</speed>
            <bulletRef label="iris"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">137/(14 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>30 - 22*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-diamond">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-40</direction><speed>1.9</speed><bullet label="orb"/></fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">20</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>270</wait>
    </action></repeat>
  </action>
  <bullet label="flame"><action>
    <changeDirection><direction type="sequence">0.5</direction><term>110</term></changeDirection>
  </action></bullet>
  <bullet label="iris"><action>
    <changeDirection><direction type="sequence">-0.5</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>
