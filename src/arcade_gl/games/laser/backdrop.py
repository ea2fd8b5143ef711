"""A canyon of six-sided towers, seen from above, with space far below."""

from __future__ import annotations

import numpy as np

from arcade_gl import Canvas, Color, art, colors, core
from arcade_gl.games.laser.art import ROOF, SKY
from arcade_gl.games.laser.rules import HEIGHT, WIDTH
from arcade_gl.kit.view import Stars, draw_scrolling

# The towers' colour in each stage. None is near that of the enemy's shots.
PALETTE = ((0.25, 0.56, 1.15), (0.55, 0.35, 1.0), (0.1, 0.68, 0.85), (0.5, 0.58, 0.72))
_CENTRE = np.array((WIDTH / 2, HEIGHT / 2))
_RADIUS = 30.0
_ROWS = 48  # before the canyon repeats
_LENGTH = _ROWS * 1.5 * _RADIUS
_CORNERS = np.array(art.regular(6, _RADIUS))
_EDGES = np.stack((_CORNERS, np.roll(_CORNERS, -1, axis=0)), axis=1)
_FACING = _EDGES.mean(axis=1)
_WALL_LIGHT = np.array((0.24, 0.13, 0.2, 0.1, 0.21, 0.14))


class _Towers:
    """Those of one height. The lower they are, the smaller, dimmer and slower they look."""

    def __init__(self, seed: int, scale: float, foot: float, inner: float, outer: float) -> None:
        """They stand between about `inner` and `outer` from the middle of the screen, and fade
        from sight where they look `foot` times the size of their roofs.
        """
        rng = core.Rng(seed)
        column, row = (axis.ravel() for axis in np.meshgrid(np.arange(-7, 7), np.arange(_ROWS)))
        places = np.column_stack(((column + row % 2 / 2) * 3**0.5, 1.5 * row)) * _RADIUS
        x = places[:, 0] * scale
        bend = 22 * np.sin(row * (6 * np.pi / _ROWS) + seed)
        stands = (abs(x + bend) > inner + rng.uniform(-30, 30, len(x))) & (abs(x) < outer)
        self._places = places[stands]
        self._phase = rng.uniform(0, 2 * np.pi, len(self._places))
        self._scale, self._foot = scale, foot
        # A wall against a neighbour is hidden, and software renderers pay for every pixel.
        beyond = self._places[:, None] + 2 * _FACING
        gaps = (beyond[:, :, None] - self._places + _LENGTH / 2) % _LENGTH - _LENGTH / 2
        self._bare = abs(gaps).max(axis=3).min(axis=2) > 1

    def draw(self, canvas: Canvas, travel: float, sway: float, color: Color) -> None:
        scale, tint = self._scale, np.multiply(color, self._scale**1.1)
        places = self._places + np.array((sway, travel))
        places[:, 1] = places[:, 1] % _LENGTH - _LENGTH / 2
        near = (abs(places[:, 1]) - _RADIUS) * scale * self._foot < HEIGHT / 2
        places = places[near]

        toward_camera = places @ _FACING.T < -(_FACING[0] @ _FACING[0])
        tower, wall = np.nonzero(toward_camera & self._bare[near])
        top = (places[tower, None] + _EDGES[wall]) * scale
        shade = np.zeros((len(wall), 2, 1, 4))
        shade[:, 0, 0] = colors.fades(_WALL_LIGHT[wall, None] * tint, np.ones(len(wall)))
        canvas.strips(np.stack((top, top * self._foot), axis=1) + _CENTRE, shade)

        pulse = 0.8 + 0.55 * np.maximum(np.sin(self._phase[near] + travel / 70), 0) ** 8
        roofs = places * scale + _CENTRE
        canvas.sprites(ROOF, roofs, 2.04 * _RADIUS * scale, color=pulse[:, None] * tint)


class Canyon:
    def __init__(self) -> None:
        self._stars = Stars((WIDTH, HEIGHT), 110)
        self._layers = _Towers(1, 0.58, 0.89, 124, 166), _Towers(2, 1.0, 0.79, 174, 222)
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
