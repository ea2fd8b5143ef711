<?xml version="1.0"?>
<!-- A laser at the ship, twice. Harder modes fence it in with others. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>0.001</speed><bullet label="lance"/></fire>
      <wait>135</wait>
    </action></repeat>
  </action>
  <action label="top-beads">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>110</wait>
    <repeat><times>2</times><action>
      <fire>
        <direction type="aim">180/10</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>4</times><action>
        <repeat><times>10</times><action>
          <fire><direction type="sequence">360/10</direction><speed>1.9</speed><bullet label="plum"/></fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>119</wait>
    </action></repeat>
  </action>
  <action label="top-fence">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>50</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">-22</direction><speed>0.001</speed><bullet label="lance"/></fire>
      <fire><direction type="aim">22</direction><speed>0.001</speed><bullet label="lance"/></fire>
      <wait>135</wait>
    </action></repeat>
  </action>
</bulletml>
