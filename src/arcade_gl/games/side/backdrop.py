"""Ridges under a low sun, and a plain that rushes by."""

from __future__ import annotations

from functools import partial

import numpy as np

from arcade_gl import Canvas, Color, Rect, colors, core
from arcade_gl.games.side.art import SUN
from arcade_gl.games.side.rules import HEIGHT, WIDTH
from arcade_gl.kit.view import Stars

HORIZON = 300
# The land's colour in each wave. None is near that of the enemies, their shots or the lasers.
PALETTE = ((0.1, 0.9, 0.75), (0.15, 0.6, 1.0), (0.45, 0.9, 0.3), (0.4, 0.45, 1.0))
_SUN_X = 0.62 * WIDTH
_PEAKS = 64  # before a ridge repeats
_GRID = 44.0  # at the horizon
_GRID_SPREAD = 4.0  # how much wider it is at the bottom


class _Ridge:
    def __init__(self, seed: int, step: float, height: float, speed: float, haze: float) -> None:
        peaks = 0.25 + 0.5 * core.Rng(seed).uniform(0.0, 1.0, _PEAKS)
        self._heights = height * peaks * (1 + 0.35 * np.sin(np.arange(_PEAKS) * np.pi / 8))
        self._step, self._speed, self._haze = step, speed, haze

    def draw(self, canvas: Canvas, travel: float, color: Color, foot: float) -> None:
        first, shift = divmod(travel * self._speed, self._step)
        index = np.arange(int(WIDTH / self._step) + 3)
        x = index * self._step - shift
        tops = np.column_stack((x, HORIZON - self._heights.take(index + int(first), mode="wrap")))
        feet = np.column_stack((x - 0.4 * self._step, np.full(len(x), foot)))
        faces = np.stack((tops, feet), axis=1)
        rise = np.diff(tops[:, 1]) / self._step
        toward_sun = np.tanh(2 * rise) * np.tanh((_SUN_X - x[:-1]) / 150)
        light = self._haze * np.column_stack((0.14 + 0.11 * toward_sun, np.full(len(rise), 0.05)))
        rock = colors.fades(colors.NIGHT + light[..., None] * color, np.ones_like(light))
        canvas.strips(np.stack((faces[:-1], faces[1:]), axis=1), rock[:, None])
        canvas.lines(tops[:-1], tops[1:], 1.1, colors.fade(color, 0.85 - 0.45 * self._haze))


class Plain:
    def __init__(self) -> None:
        self._stars = Stars((WIDTH, HORIZON - 70), 110, 1.0)
        self._far, self._near = _Ridge(3, 46, 128, 0.07, 1.1), _Ridge(8, 64, 62, 0.2, 0.55)
        self._color: Color = PALETTE[0]

    def step(self, wave: int) -> None:
        self._color = colors.mix(self._color, PALETTE[(wave - 1) % len(PALETTE)], 0.01)

    def draw(self, canvas: Canvas, time: float) -> None:
        color, haze = self._color, partial(colors.mix, colors.NIGHT, self._color)
        canvas.gradient(Rect(0, 130, WIDTH, HORIZON - 150), colors.NIGHT, haze(0.27))
        self._stars.draw(canvas, (-0.08 * time, 0), time / 100)
        canvas.sprites(
            SUN, (_SUN_X, HORIZON - 118), 180, color=colors.mix(color, colors.WHITE, 0.08)
        )
        self._far.draw(canvas, time, color, HORIZON - 10)
        self._near.draw(canvas, time, color, HORIZON)

        canvas.gradient(Rect(0, HORIZON, WIDTH, 36), haze(0.2), colors.NIGHT)
        across = np.arange(-WIDTH / 2, WIDTH / 2 + _GRID, _GRID) - 0.7 * time % _GRID
        far = np.column_stack((WIDTH / 2 + across, np.full(len(across), HORIZON)))
        near = np.column_stack((WIDTH / 2 + across * _GRID_SPREAD, np.full(len(across), HEIGHT)))
        canvas.lines(far, near, 1, colors.fade(color, 0.16), end_color=colors.fade(color, 0.5))
        depth = np.linspace(0, 0.96, 7) ** 2.2
        rows = np.column_stack((0 * depth, HORIZON + depth * (HEIGHT - HORIZON)))
        opacity = np.where(depth > 0, 0.14 + 0.25 * depth, 0.7)
        canvas.lines(rows, rows + np.array((WIDTH, 0)), 1, colors.fades(color, opacity))
