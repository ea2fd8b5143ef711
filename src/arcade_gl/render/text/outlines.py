"""TrueType and OpenType faces, which HarfBuzz reads and shapes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import uharfbuzz as hb

from arcade_gl.render.text import distances
from arcade_gl.render.text.face import CAP_HEIGHT, LINE_SPACING, Face, Glyph, Picture

_USUAL_CAP_HEIGHT = 0.72  # of an em
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_SIGNATURES = b"\0\1\0\0", b"OTTO", b"true", b"ttcf"

Point = tuple[float, float]


class BadFont(ValueError):
    pass


class Outlines(Face):
    def __init__(self, blob: hb.Blob, index: int = 0, pixel_size: float | None = None) -> None:
        face = hb.Face(blob, index)
        if _OUTLINE_TABLES.isdisjoint(face.table_tags) or face.has_color_png:
            raise BadFont("it holds only pictures of letters, and no outlines")
        self._font = hb.Font(face)
        self.has = lru_cache(maxsize=4096)(self.has)  # type: ignore[method-assign]

        capital = self._font.get_nominal_glyph(ord("H"))
        box = self._font.get_glyph_extents(capital) if capital else None
        cap_height = box.y_bearing if box and box.y_bearing > 0 else _USUAL_CAP_HEIGHT * face.upem
        self._grid = face.upem / pixel_size if pixel_size else 0  # a pixel, in the font's units
        self._scale = CAP_HEIGHT / max(self._on_grid(cap_height), self._grid)
        self.pixel = self._grid * self._scale
        line = self._font.get_font_extents("ltr")
        spacing = max(line.ascender - line.descender + line.line_gap, LINE_SPACING / self._scale)
        self.line_spacing = self._on_grid(spacing) * self._scale

    def has(self, letter: str) -> bool:
        if len(letter) == 1 and self._font.get_nominal_glyph(ord(letter)):
            return True
        # HarfBuzz may build it from an accent and a letter, or leave out a joiner.
        return all(info.codepoint for info in self._shaped(letter, 0, len(letter)).glyph_infos)

    @cached_property
    def _ascii(self) -> set[str]:
        return set(filter(self.has, map(chr, range(32, 127))))

    def is_simple(self, text: str) -> bool:
        return self._ascii.issuperset(text)

    def shape(
        self, letters: Sequence[str], run: range, backward: bool, pen: float
    ) -> tuple[list[Glyph], float]:
        # A letter on each side tells Arabic whether it joins across a change of font.
        around = range(max(run.start - 1, 0), min(run.stop + 1, len(letters)))
        owners = [at for at in around for _ in letters[at]]
        start = owners.index(run.start)
        length = len("".join(letters[run.start : run.stop]))
        shaped = self._shaped("".join(letters[around.start : around.stop]), start, length, backward)
        glyphs: list[Glyph] = []
        scale = self._scale
        if self.pixel:
            pen = math.ceil(pen / self.pixel - 1e-3) * self.pixel
        for info, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            dx, dy, advance = place.x_offset, place.y_offset, place.x_advance
            if self.pixel:
                dx, dy, advance = map(self._on_grid, (dx, dy, advance))
            glyphs.append(
                (owners[info.cluster], self, info.codepoint, pen + dx * scale, -dy * scale)
            )
            pen += advance * scale
        return glyphs, pen

    def density(self, wanted: int) -> float:
        return 1 / self.pixel if self.pixel else wanted

    def paint(self, number: int, density: float) -> Picture | None:
        pen = _Pen()
        self._font.draw_glyph_with_pen(number, pen)
        if not pen.curves:
            return None
        curves = np.multiply(pen.curves, (self._scale, -self._scale)) + (0, CAP_HEIGHT)
        return distances.picture(curves, density, crisp=bool(self.pixel))

    def _shaped(self, text: str, start: int, length: int, backward: bool = False) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)), start, length)
        buffer.direction = "rtl" if backward else "ltr"
        buffer.language = "und"  # or the machine's locale would choose among a font's forms
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        return buffer

    def _on_grid(self, length: float) -> float:
        return round(length / self._grid) * self._grid if self._grid else length


@lru_cache(maxsize=16)
def from_bytes(data: bytes, pixel_size: float | None) -> Outlines:
    """Cached, so that a font which is opened again and again has its glyphs painted once."""
    if data.startswith((b"wOFF", b"wOF2")):
        raise BadFont("it is a web font; use its .ttf or .otf instead")
    if not data.startswith(_SIGNATURES):
        raise BadFont("it isn't a TrueType or OpenType font")
    if _is_cut_short(data):
        raise BadFont("it is cut short")
    blob = hb.Blob(data)
    # HarfBuzz takes a table that it can't read for an empty one, and would draw nothing.
    if not ((face := hb.Face(blob)).glyph_count and face.unicodes):
        raise BadFont("it is damaged, or has no Unicode letters")
    return Outlines(blob, 0, pixel_size)


def _is_cut_short(data: bytes) -> bool:
    def number(at: int, size: int = 4) -> int:
        return int.from_bytes(data[at : at + size])

    start = number(12) if data.startswith(b"ttcf") else 0
    tables = range(start + 12, start + 12 + 16 * number(start + 4, 2), 16)
    return max([tables.stop, *(number(at + 8) + number(at + 12) for at in tables)]) > len(data)


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str | None:
    """None for what many scripts share, such as digits and spaces."""
    buffer = hb.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


class _Pen:
    """Takes an outline down as cubic curves. HarfBuzz closes each contour with a line."""

    def __init__(self) -> None:
        self.curves: list[tuple[Point, Point, Point, Point]] = []
        self._at: Point = 0, 0

    def moveTo(self, point: Point) -> None:
        self._at = point

    def lineTo(self, end: Point) -> None:
        self.curveTo(_part_way(self._at, end, 1 / 3), _part_way(self._at, end, 2 / 3), end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        self.curveTo(_part_way(self._at, control, 2 / 3), _part_way(end, control, 2 / 3), end)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.curves.append((self._at, first, second, end))
        self._at = end

    def closePath(self) -> None:
        pass


def _part_way(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
