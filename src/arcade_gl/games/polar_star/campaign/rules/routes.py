"""The ways that enemies fly, as tables with a row for each tick."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl.games.polar_star.campaign.rules.space import GROUND_SPEED, HORIZON, REAR
from arcade_gl.kit.rules import Routes

Mark = tuple[float, ...]  # tick, x, depth and, if it isn't 0, height


class Route(NamedTuple):
    """A curve through its marks, which halts where two in a row are at one place."""

    marks: tuple[Mark, ...]
    fires_at: int = 0  # the age at which a gun starts, which is well inside the view
    thrown: bool = False  # it starts at x = 0 whatever its place, and is stretched to end there

    @property
    def ticks(self) -> int:
        return int(self.marks[-1][0])


def _route(*marks: Mark, fires_at: int = 0, thrown: bool = False) -> Route:
    return Route(marks, fires_at, thrown)


_FAR = (0, 0, HORIZON)

DIVE = _route(_FAR, (65, 0, -5), (150, 0, 75), (240, 0, 195), fires_at=75)
SLANT = _route(_FAR, (65, 0, -5), (170, -55, 70), (290, -130, 195), fires_at=85)
SWOOP = _route(
    _FAR,
    (65, 0, -5),
    (130, -25, 48),
    (200, -100, 58),
    (270, -185, 35),
    (330, -290, 5),
    fires_at=110,
)
SNAKE = _route(
    _FAR, (70, 0, -8), (130, 34, 22), (210, -34, 58), (290, 34, 100), (360, -25, 150),
    (405, 0, 195), fires_at=110,
)  # fmt: skip
LOOP = _route(
    _FAR, (70, 0, -5), (110, 4, 30), (155, -45, 60), (200, -94, 32), (245, -45, 2), (290, 4, 30),
    (335, -45, 60), (400, -140, 45), (480, -290, 20), fires_at=170,
)  # fmt: skip
PERCH = _route(_FAR, (90, 0, 26), (290, 0, 26), (380, 0, HORIZON), fires_at=95)
DRIFT = _route(_FAR, (85, 0, 12), (230, -12, 36), (380, 10, 34), (470, 25, HORIZON), fires_at=80)
CROSSING = _route((0, 195, 8), (220, 0, 30), (440, -195, 8), fires_at=50)
LUNGE = _route(_FAR, (60, 0, 14), (105, 0, 14), (135, 0, 70), (180, 0, 200), fires_at=108)
# It waits at the very edge of the view, where the ship can't be, then rushes past and turns back.
OVERTAKE = _route(
    (0, 0, REAR), (75, 0, 165.5), (115, 0, 165.5), (160, 0, 135), (250, 0, 28), (335, 0, 28),
    (405, 0, 90), (475, 0, 195), fires_at=260,
)  # fmt: skip
WATCH = _route(_FAR, (80, 0, 0), (270, 0, 0), (350, 0, HORIZON), fires_at=80)
PARADE = _route(
    _FAR, (110, 0, 16), (260, 48, 22), (500, -48, 22), (740, 40, 20), (860, 0, 14),
    (960, 0, HORIZON), fires_at=110,
)  # fmt: skip
GROUND = _route(_FAR, (290, 0, HORIZON + 290 * GROUND_SPEED), fires_at=100)
FLOAT = _route(_FAR, (80, 0, 0), (200, 0, 62), (250, 0, 72), fires_at=247)
LOB = _route(
    (0, 0, 0, 40), (30, 0.45, 16, 34), (70, 0.9, 42, 0), (150, 1, 70), (200, 1, 76),
    fires_at=197, thrown=True,
)  # fmt: skip
ROOTED = _route((0, 0, -4), (3000, 0, -4))

_ALL = (
    DIVE, SLANT, SWOOP, SNAKE, LOOP, PERCH, DRIFT, CROSSING, LUNGE, OVERTAKE, PARADE, GROUND, FLOAT,
    WATCH, LOB, ROOTED,
)  # fmt: skip


def _trace(route: Route) -> NDArray[np.float64]:
    """Each tick's step and height, on a cubic that never overshoots a halt or the ground."""
    marks = np.array([(*mark, 0)[:4] for mark in route.marks], np.float64)
    times, points = marks[:, :1], marks[:, 1:]
    chords = np.diff(points, axis=0) / np.diff(times, axis=0)
    before, after = np.vstack([chords[:1], chords]), np.vstack([chords, chords[-1:]])
    slopes = (before + after) / 2 * (before * after > 0)
    ticks = np.arange(route.ticks + 2, dtype=np.float64)
    leg = (np.searchsorted(times[:, 0], ticks, "right") - 1).clip(0, len(chords) - 1)
    span = times[leg + 1] - times[leg]
    done = (ticks[:, None] - times[leg]) / span
    left = 1 - done
    bend = left * (slopes[leg] - chords[leg]) - done * (slopes[leg + 1] - chords[leg])
    places = points[leg] + span * done * (chords[leg] + left * bend)
    return np.column_stack((np.diff(places[:, :2], axis=0), places[:-1, 2]))


ROUTES = Routes(_ALL, _trace)
