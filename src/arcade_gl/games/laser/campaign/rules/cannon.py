"""The ship's curving beams."""

from __future__ import annotations

from math import pi
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.games.laser.campaign.rules.field import HEIGHT, WIDTH
from arcade_gl.kit.rules import Point

UPGRADES_A_BEAM = 4
# What each beam does, by how many there are. More reach wider and hit harder in all.
DAMAGE = {3: 20, 4: 17, 5: 15, 6: 14, 7: 13}
FULL_POWER = UPGRADES_A_BEAM * (len(DAMAGE) - 1)
SPEED = 13.0
RADIUS = 5.0
_RELOAD_TICKS = 10
_LOCK_EVERY = 3
_SIGHT = 280.0
_FAR_AHEAD = np.array((0, -10_000), np.float32)


class _Setting(NamedTuple):
    spread: float  # radians from each beam to the next
    bend: float  # radians a tick
    cone: float  # the slope of that in which a beam looks for a target


_WIDE, _NARROW = _Setting(0.34, 0.062, 0.3), _Setting(0.15, 0.08, 0.16)


class Cannon:
    def __init__(self, power: int) -> None:
        columns = {"aim": "2f4", "cone": "f4", "damage": "i4"}
        self.beams = core.Pool(64, bounds=(-60, -4, WIDTH + 60, HEIGHT + 60), columns=columns)
        self.power = power
        self.loaded_at = 0

    @property
    def count(self) -> int:
        return min(DAMAGE) + self.power // UPGRADES_A_BEAM

    def fire(self, tick: int, ship: Point, focused: bool) -> bool:
        count, setting = self.count, _NARROW if focused else _WIDE
        if tick < self.loaded_at or self.beams.room < count:
            return False
        self.loaded_at = tick + _RELOAD_TICKS
        self.beams.spawn_fan(
            ship,
            count,
            SPEED,
            -pi / 2,
            setting.spread * (count - 1),
            homing=setting.bend,
            aim=(ship[0], -10_000),
            cone=setting.cone,
            damage=DAMAGE[count],
        )
        return True

    def step(self, tick: int, targets: NDArray[np.float32]) -> None:
        if tick % _LOCK_EVERY == 0 and len(self.beams):
            self._lock_on(targets)
        self.beams.step(self.beams["aim"])

    def _lock_on(self, targets: NDArray[np.float32]) -> None:
        """Aim each beam at the nearest target in its cone, or else straight up the field."""
        heads, aim = self.beams.position, self.beams["aim"]
        np.add(heads, _FAR_AHEAD, out=aim)
        if len(targets):
            ahead = heads[:, 1:] - targets[:, 1]
            ahead[abs(heads[:, :1] - targets[:, 0]) >= ahead * self.beams["cone"][:, None]] = np.inf
            locked = ahead.min(axis=1) < _SIGHT
            aim[locked] = targets[ahead.argmin(axis=1)[locked]]

    def strike(
        self, targets: NDArray[np.float32], radius: NDArray[np.float32] | float
    ) -> list[tuple[int, int, list[float]]]:
        """Spend each beam that touches a target: the target, the damage and the place of each."""
        beams = self.beams
        spent, struck = core.circle_pairs(beams.position, RADIUS, targets, radius, sort=True)
        if not len(spent):
            return []
        damage, places = beams["damage"][spent].tolist(), beams.position[spent].tolist()
        hits = zip(struck.tolist(), damage, places, strict=True)
        one_each = dict(zip(spent.tolist(), hits, strict=True))
        beams.remove(spent)
        return list(one_each.values())
