<?xml version="1.0"?>
<!-- Arches of fire rise from the sun and rain back. Look at where they will land, not where they
     point. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>14</times><action>
        <repeat><times>16 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(16 + 12*$rank)</direction><speed>3</speed>
            <bulletRef label="spark"/>
          </fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">137/(16 + 12*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>50 - 25*$rank</wait>
      <repeat><times>14</times><action>
        <repeat><times>16 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(16 + 12*$rank)</direction><speed>2.5</speed>
            <bulletRef label="cinder"/>
          </fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">137/(16 + 12*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>50 - 25*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-orbs">
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">6*$rand - 3</direction><speed>2</speed><bullet label="orb"/></fire>
      <wait>120 + 100*$rand</wait>
    </action></repeat>
  </action>
  <action label="top-flares">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>100</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>12</times><action>
        <repeat><times>6 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(6 + 12*$rank)</direction><speed>2.6</speed>
            <bulletRef label="petal"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>90 - 50*$rank</wait>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>12</times><action>
        <repeat><times>6 + 12*$rank</times><action>
          <fire>
            <direction type="sequence">360/(6 + 12*$rank)</direction><speed>2.6</speed>
            <bulletRef label="petal"><param>-1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>90 - 50*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="spark"><action>
    <changeSpeed><speed>0.35</speed><term>170</term></changeSpeed>
    <accel><vertical>2.1</vertical><term>170</term></accel>
  </action></bullet>
  <bullet label="cinder"><action>
    <changeSpeed><speed>0.35</speed><term>170</term></changeSpeed>
    <accel><vertical>2.1</vertical><term>170</term></accel>
  </action></bullet>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">0.5*$1</direction><term>170</term></changeDirection>
  </action></bullet>
</bulletml>
