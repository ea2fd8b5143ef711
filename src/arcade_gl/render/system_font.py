"""Text that our own lettering lacks, such as Japanese names, set in a font of the system's."""

import contextlib
import shutil
import subprocess
from functools import lru_cache

import numpy as np
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont

from arcade_gl.render.image import Image

_EM = 64
_CAP_HEIGHT = 46
# Pillow finds these by name in the font folders of Windows and macOS, which have no fontconfig.
_WIDE_COVERAGE = (
    "YuGothM.ttc",
    "meiryo.ttc",
    "msgothic.ttc",
    "malgun.ttf",
    "segoeui.ttf",
    "Nirmala.ttf",
    "Arial Unicode.ttf",
    "Hiragino Sans GB.ttc",
)

Font = PIL.ImageFont.FreeTypeFont | PIL.ImageFont.ImageFont


@lru_cache(maxsize=32)
def _open(file: str, index: int = 0) -> Font | None:
    with contextlib.suppress(OSError):
        return PIL.ImageFont.truetype(file, _EM, index)
    return None


def _has_glyphs(font: Font, letters: set[str]) -> bool:
    missing = bytes(font.getmask("\U0010ffff"))
    return all(bytes(font.getmask(letter)) != missing for letter in letters)


_fonts_in_use: list[Font] = []


def _font_for(text: str) -> Font:
    letters = {letter for letter in text if not letter.isspace()}
    # Asking fontconfig takes a frame or two, and one font usually serves a whole score table.
    for known in _fonts_in_use:
        if _has_glyphs(known, letters):
            return known
    if shutil.which("fc-match"):
        pattern = "sans:scalable=true:charset=" + " ".join(f"{ord(one):x}" for one in letters)
        command = ["fc-match", "--format=%{index} %{file}", pattern]
        index, _, file = subprocess.run(command, capture_output=True, text=True).stdout.partition(
            " "
        )
        candidates = [_open(file, int(index))] if file else []
    else:
        candidates = [_open(name) for name in _WIDE_COVERAGE]
    fonts = [font for font in candidates if font] or [PIL.ImageFont.load_default(_EM)]
    best = next((font for font in fonts if _has_glyphs(font, letters)), fonts[0])
    if best not in _fonts_in_use:
        _fonts_in_use.append(best)
    return best


@lru_cache(maxsize=128)
def typeset(text: str) -> Image:
    """A line of white text, as a sprite whose size is the height of a capital."""
    text = "".join(" " if letter < " " else letter for letter in text)
    font = _font_for(text)
    size = (max(round(font.getlength(text)), 1), 2 * _CAP_HEIGHT)
    mask = PIL.Image.new("L", size)
    baseline = (0, 1.5 * _CAP_HEIGHT)
    PIL.ImageDraw.Draw(mask).text(baseline, text, 255, font, anchor="ls", stroke_width=0.6)
    pixels = np.repeat(np.asarray(mask)[..., None], 4, axis=2)
    return Image.lazy(lambda: pixels, (size[0] / _CAP_HEIGHT, size[1] / _CAP_HEIGHT))
