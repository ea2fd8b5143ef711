"""Short-lived sprites of light."""

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Canvas, Color, Image, colors, core


class Puffs:
    """Sprites of light that swell and fade: flashes, shock rings, fireballs."""

    def __init__(self, image: Image, capacity: int = 64, flat: bool = False) -> None:
        self._image = image
        self._flat = flat
        self._pool = core.Pool(capacity, columns={"color": "3f4", "z": "f4", "angle": "f4"})
        self._rng = core.Rng(0)

    def __len__(self) -> int:
        return len(self._pool)

    def add(self, where: ArrayLike, radius: float, color: Color, ticks: int = 20) -> None:
        """One at each 2D or 3D point, as far as there is room."""
        points = np.atleast_2d(where)[: self._pool.room]
        self._pool.spawn(
            points[:, :2],
            z=points[:, 2] if points.shape[1] > 2 else 0.0,
            angle=self._rng.uniform(-0.4, 0.4, len(points)),
            radius=radius,
            color=color[:3],
            lifetime=ticks,
        )

    def step(self) -> None:
        self._pool.step()

    def draw(self, canvas: Canvas) -> None:
        pool = self._pool
        if len(pool):
            left = 1 - (pool.age + canvas.blend) / (pool.lifetime + 1)
            canvas.sprites(
                self._image,
                np.column_stack([pool.position, pool["z"]]),
                2 * pool.radius * (1 - 0.8 * left**3),
                color=colors.fades(pool["color"], left**1.5),
                angle=pool["angle"],
                additive=True,
                flat=self._flat,
            )
