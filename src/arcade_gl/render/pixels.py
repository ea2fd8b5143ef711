"""Turns picture files, Pillow images and arrays into RGBA bytes."""

from __future__ import annotations

import io
import reprlib
import struct
import sys
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl.render.animation import USUAL_MILLISECONDS

if TYPE_CHECKING:
    import PIL.Image

Pixels = NDArray[np.uint8]

MAX_SIDE = 8192
MAX_FRAMES = 10_000  # of an animation or an atlas
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")  # the pages of a TIFF or a phone's JPEG are not frames
_ORIENTATION = 0x0112  # the EXIF tag


def read_picture(data: bytes, animated: bool) -> tuple[Pixels, tuple[float, ...]]:
    """A file's frames, or just its first, and the milliseconds of each."""
    import PIL.Image  # slow to import, and not every game needs it

    try:
        picture: Any = PIL.Image.open(io.BytesIO(data))
        if animated and picture.format in _ANIMATED and getattr(picture, "is_animated", False):
            return _from_animation(picture)
        return _from_pillow(picture)[None], (USUAL_MILLISECONDS,)
    except PIL.UnidentifiedImageError:
        cause = "it isn't a PNG, a JPEG or another kind of picture that Pillow reads"
    except (OSError, SyntaxError, PIL.Image.DecompressionBombError) as error:
        cause = str(error)
    except (EOFError, IndexError, struct.error):
        cause = "it is damaged or cut short"
    raise ValueError(cause)


def _from_animation(picture: Any) -> tuple[Pixels, tuple[float, ...]]:
    # An APNG may begin with a still, for programs that can't animate it.
    numbers = range(int(picture.info.get("default_image", 0)), picture.n_frames)
    if len(numbers) > MAX_FRAMES:
        raise ValueError(f"an animation has up to {MAX_FRAMES:,} frames, not {len(numbers):,}")
    check_size(picture.width, picture.height, len(numbers))
    frames, milliseconds = [], []
    for number in numbers:
        picture.seek(number)
        frames.append(_from_pillow(picture))
        if frames[-1].shape != frames[0].shape:
            raise ValueError(f"its frame {number} reaches outside it")
        stated = picture.info.get("duration", 0)
        milliseconds.append(float(stated) if stated > 10 else USUAL_MILLISECONDS)  # as browsers do
    return np.stack(frames), tuple(milliseconds)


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


def check_size(width: int, height: int, frames: int = 1) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"a picture has 1 to {MAX_SIDE} pixels on a side, not {width} × {height}")
    if not 0 < frames * width * height <= MAX_SIDE**2:
        raise ValueError(
            f"{frames:,} frames of {width} × {height} don't fit a sheet of {MAX_SIDE} × {MAX_SIDE}"
        )


def _from_pillow(picture: PIL.Image.Image) -> Pixels:
    import PIL.ImageOps

    check_size(*picture.size)
    alpha = _alpha_from_clear_color(picture)
    if picture.mode in ("I", "F") or picture.mode.startswith("I;16"):
        # Pillow would clip these to 255. It reads a 16-bit PGM as 32 bits.
        deep = np.asarray(
            picture, np.uint16 if picture.format == "PPM" and picture.mode == "I" else None
        )
        rgba = PIL.Image.fromarray(_to_bytes(deep)).convert("RGBA")
    else:
        rgba = (picture.convert("LA") if picture.mode == "La" else picture).convert("RGBA")
    if alpha is not None:
        rgba.putalpha(PIL.Image.fromarray(alpha))
    if orientation := picture.getexif().get(_ORIENTATION):
        rgba.info = {}  # so that odd values in a camera's other tags do no harm
        rgba.getexif()[_ORIENTATION] = orientation
        PIL.ImageOps.exif_transpose(rgba, in_place=True)
    return np.asarray(rgba)


def _alpha_from_clear_color(picture: Any) -> Pixels | None:
    """A PNG may name one colour as clear, which Pillow matches rightly only at 8 bits."""
    import PIL.Image

    clear = picture.info.get("transparency")
    if clear is None:
        return None
    tiles = getattr(picture, "tile", None)
    stored_as = tiles[0].args if tiles else picture.mode
    if stored_as == "1":
        samples, clear = np.asarray(picture), bool(clear)
    elif stored_as in ("L;2", "L;4"):
        samples = np.asarray(picture) // (85 if stored_as == "L;2" else 17)
    elif stored_as in ("I;16", "I;16B"):
        samples = np.asarray(picture)
    elif stored_as == "RGB;16B":
        # Pillow keeps the high bytes. Read as the other byte order, the file gives the low ones.
        again = PIL.Image.open(picture.fp)
        again.tile = [again.tile[0]._replace(args="RGB;16L")]
        low = np.asarray(again)
        samples = np.asarray(picture, np.uint16) << 8 | low
    else:
        return None
    return np.asarray(255 * (np.atleast_3d(samples) != clear).any(axis=2), np.uint8)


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
    check_size(*array.shape[-2::-1])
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
