"""Reads the arguments of `Canvas.bullets`, and makes a batch of sprites for each label."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import core
from arcade_gl.render.arguments import Floats, Instances, as_floats
from arcade_gl.render.image import Image

_PLAIN = {
    name: np.array(value, np.float32)
    for name, value in {"frame": 0, "color": (1, 1, 1), "angle": 0, "stretch": (1, 1)}.items()
}


class BulletSorter:
    def __init__(self) -> None:
        self._sorter = core._BulletSorter()

    def sort(
        self,
        barrage: core.Barrage,
        images: Mapping[str, Image],
        scale: ArrayLike,
        shown: tuple[ArrayLike, ArrayLike] | None,
    ) -> Iterator[tuple[str, Instances]]:
        """The labels that have bullets, in the order of `images`."""
        if not isinstance(barrage, core.Barrage):
            raise TypeError(f"bullets draws a core.Barrage, not {type(barrage).__name__}")
        if not isinstance(images, Mapping):
            raise TypeError('images must give one for each label, as in {"": image, "orb": other}')
        scales = as_floats("scale", scale)
        if scales.ndim > 1 or not scales.size:
            raise ValueError(f"scale has shape {scales.shape}; give a number, or one for each age")
        pool = barrage.bullets
        motion = (pool.position, pool.velocity) if shown is None else _motion(shown, len(pool))
        for label, *columns in self._sorter.sort(barrage, images, 2 * scales.ravel(), *motion):
            if not isinstance(images[label], Image):
                raise TypeError(f"images[{label!r}] must be an Image, not {images[label]!r}")
            each = dict(zip(("positions", "velocity", "size"), columns, strict=True))
            yield label, Instances(len(columns[0]), each, _PLAIN.copy())


def _motion(shown: tuple[ArrayLike, ArrayLike], count: int) -> tuple[Floats, Floats]:
    arrays = [as_floats("shown", part) for part in shown]
    if len(arrays) != 2 or any(part.shape not in ((count, 2), (count, 3)) for part in arrays):
        raise ValueError(
            f"shown must be positions and velocities, of 2 or 3 numbers for each of the {count:,} "
            f"bullets, but its shapes are {', '.join(str(part.shape) for part in arrays)}"
        )
    if arrays[0].shape != arrays[1].shape:
        arrays = [np.pad(part, ((0, 0), (0, 3 - part.shape[1]))) for part in arrays]
    return arrays[0], arrays[1]
