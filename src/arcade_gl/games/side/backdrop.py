"""Ridges under a green sun, and a plain that rushes by."""

from __future__ import annotations

import numpy as np

from arcade_gl import core
from arcade_gl.games.flat.scenery import Stars
from arcade_gl.games.side.art import SUN
from arcade_gl.games.side.rules import HEIGHT, WIDTH
from arcade_gl.render import Canvas, Rect, colors

HORIZON = 300
_HAZE = (0.02, 0.17, 0.2)
_NEON = (0.1, 0.9, 0.75)
_GRID = 36.0  # at the horizon
_GRID_SPREAD = 5.0  # how much wider it is at the bottom


class _Ridge:
    def __init__(self, seed: int, step: float, height: float, speed: float, haze: float) -> None:
        peaks = core.Rng(seed).uniform(0.0, 1.0, 64)
        self._heights = (
            height * (0.2 + 0.55 * peaks) * (1 + 0.35 * np.sin(np.arange(64) * np.pi / 8))
        )
        self._step, self._speed, self._haze = step, speed, haze

    def draw(self, canvas: Canvas, travel: float) -> None:
        first, shift = divmod(travel * self._speed, self._step)
        index = np.arange(int(WIDTH / self._step) + 3)
        x = index * self._step - shift
        tops = np.column_stack((x, HORIZON - self._heights.take(index + int(first), mode="wrap")))
        feet = np.column_stack((x, np.full(len(x), HORIZON)))
        rock = [(*colors.mix(colors.NIGHT, _HAZE, self._haze * share), 1) for share in (0.45, 1.1)]
        canvas.strips([np.stack((tops, feet), axis=1)], rock)
        edge = colors.fade(_NEON, 0.6 - 0.4 * self._haze)
        canvas.lines(tops[:-1], tops[1:], 1, edge)
        slopes = (feet[:-1] + feet[1:]) / 2
        facets = np.concatenate((tops[:-1], tops[1:])), np.concatenate((slopes, slopes))
        canvas.lines(*facets, 0.8, colors.fade(_NEON, edge[3] * 0.4), end_color=colors.CLEAR)


class Plain:
    def __init__(self) -> None:
        self._stars = Stars((WIDTH, HORIZON - 50), 120, 0.85)
        self._ridges = _Ridge(3, 44, 118, 0.07, 0.9), _Ridge(8, 62, 62, 0.2, 0.35)

    def draw(self, canvas: Canvas, time: float) -> None:
        rungs = [[(0, y), (WIDTH, y)] for y in (0, 0.5 * HORIZON, HORIZON)]
        sky = [[(*color, 1)] for color in (colors.NIGHT, (0.015, 0.06, 0.11), (0.03, 0.24, 0.26))]
        canvas.strips([rungs], sky)
        self._stars.draw(canvas, (-0.08 * time, 0), time / 100)
        canvas.sprites(SUN, (0.66 * WIDTH, HORIZON - 105), 190)
        for ridge in self._ridges:
            ridge.draw(canvas, time)

        canvas.gradient(Rect(0, HORIZON, WIDTH, HEIGHT - HORIZON), (0.01, 0.11, 0.13), colors.NIGHT)
        across = np.arange(-WIDTH / 2, WIDTH / 2 + _GRID, _GRID) - 0.6 * time % _GRID
        far = np.column_stack((WIDTH / 2 + across, np.full(len(across), HORIZON)))
        near = np.column_stack((WIDTH / 2 + across * _GRID_SPREAD, np.full(len(across), HEIGHT)))
        canvas.lines(far, near, 1, colors.fade(_NEON, 0.14), end_color=colors.fade(_NEON, 0.4))
        depth = np.linspace(0, 1, 7)[1:] ** 2.2
        rows = np.column_stack((0 * depth, HORIZON + 0.92 * depth * (HEIGHT - HORIZON)))
        canvas.lines(rows, rows + np.array((WIDTH, 0)), 1, colors.fades(_NEON, 0.12 + 0.2 * depth))
        canvas.lines((0, HORIZON), (WIDTH, HORIZON), 1, colors.fade(_NEON, 0.55), glow=6)
