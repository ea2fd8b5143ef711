"""Where things land on the screen. x runs right, y down or toward the viewer, and z up."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = tuple[float, float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: float) -> Rect:
        return Rect(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def within(self, outer: Rect) -> Rect:
        """The part that `outer` holds, which may have no width or no height."""
        left, top = max(self.x, outer.x), max(self.y, outer.y)
        right, bottom = min(self.right, outer.right), min(self.bottom, outer.bottom)
        return Rect(left, top, max(right - left, 0), max(bottom - top, 0))

    def mapped(self, source: Rect, target: Rect) -> Rect:
        """Where this lands when `source` is moved and stretched onto `target`."""
        across, down = target.width / source.width, target.height / source.height
        x, y = target.x + (self.x - source.x) * across, target.y + (self.y - source.y) * down
        return Rect(x, y, self.width * across, self.height * down)

    def fit(self, size: tuple[float, float]) -> Rect:
        """The largest rectangle of that shape in the middle of this one."""
        scale = min(self.width / size[0], self.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        return Rect(self.center[0] - width / 2, self.center[1] - height / 2, width, height)


@dataclass(frozen=True, eq=False)
class Camera:
    matrix: NDArray[np.float32]  # world to clip space
    right: Vector = (1.0, 0.0, 0.0)  # the screen's axes in the world, for billboards
    down: Vector = (0.0, 1.0, 0.0)

    @cached_property
    def has_perspective(self) -> bool:
        return bool(self.matrix[3].tolist() != [0, 0, 0, 1])

    @classmethod
    def flat(cls, area: Rect) -> Camera:
        """Looks straight down on `area`."""
        (x, y), across, down = area.center, 2 / area.width, -2 / area.height
        rows = [
            [across, 0, 0, -x * across],
            [0, down, 0, -y * down],
            [0, 0, -0.001, 0],
            [0, 0, 0, 1],
        ]
        return cls(np.array(rows, np.float32))

    @classmethod
    def perspective(
        cls,
        eye: Vector,
        target: Vector,
        degrees: float,
        aspect: float,
        *,
        near: float = 20.0,
        far: float = 2000.0,
    ) -> Camera:
        """`degrees` is the vertical field of view. Only what is from `near` to `far` shows."""
        distance = math.dist(target, eye)
        if not (distance > 0 and 0 < degrees < 180 and aspect > 0 and 0 < near < far):
            raise ValueError(
                "a camera needs its eye apart from its target, degrees between 0 and 180, "
                "an aspect above 0, and 0 < near < far"
            )
        forward = np.subtract(target, eye) / distance
        level = math.hypot(forward[0], forward[1])
        right = np.array([-forward[1] / level, forward[0] / level, 0] if level else [1.0, 0, 0])
        up = np.cross(forward, right)
        zoom = 1 / math.tan(math.radians(degrees) / 2)
        axes = np.array(
            [right * zoom / aspect, up * zoom, forward * (far + near) / (far - near), forward]
        )
        matrix = np.column_stack([axes, -axes @ eye]).astype(np.float32)
        matrix[2, 3] -= 2 * far * near / (far - near)
        return cls(matrix, tuple(right), tuple(-up))

    def project(self, points: ArrayLike, screen: Rect) -> NDArray[np.float64]:
        """Where in `screen` the `(n, 2)` or `(n, 3)` points show."""
        world = np.atleast_2d(np.asarray(points, np.float64))
        clip = world @ self.matrix[:, : world.shape[1]].T + self.matrix[:, 3]
        half = (screen.width / 2, -screen.height / 2)
        places: NDArray[np.float64] = clip[:, :2] / clip[:, 3:] * half + screen.center
        return places
