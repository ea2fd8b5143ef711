"""Reads the arguments of drawing calls, where each is one value for all or one for each."""

import reprlib
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl.render.colors import BRIGHTEST

Floats = NDArray[np.float32]


class Kind(NamedTuple):
    """What one value of an argument is."""

    description: str
    lengths: tuple[int, ...] = ()  # none for a plain number
    is_color: bool = False


NUMBER = Kind("a number")
PAIR = Kind("2 numbers", (2,))
POINT = Kind("2 or 3 numbers", (2, 3))
RGB = Kind("red, green and blue from 0 to 1", (3,), is_color=True)
RGBA = Kind("red, green, blue and perhaps opacity, from 0 to 1", (3, 4), is_color=True)


class Instances(NamedTuple):
    """The arguments of one call by name, as contiguous arrays that mustn't be written to."""

    total: int
    each: dict[str, Floats]  # with a row for each instance
    shared: dict[str, Floats]  # one value for all

    def get(self, name: str) -> Floats:
        return self.each[name] if name in self.each else self.shared[name]


def as_floats(name: str, value: ArrayLike, kind: Kind = NUMBER) -> Floats:
    try:
        if value is None:  # which NumPy would take for NaN
            raise TypeError
        array = np.asarray(value, np.float32, order="C")
    except (TypeError, ValueError) as error:
        wanted = kind.description if kind.is_color else "numbers"
        raise TypeError(f"{name} must be {wanted}, not {reprlib.repr(value)}") from error
    if kind.is_color and array.ndim and array.size and _too_bright(array):
        raise ValueError(f"{name} must be {kind.description}, not {reprlib.repr(value)}")
    return array


def _too_bright(colors: Floats) -> bool:
    if colors.ndim == 1:
        return bool(max(colors.tolist()[:3]) > BRIGHTEST)
    return bool(colors.max() > BRIGHTEST and colors[..., :3].max() > BRIGHTEST)


def _read(name: str, value: ArrayLike, kind: Kind) -> tuple[Floats, bool]:
    """Its numbers, and whether they are one value for all."""
    array = as_floats(name, value, kind)
    rank = 1 if kind.lengths else 0
    if rank and array.shape == (0,):
        array = array.reshape(0, kind.lengths[0])
    if not 0 <= array.ndim - rank <= 1 or (rank and array.shape[-1] not in kind.lengths):
        raise ValueError(
            f"{name} has shape {array.shape}; give {kind.description}, for all or for each"
        )
    if array.ndim > rank and len(array) == 1:
        array = array.reshape(array.shape[1:])
    return array, array.ndim == rank


# Most arguments are defaults or constants, and reading them anew was a fifth of a frame's Python.
_read_constant: Callable[..., tuple[Floats, bool]] = lru_cache(maxsize=512)(_read)
_PLAIN = frozenset((float, int, bool))


def instances(**arguments: tuple[ArrayLike, Kind]) -> Instances:
    """Broadcast as NumPy would: a single value, or an array of one, serves for all."""
    total, counted_by = 1, ""
    each, shared = {}, {}
    for name, (value, kind) in arguments.items():
        is_constant = type(value) in _PLAIN or (
            isinstance(value, tuple) and len(value) <= 4 and _PLAIN.issuperset(map(type, value))
        )
        array, is_shared = (_read_constant if is_constant else _read)(name, value, kind)
        if is_shared:
            shared[name] = array
        elif counted_by and total and len(array) != total:
            raise ValueError(
                f"{name} has shape {array.shape}, but {counted_by} has {total} rows; "
                f"give {kind.description}, for all or for each"
            )
        else:
            each[name] = array
            if not counted_by:
                total, counted_by = len(array), name
    return Instances(total, each, shared)


def one(name: str, value: ArrayLike, kind: Kind) -> list[float]:
    """The finite numbers of a single value, which may come as an array of one row."""
    array = as_floats(name, value, kind)
    if array.size not in (kind.lengths or (1,)) or not np.isfinite(array).all():
        raise ValueError(f"{name} must be {kind.description}, not {reprlib.repr(value)}")
    numbers: list[float] = array.ravel().tolist()
    return numbers
