"""What each stage flies over, and how it answers its boss. All are dark, so bullets stand out."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import GLOW, Canvas, Color, Rect, art, colors, core
from arcade_gl.games.laser.backdrop import Canyon
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH
from arcade_gl.games.laser.campaign.view.bosses import escapement, medusa, prism
from arcade_gl.games.laser.campaign.view.rig import Pose
from arcade_gl.kit.view import Stars, clouds, draw_scrolling, nebula

_CLASSIC_AREA = Rect(-20, 0, 400, 480)  # the canyon is built for Classic's field
_TILE = 384


def _tinted(*layers: tuple[art.Field, Color]) -> art.Field:
    """The sum of grey pictures, each in its colour."""
    light = np.zeros((_TILE, _TILE, 3), np.float32)
    for grey, tint in layers:
        light += grey[..., None] * np.array(tint, np.float32)
    return light


def _sea(x: art.Field, y: art.Field) -> tuple[art.Field, float]:
    """Islands with glowing shores and contours, in water that pales toward them."""
    height = clouds(31, _TILE, 2.35).astype(np.float32) + 0.9 * x * x - 1.15
    land = art.smooth(-0.02, 0.02, height)
    contours = art.smooth(0.1, 0.0, abs(height * 3 % 1 - 0.5))
    slope = (np.roll(height, 2, axis=0) - height).clip(-0.04, 0.06)
    surf = np.exp(-((height / 0.035) ** 2)) + 0.3 * np.exp(-(((height + 0.2) / 0.025) ** 2))
    return _tinted(
        (1 - land, (0.0, 0.035, 0.09)),
        ((1 - land) * art.smooth(-2.2, 0, height) ** 3, (0.0, 0.13, 0.15)),
        (land * (1 + 14 * slope + 1.3 * contours), (0.015, 0.04, 0.065)),
        (surf, (0.05, 0.26, 0.27)),
    ), 0


def _ripples(x: art.Field, y: art.Field) -> tuple[art.Field, float]:
    crests = np.exp(-((clouds(5, _TILE, 1.9) / 0.16) ** 2)) * art.smooth(-1, 2, clouds(6, _TILE, 2))
    return _tinted((crests, (0.0, 0.07, 0.11))), 0


def _wheel(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    rim = 0.94 + (0.09 * np.cos(20 * angle)).clip(-0.05, 0.05) - radius
    spokes = 0.045 - radius * abs(np.sin(3 * angle)) / 3
    inside = np.minimum(rim, np.maximum(np.maximum(radius - 0.72, 0.2 - radius), spokes))
    inside = np.minimum(inside, radius - 0.07)
    cover = art.smooth(-0.006, 0.006, inside)
    groove = np.exp(-(((radius - 0.8) / 0.008) ** 2))
    return cover * (0.3 + 0.7 * np.exp(-inside.clip(0) / 0.016) + 0.25 * groove), cover


def _sun(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    disc = art.smooth(0.505, 0.495, radius)
    grain = 1 + 0.22 * clouds(8, len(x), 1.1) + 0.2 * clouds(9, len(x), 2)
    rays = 1 + 0.2 * np.sin(7 * angle) + 0.15 * np.sin(17 * angle + 1) + 0.08 * np.sin(41 * angle)
    corona = np.exp(-(radius - 0.5).clip(0) / (0.12 * rays)) * art.smooth(1, 0.7, radius)
    return _tinted(
        (disc * grain * (0.45 + 1.1 * (2 * radius).clip(0, 1) ** 8), (0.36, 0.1, 0.05)),
        ((1 - disc) * corona, (0.5, 0.15, 0.05)),
        (np.exp(-(((radius - 0.5) / 0.012) ** 2)), (0.25, 0.2, 0.08)),
    ), disc


_SEA, _RIPPLES = (art.painted(shade, resolution=_TILE) for shade in (_sea, _ripples))
_WHEEL = art.painted(_wheel, resolution=256)
_FORGE = nebula(40, (0.2, 0.09, 0.02), (0.1, 0.03, 0.1), width=WIDTH / HEIGHT)
_SUN = art.painted(_sun, resolution=_TILE)
# In each of Helios's phases.
_SUNLIGHT = (1, 0.9, 0.6), (1, 0.6, 0.6), (1.1, 1.1, 0.6), (1.6, 2.6, 4), (0.3, 1.3, 5.5)
_STARS = Stars((WIDTH, HEIGHT), 120, 1.4)
_CELL, _ROWS, _COLUMNS = 66.0, 24, 11


def _stirred(pose: Pose, calm: Color, roused: Color, ruined: Color) -> Color:
    """A colour, which turns as the boss comes, and again as it is worn down."""
    return colors.mix(calm, colors.mix(roused, ruined, pose.wear), pose.presence)


def _draw_sea(canvas: Canvas, travel: float, pose: Pose, light: float) -> None:
    """Each of Medusa's strokes sends out a wave, and at last the sea drains round her."""
    tint = _stirred(pose, colors.WHITE, (1, 1.1, 1.6), (4, 0.7, 1.5))
    draw_scrolling(canvas, _SEA, 0.55 * travel, colors.fade(tint, light))
    draw_scrolling(canvas, _RIPPLES, 0.8 * travel, colors.fade(colors.WHITE, light))
    if pose.presence > 0.05:
        spread = (pose.age / medusa.STROKE_TICKS % 1 + np.arange(3)) / 3
        strength = pose.presence * min(pose.age / 60, 1) * np.sin(np.pi * spread)
        foam = colors.fades((0.05, 0.15, 0.26), strength)
        canvas.circles(pose.centre, 60 + 560 * spread, foam, line_width=3)
        if (whirl := pose.presence * pose.by_phase(0, 0.15, 1)) > 0.02:
            pose.piece(medusa.WHIRLPOOL, 760, (1, 1, 1, whirl * light), angle=-pose.time / 110)


