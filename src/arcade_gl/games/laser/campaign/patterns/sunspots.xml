<?xml version="1.0"?>
<!-- Spots come out in pairs and spin against each other. The field is the same on both sides, so
     read the half that you are in. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="pair"><param>90</param><param>60*$rand</param></actionRef>
      <actionRef label="pair"><param>135</param><param>60*$rand</param></actionRef>
      <actionRef label="pair"><param>55</param><param>60*$rand</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-needles">
    <wait>260</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>130 + 60*$rand</wait>
    </action></repeat>
  </action>
  <action label="pair">
    <fire>
      <direction type="absolute">$1</direction><speed>6</speed>
      <bullet label="orb"><action>
        <actionRef label="flame"><param>1</param><param>$2</param></actionRef>
      </action></bullet>
    </fire>
    <fire>
      <direction type="absolute">-$1</direction><speed>6</speed>
      <bullet label="orb"><action>
        <actionRef label="petal"><param>-1</param><param>$2</param></actionRef>
      </action></bullet>
    </fire>
    <wait>240</wait>
  </action>
  <action label="flame">
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <fire>
      <direction type="absolute">180 + $2*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>2</times><action>
      <repeat><times>18 + 6*$rank</times><action>
        <repeat><times>7 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 0.55*$1)/(7 + 6*$rank)</direction><speed>1.8</speed>
            <bulletRef label="flame"><param>$1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">4*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>40 - 16*$rank</wait>
    </action></repeat>
    <vanish/>
  </action>
  <action label="petal">
    <changeSpeed><speed>0.001</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <fire>
      <direction type="absolute">180 + $2*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>2</times><action>
      <repeat><times>18 + 6*$rank</times><action>
        <repeat><times>7 + 6*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 0.55*$1)/(7 + 6*$rank)</direction><speed>1.8</speed>
            <bulletRef label="petal"><param>$1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">4*$1</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>40 - 16*$rank</wait>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="flame"><action>
    <changeDirection><direction type="sequence">-0.5*$1</direction><term>110</term></changeDirection>
  </action></bullet>
  <bullet label="petal"><action>
    <changeDirection><direction type="sequence">-0.5*$1</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>
