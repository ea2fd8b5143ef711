"""The camera, and the sky and ground that it looks at."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Camera, Canvas, Color, Rect, art, colors, core
from arcade_gl.games.polar_star.rules import V1

SCENE = Rect(0, 0, 640, 480)
CAMERA = Camera.perspective(
    eye=(V1.start[0], V1.start[1] + 100, 100), target=(*V1.start, 40), degrees=45, aspect=4 / 3
)
GROUND = -2.0
HORIZON_Y = float(CAMERA.project([(0, V1.horizon, GROUND)], SCENE)[0, 1])
SKY = Rect(0, 0, SCENE.width, HORIZON_Y)
LANE_SPACING = 25
CROSS_SPACING = 20
SCROLL_SPEED = 0.5
_NEAREST_DEPTH = 160
_POLE_STAR = (566.0, 44.0)


class Palette(NamedTuple):
    dusk: Color
    aurora: Color
    aurora_top: Color
    grid: Color


PALETTES = (
    Palette((0.03, 0.17, 0.3), (0.15, 1.0, 0.6), (0.35, 0.25, 1.0), (0.15, 1.0, 0.45)),
    Palette((0.3, 0.06, 0.26), (1.0, 0.3, 0.65), (0.3, 0.3, 1.0), (0.15, 1.0, 0.7)),
    Palette((0.34, 0.12, 0.05), (1.0, 0.65, 0.15), (1.0, 0.15, 0.35), (0.6, 1.0, 0.2)),
    Palette((0.11, 0.08, 0.38), (0.25, 0.7, 1.0), (0.9, 0.25, 1.0), (0.3, 1.0, 0.6)),
)


def at_height(points: ArrayLike, z: ArrayLike) -> NDArray[np.float32]:
    plane = np.asarray(points).reshape(-1, 2)
    lifted = np.empty((len(plane), 3), np.float32)
    lifted[:, :2], lifted[:, 2] = plane, z
    return lifted


def cross_line_depths(time: float) -> NDArray[np.float64]:
    nearest_to_horizon = V1.horizon + time * SCROLL_SPEED % CROSS_SPACING
    return np.arange(nearest_to_horizon, _NEAREST_DEPTH, CROSS_SPACING, dtype=np.float64)


class Scenery:
    def __init__(self) -> None:
        rng = core.Rng(1983)
        count = 420
        reach, angle = rng.uniform(n=count), rng.uniform(0, 2 * np.pi, count)
        self._star_size = np.tile(3 + 5 * rng.uniform(n=count) ** 5, 2)
        self._star_angle = np.concatenate([angle, 7 * angle])
        self._star_distance = 620 * np.sqrt(np.concatenate([reach, rng.uniform(n=count)]))
        peak_x = np.linspace(-20, SCENE.width + 20, 41) + rng.uniform(-5, 5, 41)
        toward_edge = abs(peak_x / SCENE.width * 2 - 1)
        height = (3 + 36 * toward_edge**1.6) * rng.uniform(0.55, 1, 41)
        height[::2] *= 0.5
        self._peaks = np.column_stack([peak_x, HORIZON_Y - height])

    def draw_sky(self, canvas: Canvas, palette: Palette, time: float) -> None:
        shades = (colors.NIGHT, colors.mix(colors.NIGHT, palette.dusk, 0.35), palette.dusk)
        _bands(canvas, (HORIZON_Y - 130, HORIZON_Y - 60, HORIZON_Y + 1), shades)
        self._draw_stars(canvas, time)
        draw_aurora(canvas, palette.aurora, palette.aurora_top, time)
        self._draw_mountains(canvas, palette)

    def _draw_stars(self, canvas: Canvas, time: float) -> None:
        # The sky wheels about the pole star.
        angle = self._star_angle + time * 0.0002
        distance, size = self._star_distance, self._star_size
        stars = _POLE_STAR + distance[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
        x, y = stars.T
        shown = (x > 0) & (x < SCENE.width) & (y > 0) & (y < HORIZON_Y)
        twinkle = 0.8 + 0.2 * np.sin(time * 0.06 + distance[shown])
        light = colors.fades((1.2, 1.3, 1.6), twinkle * (1.15 - y[shown] / HORIZON_Y))
        canvas.sprites(art.GLOW, stars[shown], size[shown], color=light)
        sizes = (96 + 8 * np.sin(time * 0.04), 44)
        canvas.sprites(
            art.FLARE, [_POLE_STAR] * 2, sizes, angle=(0, np.pi / 4), color=(1, 1.15, 1.4)
        )

    def _draw_mountains(self, canvas: Canvas, palette: Palette) -> None:
        peaks = self._peaks
        feet = np.column_stack([peaks[:, 0], np.full(len(peaks), HORIZON_Y + 1)])
        rock = [(*colors.mix(colors.NIGHT, palette.dusk, share), 1) for share in (0.1, 0.55)]
        canvas.strips([np.stack([peaks, feet], axis=1)], rock)
        canvas.lines(peaks[:-1], peaks[1:], 1, colors.fade(palette.aurora, 0.4))
        spur = feet[1::2] + (7, 0)
        spur_light = colors.fade(palette.aurora, 0.25)
        canvas.lines(peaks[1::2], spur, 1, spur_light, end_color=colors.CLEAR)


def _bands(canvas: Canvas, heights: tuple[float, ...], shades: tuple[Color, ...]) -> None:
    rungs = [[(-20, y), (SCENE.width + 20, y)] for y in heights]
    canvas.strips([rungs], [[(*shade, 1)] for shade in shades])


def draw_aurora(canvas: Canvas, hem_color: Color, top_color: Color, time: float) -> None:
    along = np.linspace(-0.06, 1.06, 42)
    curtain = np.array([[0.0], [1.0]])
    drift = time * 0.006 + 2.4 * curtain
    x = SCENE.width * (along + 0.035 * np.sin(along * 15 + drift * 1.5))
    hem = 132 - 50 * curtain + 22 * np.sin(along * 5.5 + drift) + 9 * np.sin(along * 14 - drift * 2)
    rays = 0.7 + 0.18 * np.sin(along * 71 + drift * 7) + 0.12 * np.sin(along * 109 - drift * 9)
    strength = rays * (0.58 + 0.42 * np.sin(along * 7 - drift * 1.3)) * (0.7 - 0.3 * curtain)
    # Rows of points, upward from just under the hem, with the light at each.
    lift = np.array([-8, 0, 28, 72])[:, None, None] * rays
    rows = np.stack([x + lift * 0.35 * (0.5 - along), hem - lift], axis=-1)
    tints = np.array([hem_color] * 2 + [top_color] * 2)[:, None, None]
    tints[2] = 0.7 * tints[2] + 0.3 * tints[1]
    light = colors.fades(tints, np.array([0, 1, 0.6, 0])[:, None, None] * strength)
    points, color = (
        np.concatenate(np.stack([values[:-1], values[1:]], axis=3)) for values in (rows, light)
    )
    canvas.strips(points, color, additive=True)


def draw_ground(canvas: Canvas, palette: Palette, time: float) -> None:
    haze = colors.mix(palette.dusk, palette.grid, 0.16)
    shades = (haze, colors.mix(colors.NIGHT, haze, 0.35), colors.NIGHT)
    _bands(canvas, (HORIZON_Y, HORIZON_Y + 32, HORIZON_Y + 85), shades)
    edges = (-20, HORIZON_Y), (SCENE.width + 20, HORIZON_Y)
    canvas.lines(*edges, 1.4, colors.mix(palette.grid, colors.WHITE, 0.35), glow=12)

    lanes = V1.start[0] + LANE_SPACING * np.arange(-5, 6)
    depths = cross_line_depths(time)
    starts = [(x, V1.horizon) for x in lanes] + [(-70, depth) for depth in depths]
    ends = [(x, _NEAREST_DEPTH) for x in lanes] + [(220, depth) for depth in depths]

    def light(points: NDArray[np.float32]) -> NDArray[np.float32]:
        nearness = (points[:, 1] - V1.horizon) / (_NEAREST_DEPTH - V1.horizon)
        return colors.fades(palette.grid, 0.1 + 0.62 * nearness**0.8)

    first, last = at_height(starts, GROUND), at_height(ends, GROUND)
    with canvas.region(SCENE, camera=CAMERA):
        canvas.lines(first, last, 1.3, light(first), end_color=light(last), glow=3)
