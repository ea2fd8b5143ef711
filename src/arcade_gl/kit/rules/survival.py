"""The rules of any game that lasts until the player's lives run out."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Event, Input, Rules, core

Point = tuple[float, float]


class Ship:
    """A position that stays within a `Rect` or `(left, top, right, bottom)`, and its last step."""

    def __init__(self, position: Point, limits: Collection[float]) -> None:
        self.position = position
        self.velocity: Point = (0.0, 0.0)
        self.limits = limits
        self.focused = False

    @property
    def points(self) -> NDArray[np.float32]:
        """Its position as an array of one, for the core's searches."""
        return np.array((self.position,), np.float32)

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """The limits as `(left, top, right, bottom)`."""
        limits = self.limits
        left, top, right, bottom = limits  # A Rect ends with its size.
        return left, top, getattr(limits, "right", right), getattr(limits, "bottom", bottom)

    def move(self, dx: float, dy: float) -> None:
        left, top, right, bottom = self.edges
        old_x, old_y = self.position
        x, y = min(max(old_x + dx, left), right), min(max(old_y + dy, top), bottom)
        self.position = (x, y)
        self.velocity = (x - old_x, y - old_y)


class Survival(Rules):
    """After the last life the score freezes, and the world runs on for `last_rites` ticks."""

    def __init__(self, seed: int, lives: int, ship: Ship | Sequence[Ship], last_rites: int) -> None:
        super().__init__(seed, lives)
        self.ships = tuple(ship) if isinstance(ship, Sequence) else (ship,)  # one for each seat
        self.ends_at = 0
        self._last_rites = last_rites

    @property
    def ship(self) -> Ship:
        return self.ships[0]

    @ship.setter
    def ship(self, ship: Ship) -> None:
        self.ships = (ship, *self.ships[1:])

    def step(self, controls: Input) -> Sequence[Event]:
        events = super().step(controls if self.lives else _idle(controls))
        if not self.lives and not self.game_over and self.tick == self.ends_at:
            self.game_over = True
            self.emit("game_over")
        return events

    def award(self, kind: str, where: ArrayLike, points: int) -> None:
        """Emit an event that scores `points` at each place."""
        self.emit(kind, where, points if self.lives else 0)
        event = self._events[-1]
        self.score += event.points * len(event.where)

    def lose_life(self, kind: str, where: ArrayLike) -> None:
        self.lives -= 1
        self.emit(kind, where)
        if not self.lives:
            self.ends_at = self.tick + self._last_rites
            self.emit("death", self._places)

    def next_stage(self) -> None:
        if self.lives:
            self.stage += 1
            self.emit("stage")

    def state(self) -> dict[str, Any]:
        return {"ship": self._places, "ends_at": self.ends_at, **self.own_state()}

    @property
    def _places(self) -> list[Point]:
        return [ship.position for ship in self.ships]

    @abstractmethod
    def own_state(self) -> dict[str, Any]:
        """The fields that a game adds to `state`."""


def _idle(controls: Input) -> Input:
    return Input(others=(Input(),) * len(controls.others))


def columns(name: str, pool: core.Pool, *own: str) -> dict[str, ArrayLike]:
    """A pool's motion and the named columns, as fields for the state hash."""
    return {f"{name}.{column}": pool[column] for column in ("position", "velocity", *own)}
