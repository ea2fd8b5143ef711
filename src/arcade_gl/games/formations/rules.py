"""Formations' simulation. Positions are top-left corners, with y downward."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Input, Rules, core
from arcade_gl.kit.rules import columns
from arcade_gl.kit.rules.paths import PATHS


@dataclass(frozen=True, kw_only=True)
class Tuning:
    formation_size: int
    ship_cap: int
    gap: int
    least_gap: int
    most_gap: int


# Released: stored replays depend on every number.
V1 = Tuning(
    formation_size=8,
    ship_cap=64,
    gap=10,
    least_gap=1,
    most_gap=30,
)


class FormationsRules(Rules):
    """Events: launch and gap."""

    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        super().__init__(seed)
        self.tuning = tuning
        self.gap = tuning.gap
        self.ships = core.Pool(tuning.ship_cap, columns={"path": "i4", "t": "f8"})

    def advance(self, controls: Input) -> None:
        if change := controls.pressed("wider") - controls.pressed("closer"):
            self.gap = min(max(self.gap + change, self.tuning.least_gap), self.tuning.most_gap)
            self.emit("gap")
        for path, name in enumerate(PATHS):
            if controls.pressed(name):
                self._launch(path)
        ships = self.ships
        ships["t"][:] += 1
        corners, done = core.formation(ships["path"], ships["t"])
        ships.position[:] = corners
        ships.kill(done)
        ships.step()

    def _launch(self, path: int) -> None:
        size = self.tuning.formation_size
        if self.ships.room >= size:
            t = np.arange(size, dtype=np.float64) * -self.gap
            corners, _ = core.formation(PATHS[path], t)
            self.ships.spawn(corners, path=path, t=t)
            self.emit("launch", corners[0])

    def state(self) -> dict[str, ArrayLike]:
        return {"gap": self.gap, **columns("ships", self.ships, "path", "t")}
