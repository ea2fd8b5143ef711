<?xml version="1.0"?>
<!-- Seeds that drift a little way and burst. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20 + 20*$rand</wait>
    <repeat><times>2</times><action>
      <fire>
        <direction type="absolute">150 + 60*$rand</direction><speed>3.4</speed>
        <bulletRef label="seed"/>
      </fire>
      <wait>150</wait>
    </action></repeat>
  </action>
  <bullet label="seed"><action>
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>55</wait>
    <repeat><times>4 + 2*$rank</times><action>
      <repeat><times>8 + 6*$rank</times><action>
        <fire>
          <direction type="sequence">360/(8 + 6*$rank)</direction><speed>1.7</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
      <wait>4</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
