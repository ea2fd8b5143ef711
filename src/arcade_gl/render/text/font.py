"""A maker's font."""

from __future__ import annotations

import numbers
from typing import Any

from arcade_gl import sources
from arcade_gl.shared import Shared

_LARGEST_PIXEL_SIZE = 256


class Font(Shared):
    """A typeface for `Canvas.text`, from the bytes of a TrueType or OpenType file.

    A pixel font is drawn crisply if it is given the `pixel_size` that it was made for, such as 16.
    """

    def __init__(self, data: bytes, pixel_size: float | None = None) -> None:
        from arcade_gl.render.text import outlines  # HarfBuzz is slow to import

        if not isinstance(data, bytes):
            raise TypeError(f"to load a font file, write Font.open({data!r})")
        if pixel_size is not None and not (
            isinstance(pixel_size, numbers.Real) and 2 <= pixel_size <= _LARGEST_PIXEL_SIZE
        ):
            raise ValueError(
                "pixel_size is the size that a pixel font was made for, such as 8 or 16, "
                f"not {pixel_size!r}"
            )
        self._arguments = data, pixel_size
        self.face = outlines.from_bytes(data, pixel_size)

    @classmethod
    def open(cls, source: sources.Source, *, pixel_size: float | None = None) -> Font:
        """A .ttf or .otf file, or the first font of a .ttc."""
        from arcade_gl.render.text.outlines import BadFont

        file = sources.read(source)
        try:
            return cls(file.data, pixel_size)
        except BadFont as error:
            raise ValueError(f"can't read {file.name}: {error}") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return Font, self._arguments
