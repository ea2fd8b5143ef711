<?xml version="1.0"?>
<!-- Seeds are sown across the field, and each opens into a blossom that floats down. On harder
     modes they drift across each other. Go round them. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="sow"><param>$rand</param></actionRef>
  </action>
  <action label="top-needles">
    <!-- Not on Easy. -->
    <wait>99999*(0.5 - $rank)</wait>
    <wait>150</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.6 + 1.2*$rank</speed><bullet label="needle"/></fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
      <wait>230 - 130*$rank</wait>
    </action></repeat>
  </action>
  <action label="top-pollen">
    <!-- Only on Hard. -->
    <wait>99999*(1 - $rank)</wait>
    <wait>100</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360*$rand</direction><speed>0</speed>
        <bullet label="guide"><action>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>4</times><action>
        <repeat><times>26</times><action>
          <fire><direction type="sequence">360/26</direction><speed>2.6</speed><bullet label="ember"/></fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <!-- $1 is the share of the way across. Steps of the golden ratio leave no lane bare for long. -->
  <action label="sow">
    <fire>
      <direction type="absolute">90</direction><speed>17*$1 - 8.5</speed>
      <bullet label="seed"><action>
        <changeSpeed><speed>0</speed><term>66</term></changeSpeed>
        <wait>70</wait>
        <actionRef label="coral"><param>1*0.3*$rank</param></actionRef>
      </action></bullet>
    </fire>
    <wait>29 - 4*$rank</wait>
    <fire>
      <direction type="absolute">90</direction><speed>17*(($1 + 0.618)%1) - 8.5</speed>
      <bullet label="seed"><action>
        <changeSpeed><speed>0</speed><term>66</term></changeSpeed>
        <wait>70</wait>
        <actionRef label="plum"><param>-1*0.3*$rank</param></actionRef>
      </action></bullet>
    </fire>
    <wait>29 - 4*$rank</wait>
    <fire>
      <direction type="absolute">90</direction><speed>17*(($1 + 1.236)%1) - 8.5</speed>
      <bullet label="seed"><action>
        <changeSpeed><speed>0</speed><term>66</term></changeSpeed>
        <wait>70</wait>
        <actionRef label="jade"><param>0</param></actionRef>
      </action></bullet>
    </fire>
    <wait>29 - 4*$rank</wait>
    <actionRef label="sow"><param>($1 + 1.854)%1</param></actionRef>
  </action>
  <action label="coral">
    <fire>
      <direction type="absolute">72*$rand</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/5</direction><speed>0</speed>
        <bullet label="guide"><action>
          <fire>
            <direction type="relative">20</direction><speed>0.8</speed>
            <bulletRef label="coral"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="coral"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="coral"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">-20</direction><speed>0.8</speed>
            <bulletRef label="coral"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="coral"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="coral"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">0</direction><speed>2.06</speed>
            <bulletRef label="coral"><param>$1</param></bulletRef>
          </fire>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0.3</speed>
        <bulletRef label="ember"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="coral"><action>
    <changeSpeed><speed>0.03 + 0.03*$rank</speed><term>36</term></changeSpeed>
    <wait>20</wait>
    <accel><horizontal>$1</horizontal><vertical>1.5 + 0.4*$rank</vertical><term>50</term></accel>
  </action></bullet>
  <action label="plum">
    <fire>
      <direction type="absolute">72*$rand</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/5</direction><speed>0</speed>
        <bullet label="guide"><action>
          <fire>
            <direction type="relative">20</direction><speed>0.8</speed>
            <bulletRef label="plum"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="plum"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="plum"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">-20</direction><speed>0.8</speed>
            <bulletRef label="plum"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="plum"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="plum"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">0</direction><speed>2.06</speed>
            <bulletRef label="plum"><param>$1</param></bulletRef>
          </fire>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0.3</speed>
        <bulletRef label="ember"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="plum"><action>
    <changeSpeed><speed>0.03 + 0.03*$rank</speed><term>36</term></changeSpeed>
    <wait>20</wait>
    <accel><horizontal>$1</horizontal><vertical>1.5 + 0.4*$rank</vertical><term>50</term></accel>
  </action></bullet>
  <action label="jade">
    <fire>
      <direction type="absolute">72*$rand</direction><speed>0</speed>
      <bullet label="guide"><action>
        <vanish/>
      </action></bullet>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">360/5</direction><speed>0</speed>
        <bullet label="guide"><action>
          <fire>
            <direction type="relative">20</direction><speed>0.8</speed>
            <bulletRef label="jade"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="jade"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="jade"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">-20</direction><speed>0.8</speed>
            <bulletRef label="jade"><param>$1</param></bulletRef>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">-4</direction><speed type="sequence">0.33</speed>
              <bulletRef label="jade"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">9</direction><speed type="sequence">0.24</speed>
              <bulletRef label="jade"><param>$1</param></bulletRef>
            </fire>
          </action></repeat>
          <fire>
            <direction type="relative">0</direction><speed>2.06</speed>
            <bulletRef label="jade"><param>$1</param></bulletRef>
          </fire>
          <vanish/>
        </action></bullet>
      </fire>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360/6</direction><speed>0.3</speed>
        <bulletRef label="ember"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
  <bullet label="jade"><action>
    <changeSpeed><speed>0.03 + 0.03*$rank</speed><term>36</term></changeSpeed>
    <wait>20</wait>
    <accel><horizontal>$1</horizontal><vertical>1.5 + 0.4*$rank</vertical><term>50</term></accel>
  </action></bullet>
  <bullet label="ember"><action>
    <changeSpeed><speed>0.03 + 0.03*$rank</speed><term>36</term></changeSpeed>
    <wait>20</wait>
    <accel><horizontal>$1</horizontal><vertical>1.5 + 0.4*$rank</vertical><term>50</term></accel>
  </action></bullet>
</bulletml>
