"""Runs `arcade-gl` with play as fast as it can go, but only for as many ticks as a file allows.

So a busy machine changes how long a test takes, and not what happens in the game.
"""

import sys
from pathlib import Path

from arcade_gl.cli import main
from arcade_gl.shell.screens import play

ALLOWANCE = Path(sys.argv[1])


class Meter(play.TickClock):
    used = 0

    def ticks_in(self, seconds):
        ticks = min(int(ALLOWANCE.read_text()) - Meter.used, 60)
        Meter.used += ticks
        return ticks


play.TickClock = Meter
sys.exit(main(sys.argv[2:]))
