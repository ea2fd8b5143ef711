"""Drag Shot's pictures."""

import numpy as np

from arcade_gl import art, colors
from arcade_gl.kit.view import clouds, nebula

SHIP_COLOR = (1.0, 0.75, 0.25)
ENEMY_COLOR = (1.0, 0.25, 0.4)
SHIELD_COLOR = (0.25, 0.75, 1.0)

_CRESCENT = [(0, -0.1), (0.5, -0.2), (0.62, -0.95), (0.98, -0.2), (0.9, 0.45), (0.4, 0.9), (0, 0.6)]
SHIP = art.neon(
    art.Shape(art.mirrored(_CRESCENT), colors.ORANGE, 0.22, 0.08),
    art.Shape(
        art.mirrored([(0.1, -0.95), (0.3, 0.1), (0.2, 0.6), (0, 0.85)]), SHIP_COLOR, 0.4, 0.07
    ),
    art.Shape([(0, 0), (0, 0.25)], colors.CYAN, None, 0.18),
)
_SPIKES = [
    p
    for pair in zip(art.regular(16, 1.0)[::2], art.regular(16, 0.7)[1::2], strict=True)
    for p in pair
]
ENEMY = art.neon(
    art.Shape(_SPIKES, ENEMY_COLOR, 0.25, 0.08),
    art.Shape(art.regular(8, 0.5), colors.MAGENTA, 0.15, 0.06),
    art.Shape(art.regular(4, 0.22), colors.WHITE, 0.9, 0.07),
)
SHOT = art.orb(SHIP_COLOR)
CHEVRON = art.neon(art.Shape([(-0.9, -0.45), (0, 0.45), (0.9, -0.45)], fill=None, width=0.25))
SKY = nebula(31, (0.02, 0.13, 0.22), (0.3, 0.12, 0.04))


def _giant(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    """A banded planet with rings, lit from the upper left."""
    radius = np.hypot(x, y) / 0.5
    disc = art.smooth(1.0, 0.98, radius)
    bulge = np.sqrt((1 - radius**2).clip(0))
    sun = art.smooth(-0.1, 1.1, -1.3 * x - 0.9 * y + 0.35 * bulge)
    bands = 0.8 + 0.2 * np.sin(34 * (y - 0.09 * bulge) + 0.9 * clouds(5, len(x), 1.9))
    globe = sun * (bands + 0.7 * art.smooth(0.85, 1, radius)) * 0.7 + 0.05
    orbit = np.hypot(x, y / 0.24)
    ring = art.smooth(0.64, 0.68, orbit) * art.smooth(0.98, 0.94, orbit)
    ring *= (0.7 + 0.3 * np.sin(55 * orbit)) * np.where(y < 0, 1 - disc, 1)
    light = globe * disc * (1 - 0.7 * ring) + 0.4 * ring * art.smooth(2.0, -0.6, x)
    return light[..., None] * np.array((1.0, 0.56, 0.36)), np.maximum(disc, 0.6 * ring)


GIANT = art.painted(_giant, resolution=320)
