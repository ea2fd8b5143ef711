"""Formations' simulation. Positions are top-left corners, with y downward."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import core
from arcade_gl.game import Input, Rules
from arcade_gl.games.flat.paths import PATHS
from arcade_gl.games.flat.survival import columns

# Actions 1 to 4 launch the paths.
CLOSER, WIDER = len(PATHS) + 1, len(PATHS) + 2


@dataclass(frozen=True)
class Tuning:
    version: int = 1
    formation_size: int = 8
    ship_cap: int = 64
    gap: int = 10
    least_gap: int = 1
    most_gap: int = 30


V1 = Tuning()


class FormationsRules(Rules):
    """Events: launch and gap."""

    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        super().__init__(seed)
        self.tuning = tuning
        self.gap = tuning.gap
        self.ships = core.Pool(tuning.ship_cap, columns={"path": "i4", "t": "f8"})

    def advance(self, controls: Input) -> None:
        if controls.action in (CLOSER, WIDER):
            gap = self.gap + (1 if controls.action == WIDER else -1)
            self.gap = min(max(gap, self.tuning.least_gap), self.tuning.most_gap)
            self.emit("gap")
        elif 1 <= controls.action <= len(PATHS):
            self._launch(controls.action - 1)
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
