"""How much room text takes."""

from functools import lru_cache

from arcade_gl.render import font
from arcade_gl.render.image import Image


def system_text(text: str) -> Image:
    from arcade_gl.render.system_font import typeset  # Pillow is slow to import and seldom needed

    return typeset(text)


def text_width(text: str, size: float) -> float:
    if font.covers(text):
        return font.layout(text)[1] * size / font.CAP_HEIGHT
    return system_text(text).extent[0] * size


@lru_cache(maxsize=64)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
