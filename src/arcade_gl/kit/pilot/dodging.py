"""How the autopilots weigh their moves."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray


def danger(
    moves: NDArray[Any], offsets: NDArray[Any], velocities: NDArray[Any], reach: Any, horizon: int
) -> NDArray[np.int64]:
    """For each move, how deeply and how soon threats would come within `reach` of the ship.

    Each threat adds up to about 1,000. The sum is of integers, so it is the same on any CPU.
    """
    x, y = offsets[:, 0], offsets[:, 1]
    vx, vy = velocities[:, 0] - moves[:, :1], velocities[:, 1] - moves[:, 1:]
    nearest = -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6)
    when = np.minimum(np.maximum(nearest, 1.0), horizon)
    x, y = x + vx * when, y + vy * when
    depth = np.maximum(1.0 - np.sqrt(x * x + y * y) / reach, 0.0)
    costs = (depth * (1000.0 - when * (700.0 / horizon))).astype(np.int64)
    return np.asarray(costs.sum(axis=1))
