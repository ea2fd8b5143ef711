"""Saves a frame."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arcade_gl.storage import write_atomically


def save_picture(pixels: NDArray[np.uint8], path: Path) -> None:
    import PIL.Image  # slow to import, and seldom needed

    file = io.BytesIO()
    PIL.Image.fromarray(pixels).save(file, "PNG", compress_level=3)
    write_atomically(path, file.getvalue())
