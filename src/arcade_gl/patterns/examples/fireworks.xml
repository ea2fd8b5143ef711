<!-- A shell slows, bursts into a ring and vanishes, and the embers begin to fall. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="sequence">140 + 20 * $rand</direction>
        <speed>4 + 3 * $rand</speed>
        <bulletRef label="shell"/>
      </fire>
      <wait>30 - 14 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="shell"><action>
    <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
    <wait>45</wait>
    <repeat><times>36</times><action>
      <fire>
        <direction type="sequence">10</direction>
        <bullet label="ember"><action>
          <changeSpeed><speed>0.3</speed><term>90</term></changeSpeed>
          <accel><vertical>2.5</vertical><term>240</term></accel>
        </action></bullet>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
