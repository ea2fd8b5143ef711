"""The three places: hazy layers that slide at their own speeds, and solid land in front."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import GLOW, Canvas, Color, art, colors, core
from arcade_gl.games.side.campaign.cast import HEIGHT, WIDTH
from arcade_gl.games.side.campaign.rules.land import BEHIND, SPAN, Land
from arcade_gl.kit.view import Stars, clouds
from arcade_gl.kit.view.plating import Plate, plated

_NOISE = core.Rng(7).uniform(0.0, 1.0, 997)


def _noise(index: NDArray[Any], seed: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(_NOISE.take(index + np.multiply(seed, 131), mode="wrap"))


def _passing(travel: float, step: float) -> tuple[NDArray[Any], NDArray[Any]]:
    """The numbers and the x of the things in view, in an endless row of them `step` apart."""
    index = np.arange(-1, WIDTH // step + 3, dtype=np.intp) + int(travel // step)
    return index, index * step - travel


def _sky(canvas: Canvas, shades: dict[int, Color]) -> None:
    rungs = [[(-20, y), (WIDTH + 20, y)] for y in shades]
    canvas.strips([rungs], [[shade] for shade in shades.values()])


def _ridge(canvas: Canvas, x: Any, tips: Any, foot: float, tip: Color, base: Color) -> None:
    ends = np.stack((np.column_stack((x, tips)), np.column_stack((x, np.full(len(x), foot)))), 1)
    canvas.strips(ends[None], (tip, base))


def _planet(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, across, up = np.hypot(x, y), 0.95 * x - 0.31 * y, 0.31 * x + 0.95 * y
    globe = art.smooth(1.0, 0.985, radius)
    belts = 0.82 + 0.1 * np.sin(15 * up + 0.7 * clouds(3, len(x), 2.2)) + 0.08 * np.sin(37 * up)
    day = art.smooth(-0.5, 1.0, 0.75 * y - 0.65 * x) * belts + 0.3 * art.smooth(0.85, 1, radius)
    light = globe[..., None] * (day[..., None] * (0.4, 0.2, 0.24) + (0.05, 0.04, 0.13))
    orbit = np.hypot(across, up / 0.2)
    rings = art.smooth(1.25, 1.3, orbit) * art.smooth(1.88, 1.8, orbit)
    rings *= (0.6 + 0.2 * np.sin(26 * orbit)) * np.where(up < 0, 1 - globe, 1)
    return light + rings[..., None] * ((0.36, 0.24, 0.32) - light), np.maximum(globe, rings)


def _wheel(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    tyre = art.smooth(1.0, 0.985, radius + 0.06 * art.smooth(-0.3, 0.3, np.sin(24 * angle)))
    blades = art.smooth(0.1, 0.2, np.sin(7 * angle + 3 * radius))
    cover = tyre * np.maximum(blades, art.smooth(0.26, 0.275, abs(radius - 0.5)))
    light = cover * (0.8 + 0.4 * art.smooth(0.75, 0.77, radius))
    return light[..., None] * (0.08, 0.04, 0.07), cover


_PLANET = art.painted(_planet, 1.9, 384)
_WHEEL = art.painted(_wheel, 1.0, 256)
_STARS = Stars((WIDTH, 250), 130, 1.1)
_MOTES = Stars((WIDTH, HEIGHT), 50, 1.3)
_CRYSTAL = plated(
    Plate([(-0.3, 1), (-0.95, 0), (-0.9, -0.4), (-0.55, -0.2), (0, 1)], (0.3, 0.5, 1.0)),
    Plate([(0.05, 1), (0.55, -0.3), (0.9, -0.55), (0.92, -0.1), (0.4, 1)], (0.3, 0.5, 1.0)),
    Plate([(-0.25, 1), (-0.32, -0.8), (0, -1.3), (0.3, -0.75), (0.25, 1)], (0.3, 0.9, 1.0)),
    resolution=64,
)


def _dune_sea(canvas: Canvas, travel: float) -> None:
    haze = (0.42, 0.17, 0.2)
    _sky(canvas, {-20: (0.02, 0.02, 0.09), 130: (0.06, 0.04, 0.17), 250: (0.2, 0.08, 0.23),
                  335: (0.5, 0.21, 0.19), HEIGHT: haze})  # fmt: skip
    _STARS.draw(canvas, (-0.02 * travel, 0), travel / 120)
    canvas.sprites(_PLANET, (300 - 0.008 * travel, 160), 190)
    index, x = _passing(0.07 * travel, 150)
    wisps = np.column_stack((x, 215 + 80 * _noise(index, 4)))
    canvas.sprites(GLOW, wisps, 22, stretch=(15, 1), color=(0.16, 0.06, 0.06), additive=True)
    index, x = _passing(0.1 * travel, 11)
    mesas = 75 * _noise(index // 5, 1) ** 2 * (_noise(index // 9, 2) > 0.4) + 7 * _noise(index, 3)
    _ridge(canvas, x, 338 - mesas, 380, (0.2, 0.085, 0.2), (0.37, 0.15, 0.2))
    for speed, level, height, dark in (0.22, 352, 12, 0.35), (0.42, 385, 20, 0.62):
        index, x = _passing(speed * travel, 12)
        crests = level - height * (1 - 2 * abs(np.sin(index / 11 + level)) + np.sin(index / 17))
        tip = colors.mix(haze, (0.03, 0.02, 0.1), dark)
        _ridge(canvas, x, crests, HEIGHT + 20, tip, colors.mix(tip, colors.NIGHT, 0.55))
    # The ribs of an older wyrm.
    index, x = _passing(0.42 * travel, 26)
    along = index % 52
    x, tall = x[along < 9], 60 + 75 * np.sin((along[along < 9] + 1.5) / 3.4)
    arc = np.linspace(0, 2.0, 9)
    middle = np.stack(
        (x[:, None] - 0.4 * np.outer(tall, np.cos(arc)), 415 - np.outer(tall, np.sin(arc))), -1
    )
    sides = np.outer(5.5 - 2.5 * arc, (1, 0))[:, None] * [[-1], [1]]
    canvas.strips(middle[:, :, None] + sides, ((0.2, 0.1, 0.17), (0.1, 0.05, 0.12)))


def _hollow(canvas: Canvas, travel: float) -> None:
    haze, dark = (0.03, 0.2, 0.27), (0.005, 0.02, 0.06)
    _sky(canvas, {-20: dark, 170: (0.02, 0.12, 0.22), 270: haze, HEIGHT + 20: dark})
    for layer, (speed, step, reach) in enumerate(((0.1, 13, 190), (0.24, 19, 160), (0.5, 27, 110))):
        index, x = _passing(speed * travel, step)
        tip = colors.mix(haze, dark, 0.3 + 0.22 * layer)
        for side, (foot, way) in enumerate(((-20, 1), (HEIGHT + 20, -1))):
            spikes = _noise(index, layer + 3 * side) ** 2.5 * (0.25 + 0.75 * (index % 2))
            length = reach * (0.62 + 0.14 * np.sin(index / 5 + side) + 0.75 * spikes)
            _ridge(canvas, x, foot + way * length, foot, tip, colors.mix(tip, dark, 0.75))
        if not layer:
            index, x = _passing(0.16 * travel, 270)
            x = x + 130 * _noise(index, 9)
            shafts = np.array([[(0, 0), (34, 0)], [(-170, 430), (-60, 430)]])
            light = [[(0.03, 0.13, 0.15)], [(0.0, 0.0, 0.0)]]
            canvas.strips(shafts + np.outer(x, (1, 0))[:, None, None], light, additive=True)
        elif layer == 1:
            index, x = _passing(speed * travel, 115)
            sizes, hangs = 30 + 50 * _noise(index, 5), index % 3 == 0
            spots = np.column_stack((x + 60 * _noise(index, 6), np.where(hangs, 84, 384)))
            canvas.sprites(GLOW, spots, 3.4 * sizes, color=(0.04, 0.1, 0.26), additive=True)
            canvas.sprites(_CRYSTAL, spots, sizes, angle=np.pi * hangs, color=(0.3, 0.36, 0.52))
    _MOTES.draw(canvas, (-0.6 * travel, 0.05 * travel), travel / 120)


def _foundry(canvas: Canvas, travel: float) -> None:
    haze, dark = (0.3, 0.075, 0.05), (0.025, 0.015, 0.045)
    _sky(canvas, {-20: dark, 170: (0.1, 0.03, 0.07), 330: haze, HEIGHT + 20: (0.45, 0.15, 0.04)})
    for layer, (speed, step, tall) in enumerate(((0.08, 30, 210), (0.2, 74, 170))):
        index, x = _passing(speed * travel, step)
        tops, wide = 400 - tall * (0.25 + _noise(index, layer) ** 2), 0.8 * step
        tip = colors.mix(haze, dark, 0.58 + 0.25 * layer)
        lefts = np.stack((np.column_stack((x, tops)), np.column_stack((x, 0 * x + HEIGHT))), 1)
        shades = [[tip], [colors.mix(haze, dark, 0.35 * layer)]]
        canvas.strips(np.stack((lefts, lefts + (wide, 0)), 2), shades)
        floors = np.arange(1, 8)[:, None]
        windows = np.stack(
            np.broadcast_arrays(x + 0.15 * step, tops + floors * (11 + 8 * layer)), -1
        )
        lit = _noise(index * 7 + floors, 4) > 0.55
        canvas.boxes(windows[lit], (0.5 * step, 1.5 + layer), fill=(0.42, 0.17, 0.07))
        if not layer:
            index, x = _passing(0.13 * travel, 520)
            hubs = np.column_stack((x + 200, 120 + 70 * (index % 2)))
            canvas.sprites(GLOW, hubs, 330, color=(0.34, 0.1, 0.03), additive=True)
            canvas.sprites(_WHEEL, hubs, 250, angle=travel / 420 * (index % 2 * 2 - 1))
    # Trusses, and the columns that carry them.
    index, x = _passing(0.5 * travel, 40)
    steel = (0.045, 0.035, 0.07)
    for level in 62, 376:
        zigzag = np.column_stack((x, level + 30 * (index % 2)))
        canvas.strips([np.stack((zigzag - (4, 0), zigzag + (4, 0)), 1)], steel)
        canvas.boxes([(-20, level - 4), (-20, level + 28)], (WIDTH + 40, 6), fill=steel)
    columns = np.outer(x[index % 11 == 0], (1, 0))
    canvas.boxes(columns, (22, HEIGHT), fill=steel)
    canvas.boxes(columns, (2, HEIGHT), fill=(0.2, 0.07, 0.06))
    _MOTES.draw(canvas, (-0.7 * travel, -0.3 * travel), travel / 60)


class Place(NamedTuple):
    draw: Callable[[Canvas, float], None]
    rock: Color
    rim: Color
    crags: float  # how far the facets of its land stray from strata


PLACES = (
    Place(_dune_sea, (0.72, 0.4, 0.24), (1.0, 0.75, 0.45), 0.45),
    Place(_hollow, (0.17, 0.42, 0.46), (0.45, 1.0, 0.9), 1.0),
    Place(_foundry, (0.34, 0.37, 0.5), (0.7, 0.8, 1.0), 0.0),
)
_DEPTHS = np.array((0, 9, 26, 54, 95, 150, 330))[:, None]
_SHADES = np.array((1.0, 0.72, 0.54, 0.4, 0.29, 0.2))[:, None]


def draw_land(canvas: Canvas, place: Place, land: Land, travel: float) -> None:
    """Facets under a bright rim, which lies just where the land begins to hurt."""
    index = np.arange(land.posts.shape[1]) + land.travel // SPAN
    x, strata = index * SPAN - BEHIND - travel, np.arange(len(_DEPTHS))[:, None]
    for side, (heights, way) in enumerate(zip(land.posts, (-1, 1), strict=True)):
        if heights.max() < 0:
            continue
        stray = place.crags * np.minimum(_DEPTHS, 36) * (_noise(index, [strata, strata + 9]) - 0.5)
        grid = np.stack((x + 0.7 * stray[0], heights + way * (_DEPTHS + 0.7 * stray[1])), -1)
        a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]
        lit = 1 - 0.012 * way * np.diff(heights)
        facets = np.stack([np.stack(corners, 2) for corners in ((a, b, c, c), (b, d, c, c))])
        grain = _noise(index[:-1] * 3, [strata[:-1] + side, strata[:-1] + 20 * bool(place.crags)])
        tints = (_SHADES * lit * (0.86 + 0.28 * grain))[..., None] * place.rock
        canvas.strips(facets.reshape(-1, 2, 2, 2), tints.reshape(-1, 1, 1, 3))
        if not place.crags:
            canvas.lines(grid[1], grid[-1], 1, colors.fade(place.rock, 0.3))
            lamps = (0.25 * (a[1] + b[1] + c[1] + d[1]))[index[:-1] % 2 == 0]
            canvas.boxes(lamps - (6, 1.5), (12, 3), fill=(0.9, 0.5, 0.15))
        canvas.lines(grid[0, :-1], grid[0, 1:], 1.6, colors.fade(place.rim, 0.8), glow=3)
