"""A stage's boss, through all its phases."""

from __future__ import annotations

from arcade_gl import core
from arcade_gl.games.laser.campaign.rules.field import MIDDLE
from arcade_gl.games.laser.campaign.rules.plans import Plan
from arcade_gl.kit.rules import Armoury, Point

RADIUS = 58.0  # that beams hit
AURA = 74.0  # that hurts. It covers the ground where the boss's bullets are still harmless
_ENTRY_TICKS, _REST_TICKS = 150, 80
# It aims a laser at a ship that keeps to one spot for this long, and sooner at one behind it.
_PATIENCE, _SPOT, _BEHIND = 330, 20.0, 4


class Boss:
    def __init__(self, armoury: Armoury) -> None:
        self.position: Point = (MIDDLE, -110.0)
        self.velocity: Point = (0.0, 0.0)
        self.health = 0
        self.rest = 0  # ticks until the phase begins, in which it can't hurt or be hurt
        self._armoury = armoury
        self._guns: list[core.Emitter] = []
        self._side = 1
        self._spot: Point = (0.0, 0.0)
        self._annoyance = 0

    def begin(self, plan: Plan, rng: core.Rng) -> None:
        self.rest = _ENTRY_TICKS if self.position[1] < 0 else _REST_TICKS
        self.health, self._guns, self._annoyance = plan.health, [], 0
        self._side = 2 * rng.integers(0, 2) - 1

    def step(self, plan: Plan, age: int, ship: Point) -> None:
        (x, y), (across, down) = self.position, plan.motion(age)
        goal_x, goal_y = MIDDLE + self._side * plan.sway * across, plan.height + plan.sway * down
        dx, dy = self.velocity = (0.045 * (goal_x - x), 0.045 * (goal_y - y))
        self.position = (x + dx, y + dy)
        if self._guns:
            for gun in self._guns:
                gun.position = self.position
            self._watch(ship)
            return
        self.rest -= 1
        if not self.rest:
            names = filter(None, (plan.place, plan.escort))
            self._guns = [self._armoury.start(name, self.position, self._side) for name in names]

    def _watch(self, ship: Point) -> None:
        (x, y), (spot_x, spot_y) = ship, self._spot
        behind = y < self.position[1]
        if not behind and max(abs(x - spot_x), abs(y - spot_y)) > _SPOT:
            self._spot, self._annoyance = ship, 0
        self._annoyance += _BEHIND if behind else 1
        if self._annoyance >= _PATIENCE:
            self._annoyance = _PATIENCE // 2
            self._armoury.start("rebuke", self.position)

    def touches(self, point: Point) -> bool:
        dx, dy = point[0] - self.position[0], point[1] - self.position[1]
        return dx * dx + dy * dy < AURA * AURA

    def state(self) -> tuple[float, ...]:
        return *self.position, self.health, self.rest, self._side, *self._spot, self._annoyance
