"""Text, in our own lettering or any font.

`layout` places the glyphs of each `face`, `atlas` keeps their pictures, and a painter draws quads.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from arcade_gl.render.text.face import CAP_HEIGHT, Face
from arcade_gl.render.text.font import Font
from arcade_gl.render.text.layout import lay_out
from arcade_gl.render.text.lettering import LETTERING

__all__ = ["Font", "TextBlock", "face_of", "line_length", "measure_text", "text_width", "wrap"]


class TextBlock(NamedTuple):
    width: float  # of the widest line
    height: float  # from the top of the first line's capitals to the foot of the last line's
    lines: tuple[str, ...]
    letters: int  # the `letters=` that shows it all


def measure_text(
    text: str, size: float, *, font: Font | None = None, wrap: float | None = None
) -> TextBlock:
    """The room that `Canvas.text` would take. With no font, it is in our own lettering."""
    face = face_of(font)
    lines = lay_out(str(text), face, line_length(wrap, size))
    return TextBlock(
        max(line.width for line in lines) / CAP_HEIGHT * size,
        (1 + face.line_spacing / CAP_HEIGHT * (len(lines) - 1)) * size,
        tuple(line.text for line in lines),
        lines[-1].end,
    )


def text_width(text: str, size: float, *, font: Font | None = None) -> float:
    """Of the widest line, as `Canvas.text` would draw it."""
    return max(line.width for line in lay_out(str(text), face_of(font), None)) / CAP_HEIGHT * size


@lru_cache(maxsize=64)
def wrap(text: str, size: float, width: float, font: Font | None = None) -> tuple[str, ...]:
    """The lines of a message, whose own line breaks count as spaces."""
    return measure_text(" ".join(text.split()), size, font=font, wrap=width).lines


def face_of(font: Font | None) -> Face:
    if font is None:
        return LETTERING
    if not isinstance(font, Font):
        raise TypeError(f"font must be a Font, such as Font.open(path), not {font!r}")
    return font.face


def line_length(wrap: float | None, size: float) -> float | None:
    """A width to wrap at, in a face's units."""
    if wrap is None:
        return None
    if isinstance(wrap, bool | str) or math.isnan(wrap):
        raise TypeError(f"wrap is the width of the lines, such as wrap=300, not {wrap!r}")
    # Rounded, so that text which grows with its box is laid out once.
    return round(CAP_HEIGHT * float(wrap) / size, 3) if size > 0 else None
