<?xml version="1.0"?>
<!-- What a boss does to a ship that hides in one spot, or behind it. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>0.001</speed><bullet label="lance"/></fire>
  </action>
</bulletml>
