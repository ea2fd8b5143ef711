"""Beams, each of which shows the ground that it will sweep before it burns."""

from collections.abc import Iterator
from math import pi
from typing import NamedTuple

from arcade_gl import core
from arcade_gl.kit.rules import Point

WARNING_TICKS = 70
HALF_WIDTH = 2.2
THE_KEEP = -1  # as an owner


class Sweep(NamedTuple):
    """A plan for a beam from (x, 0). Its angles are degrees from straight ahead, toward +x."""

    at: int  # the tick of each round at which its warning starts
    x: float  # that of a tower, or 0 for the keep
    start: float
    end: float
    burn: int  # ticks
    hunts: bool = False  # its angles count from the line to the ship
    least_rank: float = 0.0

    def mirrored(self, side: int) -> "Sweep":
        return self._replace(x=side * self.x, start=side * self.start, end=side * self.end)


class Beam(NamedTuple):
    x: float
    start: float  # radians
    end: float
    lit_at: int  # the tick
    burn: int
    owner: int  # the id of the enemy with which it goes out

    def angle(self, tick: float) -> float:
        share = min(max((tick - self.lit_at) / self.burn, 0), 1)
        return self.start + (self.end - self.start) * share

    def touches(self, tick: int, point: Point, radius: float) -> bool:
        angle = self.angle(tick)
        aside = (point[0] - self.x) * core.cos(angle) - point[1] * core.sin(angle)
        return tick >= self.lit_at and abs(aside) < HALF_WIDTH + radius


class Beams:
    def __init__(self) -> None:
        self.all: list[Beam] = []

    def __iter__(self) -> Iterator[Beam]:
        return iter(self.all)

    def add(self, sweep: Sweep, tick: int, ship: Point, owner: int) -> None:
        ahead = core.atan2(ship[0] - sweep.x, ship[1]) if sweep.hunts else 0.0
        start, end = (ahead + degrees * pi / 180 for degrees in (sweep.start, sweep.end))
        self.all.append(Beam(sweep.x, start, end, tick + WARNING_TICKS, sweep.burn, owner))

    def step(self, tick: int, enemies: core.Pool) -> None:
        self.all = [
            beam
            for beam in self.all
            if tick <= beam.lit_at + beam.burn
            and (beam.owner == THE_KEEP or enemies.index_of([beam.owner], missing=-1)[0] >= 0)
        ]

    def clear(self) -> None:
        self.all = []
