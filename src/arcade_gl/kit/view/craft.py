"""Pictures that more than one game draws."""

from __future__ import annotations

import numpy as np

from arcade_gl import Color, Image, art, colors


def dart(color: Color) -> Image:
    """The ship that flies the dive and the zigzag."""
    wings = art.mirrored(
        [(0, -0.3), (0.45, -0.15), (0.72, -0.85), (0.98, 0.1), (0.5, 0.8), (0.3, 0.4), (0, 0.4)]
    )
    return art.neon(
        art.Shape(wings, color, 0.2, 0.1),
        art.Shape(
            art.mirrored([(0, -0.95), (0.27, 0.05), (0.15, 0.6), (0, 0.8)]), color, 0.45, 0.08
        ),
        art.Shape([(0, -0.2), (0, 0.15)], colors.WHITE, None, 0.16),
        resolution=96,
    )


def spinner(color: Color) -> Image:
    """The ship that flies the spiral and the figure eight."""
    blade = np.array([0.1 - 0.35j, -0.3 - 0.62j, -0.1 - 0.98j, 0.5 - 0.8j, 0.72 - 0.3j, 0.38 + 0j])
    thirds = 2 * np.pi * np.arange(3)[:, None] / 3
    blades = blade * (np.cos(thirds) + 1j * np.sin(thirds))  # Wine has no complex exp
    return art.neon(
        *(art.Shape([(z.real, z.imag) for z in turned], color, 0.22, 0.1) for turned in blades),
        art.Shape(art.regular(6, 0.38), color, 0.45, 0.08),
        art.Shape([(0, 0)], colors.WHITE, None, 0.28),
        resolution=96,
    )


def _flame(x: art.Field, y: art.Field) -> tuple[art.Field, float]:
    """It burns downward from the middle of the picture."""
    length = art.smooth(-0.15, 0.05, y) * art.smooth(1, 0, y)
    return length * np.exp(-((x / (0.1 + 0.4 * length)) ** 2)) * art.smooth(1, 0.7, abs(x)), 0


FLAME = art.painted(_flame, resolution=64)
