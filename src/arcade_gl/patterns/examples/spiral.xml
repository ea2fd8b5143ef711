<!-- Each shot leaves 137.5 degrees on from the last, as the seeds of a sunflower grow. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">137.5</direction>
          <speed>1.6</speed>
          <bullet/>
        </fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
</bulletml>
