"""A canyon of six-sided towers, seen from above, with space far below."""

from __future__ import annotations

import numpy as np

from arcade_gl import core
from arcade_gl.games.flat.scenery import Stars, draw_scrolling
from arcade_gl.games.laser.art import ROOF, SKY
from arcade_gl.games.laser.rules import HEIGHT, WIDTH
from arcade_gl.render import Canvas, Color, art, colors

# The towers' colour in each stage. None is near that of the enemy's shots.
PALETTE = ((0.25, 0.45, 1.0), (0.55, 0.35, 1.0), (0.1, 0.65, 0.7), (0.7, 0.45, 0.3))
_CENTRE = np.array((WIDTH / 2, HEIGHT / 2))
_RADIUS = 34.0
_ROWS = 48  # before the canyon repeats
_CORNERS = np.array(art.regular(6, 0.9 * _RADIUS))
_EDGES = np.stack((_CORNERS, np.roll(_CORNERS, -1, axis=0)), axis=1)
_FACING = _EDGES.mean(axis=1)
_WALL_LIGHT = 0.2 + 0.07 * (_FACING @ (0.5, -0.85)) / _RADIUS * 2
_FOOT = 0.72  # how small a tower looks where it fades from sight


class _Towers:
    """Those of one height. The lower they are, the smaller, dimmer and slower they look."""

    def __init__(self, seed: int, scale: float, gap: float) -> None:
        rng = core.Rng(seed)
        column, row = (axis.ravel() for axis in np.meshgrid(np.arange(-7, 7), np.arange(_ROWS)))
        x = (column + row % 2 / 2) * _RADIUS * 3**0.5
        bend = 26 * np.sin(row * (6 * np.pi / _ROWS) + seed)
        stands = abs(x * scale + bend) > gap + rng.uniform(-25, 25, len(x))
        stands &= (abs(x) - _RADIUS) * scale * _FOOT < WIDTH / 2
        stands &= rng.uniform(0, 1, len(x)) < 0.85
        self._places = np.column_stack((x, row * 1.5 * _RADIUS))[stands]
        self._phase = rng.uniform(0, 2 * np.pi, len(self._places))
        self._scale = scale

    def draw(self, canvas: Canvas, travel: float, sway: float, color: Color) -> None:
        scale, length = self._scale, _ROWS * 1.5 * _RADIUS
        places = self._places + np.array((sway, travel))
        places[:, 1] = places[:, 1] % length - length / 2
        near = (abs(places[:, 1]) - _RADIUS) * scale * _FOOT < HEIGHT / 2
        places, tint = places[near], np.multiply(color, scale**1.7)

        tower, wall = np.nonzero(places @ _FACING.T < -(_FACING[0] @ _FACING[0]))
        top = (places[tower, None] + _EDGES[wall]) * scale
        shade = np.zeros((len(wall), 2, 1, 4))
        shade[:, 0, 0, :3], shade[:, 0, 0, 3] = _WALL_LIGHT[wall, None] * tint, 1
        canvas.strips(np.stack((top, top * _FOOT), axis=1) + _CENTRE, shade)

        pulse = 0.62 + 0.5 * np.maximum(np.sin(self._phase[near] + travel / 70), 0) ** 8
        roofs = places * scale + _CENTRE
        canvas.sprites(ROOF, roofs, 1.84 * _RADIUS * scale, color=pulse[:, None] * tint)


class Canyon:
    def __init__(self) -> None:
        self._stars = Stars((WIDTH, HEIGHT), 110)
        self._layers = _Towers(1, 0.62, 128), _Towers(2, 1.0, 172)
        self._color: Color = PALETTE[0]
        self._travel = 0.0
        self._speed = 0.0

    def step(self, stage: int, flying: bool) -> None:
        self._color = colors.mix(self._color, PALETTE[(stage - 1) % len(PALETTE)], 0.02)
        cruise = min(1.3 + 0.2 * stage, 3.5) if flying else 0.3
        self._speed += (cruise - self._speed) * 0.03
        self._travel += self._speed

    def draw(self, canvas: Canvas, ship_x: float) -> None:
        travel = self._travel - self._speed * (1 - canvas.blend)
        sway = (WIDTH / 2 - ship_x) * 0.07
        draw_scrolling(canvas, SKY, 0.12 * travel, colors.mix(colors.WHITE, self._color, 0.4))
        self._stars.draw(canvas, (0.3 * sway, 0.42 * travel), travel / 90)
        for layer in self._layers:
            layer.draw(canvas, travel, sway, self._color)
