<?xml version="1.0"?>
<!-- White rays split into spectra. Keep to the dark between two fans, or thread one. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>12</times><action>
        <repeat><times>9 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">360/(9 + 6*$rank)</direction><speed>3</speed>
            <bulletRef label="glint"/>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">139*$1/(9 + 6*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>50 - 20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-orbs">
    <wait>120</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb"/></fire>
      <wait>170</wait>
    </action></repeat>
  </action>
  <action label="top-laser">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>0.001</speed><bullet label="lance"/></fire>
      <wait>290 - 120*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="glint"><action>
    <wait>36</wait>
    <fire><direction type="relative">-8</direction><speed>2.5</speed><bullet label="coral"/></fire>
    <fire><direction type="relative">-4</direction><speed>2.38</speed><bullet label="ember"/></fire>
    <fire><direction type="relative">0</direction><speed>2.26</speed><bullet label="jade"/></fire>
    <fire><direction type="relative">4</direction><speed>2.14</speed><bullet label="dew"/></fire>
    <fire><direction type="relative">8</direction><speed>2.02</speed><bullet label="plum"/></fire>
    <vanish/>
  </action></bullet>
</bulletml>
