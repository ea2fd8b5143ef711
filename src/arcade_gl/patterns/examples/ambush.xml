<!-- Rings spread and stop, and then every bullet turns on the ship. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="ring"><param>3</param></actionRef>
      <actionRef label="ring"><param>4.5</param></actionRef>
      <actionRef label="ring"><param>6</param></actionRef>
      <wait>130 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <action label="ring">
    <repeat><times>40</times><action>
      <fire>
        <direction type="sequence">9</direction>
        <speed>$1</speed>
        <bullet label="hunter"><action>
          <changeSpeed><speed>0.001</speed><term>45</term></changeSpeed>
          <wait>45</wait>
          <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
          <wait>30</wait>
          <changeSpeed><speed>3 + 2 * $rank</speed><term>60</term></changeSpeed>
        </action></bullet>
      </fire>
    </action></repeat>
  </action>
</bulletml>
