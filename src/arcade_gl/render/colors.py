"""The palette that all the games and screens share."""

from collections.abc import Sequence, Sized

import numpy as np
from numpy.typing import ArrayLike, NDArray

Color = tuple[float, ...]
"""Red, green, blue and, if wanted, opacity, each from 0 to 1."""

CLEAR = (0.0, 0.0, 0.0, 0.0)
NIGHT = (0.015, 0.02, 0.06)
WHITE = (1.0, 1.0, 1.0)
MIST = (0.62, 0.7, 0.86)
CYAN = (0.25, 0.9, 1.0)
BLUE = (0.2, 0.45, 1.0)
GREEN = (0.25, 1.0, 0.5)
GOLD = (1.0, 0.85, 0.3)
ORANGE = (1.0, 0.55, 0.18)
RED = (1.0, 0.22, 0.25)
MAGENTA = (1.0, 0.3, 0.85)
VIOLET = (0.62, 0.4, 1.0)


BRIGHTEST = 16  # above 1 brightens, but past this it must be a colour from 0 to 255


def check_color(color: Sequence[float]) -> None:
    is_sequence = isinstance(color, Sized) and not isinstance(color, str)
    if not is_sequence or len(color) not in (3, 4) or max(color) > BRIGHTEST:
        raise ValueError(f"color must be red, green and blue from 0 to 1, not {color!r}")


def fade(color: Color, opacity: float) -> Color:
    return (*color[:3], opacity)


def mix(start: Color, end: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(start[:3], end[:3], strict=True))


def fades(color: ArrayLike, opacity: ArrayLike) -> NDArray[np.float32]:
    """RGBA rows from an array of opacities and one RGB colour, or a colour for each."""
    rows = np.empty((*np.shape(opacity), 4), np.float32)
    rows[..., :3] = color
    rows[..., 3] = opacity
    return rows
