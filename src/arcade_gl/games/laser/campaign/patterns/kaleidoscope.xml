<?xml version="1.0"?>
<!-- Hexagons, each turned a little from the last, so that their gaps wind into tunnels. Follow
     one, and turn back when it does. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <actionRef label="coral"><param>$1</param></actionRef>
      <actionRef label="ember"><param>$1</param></actionRef>
      <actionRef label="jade"><param>$1</param></actionRef>
      <actionRef label="dew"><param>$1</param></actionRef>
      <actionRef label="plum"><param>$1</param></actionRef>
      <actionRef label="coral"><param>-$1</param></actionRef>
      <actionRef label="ember"><param>-$1</param></actionRef>
      <actionRef label="jade"><param>-$1</param></actionRef>
      <actionRef label="dew"><param>-$1</param></actionRef>
      <actionRef label="plum"><param>-$1</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-needles">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>260</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>200 - 100*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-mirrors">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>300</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">360*$rand</direction><speed>0.001</speed><bullet label="lance"/></fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">360/6</direction><speed type="sequence">0</speed>
          <bullet label="lance"/>
        </fire>
      </action></repeat>
      <wait>240</wait>
    </action></repeat>
  </action>
  <action label="coral">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0</speed>
        <bullet label="guide"><action>
          <actionRef label="coral-edge"><param>1</param></actionRef>
          <actionRef label="coral-edge"><param>-1</param></actionRef>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">4.5*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <wait>42 - 16*$rank</wait>
  </action>
  <action label="coral-edge">
    <fire>
      <direction type="relative">(7 - 2*$rank)*$1</direction><speed>1.81</speed>
      <bullet label="coral"/>
    </fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">(1 + 0.2*$rank)*$1</direction><speed type="sequence">0.0062</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">(1 + 0.1*$rank)*$1</direction><speed type="sequence">0.0125</speed>
        <bullet label="coral"/>
      </fire>
    </action></repeat>
  </action>
  <action label="ember">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0</speed>
        <bullet label="guide"><action>
          <actionRef label="ember-edge"><param>1</param></actionRef>
          <actionRef label="ember-edge"><param>-1</param></actionRef>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">4.5*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <wait>42 - 16*$rank</wait>
  </action>
  <action label="ember-edge">
    <fire>
      <direction type="relative">(7 - 2*$rank)*$1</direction><speed>1.81</speed>
      <bullet label="ember"/>
    </fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">(1 + 0.2*$rank)*$1</direction><speed type="sequence">0.0062</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">(1 + 0.1*$rank)*$1</direction><speed type="sequence">0.0125</speed>
        <bullet label="ember"/>
      </fire>
    </action></repeat>
  </action>
  <action label="jade">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0</speed>
        <bullet label="guide"><action>
          <actionRef label="jade-edge"><param>1</param></actionRef>
          <actionRef label="jade-edge"><param>-1</param></actionRef>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">4.5*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <wait>42 - 16*$rank</wait>
  </action>
  <action label="jade-edge">
    <fire>
      <direction type="relative">(7 - 2*$rank)*$1</direction><speed>1.81</speed>
      <bullet label="jade"/>
    </fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">(1 + 0.2*$rank)*$1</direction><speed type="sequence">0.0062</speed>
        <bullet label="jade"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">(1 + 0.1*$rank)*$1</direction><speed type="sequence">0.0125</speed>
        <bullet label="jade"/>
      </fire>
    </action></repeat>
  </action>
  <action label="dew">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0</speed>
        <bullet label="guide"><action>
          <actionRef label="dew-edge"><param>1</param></actionRef>
          <actionRef label="dew-edge"><param>-1</param></actionRef>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">4.5*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <wait>42 - 16*$rank</wait>
  </action>
  <action label="dew-edge">
    <fire>
      <direction type="relative">(7 - 2*$rank)*$1</direction><speed>1.81</speed>
      <bullet label="dew"/>
    </fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">(1 + 0.2*$rank)*$1</direction><speed type="sequence">0.0062</speed>
        <bullet label="dew"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">(1 + 0.1*$rank)*$1</direction><speed type="sequence">0.0125</speed>
        <bullet label="dew"/>
      </fire>
    </action></repeat>
  </action>
  <action label="plum">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0</speed>
        <bullet label="guide"><action>
          <actionRef label="plum-edge"><param>1</param></actionRef>
          <actionRef label="plum-edge"><param>-1</param></actionRef>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">4.5*$1</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <wait>42 - 16*$rank</wait>
  </action>
  <action label="plum-edge">
    <fire>
      <direction type="relative">(7 - 2*$rank)*$1</direction><speed>1.81</speed>
      <bullet label="plum"/>
    </fire>
    <repeat><times>7</times><action>
      <fire>
        <direction type="sequence">(1 + 0.2*$rank)*$1</direction><speed type="sequence">0.0062</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
    <repeat><times>8</times><action>
      <fire>
        <direction type="sequence">(1 + 0.1*$rank)*$1</direction><speed type="sequence">0.0125</speed>
        <bullet label="plum"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
