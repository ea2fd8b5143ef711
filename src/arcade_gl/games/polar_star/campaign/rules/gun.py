"""The ship's gun: four barrels, which spread their shots unless it is focused."""

import numpy as np

from arcade_gl import core
from arcade_gl.games.polar_star.campaign.rules.space import GUN_RANGE
from arcade_gl.kit.rules import Point

SHOT_RADIUS = 1.5
SHOT_SPEED = 4.5
_RELOAD_TICKS = 5
_BARRELS = np.array([(-4, 0), (-1.5, -4), (1.5, -4), (4, 0)], np.float32)
_SPREAD, _STRAIGHT = (
    np.array([(x * spread, -SHOT_SPEED) for x in (-1, -0.1, 0.1, 1)]) for spread in (0.6, 0)
)


class Gun:
    def __init__(self) -> None:
        # From the back of the field, eight volleys are in the air at once.
        self.shots = core.Pool(40, bounds=(-999, GUN_RANGE, 999, 999))
        self.reload = 0

    def step(self) -> None:
        self.shots.step()
        self.reload = max(self.reload - 1, 0)

    def fire(self, ship: Point, focused: bool) -> None:
        self.shots.spawn(_BARRELS + ship, velocity=_STRAIGHT if focused else _SPREAD)
        self.reload = _RELOAD_TICKS
