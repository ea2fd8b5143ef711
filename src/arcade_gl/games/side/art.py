"""Side Shot's pictures. They face the way they fly, and fill the boxes with which they collide."""

import numpy as np

from arcade_gl import art, colors

SHIP_COLOR = colors.GREEN
ENEMY_COLOR = colors.MAGENTA
LASER_COLOR = (1.0, 0.16, 0.16)


def _leftward(half: art.Points) -> art.Points:
    return [(y, x) for x, y in art.mirrored(half)]


def _eye(x: float, color: colors.Color) -> art.Shape:
    return art.Shape([(x, -0.12), (x, 0.12)], color, None, 0.22)


# The cannon lies along the top, where the lasers leave.
SHIP = art.neon(
    art.Shape([(-0.75, -0.8), (-0.1, -0.8), (0.1, 0), (-0.5, 0)], (0.15, 0.7, 0.5), 0.3, 0.08),
    art.Shape(
        [(-1, -0.2), (0.2, -0.3), (1.05, 0.3), (0.3, 0.55), (-0.85, 0.55)], SHIP_COLOR, 0.3, 0.1
    ),
    art.Shape([(-0.45, 0.25), (0.2, 0.25), (-0.4, 0.98), (-1, 0.98)], SHIP_COLOR, 0.4, 0.08),
    art.Shape(
        [(-1, -0.98), (0.2, -0.98), (0.95, -0.8), (0.2, -0.62), (-0.8, -0.62)],
        SHIP_COLOR,
        0.4,
        0.08,
    ),
    art.Shape([(0.2, -0.05), (0.5, 0.12)], colors.WHITE, None, 0.16),
)
_DRONE = [
    (0, -0.45),
    (0.4, -0.4),
    (0.55, -0.98),
    (0.95, -0.5),
    (0.95, 0.55),
    (0.55, 0.95),
    (0.3, 0.55),
    (0, 0.7),
]
_WEAVER = [(0, -1), (0.45, -0.5), (1, -0.2), (0.92, 0.95), (0.45, 0.25), (0.15, 0.45), (0, 1)]
_GUNNER = [(0.5, -0.6), (0.95, -0.85), (0.95, 0.6), (0.55, 0.95)]
ENEMIES = (
    art.neon(
        art.Shape(_leftward(_DRONE), ENEMY_COLOR, 0.22, 0.09),
        art.Shape(art.regular(6, 0.4, 0.08), ENEMY_COLOR, 0.45, 0.06),
        _eye(0.05, colors.WHITE),
    ),
    art.neon(
        art.Shape(_leftward(_WEAVER), (0.85, 0.35, 1.0), 0.25, 0.09),
        art.Shape(_leftward([(0, -0.65), (0.28, -0.15), (0, 0.4)]), ENEMY_COLOR, 0.5, 0.06),
        _eye(-0.15, colors.CYAN),
    ),
    art.neon(
        art.Shape(_leftward(_GUNNER), (1.0, 0.3, 0.65), 0.25, 0.09),
        art.Shape(_leftward([(0.14, -1.05), (0.14, 0)]), colors.GOLD, 0.4, 0.07),
        art.Shape(art.regular(8, 0.48, 0.2), colors.GOLD, 0.2, 0.07),
        _eye(0.2, colors.WHITE),
    ),
)
SHOT = art.orb((1.0, 0.75, 0.1))
LASER = art.neon(art.Shape([(-0.65, 0), (0.65, 0)], LASER_COLOR, None, 0.7), resolution=64)


def _sun(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    """A disc cut by slats that widen toward the horizon."""
    disc = art.smooth(1.0, 0.985, np.hypot(x, y))
    slats = art.smooth(-0.1, 0.1, np.sin(42 * y) + 0.35 - 1.5 * y)
    halo = 0.2 * art.smooth(1.2, 0.95, np.hypot(x, y)) ** 2
    light = 0.72 - 0.5 * art.smooth(-1.1, 0.7, y)
    return np.maximum(light * disc * slats, halo * art.smooth(0.5, -0.5, y)), disc * slats


SUN = art.painted(_sun, 1.2, 320)
