"""An image's ever smaller copies, which both painters choose among alike."""

import numpy as np

from arcade_gl import core
from arcade_gl.render.image import Image
from arcade_gl.render.pixels import Pixels


def is_sheet(image: Image) -> bool:
    """Whether it is anything but one smooth picture."""
    return len(image.frames) > 1 or not image.smooth


def last_level(image: Image) -> int:
    sides: tuple[int, ...] = image.frames.shape[1:3]
    if not is_sheet(image):
        return max(sides).bit_length() - 1
    return max(min(sides).bit_length() - 3, 0) if image.smooth else 0


def cells(image: Image) -> Pixels:
    """A sheet's frames, padded to halve evenly down to the last level, so that none mixes two."""
    below, right = (-side % (1 << last_level(image)) for side in image.frames.shape[1:3])
    if not (is_sheet(image) and (below or right)):
        return image.frames
    return np.pad(image.frames, ((0, 0), (0, below), (0, right), (0, 0)), "edge")


def of(image: Image) -> tuple[list[Pixels], tuple[float, float]]:
    """The frames at each level, and the share of their width and height that isn't padding."""
    levels = [cells(image)]
    count, height, width, _ = levels[0].shape
    for level in range(1, last_level(image) + 1):
        smaller = np.empty((count, max(height >> level, 1), max(width >> level, 1), 4), np.uint8)
        for source, target in zip(levels[-1], smaller, strict=True):
            core._halve(source, target)
        levels.append(smaller)
    return levels, (image.frames.shape[2] / width, image.frames.shape[1] / height)
