"""All that flies at the ship or stands in its way, in one pool."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.games.polar_star.campaign.rules import routes
from arcade_gl.games.polar_star.campaign.rules.space import CLEARANCE
from arcade_gl.kit.rules import Armoury, Fleet


class Kind(IntEnum):
    DART = 0
    WEAVER = 1
    SNIPER = 2
    STALKER = 3
    SPINNER = 4
    MANTA = 5
    LANCER = 6
    CRUISER = 7
    SENTINEL = 8
    MINE = 9
    TOWER = 10  # a part of a fortress
    TURRET = 11  # this and those after it stand on the ground
    BLOCK = 12
    SPIRE = 13  # this and those after it can't be destroyed
    RING = 14  # to be flown through


class Build(NamedTuple):
    radius: float
    health: int
    points: int
    gun: str = ""


BUILDS = {
    Kind.DART: Build(4.5, 2, 200, "dart"),
    Kind.WEAVER: Build(5.0, 3, 200, "weaver"),
    Kind.SNIPER: Build(5.5, 14, 600, "sniper"),
    Kind.STALKER: Build(5.5, 9, 600, "stalker"),
    Kind.SPINNER: Build(7.5, 44, 1200, "spinner"),
    Kind.MANTA: Build(9.0, 30, 1200, "manta"),
    Kind.LANCER: Build(4.0, 6, 400, "lancer"),
    Kind.CRUISER: Build(16.0, 330, 5000, "cruiser"),
    Kind.SENTINEL: Build(6.0, 40, 1200),
    Kind.MINE: Build(4.5, 6, 20, "mine"),
    Kind.TOWER: Build(12.0, 1, 2000),
    Kind.TURRET: Build(5.5, 10, 600, "turret"),
    Kind.BLOCK: Build(6.5, 4, 50),
    Kind.SPIRE: Build(6.0, 1, 0),
    Kind.RING: Build(9.0, 1, 400),
}


class Launch(NamedTuple):
    kind: Kind
    route: routes.Route
    x: float
    side: int = 1  # -1 mirrors the route
    hunts: bool = False  # x counts from the ship's
    least_rank: float = 0.0
    armed: bool = True


class Enemies(Fleet):
    def __init__(self, armoury: Armoury) -> None:
        columns = {"kind": "u1", "health": "i4", "row": "i4", "stretch": "2f4", "struck_at": "i4"}
        super().__init__(core.Pool(256, columns=columns), routes.ROUTES, armoury)

    def launch(
        self, kind: Kind, route: routes.Route, x: float, side: int = 1, armed: bool = True
    ) -> int:
        """Returns its id. No stage comes near filling the pool."""
        build, (_, start_x, depth, *_) = BUILDS[kind], route.marks[0]
        self.pool.spawn(
            (0.0 if route.thrown else x + side * start_x, depth),
            kind=kind,
            radius=build.radius,
            health=build.health,
            row=self.routes.spans[route].start,
            stretch=(x if route.thrown else side, 1),
            lifetime=route.ticks,
            struck_at=-99,
        )
        newest = int(self.pool.id[-1])
        if build.gun and armed:
            self.arm(newest, build.gun, route.fires_at, side)
        return newest

    def step(self) -> None:
        pool = self.pool
        if len(pool):
            np.multiply(self.along()[:, :2], pool["stretch"], out=pool.velocity)
            pool.step()

    @property
    def heights(self) -> NDArray[np.float32]:
        return self.along()[:, 2]

    @property
    def poised(self) -> NDArray[np.bool_]:
        """Those that are about to rush along their lanes, which the picture shows."""
        kind, age = self.pool["kind"], self.pool.age
        return np.asarray(((kind == Kind.STALKER) | (kind == Kind.LANCER)) & (abs(age - 90) < 40))

    def touching(self, points: Any, radius: float) -> list[tuple[int, int]]:
        """Each point, in order, with each enemy on the plane that it touches."""
        pool = self.pool
        which, enemy = core.circle_pairs(points, radius, pool.position, pool.radius, sort=True)
        if not len(which):
            return []
        low = self.heights[enemy] < CLEARANCE
        return list(zip(which[low].tolist(), enemy[low].tolist(), strict=True))
