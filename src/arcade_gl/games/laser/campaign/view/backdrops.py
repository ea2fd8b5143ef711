"""What each stage flies over. All are dark and soft, so that every bullet stands out."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import GLOW, Canvas, Color, Rect, art, colors, core
from arcade_gl.games.laser.backdrop import Canyon
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH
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
        (disc * grain * (0.45 + 1.1 * (2 * radius).clip(0, 1) ** 8), (0.36, 0.08, 0.02)),
        ((1 - disc) * corona, (0.5, 0.15, 0.05)),
        (np.exp(-(((radius - 0.5) / 0.012) ** 2)), (0.25, 0.2, 0.08)),
    ), disc


_SEA, _RIPPLES = (art.painted(shade, resolution=_TILE) for shade in (_sea, _ripples))
_WHEEL = art.painted(_wheel, resolution=256)
_FORGE = nebula(40, (0.2, 0.09, 0.02), (0.1, 0.03, 0.1), width=WIDTH / HEIGHT)
_SUN = art.painted(_sun, resolution=_TILE)
_CELL, _ROWS, _COLUMNS = 66.0, 24, 11


def _draw_sea(canvas: Canvas, travel: float) -> None:
    draw_scrolling(canvas, _SEA, 0.55 * travel)
    draw_scrolling(canvas, _RIPPLES, 0.8 * travel)


def draw_dawn(canvas: Canvas, share: float) -> None:
    """Sunlight, over the sea on the way home."""
    warm, pale = (1.0, 0.5, 0.2, 0.55 * share), (0.2, 0.55, 0.8, 0.35 * share)
    canvas.gradient(canvas.area, warm, pale)
    for size, color in (900, (0.6, 0.35, 0.1)), (380, (1.3, 1.2, 0.9)):
        where = WIDTH / 2, 160 * share - 90
        canvas.sprites(GLOW, where, size, color=colors.fade(color, share), additive=True)


def _draw_clockworks(canvas: Canvas, travel: float) -> None:
    """Trains of wheels down each side, and a deeper one between them."""
    draw_scrolling(canvas, _FORGE, 0.1 * travel)
    for size, pace, middles, color in (
        (170, 0.3, (190, 410), (0.17, 0.11, 0.07)),
        (250, 0.7, (-5, WIDTH + 5), (0.42, 0.27, 0.12)),
    ):
        pitch, scroll = 0.88 * size, pace * travel
        rows = np.arange(-1, HEIGHT / pitch + 1) - scroll // pitch
        ways = 1 - 2 * (rows % 2)
        for middle, side in zip(middles, (1, -1), strict=True):
            places = np.column_stack((middle + side * ways * 0.17 * size, rows * pitch + scroll))
            angles = ways * side * travel / size / 3 + (ways > 0) * np.pi / 20
            canvas.sprites(_WHEEL, places, size, angle=angles, color=color)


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


def _draw_crystal(canvas: Canvas, travel: float) -> None:
    triangles, slopes, hues = _facets()
    tops = triangles[:, 0, 1]
    moved = (tops + 0.7 * travel) % (_ROWS * _CELL) - 2 * _CELL
    shown = moved < HEIGHT + 2 * _CELL
    corners = triangles[shown] + np.outer(moved - tops, (0, 1))[shown, None]
    edge = abs(corners[:, 0, 0] / WIDTH - 0.5) * 2
    facing = 0.5 + 0.5 * np.sin(slopes[shown] + travel / 110 + moved[shown] / 200)
    light = (0.2 + 0.5 * facing + 0.7 * facing**12) * (0.45 + 0.8 * edge**2)
    shades = (light[:, None] * hues[shown])[:, None, None] * np.array([[[1.25]], [[0.6]]])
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

    def draw(self, canvas: Canvas, stage: int, ship_x: float) -> None:
        travel = self._travel - self._speed * (1 - canvas.blend)
        if self._canyon:
            with canvas.region(canvas.area, _CLASSIC_AREA):
                self._canyon.draw(canvas, 180 + (ship_x - WIDTH / 2) * 0.6)
        elif stage == 5:
            _STARS.draw(canvas, (0, 2 * travel), travel / 90, streak=3 * self._speed)
            centre, size = (WIDTH / 2, 60 + 150 * self._nearness), 800 + 700 * self._nearness
            canvas.sprites(_SUN, centre, size)
        elif stage > 1:
            (_draw_sea, _draw_clockworks, _draw_crystal)[stage - 2](canvas, travel)


_STARS = Stars((WIDTH, HEIGHT), 120, 1.4)
