<?xml version="1.0"?>
<!-- Seeds that drift a little way and burst. -->
<bulletml type="vertical">
  <action label="top">
    <wait>25 + 20*$rand</wait>
    <repeat><times>2</times><action>
      <fire>
        <direction type="absolute">120 + 120*$rand</direction><speed>2</speed>
        <bulletRef label="seed"/>
      </fire>
      <wait>150</wait>
    </action></repeat>
  </action>
  <bullet label="seed"><action>
    <changeSpeed><speed>0.2</speed><term>60</term></changeSpeed>
    <wait>70</wait>
    <repeat><times>3 + 2*$rank</times><action>
      <repeat><times>8 + 8*$rank</times><action>
        <fire>
          <direction type="sequence">360/(8 + 8*$rank)</direction><speed>1.6</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
      <wait>4</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
