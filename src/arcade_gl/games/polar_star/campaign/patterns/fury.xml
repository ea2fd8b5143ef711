<?xml version="1.0"?>
<!-- Once half of its towers are down, the keep joins in with lances. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>0.7 + 0.15*$rank</speed>
        <bullet label="needle"/>
      </fire>
      <repeat><times>2 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.06</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>130 - 40*$rank</wait>
    </action></repeat>
  </action>
  <!-- Not on Easy: a fan between them. -->
  <action label="top2">
    <wait>99999*(0.5 - $rank)</wait>
    <wait>$1</wait>
    <repeat><times>999</times><action>
      <wait>45</wait>
      <fire>
        <direction type="aim">-14*(0.5 + 2*$rank)</direction><speed>0.6 + 0.3*$rank</speed>
        <bullet label="ember"/>
      </fire>
      <repeat><times>1 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">14</direction><speed type="sequence">0</speed>
          <bullet label="ember"/>
        </fire>
      </action></repeat>
      <wait>85 - 40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
