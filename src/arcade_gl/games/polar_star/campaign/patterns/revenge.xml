<?xml version="1.0"?>
<!-- On Hard a ship that is shot down has a last word. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">6*$rand - 3</direction><speed>1.1</speed>
      <bullet label="ember"/>
    </fire>
    <fire>
      <direction type="aim">50*$rand - 25</direction><speed>0.8</speed>
      <bullet label="ember"/>
    </fire>
  </action>
</bulletml>
