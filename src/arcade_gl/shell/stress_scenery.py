"""The stress test's scenery: a camera, sky and grid for sparks, and light for the swarm."""

import numpy as np

from arcade_gl import core
from arcade_gl.render import Camera, Canvas, Rect, art, colors

SCENE = Rect(0, 0, 640, 480)
CAMERA = Camera.perspective(eye=(75, 220, 100), target=(75, 120, 40), degrees=45, aspect=4 / 3)

_FAR, _NEAR, _CELL = 20, 160, 20
_HORIZON = float(CAMERA.project((0, _FAR, 0), SCENE)[0, 1])
_DUSK, _GRID = (0.03, 0.17, 0.3), (0.15, 1.0, 0.45)
_STARS = core.Rng(1983).uniform(n=3 * 120).reshape(3, -1)


def draw(canvas: Canvas, tick: int) -> None:
    canvas.gradient(Rect(0, 0, SCENE.width, _HORIZON), colors.NIGHT, _DUSK)
    across, down, size = _STARS
    twinkle = colors.fades((1.2, 1.3, 1.6), (1 - down) * (0.8 + 0.2 * np.sin(tick / 16 + 9 * size)))
    places = np.column_stack([across * SCENE.width, down * _HORIZON])
    canvas.sprites(art.GLOW, places, 3 + 5 * size**5, color=twinkle)
    canvas.gradient(Rect(0, _HORIZON, SCENE.width, 85), _DUSK, colors.NIGHT)
    canvas.lines((0, _HORIZON), (SCENE.width, _HORIZON), 1.4, _GRID, glow=12)

    lanes = [[(x, _FAR), (x, _NEAR)] for x in range(-45, 200, _CELL)]
    rungs = [[(-70, y), (220, y)] for y in np.arange(_FAR + tick / 2 % _CELL, _NEAR, _CELL)]
    starts, ends = lines = np.swapaxes(lanes + rungs, 0, 1)
    first, last = colors.fades(_GRID, 0.7 * lines[..., 1] / _NEAR)
    with canvas.region(SCENE, camera=CAMERA):
        canvas.lines(starts, ends, 1.3, first, end_color=last, glow=3)


def draw_spotlight(canvas: Canvas, center: tuple[float, float]) -> None:
    """Dusk that deepens away from a point, since a crowded swarm is one flat colour."""
    angles, shares = np.linspace(0, 2 * np.pi, 33), np.array([0, 0.15, 0.3, 0.5, 0.75, 1, 2])
    radii = 0.6 * canvas.area.width * shares
    circles = center + np.multiply.outer(radii, np.column_stack([np.cos(angles), np.sin(angles)]))
    shades = colors.fades((0.06, 0.03, 0.34), 0.8 - 0.8 * (1 - shares).clip(0) ** 1.5)
    rings = np.stack([circles[:-1], circles[1:]], axis=2)
    canvas.strips(rings, np.stack([shades[:-1], shades[1:]], axis=1)[:, None])
