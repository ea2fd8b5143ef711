"""One picture of all the glyphs in use, and the quads that draw a line from it."""

from __future__ import annotations

import bisect
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl.render.text.face import Face, Levels, Picture
from arcade_gl.render.text.layout import Line, lay_out

_WIDTH = 4032  # the rows of a power of two would compete for the same lines of the cache
_MOST_HEIGHT = 4096
_SHELF_STEP = 8

Cell = tuple[float, ...]  # left, top, width and height in units; x and y in the atlas; density


class Atlas:
    """Glyphs stand on shelves, a texel apart. It grows downward, and never moves one."""

    def __init__(self) -> None:
        self.levels: Levels = np.full((128, _WIDTH), 255, np.uint8)
        self.painted: list[tuple[slice, slice]] = []  # for a painter to keep its copy up to date
        self.cells: dict[tuple[Face, int, float], Cell] = {}  # empty for a glyph with no ink
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by height
        self._foot = 1

    def add(self, picture: Picture) -> Cell | None:
        """None if it is full."""
        levels, left, top, density = picture
        height, width = levels.shape
        shelf = (height // _SHELF_STEP + 1) * _SHELF_STEP
        x, y = self._shelves.get(shelf, (_WIDTH, 0))
        if x + width >= _WIDTH:
            if self._foot + shelf > _MOST_HEIGHT:
                return None
            x, y, self._foot = 1, self._foot, self._foot + shelf
            while self._foot > len(self.levels):
                self.levels = np.vstack([self.levels, np.full_like(self.levels, 255)])
        self._shelves[shelf] = x + width + 1, y
        self.painted.append(np.s_[y : y + height, x : x + width])
        self.levels[self.painted[-1]] = levels
        return left, top, width / density, height / density, x, y, density


class Quads(NamedTuple):
    """What one draw call shows."""

    atlas: Atlas
    crisp: bool  # whether they are a pixel font's
    rows: NDArray[np.float32]  # a `Cell` for each, moved to its place in the line
    letters: list[int]  # each one's place in its paragraph, in order

    def first(self, letters: float) -> Quads:
        count = bisect.bisect(self.letters, letters - 1)
        return self._replace(rows=self.rows[:count])


_atlas = Atlas()


def quads(line: Line, scale: float) -> list[Quads]:
    """For drawing at `scale` pixels to a unit. Corners stay sharp with about as many texels."""
    density = 2 if scale < 1.3 else 4 if scale < 5.2 else 8 if scale < 10.4 else 16
    if density not in line.quads:
        line.quads[density] = _gather(line, density)
    return line.quads[density]


def _gather(line: Line, density: int) -> list[Quads]:
    groups: dict[tuple[Atlas, float], tuple[list[float], list[int]]] = {}
    last = None
    for letter, face, number, x, y in line.glyphs:
        cell = _atlas.cells.get((face, number, density))
        if cell is None:
            cell, last = _cell(face, number, density), None
        if cell:
            if face is not last:
                last, (rows, letters) = face, groups.setdefault((_atlas, face.pixel), ([], []))
            left, top, width, height, u, v, texels = cell
            rows += x + left, y + top, width, height, u, v, texels
            letters.append(letter)
    return [
        Quads(atlas, pixel > 0, np.array(rows, np.float32).reshape(-1, 7), letters)
        for (atlas, pixel), (rows, letters) in groups.items()
    ]


def _cell(face: Face, number: int, wanted: int) -> Cell:
    global _atlas
    key = face, number, face.density(wanted)
    cell = _atlas.cells.get(key)
    if cell is None:
        picture = face.paint(number, key[2])
        while (cell := _atlas.add(picture) if picture else ()) is None:
            # Starting afresh keeps just the glyphs that are still in use.
            _atlas = Atlas()
            lay_out.cache_clear()
    _atlas.cells[key] = _atlas.cells[face, number, wanted] = cell
    return cell
