"""What layout and the atlas need of a typeface.

Lengths are in tenths of a capital's height, with y running down from the top of a capital.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CAP_HEIGHT = 10
LINE_SPACING = 17.0  # or more, if a font asks
# A glyph's picture holds distances, so that it is sharp at any size and can glow. They run from 0
# in the heart of a stroke, through HALF_STROKE at its edge, to MARGIN, which is stored as 255.
HALF_STROKE = 0.72
MARGIN = 3

Levels = NDArray[np.uint8]
Glyph = tuple[int, "Face", int, float, float]  # its letter's place in the text, face, number, x, y


class Picture(NamedTuple):
    levels: Levels
    left: float
    top: float
    density: float  # texels to a unit


class Face(ABC):
    line_spacing = LINE_SPACING
    bearing = 0.0  # room on each side of every glyph, which is left off the ends of a line
    pixel = 0.0  # the side of one, if it is a pixel font

    @abstractmethod
    def has(self, letter: str) -> bool:
        """A letter is a character as a reader counts them, so it may be several code points."""

    @abstractmethod
    def is_simple(self, text: str) -> bool:
        """True only if each code point is a letter that it has, and they read from the left."""

    @abstractmethod
    def shape(
        self, letters: Sequence[str], run: range, backward: bool, pen: float
    ) -> tuple[list[Glyph], float]:
        """The glyphs of a run of one script and direction, and where they leave the pen."""

    def density(self, wanted: int) -> float:
        """That of the pictures to draw with, where `wanted` would be sharp."""
        return wanted

    @abstractmethod
    def paint(self, number: int, density: float) -> Picture | None:
        """None for a glyph with no ink."""


def levels_of(distances: NDArray[np.floating]) -> Levels:
    return np.asarray(distances.clip(0, MARGIN) * (255 / MARGIN) + 0.5, np.uint8)
