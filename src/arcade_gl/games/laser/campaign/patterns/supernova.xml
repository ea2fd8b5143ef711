<?xml version="1.0"?>
<!-- Two spirals wind against each other into a lattice. Each cell has a door, where a strand
     breaks: drift with the cell, and leave by the door. -->
<bulletml type="vertical">
  <action label="top">
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <repeat><times>26 + 16*$rank</times><action>
        <repeat><times>12 + 20*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + 0.09)/(12 + 20*$rank)</direction><speed>1.15</speed>
            <bulletRef label="leaf"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">0.9</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>64 - 26*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-twin">
    <wait>90</wait>
    <fire>
      <direction type="absolute">180</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>9999</times><action>
      <repeat><times>26 + 16*$rank</times><action>
        <repeat><times>12 + 20*$rank</times><action>
          <fire>
            <direction type="sequence">(360 + -0.09)/(12 + 20*$rank)</direction><speed>1.15</speed>
            <bulletRef label="iris"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">-0.9</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>64 - 26*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-petals">
    <wait>120</wait>
    <repeat><times>9999</times><action>
      <repeat><times>8 + 4*$rank</times><action>
        <fire>
          <direction type="sequence">360/(8 + 4*$rank)</direction><speed>0</speed>
          <bullet label="guide"><action>
            <fire><direction type="relative">-0.8</direction><speed>1.56</speed><bullet label="coral"/></fire>
            <repeat><times>1</times><action>
              <fire>
                <direction type="sequence">1.6</direction><speed type="sequence">0</speed>
                <bullet label="coral"/>
              </fire>
            </action></repeat>
            <fire><direction type="relative">-1.6</direction><speed>1.53</speed><bullet label="coral"/></fire>
            <repeat><times>2</times><action>
              <fire>
                <direction type="sequence">1.6</direction><speed type="sequence">0</speed>
                <bullet label="coral"/>
              </fire>
            </action></repeat>
            <fire><direction type="relative">-2.4</direction><speed>1.5</speed><bullet label="coral"/></fire>
            <repeat><times>3</times><action>
              <fire>
                <direction type="sequence">1.6</direction><speed type="sequence">0</speed>
                <bullet label="coral"/>
              </fire>
            </action></repeat>
            <fire><direction type="relative">-3.2</direction><speed>1.47</speed><bullet label="coral"/></fire>
            <repeat><times>4</times><action>
              <fire>
                <direction type="sequence">1.6</direction><speed type="sequence">0</speed>
                <bullet label="coral"/>
              </fire>
            </action></repeat>
            <fire><direction type="relative">-4</direction><speed>1.44</speed><bullet label="coral"/></fire>
            <repeat><times>5</times><action>
              <fire>
                <direction type="sequence">1.6</direction><speed type="sequence">0</speed>
                <bullet label="coral"/>
              </fire>
            </action></repeat>
            <fire><direction type="relative">0</direction><speed>1.59</speed><bullet label="coral"/></fire>
            <vanish/>
          </action></bullet>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">180/(8 + 4*$rank)</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <wait>220 - 100*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-orbs">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>600</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-24</direction><speed>1.6</speed><bullet label="orb"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">24</direction><speed type="sequence">0</speed>
          <bullet label="orb"/>
        </fire>
      </action></repeat>
      <wait>240</wait>
    </action></repeat>
  </action>
  <action label="top-flares">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>840</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>8</times><action>
        <repeat><times>9</times><action>
          <fire>
            <direction type="sequence">360/9</direction><speed>2.2</speed>
            <bulletRef label="flame"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>96</wait>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>8</times><action>
        <repeat><times>9</times><action>
          <fire>
            <direction type="sequence">360/9</direction><speed>2.2</speed>
            <bulletRef label="flame"><param>-1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>96</wait>
    </action></repeat>
  </action>
  <bullet label="flame"><action>
    <changeDirection><direction type="sequence">0.3*$1</direction><term>200</term></changeDirection>
  </action></bullet>
  <bullet label="leaf"><action>
    <changeDirection><direction type="sequence">0.33</direction><term>270</term></changeDirection>
  </action></bullet>
  <bullet label="iris"><action>
    <changeDirection><direction type="sequence">-0.33</direction><term>270</term></changeDirection>
  </action></bullet>
</bulletml>
