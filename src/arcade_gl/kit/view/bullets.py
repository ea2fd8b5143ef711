"""Enemy bullets that read at a glance, and the shower of points that they can become."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Color, Image, Shared, art, colors, core
from arcade_gl.kit.rules.campaign import WARNING_TICKS

Motion = tuple[NDArray[Any], NDArray[Any]]

# They differ in lightness as well as hue, so that colour-blind players can tell them apart.
ROSE = (1.0, 0.12, 0.49)
AMBER = (1.0, 0.58, 0.0)
LEMON = (1.0, 1.0, 0.35)
MINT = (0.33, 1.0, 0.82)
SKY = (0.12, 0.69, 1.0)
VIOLET = (0.55, 0.2, 1.0)
PEARL = (0.85, 0.88, 1.0)

_GROWTH_STEPS = 6  # few sizes, since a software renderer keeps a picture of each
_GROWTH = np.linspace(0.6, 1, _GROWTH_STEPS + 1)[
    np.arange(WARNING_TICKS + 1) * _GROWTH_STEPS // WARNING_TICKS
]


def _disc(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray(np.hypot(x, y) / 1.3)


def _petal(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray(np.hypot(x / (1.2 + 0.16 * y).clip(0.1), y / 2.1))


def _needle(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray(((abs(x) / 1.1) ** 1.4 + (abs(y) / 3.0) ** 1.4) ** (1 / 1.4))


def _diamond(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray(abs(x) / 1.4 + abs(y) / 2.1)


def _arrow(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray(np.maximum(abs(x) / 1.3 - y / 2.1, (y - 0.45 * abs(x)) / 1.1))


def _star(x: art.Field, y: art.Field) -> art.Field:
    between_points = abs(np.arctan2(x, -y) * 5 / (2 * np.pi) % 1 - 0.5) * 2
    return np.asarray(np.hypot(x, y) * (1.0 - 0.46 * between_points))


def _cross(x: art.Field, y: art.Field) -> art.Field:
    return np.asarray((abs(x) ** 0.7 + abs(y) ** 0.7) ** (1 / 0.7) / 2.1)


class _Shape(NamedTuple):
    """In units of the radius that hits, which every outline encloses."""

    level: Callable[[art.Field, art.Field], art.Field]  # 0 in the middle and 1 on the outline
    reach: float  # of the picture
    points: bool  # along its flight
    hollow: bool = False


SHAPES = {
    "bead": _Shape(_disc, 2.6, False),
    "ring": _Shape(_disc, 2.6, False, hollow=True),
    "star": _Shape(_star, 3.4, False),
    "cross": _Shape(_cross, 3.4, False),
    "petal": _Shape(_petal, 3.6, True),
    "diamond": _Shape(_diamond, 3.6, True),
    "arrow": _Shape(_arrow, 4.2, True),
    "needle": _Shape(_needle, 4.6, True),
}


@cache
def _picture(shape: _Shape, color: Color) -> Image:
    """A dark rim in a halo, and the bright body: as layers, so a close row reads as one strand."""
    tint = np.array(color[:3])
    lightness = float(tint**2.2 @ (0.21, 0.72, 0.07))  # a deep colour keeps a small heart

    def rim(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        level = shape.level(x, y)
        inside = art.smooth(shape.reach, 0.8 * shape.reach, np.hypot(x, y))
        halo = 0.24 * art.smooth(2.0, 1.0, level) * inside
        return halo[..., None] * tint**1.5, 0.92 * art.smooth(1.75, 1.2, level) * inside

    def body(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        level = shape.level(x, y)
        lit = cover = art.smooth(1.06, 0.92, level)
        heat = art.smooth(0.58 + 0.22 * lightness, 0.22 + 0.12 * lightness, level)
        if shape.hollow:
            heat = 0.8 * art.smooth(0.24, 0.04, abs(level - 0.74))
            lit = cover * (0.3 + 0.7 * art.smooth(0.3, 0.65, level))
        return lit[..., None] * (tint + (1 - tint) * heat[..., None]), cover

    frames = [art.painted(shade, shape.reach, 96) for shade in (rim, body)]
    return Image.lazy(lambda: np.stack([frame.pixels for frame in frames]), frames[0].extent)


class Bullets(Shared):
    """Draws a barrage, given a shape and a colour for each label, as `{"": ("bead", ROSE)}`.

    Later labels lie over earlier ones, and those left out aren't drawn. A bullet is sized by its
    radius, times `magnify`, and grows to that while it is harmless.
    """

    def __init__(self, looks: Mapping[str, tuple[str, Color]], magnify: float = 1.0) -> None:
        for shape, _ in looks.values():
            if shape not in SHAPES:
                raise ValueError(f"no bullet is shaped {shape!r}; there are {', '.join(SHAPES)}")
        self._images = {
            label: _picture(SHAPES[shape], color) for label, (shape, color) in looks.items()
        }
        self._pointed = {label for label, (shape, _) in looks.items() if SHAPES[shape].points}
        self._scale = (magnify * _GROWTH).astype(np.float32)

    def draw(self, canvas: Canvas, barrage: core.Barrage, shown: Motion | None = None) -> None:
        """`shown` gives other positions and velocities to draw them with, such as 3D ones."""
        canvas.bullets(barrage, self._images, face=self._pointed, scale=self._scale, shown=shown)


def _mote(x: art.Field, y: art.Field) -> tuple[art.Field, float]:
    gleam = art.smooth(1, 0, abs(x) ** 0.6 + abs(y) ** 0.6) + 0.5 * np.exp(-7 * (x * x + y * y))
    return gleam[..., None] * (1.0, 0.72, 0.25) * art.smooth(1, 0.7, np.hypot(x, y))[..., None], 0


_MOTE = art.painted(_mote, resolution=32)
_MOST_FLYING = 250
_EMBER_TICKS = 30


def _toward(ships: ArrayLike, points: np.ndarray) -> np.ndarray:
    """From each point to its nearest ship."""
    ways = np.asarray(ships, np.float32).reshape(-1, 1, 2) - points
    return np.asarray(ways[np.square(ways).sum(axis=2).argmin(axis=0), np.arange(len(points))])


class Shower:
    """Gold motes that hang where bullets were, and then stream to the ship, the nearest first.

    Thousands on the move would flicker, so of a crowd only some fly, and the rest fade where they
    are. `size` is that of a mote, and the distances go by it. `ship` is one place, or
    several, of which each mote makes for the closest.
    """

    def __init__(self, size: float = 10.0, capacity: int = 8192) -> None:
        self._motes = core.Pool(min(capacity, _MOST_FLYING), columns={"starts": "i4"})
        self._embers = core.Pool(capacity)
        self._size = size

    def __len__(self) -> int:
        return len(self._motes) + len(self._embers)

    def add(self, where: ArrayLike, ship: ArrayLike) -> None:
        points = np.atleast_2d(where)
        flying = min(len(points), self._motes.room)
        order = np.argsort(np.arange(len(points)) * 0.618034 % 1)  # evenly spread
        points, rest = points[order[:flying]], points[order[flying:]][: self._embers.room]
        away = np.linalg.norm(_toward(ship, points), axis=1) / self._size
        starts = (12 + 0.7 * away + np.arange(len(points)) % 7).astype(np.int32)
        self._motes.spawn(points, starts=starts, lifetime=starts + 60)
        away = np.linalg.norm(_toward(ship, rest), axis=1) / self._size
        self._embers.spawn(rest, lifetime=(_EMBER_TICKS + 0.7 * away).astype(np.int32))

    def step(self, ship: ArrayLike) -> int:
        """Returns how many have arrived."""
        motes = self._motes
        self._embers.step()
        if not len(motes):
            return 0
        toward = _toward(ship, motes.position)
        distance = np.hypot(*toward.T) + 1e-3
        speed = (motes.age - motes["starts"]).clip(0) * (0.06 * self._size)
        motes.velocity = toward * (np.minimum(speed, distance) / distance)[:, None]
        arrived = speed >= distance
        motes.kill(arrived)
        motes.step()
        return int(np.count_nonzero(arrived))

    def draw(self, canvas: Canvas) -> None:
        motes, embers = self._motes, self._embers
        if len(embers):
            left = np.minimum((embers.lifetime - embers.age) / _EMBER_TICKS, 1)
            glow = colors.fades(colors.WHITE, np.ceil(8 * left) / 8)
            canvas.sprites(_MOTE, embers.position, 0.85 * self._size, color=glow, additive=True)
        canvas.sprites(_MOTE, motes.position, self._size, velocity=motes.velocity, additive=True)
