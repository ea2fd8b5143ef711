"""Turns a glyph's outline into a picture of distances. Points are complex numbers, in texels."""

import math

import numpy as np
from numpy.typing import NDArray

from arcade_gl.render.text.face import HALF_STROKE, MARGIN, Picture, levels_of

Points = NDArray[np.complex128]
Distances = NDArray[np.float32]

_LONGEST_SIDE = 1000
_SCANS = 4  # lines across each row of texels, along which inside is told from outside
_EXACT = 2  # texels from the outline; further out, only a glow shows the distance


def picture(curves: NDArray[np.float64], density: float, crisp: bool) -> Picture:
    """`curves` is `(n, 4, 2)` cubics. A `crisp` texel is either all ink or none."""
    low, high = curves.min((0, 1)), curves.max((0, 1))
    density = min(density, _LONGEST_SIDE / (float((high - low).max()) + 2 * MARGIN))
    reach = math.ceil((MARGIN - HALF_STROKE) * density) + 1
    # The grid is fixed to the baseline, which is a whole number of a pixel font's pixels from 0.
    corner = np.floor(low * density) - reach
    width, height = (np.ceil(high * density) + reach - corner).astype(int).tolist()
    controls = (curves * density - corner - 0.5) @ (1, 1j)  # texels' centres are whole numbers

    scan = _Scan(controls, width)
    inside = scan.grid(height)
    if crisp:
        # Ink and its neighbours lie just beyond the two ends of the painters' ramp.
        away = 1.56 * HALF_STROKE + (_distances_to(inside, reach) - 1) / density
        field = np.where(inside, 0.44 * HALF_STROKE, away)
    else:
        near = _near_distances(*scan.outer_edges(*_flattened(controls, 1)), (height, width))
        away = np.where(near < _EXACT, near, _distances_to(near < 0.6, reach).clip(_EXACT) + 0.1)
        field = HALF_STROKE + np.where(inside, -away, away) / density
    left, top = (corner / density).tolist()
    return Picture(levels_of(field), left, top, density)


def _flattened(controls: Points, longest: float) -> tuple[Points, Points]:
    """The starts and ends of straight pieces."""
    counts = (3 * abs(np.diff(controls)).max(1) / longest).astype(int) + 1
    curve = np.repeat(np.arange(len(counts)), counts)
    ends = counts.cumsum()
    t = (np.arange(ends[-1]) - (ends - counts)[curve]) / counts[curve]
    (a, b, c, d), s = controls[curve].T, 1 - t
    starts: Points = s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d)
    finishes = np.roll(starts, -1)
    finishes[ends - 1] = controls[:, 3]
    return starts, finishes


class _Scan:
    """Where the outline crosses level lines, which says how often it winds round any point."""

    def __init__(self, controls: Points, width: int) -> None:
        starts, ends = _flattened(controls, 1 / _SCANS)
        # Outlines often lie exactly on a line, where rounding must not make a crossing of its own.
        first, last = (np.floor(side.imag * _SCANS + 1e-3) for side in (starts, ends))
        crosses = first != last
        starts, run = starts[crosses], (ends - starts)[crosses]
        line = np.maximum(first, last)[crosses]
        x = starts.real + run.real * ((line / _SCANS - starts.imag) / run.imag).clip(0, 1)
        places = line * width + x
        order = places.argsort()
        self._width, self._places = width, places[order]
        self._is_ink = np.append(0, np.sign(run.imag)[order].cumsum()) != 0

    def grid(self, height: int) -> NDArray[np.bool_]:
        width = self._width
        return self._ink_at(
            np.arange(height)[:, None] * (_SCANS * width) + np.arange(width, dtype=float)
        )

    def outer_edges(self, starts: Points, ends: Points) -> tuple[Points, Points]:
        """Without those that have ink on both sides, as where a font's strokes overlap."""
        run = ends - starts
        middles, aside = starts + run / 2, 0.3j * run / (abs(run) + 1e-9)
        sides = np.array([middles + aside, middles - aside])
        outer = ~self._ink_at(np.rint(sides.imag * _SCANS) * self._width + sides.real).all(0)
        return starts[outer], ends[outer]

    def _ink_at(self, places: NDArray[np.floating]) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = self._is_ink[self._places.searchsorted(places)]
        return found


def _near_distances(starts: Points, ends: Points, shape: tuple[int, int]) -> Distances:
    """From each texel to the nearest of these short pieces, where that is under `_EXACT`."""
    dy, dx = np.mgrid[-_EXACT : _EXACT + 1, -_EXACT : _EXACT + 1].reshape(2, -1, 1)
    centers = np.rint((starts + ends) / 2)
    run = (ends - starts).astype(np.complex64)
    offsets = (centers - starts).astype(np.complex64) + (dx + 1j * dy).astype(np.complex64)
    along = ((offsets * run.conj()).real / (abs(run) ** 2 + 1e-9)).clip(0, 1)
    texels = (centers.imag * shape[1] + centers.real).astype(int) + (dy * shape[1] + dx)
    nearest = np.full(shape, np.inf, np.float32)
    np.minimum.at(nearest.ravel(), texels.ravel(), abs(offsets - along * run).ravel())
    return nearest


def _distances_to(marked: NDArray[np.bool_], reach: int) -> Distances:
    """From each texel to the nearest marked one, where that is within `reach`."""
    x = np.arange(marked.shape[1], dtype=np.float32)
    before = np.maximum.accumulate(np.where(marked, x, -np.inf), 1)
    after = np.minimum.accumulate(np.where(marked, x, np.inf)[:, ::-1], 1)[:, ::-1]
    across = np.minimum(x - before, after - x) ** 2
    squares: Distances = across.copy()
    for rows in range(1, reach + 1):
        further = across + rows * rows
        np.minimum(squares[rows:], further[:-rows], out=squares[rows:])
        np.minimum(squares[:-rows], further[rows:], out=squares[:-rows])
    return np.sqrt(squares)
