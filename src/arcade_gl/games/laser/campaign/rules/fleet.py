"""The enemies of the waves: when they come, where they fly and when they may fire."""

from __future__ import annotations

from math import pi, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.games.laser.campaign.rules.field import HEIGHT, MIDDLE, WIDTH
from arcade_gl.games.laser.campaign.rules.plans import KINDS, Plan
from arcade_gl.games.laser.campaign.rules.routes import ROUTES
from arcade_gl.kit.rules import Armoury, Fleet, Ship, timetable

NAMES = tuple(KINDS)
_SMALLEST_FORMATION = 5
_GRACE_TICKS = 40
_ARROW_SPEED = 4.2  # as in hawk.xml
_CENTRE = np.array((WIDTH / 2, HEIGHT / 2), np.float32)
_COLUMNS = {
    "kind": "i4",
    "health": "i4",
    "row": "i4",
    "shift": "2f4",
    "mirror": "2f4",
    "formation": "i4",
    "seen": "i4",  # for how many ticks it has been in view, or 0 while it is not
}


class Enemies(Fleet):
    def __init__(self, armoury: Armoury) -> None:
        super().__init__(core.Pool(128, columns=_COLUMNS), ROUTES, armoury)
        self.standing: dict[int, int] = {}  # how many of each formation have yet to be shot
        self._guns: dict[int, core.Emitter] = {}  # by enemy, while it is in view
        self._leading: list[int] = []
        self._due: dict[int, list[tuple[int, float]]] = {}  # the wave and x, by tick
        self._plan: Plan | None = None
        self._side = 1
        self._first_formation = 0

    def schedule(self, plan: Plan, rng: core.Rng) -> None:
        """No two runs are alike: the section may be mirrored, and each wave is nudged aside."""
        self._first_formation += len(self._plan.waves) if self._plan else 0
        self._plan, self._side, waves = plan, 2 * rng.integers(0, 2) - 1, []
        for number, wave in enumerate(plan.waves):
            nudge = rng.integers(-12, 13)
            waves.append([(tick, (number, x + nudge)) for tick, x in wave.members()])
            if wave.count >= _SMALLEST_FORMATION:
                self.standing[self._first_formation + number] = wave.count
        self._due = timetable(*waves)

    def step(self, age: int, ship: Ship) -> None:
        for number, x in self._due.pop(age, ()):
            self._launch(number, x)
        pool = self.pool
        if not len(pool):
            return
        pool.velocity = self.along() * pool["mirror"] + pool["shift"] - pool.position
        pool.step()
        inside, seen = abs(pool.position - _CENTRE) < _CENTRE, pool["seen"]
        in_view = inside[:, 0] & inside[:, 1]
        for row in (in_view != (seen > 0)).nonzero()[0]:
            self._arm(row) if in_view[row] else self._disarm(row)
        seen += 1
        seen *= in_view
        for enemy in self._leading:
            self._lead(enemy, ship)

    def _launch(self, number: int, x: float) -> None:
        assert self._plan
        wave = self._plan.waves[number]
        kind, span, side = KINDS[wave.kind], ROUTES.spans[wave.route], wave.side * self._side
        across, down = ROUTES.rows[span.start].tolist()
        self.pool.spawn(
            (MIDDLE + side * (x + across), down),
            radius=kind.radius,
            lifetime=len(span),
            kind=NAMES.index(wave.kind),
            health=kind.health,
            row=span.start,
            shift=(MIDDLE + side * x, 0),
            mirror=(side, 1),
            formation=self._first_formation + number,
        )

    def _arm(self, row: int) -> None:
        """A gun's $1 rises from 0 in the first stage to 1 in the last, and its $2 is its side."""
        assert self._plan
        pool, name = self.pool, NAMES[self.pool["kind"][row]]
        enemy, params = int(pool.id[row]), ((self._plan.stage - 1) / 4, pool["mirror"][row, 0])
        self._guns[enemy] = self.arm(enemy, name, *params)
        if KINDS[name].leads:
            self._leading.append(enemy)

    def _disarm(self, row: int) -> int:
        """Returns the number that its bullets bear."""
        enemy = int(self.pool.id[row])
        gun = self._guns.pop(enemy)
        gun.stop()
        if enemy in self._leading:
            self._leading.remove(enemy)
        return gun.id

    def _lead(self, enemy: int, ship: Ship) -> None:
        x, y = self.pool.position[self.pool.index_of([enemy])[0]].tolist()
        (ship_x, ship_y), (dx, dy) = ship.position, ship.velocity
        across, down = ship_x - x, ship_y - y
        for _ in range(4):  # each guess at the flight time betters the last
            ahead = sqrt(across * across + down * down) / _ARROW_SPEED
            across = min(max(ship_x + dx * ahead, 0), WIDTH) - x
            down = min(max(ship_y + dy * ahead, 0), HEIGHT) - y
        self._guns[enemy].direction = core.atan2(across, -down) * (180 / pi)

    def shoot_down(self, row: int) -> tuple[int, bool]:
        """Returns the number that its bullets bear, and whether its formation is wiped out."""
        formation = int(self.pool["formation"][row])
        left = self.standing.pop(formation, 0) - 1
        if left > 0:
            self.standing[formation] = left
        self.pool.kill(row)
        return self._disarm(row), left == 0

    def exposed(self) -> NDArray[np.intp]:
        """Those that can hurt and be hurt: none does before the player has had time to see it."""
        return (self.pool["seen"] > _GRACE_TICKS).nonzero()[0]

    def state(self) -> dict[str, Any]:
        due = [(tick, *member) for tick, members in self._due.items() for member in members]
        return {
            "enemies": self.pool,
            "standing": list(self.standing.items()),
            "due": due,
            "side": self._side,
        }
