<?xml version="1.0"?>
<!-- A turning wheel of spokes, and broadsides of orbs. $1 rises from 0 in the first stage to 1
     in the last. -->
<bulletml type="vertical">
  <action label="top">
    <wait>70</wait>
    <repeat><times>12 + 4*$rank</times><action>
      <repeat><times>8</times><action>
        <repeat><times>9 + 4*$rank + 4*$1</times><action>
          <fire>
            <direction type="sequence">(360 + 0.5*$2)/(9 + 4*$rank + 4*$1)</direction><speed>2</speed>
            <bullet label="coral"/>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">13*$2</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>22 - 12*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-orbs">
    <wait>120</wait>
    <repeat><times>4</times><action>
      <fire><direction type="aim">-20 - 30*$rank</direction><speed>2.4</speed><bullet label="orb"/></fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">(40 + 60*$rank)/(2 + 4*$rank)</direction>
          <speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>120</wait>
    </action></repeat>
  </action>
  <action label="top-counter">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>90</wait>
    <repeat><times>14</times><action>
      <repeat><times>6</times><action>
        <repeat><times>7</times><action>
          <fire>
            <direction type="sequence">(360 + -0.5*$2)/7</direction><speed>1.6</speed>
            <bullet label="plum"/>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">-17*$2</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>20</wait>
    </action></repeat>
  </action>
</bulletml>
