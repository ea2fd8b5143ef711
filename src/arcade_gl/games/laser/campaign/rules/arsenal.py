"""The enemy's bullets and lasers, and the patterns that fire them."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.games.laser.campaign.rules.field import grown
from arcade_gl.kit.rules import Point
from arcade_gl.kit.rules.campaign import BULLET_COLUMNS

FOLDER = Path(__file__).parents[1] / "patterns"

# The radius of each label, and what it is called once it has hit the player.
BULLETS = {
    # They fly straight.
    "dew": (2.3, "bead"),
    "plum": (2.3, "bead"),
    "coral": (2.3, "bead"),
    "ember": (2.3, "bead"),
    "jade": (2.3, "bead"),
    "pellet": (4.0, "pellet"),
    "orb": (9.0, "orb"),
    # They curve.
    "petal": (2.1, "petal"),
    "leaf": (2.1, "petal"),
    "iris": (2.1, "petal"),
    "flame": (2.1, "petal"),
    # They stop, and go on.
    "cog": (2.8, "diamond"),
    "jewel": (2.8, "diamond"),
    # They split.
    "seed": (7.0, "seed"),
    "glint": (3.0, "glint"),
    # They fall.
    "spark": (2.6, "star"),
    "cinder": (2.6, "star"),
    "brick": (3.6, "wall"),
    # They are aimed: at the ship, and at where it is going.
    "needle": (2.6, "needle"),
    "arrow": (3.6, "arrow"),
}
# A bullet with no radius is unseen. A "guide" only fires others, and these are the roots of
# straight lasers, which point along their flight and live this long.
LASER_TICKS = {"lance": 100, "ray": 240}
LASER_WARNING = 60
LASER_RADIUS = 4.5
LASER_LENGTH = 950.0


def new_barrage(seed: int) -> core.Barrage:
    labels: dict[str, dict[str, Any]] = {name: {"radius": r} for name, (r, _) in BULLETS.items()}
    labels |= {name: {"laser": True, "lifetime": ticks} for name, ticks in LASER_TICKS.items()}
    columns = {**BULLET_COLUMNS, "laser": "?"}
    return core.Barrage(12_000, grown(8), seed, columns=columns, labels=labels)


class Lasers(NamedTuple):
    rows: NDArray[np.intp]  # among the bullets
    roots: NDArray[np.float32]
    headings: NDArray[np.float32]  # of length 1
    ages: NDArray[np.int32]

    def burn(self, point: Point, radius: float) -> bool:
        """Whether any that is past its warning touches that circle."""
        lit = self.ages >= LASER_WARNING
        roots = self.roots[lit]
        tips = roots + LASER_LENGTH * self.headings[lit]
        return len(core.capsule_pairs(roots, tips, LASER_RADIUS, [point], radius)[0]) > 0


def lasers(bullets: core.Pool) -> Lasers | None:
    (rows,) = bullets["laser"].nonzero()
    if not len(rows):
        return None
    flight = bullets.velocity[rows]
    x, y = flight.T
    headings = flight / np.sqrt(x * x + y * y)[:, None]
    return Lasers(rows, bullets.position[rows], headings, bullets.age[rows])
