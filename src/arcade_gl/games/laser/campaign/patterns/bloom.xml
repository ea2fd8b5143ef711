<?xml version="1.0"?>
<!-- Petals curl both ways, and cross. Each strand keeps to its path, so find a cell between them
     and hold it until the flower turns. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <repeat><times>26</times><action>
        <repeat><times>12 + 10*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 0.25*$rank*$1)/(12 + 10*$rank)</direction><speed>2.1</speed>
            <bulletRef label="petal"/>
          </fire>
        </action></repeat>
        <repeat><times>12 + 10*$rank</times><action>
          <fire>
            <direction type="sequence">360/(12 + 10*$rank)</direction><speed>2.1</speed>
            <bulletRef label="iris"/>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">137*$1/(12 + 10*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>50 - 30*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>240</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>130</wait>
    </action></repeat>
  </action>
  <action label="top-heart">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>160</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-48*$rank</direction><speed>1.7</speed><bullet label="orb"/></fire>
      <repeat><times>0 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">24</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>190</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">0.6</direction><term>125</term></changeDirection>
  </action></bullet>
  <bullet label="iris"><action>
    <changeDirection><direction type="sequence">-0.6</direction><term>125</term></changeDirection>
  </action></bullet>
</bulletml>
