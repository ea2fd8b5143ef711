"""Text that our own lettering lacks, such as Japanese names, set in the system's fonts."""

from __future__ import annotations

import bisect
import contextlib
import shutil
import subprocess
import sys
from functools import cache, cached_property, lru_cache

import numpy as np
import PIL.features
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont
import regex

from arcade_gl.render.image import Image
from arcade_gl.render.pixels import MAX_SIDE

_EM = 64
_CAP_HEIGHT = 46
_WEIGHT = 0.6  # added to each stroke, to stand beside our own lettering
_MARGIN = 8
_TALLEST = 2 * _EM  # from the baseline; only a tower of accents is cut
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Pillow finds these by name in the font folders of Windows and macOS, which have no fontconfig.
_WIDE_COVERAGE = (
    *("segoeui.ttf", "YuGothM.ttc", "meiryo.ttc", "msgothic.ttc", "msyh.ttc", "malgun.ttf"),
    *("LeelawUI.ttf", "Nirmala.ttf", "Nirmala.ttc", "ebrima.ttf", "mmrtext.ttf", "seguisym.ttf"),
    "seguiemj.ttf",
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"),
)

CAN_SHAPE = bool(PIL.features.check("raqm"))  # joins Arabic, and sets a word from right to left

Face = PIL.ImageFont.FreeTypeFont | PIL.ImageFont.ImageFont


class Font:
    """`charset` is fontconfig's, such as "20-7e a0". Without one, the font itself is asked."""

    def __init__(self, file: str, index: int = 0, charset: str = "") -> None:
        self._file, self._index, self._charset = file, index, charset
        self._has = lru_cache(maxsize=4096)(self._is_listed if charset else self._is_drawn)

    @cached_property
    def face(self) -> Face | None:
        """None if it is absent, or has only pictures of a fixed size."""
        if not self._file:
            return PIL.ImageFont.load_default(_EM)
        with contextlib.suppress(OSError):
            return PIL.ImageFont.truetype(self._file, _EM, self._index)
        return None

    def covers(self, letters: str) -> bool:
        return all(map(self._has, letters)) and self.face is not None

    @cached_property
    def _edges(self) -> list[int]:
        spans = (span.split("-") for span in self._charset.split())
        return [edge for span in spans for edge in (int(span[0], 16), int(span[-1], 16) + 1)]

    def _is_listed(self, letter: str) -> bool:
        return bisect.bisect_right(self._edges, ord(letter)) % 2 == 1

    def _is_drawn(self, letter: str) -> bool:
        face = self.face
        return face is not None and bytes(face.getmask(letter)) != bytes(face.getmask("\U0010ffff"))


_LAST_RESORT = Font("")


@cache
def _installed() -> list[Font]:
    """In order of preference. Asking fontconfig takes a frame or two, so it is asked once."""
    if sys.platform == "win32" or not shutil.which("fc-match"):
        return [Font(name) for name in _WIDE_COVERAGE]
    command = ["fc-match", "--sort", "--format=%{index}\t%{charset}\t%{file}\n", "sans"]
    listing = subprocess.run(command, capture_output=True, errors="surrogateescape").stdout
    rows = (line.split("\t", 2) for line in listing.splitlines())
    return [Font(file, int(index), charset) for index, charset, file in rows]


@lru_cache(maxsize=4096)
def font_for(text: str) -> Font | None:
    """The first that has all of it."""
    letters = _INVISIBLE.sub("", text)
    return next((font for font in _installed() if font.covers(letters)), None)


def _face(font: Font | None) -> Face:
    face = (font or _LAST_RESORT).face
    assert face is not None
    return face


@lru_cache(maxsize=4096)
def advance(text: str, font: Font | None) -> float:
    """How far it moves the pen, in heights of a capital."""
    return float(_face(font).getlength(text)) / _CAP_HEIGHT


@lru_cache(maxsize=256)
def typeset(text: str, font: Font | None) -> tuple[Image, float, float]:
    """White text as a sprite whose size is the height of a capital, and where its centre goes.

    That is in the same units, from the pen's place at the middle of a capital.
    """
    face = _face(font)
    left, top, right, bottom = map(round, face.getbbox(text, anchor="ls"))
    left, top = left - _MARGIN, max(top, -_TALLEST) - _MARGIN
    width, height = min(right + _MARGIN - left, MAX_SIDE), min(bottom, _TALLEST) + _MARGIN - top
    mask = PIL.Image.new("L", (width, height))
    PIL.ImageDraw.Draw(mask).text((-left, -top), text, 255, face, "ls", stroke_width=_WEIGHT)
    pixels = np.asarray(PIL.Image.merge("RGBA", [mask] * 4))
    image = Image.lazy(lambda: pixels, (width / _CAP_HEIGHT, height / _CAP_HEIGHT))
    return image, (left + width / 2) / _CAP_HEIGHT, (top + height / 2) / _CAP_HEIGHT + 0.5