def draw_dawn(canvas: Canvas, share: float) -> None:
    """Sunlight, over the sea on the way home."""
    warm, pale = (1.0, 0.5, 0.2, 0.55 * share), (0.2, 0.55, 0.8, 0.35 * share)
    canvas.gradient(canvas.area, warm, pale)
    for size, color in (900, (0.6, 0.35, 0.1)), (380, (1.3, 1.2, 0.9)):
        where = WIDTH / 2, 210 * share - 90
        canvas.sprites(GLOW, where, size, color=colors.fade(color, share), additive=True)


def _draw_clockworks(canvas: Canvas, travel: float, pose: Pose, light: float) -> None:
    """Trains of wheels, which keep Escapement's beat, and heat and work loose as it fails."""
    heat = np.multiply(_stirred(pose, colors.WHITE, (0.8, 0.9, 1.3), (1.5, 0.6, 0.5))[:3], light)
    draw_scrolling(canvas, _FORGE, 0.1 * travel, tuple(heat))
    jolt = 30 * pose.presence * (escapement.beat(pose.time) - pose.time / escapement.BEAT_TICKS)
    loose = pose.presence * pose.wear**2
    for size, pace, middles, color in (
        (170, 0.3, (190, 410), (0.17, 0.11, 0.07)),
        (250, 0.7, (-5, WIDTH + 5), (0.42, 0.27, 0.12)),
    ):
        pitch, scroll = 0.88 * size, pace * travel
        rows = np.arange(-1, HEIGHT / pitch + 1) - scroll // pitch
        ways = 1 - 2 * (rows % 2)
        for middle, side in zip(middles, (1, -1), strict=True):
            places = np.column_stack((middle + side * ways * 0.17 * size, rows * pitch + scroll))
            places[:, 0] += 26 * loose * np.sin(2.4 * rows + pose.time / 50)
            angles = ways * side * (travel + jolt) / size / 3 + (ways > 0) * np.pi / 20
            canvas.sprites(_WHEEL, places, size, angle=angles, color=heat * color)


