"""Where enemies fly, tick by tick. Every route starts and ends out of view."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.kit.rules import Routes, paths

# A smooth curve through each (tick, x, y), with x from the middle. A repeated place is a halt.
_WAYPOINTS = {
    "swoop": [(0, -240, -30), (70, -170, 200), (130, 0, 310), (190, 170, 200), (260, 240, -30)],
    "cross": [(0, -330, 70), (140, 0, 190), (280, 330, 110)],
    "fall": [(0, 0, -30), (150, 0, 250), (320, 0, 760)],
    "hook": [
        (0, -330, 250), (80, -110, 110), (150, 90, 170), (210, 0, 300), (270, -110, 190),
        (370, 130, -30),
    ],
    "eight": [
        (0, 0, -30), (70, 0, 170), (130, 150, 260), (190, 200, 130), (260, 0, 190),
        (330, -200, 260), (390, -170, 120), (450, 0, 150), (530, 60, -30),
    ],
    "visit": [(0, 0, -40), (60, 0, 140), (250, 0, 140), (330, 0, -40)],
    "post": [(0, 0, -40), (60, 0, 90), (340, 0, 90), (410, 0, -40)],
    "siege": [(0, 0, -70), (110, 0, 160), (620, 0, 160), (740, 0, -70)],
    "drift": [(0, 0, -40), (280, 0, 300), (500, 0, 770)],
    "patrol": [(0, -350, 110), (110, -130, 110), (400, 130, 110), (510, 350, 110)],
    # It waits in the wings, while its warning shows, and ends where beams can reach it.
    "flank": [
        (0, -480, 668), (70, -330, 668), (210, 0, 680), (300, 215, 610), (400, 225, 340),
        (490, 90, 170), (590, -120, -30),
    ],
}  # fmt: skip
_CLASSIC_SCALE = 1.5
_CLASSIC_TIMES = -8.0 + 0.4 * np.arange(900)


def _curve(waypoints: list[tuple[int, int, int]]) -> NDArray[np.float64]:
    rows = np.array([waypoints[0], *waypoints, waypoints[-1]], np.float64)
    across = rows[2:] - rows[:-2]
    slopes = across[:, 1:] / across[:, :1]
    for index, (here, there) in enumerate(pairwise(waypoints)):
        if here[1:] == there[1:]:
            slopes[index : index + 2] = 0
    legs = []
    for (start, end), (leaving, arriving) in zip(
        pairwise(rows[1:-1]), pairwise(slopes), strict=True
    ):
        ticks, run = end[0] - start[0], end[1:] - start[1:]
        s = np.arange(ticks)[:, None] / ticks
        bow = (1 - s) * (leaving * ticks - run) - s * (arriving * ticks - run)
        legs.append(start[1:] + s * run + s * (1 - s) * bow)
    return np.concatenate(legs)


def _classic(path: str) -> NDArray[np.float64]:
    corners, done = core.formation(path, _CLASSIC_TIMES)
    left, right = paths.X_RANGES[paths.PATHS.index(path)]
    return (corners[: done.argmax()] - ((left + right) / 2, -12)) * _CLASSIC_SCALE


ROUTES = Routes(
    (*_WAYPOINTS, "dive", "zigzag", "spiral"),
    lambda name: _curve(_WAYPOINTS[name]) if name in _WAYPOINTS else _classic(name),
)
