"""Enemies that come by a timetable, fly routes from a table and fire BulletML files."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Shared, core, patterns

Launch = TypeVar("Launch")


def timetable(*waves: Iterable[tuple[int, Launch]]) -> dict[int, list[Launch]]:
    """What is due at each tick, from waves of `(tick, launch)`."""
    due: dict[int, list[Launch]] = {}
    for wave in waves:
        for tick, launch in wave:
            due.setdefault(tick, []).append(launch)
    return due


@cache
def _pattern(folder: Path, name: str) -> patterns.Pattern:
    return patterns.load(folder / f"{name}.xml")


class Armoury:
    """Fires the files of a folder by name, at one `rank` but for those named in `ranks`."""

    def __init__(self, barrage: core.Barrage, folder: Path, rank: float) -> None:
        self._barrage, self._folder, self._rank = barrage, folder, rank
        self.ranks: Mapping[str, float] = {}

    def rank(self, name: str) -> float:
        return self.ranks.get(name, self._rank)

    def start(
        self, name: str, where: ArrayLike, *params: float, carrier: Any = None
    ) -> core.Emitter:
        pattern = _pattern(self._folder, name)
        return self._barrage.start(pattern, where, self.rank(name), params=params, carrier=carrier)


class Routes(Shared):
    """One table of them all, end to end. `trace(route)` gives a row of numbers for each tick."""

    def __init__(self, routes: Iterable[Hashable], trace: Callable[[Any], NDArray[Any]]) -> None:
        self._routes, self._trace = tuple(routes), trace

    @cached_property
    def _traces(self) -> list[NDArray[Any]]:
        return [self._trace(route) for route in self._routes]

    @cached_property
    def rows(self) -> NDArray[np.float32]:
        return np.concatenate(self._traces).astype(np.float32)

    @cached_property
    def spans(self) -> Mapping[Hashable, range]:
        ends = np.cumsum([0, *map(len, self._traces)]).tolist()
        return dict(zip(self._routes, map(range, ends, ends[1:]), strict=False))


class Fleet:
    """A pool whose columns include `"row": "i4"`, where each enemy's route begins."""

    def __init__(self, pool: core.Pool, routes: Routes, armoury: Armoury) -> None:
        self.pool, self.routes, self.armoury = pool, routes, armoury

    def along(self) -> NDArray[np.float32]:
        """The row of its route that each enemy has reached."""
        return np.asarray(self.routes.rows.take(self.pool["row"] + self.pool.age, axis=0))

    def arm(self, enemy: int, gun: str, *params: float) -> core.Emitter:
        """Start a pattern that goes with the enemy of that id, and ends with it."""
        return self.armoury.start(gun, (0, 0), *params, carrier=(self.pool, enemy))
