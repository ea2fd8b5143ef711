"""Turns picture files, Pillow images and arrays into RGBA bytes."""

from __future__ import annotations

import os
import reprlib
import sys
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

if TYPE_CHECKING:
    import PIL.Image

Pixels = NDArray[np.uint8]

MAX_SIDE = 8192


def read_file(path: str | os.PathLike[str]) -> Pixels:
    import PIL.Image  # slow to import, and not every game needs it

    with PIL.Image.open(path) as file:
        return _from_pillow(file)


def to_rgba(source: ArrayLike | PIL.Image.Image) -> Pixels:
    """`(height, width, 4)` bytes with straight alpha, or frames of them if given frames."""
    pillow = sys.modules.get("PIL.Image")
    if pillow and isinstance(source, pillow.Image):
        return _from_pillow(source)
    return _from_array(source)


def premultiplied(rgba: Pixels) -> Pixels:
    result = rgba.copy()
    for channel in range(3):
        result[..., channel] = (rgba[..., channel].astype(np.uint16) * rgba[..., 3] + 127) // 255
    return result


def _check_size(width: int, height: int, frames: int = 1) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"a picture has 1 to {MAX_SIDE} pixels on a side, not {width} × {height}")
    if not 0 < frames * width * height <= MAX_SIDE**2:
        raise ValueError(f"{frames} frames of {width} × {height} don't make a sheet that fits")


def _from_pillow(picture: PIL.Image.Image) -> Pixels:
    _check_size(*picture.size)
    return np.asarray(picture.convert("RGBA"))


def _from_array(source: Any) -> Pixels:
    array = np.asarray(source)
    if array.dtype.kind not in "buif":
        raise TypeError(f"give an array of pixels or a Pillow image, not {reprlib.repr(source)}")
    if array.ndim == 2:
        array = array[..., None]
    if array.ndim not in (3, 4) or not 1 <= array.shape[-1] <= 4:
        raise ValueError(
            "pixels must be (height, width), (height, width, 3 or 4) or "
            f"(frames, height, width, 3 or 4), not {np.shape(source)}"
        )
    _check_size(*array.shape[-2::-1])
    values = _to_bytes(array)
    channels = values.shape[-1]
    if channels == 4:
        return values
    rgba = np.empty((*values.shape[:-1], 4), np.uint8)
    rgba[..., :3] = values if channels == 3 else values[..., :1]
    rgba[..., 3] = values[..., 1] if channels == 2 else 255
    return rgba


def _to_bytes(array: NDArray[Any]) -> Pixels:
    if array.dtype == np.uint8:
        return array
    sixteen_bits = array.dtype.kind == "u" and array.itemsize == 2
    full = 1 if array.dtype.kind in "bf" else 65535 if sixteen_bits else 255
    least, most = float(array.min()), float(array.max())
    if not (least > -1 / 510 and most < full + 1 / 510):  # a float may stray by a rounding error
        raise ValueError(
            f"pixels of type {array.dtype} run from 0 to {full}, not from {least:g} to {most:g}"
        )
    return np.asarray(np.multiply(array, 255 / full, dtype=np.float32) + 0.5, np.uint8)