@cache
def _facets() -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The triangles of a field of crystal that repeats down the screen, their slopes and hues."""
    rng = core.Rng(4)
    jitter = rng.uniform(-0.36, 0.36, _ROWS * (_COLUMNS + 1) * 2).reshape(_ROWS, -1, 2)
    grid = np.stack(np.meshgrid(np.arange(_COLUMNS + 1) - 1, np.arange(_ROWS + 1)), axis=-1)
    points = (grid + np.concatenate((jitter, jitter[:1]))) * _CELL
    a, b, c, d = points[:-1, :-1], points[:-1, 1:], points[1:, :-1], points[1:, 1:]
    triangles = np.concatenate((np.stack((a, b, c), 2), np.stack((d, b, c), 2))).reshape(-1, 3, 2)
    slopes, hues = rng.uniform(0, 2 * np.pi, len(triangles)), rng.uniform(0, 1, len(triangles))
    return triangles, slopes, np.outer(hues, (0.09, -0.06, 0.0)) + (0.08, 0.11, 0.3)


def _draw_crystal(canvas: Canvas, travel: float, pose: Pose, light: float) -> None:
    """Prism throws its colours across the field, which splits as it does."""
    triangles, slopes, hues = _facets()
    tops = triangles[:, 0, 1]
    moved = (tops + 0.7 * travel) % (_ROWS * _CELL) - 2 * _CELL
    shown = moved < HEIGHT + 2 * _CELL
    corners = triangles[shown] + np.outer(moved - tops, (0, 1))[shown, None]
    edge = abs(corners[:, 0, 0] / WIDTH - 0.5) * 2
    facing = 0.5 + 0.5 * np.sin(slopes[shown] + travel / 110 + moved[shown] / 200)
    gleam = (0.2 + 0.5 * facing + 0.7 * facing**12) * (0.45 + 0.8 * edge**2)
    middles = corners.mean(axis=1, keepdims=True)
    bearings = np.arctan2(*(middles[:, 0] - pose.centre).T)
    rainbow = (0.06, 0.05, 0.22) + 0.3 * prism.spectrum(2 * bearings + pose.time / 90)
    tints = hues[shown] + 0.8 * pose.presence * (rainbow - hues[shown])
    corners += (middles - corners) * (0.07 * pose.presence * pose.wear * slopes[shown, None, None])
    shades = (light * gleam[:, None] * tints)[:, None, None] * np.array([[[1.25]], [[0.6]]])
    canvas.strips(corners[:, [[0, 0], [1, 2]]], shades)


class Backdrop:
    def __init__(self) -> None:
        self._canyon: Canyon | None = None
        self._travel = self._speed = 0.0
        self._nearness = 0.0  # of the sun

    def step(self, stage: int, speed: float, progress: float) -> None:
        """`progress` through the stage runs from 0 to 1."""
        self._speed += (speed - self._speed) * 0.02
        self._travel += self._speed
        self._nearness += (progress * (stage == 5) - self._nearness) * 0.004
        self._canyon = (self._canyon or Canyon()) if stage == 1 else None
        if self._canyon:
            self._canyon.step(stage, speed > 1)

    def draw(self, pose: Pose, stage: int, ship_x: float, light: float) -> None:
        canvas = pose.canvas
        travel = self._travel - self._speed * (1 - canvas.blend)
        if self._canyon:
            with canvas.region(canvas.area, _CLASSIC_AREA):
                self._canyon.draw(canvas, 180 + (ship_x - WIDTH / 2) * 0.6)
            # The canyon blushes under Lotus, and browns as it withers.
            blush = _stirred(pose, colors.NIGHT, (0.26, 0.03, 0.2), (0.26, 0.12, 0.02))
            shades = (colors.fade(tint, 1 - light) for tint in (blush, colors.NIGHT))
            canvas.gradient(canvas.area.grown(20), *shades)
        elif stage == 5:
            self._draw_sun(canvas, travel, pose, light)
        elif stage > 1:
            (_draw_sea, _draw_clockworks, _draw_crystal)[stage - 2](canvas, travel, pose, light)

    def _draw_sun(self, canvas: Canvas, travel: float, pose: Pose, light: float) -> None:
        """It swells and reddens behind Helios, goes dark with him, and falls in on itself."""
        _STARS.draw(canvas, (0, 2 * travel), travel / 90, streak=3 * self._speed)
        centre = np.array((WIDTH / 2, 60 + 150 * self._nearness))
        centre += 0.6 * pose.presence * (pose.centre - centre)
        size = (800 + 700 * self._nearness) * pose.by_phase(1, 1, 1, 0.7, 0.62)
        tint = light * (1 + pose.presence * (pose.by_phase(*_SUNLIGHT) - 1))
        canvas.sprites(_SUN, centre, size, color=tint)
        if (eclipse := pose.by_phase(0, 0, 0, 1, 0)) > 0.02:
            moon = centre + np.array((0.2 * size * (1 - eclipse) * np.sign(pose.phase - 3), 0))
            canvas.circles(moon, 0.243 * size, fill=colors.fade(colors.NIGHT, eclipse))
