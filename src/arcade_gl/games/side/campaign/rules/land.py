"""The roof and the floor: two lines of posts that scroll past, with straight slopes between."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.games.side.campaign.cast import SCROLL, SKY, WIDTH

SPAN = 32  # between posts
BEHIND = 2 * SPAN  # the first post is at least this far left of the field
_POSTS = (WIDTH + BEHIND) // SPAN + 3
_STEEPEST = 22  # in a span
_SHARES = np.arange(SPAN, dtype=np.float32) / SPAN
# For each stage: the roof and the floor at its start, and how far a post may stray.
_STAGES = ((SKY, 420, 5), (44, 430, 11), (44, 432, 0))


class Land:
    def __init__(self, stage: int, rng: core.Rng) -> None:
        roof, floor, self._roughness = _STAGES[stage - 1]
        self._rng = rng
        self.goals = {"roof": float(roof), "floor": float(floor)}
        self.travel = 0
        self.posts = np.tile(np.array([[roof], [floor]], np.float32), _POSTS)
        self.posts += self._strays(_POSTS)
        self._survey()

    def step(self) -> None:
        self.travel += SCROLL
        if self.travel % SPAN == 0:
            last, goals = self.posts[:, -1:], np.array([[*self.goals.values()]], np.float32).T
            post = last + (goals - last).clip(-_STEEPEST, _STEEPEST) + self._strays(1)
            self.posts = np.hstack((self.posts[:, 1:], post))
            self._survey()

    def at(self, x: NDArray[Any]) -> NDArray[Any]:
        """The heights of the roof and of the floor, as two rows."""
        columns = x.astype(np.intp) + (BEHIND + self.travel % SPAN)
        return self._heights.take(columns, axis=1, mode="clip")

    def holds(self, points: NDArray[np.float32]) -> NDArray[np.bool_]:
        """Which of those points are in the rock."""
        (roof, floor), y = self.at(points[:, 0]), points[:, 1]
        return np.asarray((y < roof) | (y > floor))

    def _strays(self, count: int) -> NDArray[np.float32]:
        strays = self._rng.integers(-self._roughness, self._roughness + 1, 2 * count)
        return strays.reshape(2, count).astype(np.float32)

    def _survey(self) -> None:
        rises = np.diff(self.posts)[..., None]
        self._heights = (self.posts[:, :-1, None] + rises * _SHARES).reshape(2, -1)
