<!-- Aimed fans, in which each row is quicker than the one before. $1 is a row's speed. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="fan"><param>1.6</param></actionRef>
      <actionRef label="fan"><param>1.8</param></actionRef>
      <actionRef label="fan"><param>2.0</param></actionRef>
      <actionRef label="fan"><param>2.2 + $rank</param></actionRef>
      <wait>50 - 20 * $rank</wait>
    </action></repeat>
  </action>

  <action label="fan">
    <fire>
      <direction type="aim">-60</direction>
      <speed>$1</speed>
      <bullet label="dart"/>
    </fire>
    <repeat><times>16</times><action>
      <fire>
        <direction type="sequence">7.5</direction>
        <speed>$1</speed>
        <bullet label="dart"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
