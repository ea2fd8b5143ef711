"""The lasers' trails, which outlast their heads."""

from __future__ import annotations

import numpy as np

from arcade_gl import core
from arcade_gl.render import Canvas, Color, art, colors

TRAIL_TICKS = 19
_SLOTS = 64  # ids rise by one, so a slot is long idle before it is used again


class Beams:
    def __init__(self, lasers: core.Pool, color: Color) -> None:
        self.paths = np.zeros((_SLOTS, TRAIL_TICKS + 1, 2), np.float32)  # head first
        self.strength = np.zeros(_SLOTS, np.float32)
        self._owners = np.full(_SLOTS, -1)
        self._lasers = lasers
        self._color = color

    def step(self) -> None:
        lasers, paths = self._lasers, self.paths
        paths[:, 1:] = paths[:, :-1]
        leaving = paths[:, 0, 1] < 8
        paths[leaving, 0] += paths[leaving, 1] - paths[leaving, 2]
        self.strength -= 1 / TRAIL_TICKS
        slots = lasers.id % _SLOTS
        fresh = self._owners[slots] != lasers.id
        paths[slots[fresh]] = (lasers.position - lasers.velocity)[fresh, None]
        paths[slots, 0], self.strength[slots], self._owners[slots] = lasers.position, 1, lasers.id

    def draw(self, canvas: Canvas) -> None:
        lasers, shown = self._lasers, self.strength > 0
        paths = self.paths[shown]
        points = paths[:, 1:] + (paths[:, :-1] - paths[:, 1:]) * canvas.blend
        # Every other point is smooth enough, and halves the triangles.
        canvas.trails(points[:, ::2], 17, colors.fades(self._color, self.strength[shown]))
        for image, size, color in (art.GLOW, 20, self._color), (art.FLARE, 24, colors.WHITE):
            canvas.sprites(
                image, lasers.position, size, color=color, velocity=lasers.velocity, additive=True
            )
