"""Where the parts of a line of text go, and how much room it takes."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from arcade_gl.render import font
from arcade_gl.render.image import Image

LINE_SPACING = 1.7
_BEARING = 0.15  # on each side of our own lettering, among other fonts


class Line(NamedTuple):
    """Lengths are in heights of a capital, and each part comes with its left edge."""

    width: float
    lettered: list[tuple[float, str]]  # in our own lettering
    typeset: list[tuple[float, Callable[[], tuple[Image, float, float]]]]


@lru_cache(maxsize=512)
def lay_out(text: str) -> Line:
    if font.covers(text):
        return Line(_lettered_width(text), [(0, text)], [])
    from arcade_gl.render import scripts, system_font  # slow to import, and seldom needed

    line, pen = Line(0, [], []), 0.0
    for part in scripts.parts(text):
        if isinstance(part, str):
            line.lettered.append((pen + _BEARING, part))
            pen += _lettered_width(part) + 2 * _BEARING
        else:
            line.typeset.append((pen, partial(system_font.typeset, *part)))
            pen += system_font.advance(*part)
    return line._replace(width=pen)


def _lettered_width(text: str) -> float:
    return font.layout(text)[1] / font.CAP_HEIGHT


def text_width(text: str, size: float) -> float:
    """Of the widest line, as `Canvas.text` would draw it."""
    return max(lay_out(line).width for line in str(text).split("\n")) * size


@lru_cache(maxsize=64)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        elif font.covers(word) or text_width(word, size) <= width:
            lines.append(word)
        else:
            lines += _broken(word, size, width)
    return tuple(lines)


def _broken(sentence: str, size: float, width: float) -> list[str]:
    """For scripts that are written without spaces."""
    from arcade_gl.render.scripts import characters

    first, *others = characters(sentence)
    lines = [first]
    for character in others:
        if character in "、。，．！？」）" or text_width(lines[-1] + character, size) <= width:  # noqa: RUF001
            lines[-1] += character
        else:
            lines.append(character)
    return lines
