"""A fortress's beams, each of which shows the ground that it will sweep before it burns."""

from math import pi
from typing import NamedTuple

from arcade_gl import core
from arcade_gl.games.polar_star.campaign.rules.plans import Sweep
from arcade_gl.kit.rules import Point

WARNING_TICKS = 70
HALF_WIDTH = 2.2


class Beam(NamedTuple):
    """From (x, 0). Angles are radians from straight ahead, toward +x."""

    x: float
    start: float
    end: float
    lit_at: int  # the tick
    burn: int

    def angle(self, tick: float) -> float:
        share = min(max((tick - self.lit_at) / self.burn, 0), 1)
        return self.start + (self.end - self.start) * share

    def distance(self, tick: int, point: Point) -> float:
        angle = self.angle(tick)
        return abs((point[0] - self.x) * core.cos(angle) - point[1] * core.sin(angle))


def aim(sweep: Sweep, tick: int, ship: Point) -> Beam:
    ahead = core.atan2(ship[0] - sweep.x, ship[1]) if sweep.hunts else 0.0
    start, end = (ahead + degrees * pi / 180 for degrees in (sweep.start, sweep.end))
    return Beam(sweep.x, start, end, tick + WARNING_TICKS, sweep.burn)
