"""Cuts a sheet into a grid of frames, or says why it can't be sure of the grid."""

import operator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl.render.pixels import Pixels

Gap = int | tuple[int, int] | None  # one for both axes, or across and down; None if not given

_USUAL_GAPS = range(9)


class _Grid(NamedTuple):
    """Along one axis."""

    whole: int
    part: int
    margin: int
    spacing: int

    @property
    def starts(self) -> range:
        return range(self.margin, self.whole - self.part + 1, self.part + self.spacing)

    @property
    def left_over(self) -> int:
        return self.whole - self.starts[-1] - self.part

    @property
    def lines(self) -> NDArray[np.intp]:
        return np.add.outer(self.starts, np.arange(self.part)).ravel()

    def splits_art(self, blank: NDArray[Any]) -> bool:
        return any(not blank[at - self.spacing - 1 : at + 1].any() for at in self.starts[1:])

    def suits(self, blank: NDArray[Any]) -> bool:
        return bool(np.delete(blank, self.lines).all()) and not self.splits_art(blank)


def cut(sheet: Pixels, frame: tuple[int, int], margin: Gap, spacing: Gap) -> Pixels:
    """`sheet` is premultiplied, so that all its clear pixels are alike."""
    try:
        width, height = map(operator.index, frame)
        if min(width, height) < 1:
            raise ValueError
    except (TypeError, ValueError):
        raise ValueError(f"frame must be (width, height) in whole pixels, not {frame!r}") from None
    margins, spacings = _pair("margin", margin), _pair("spacing", spacing)
    if sheet.ndim != 3:
        raise ValueError("this array is in frames already, so leave out frame=")
    colors = np.ascontiguousarray(sheet).view(np.uint32)[..., 0]
    empty = (colors == 0) | (colors == colors[-1, -1])
    try:
        across = _fit(empty.all(axis=0), width, margins[0], spacings[0], "across")
        down = _fit(empty.all(axis=1), height, margins[1], spacings[1], "down")
    except ValueError as error:
        raise ValueError(
            f"a sheet of {sheet.shape[1]} × {sheet.shape[0]} pixels doesn't divide into frames of "
            f"{width} × {height}{error}"
        ) from None
    grid = sheet[down.lines][:, across.lines].reshape(len(down.starts), height, -1, width, 4)
    return grid.swapaxes(1, 2).reshape(-1, height, width, 4)


def _pair(name: str, gap: Any) -> tuple[int | None, int | None]:
    if gap is None:
        return None, None
    try:
        across, down = map(operator.index, gap if np.ndim(gap) else (gap, gap))
        if min(across, down) >= 0:
            return across, down
    except (TypeError, ValueError):
        pass
    raise ValueError(f"{name} must be whole pixels, or (across, down), not {gap!r}")


def _fit(
    blank: NDArray[Any], part: int, margin: int | None, spacing: int | None, way: str
) -> _Grid:
    """`blank` says which lines of the sheet hold no art. What isn't given is 0, if that is sure."""
    grid = _Grid(len(blank), part, margin or 0, spacing or 0)
    if not grid.starts:
        raise ValueError("")
    left, end = grid.left_over, grid.whole - grid.left_over
    if margin is not None:  # some editors leave the spacing after the last frame too
        is_whole = left in (0, margin, grid.spacing, grid.spacing + margin)
    else:  # but an even spacing might as well be a margin on both sides
        is_odd_spacing = left == grid.spacing and left % 2 == 1
        is_whole = not left or (is_odd_spacing and bool(blank[end:].all() or not blank[0]))
    if is_whole and not grid.splits_art(blank):
        return grid
    is_padded = blank[end + (0 if spacing is None else grid.margin) :].all()

    guesses = product(*(_USUAL_GAPS if gap is None else [gap] for gap in (margin, spacing)))
    others = [_Grid(grid.whole, part, *gaps) for gaps in guesses]
    others = [one for one in others if one.starts and one.starts != grid.starts]
    rivals = [one for one in others if one.suits(blank)]
    if not rivals and (is_whole or (is_padded and not (margin is None and blank[0]))):
        return grid

    advice = f" as it is given: {left} are left over {way}." if left else f" as it is given, {way}."
    exact = [one for one in others if one.left_over == one.margin]
    likely = [one for one in exact if one in rivals] or ([] if is_padded else rivals or exact)
    if likely:
        advice += f" Is it margin={likely[0].margin}, spacing={likely[0].spacing}?"
    if is_padded:
        otherwise = "If not" if likely else "If that is padding"
        advice += f" {otherwise}, say so with margin={grid.margin}, spacing={grid.spacing}."
    elif not likely:
        advice += " If it has a border or gaps, give margin= and spacing=, each (across, down)."
    raise ValueError(advice)
