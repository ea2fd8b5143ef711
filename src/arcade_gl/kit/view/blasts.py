"""All that flies from a kill: fireballs, a flash, a shock ring, sparks and wreckage."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Canvas, Color, art, colors, core
from arcade_gl.kit.view.billows import Billows
from arcade_gl.kit.view.fireballs import Fireballs
from arcade_gl.kit.view.puffs import Puffs

THROES = 78  # ticks from a boss's last hit to the big blast in the sound "boss_down"
_SHARD = art.neon(art.Shape([(0, -1), (0.6, 0.7), (-0.5, 0.3)], width=0.25), resolution=32)
_FINALE = np.array([(0, 0, 140), (-70, -35, 95), (60, -50, 85), (75, 40, 100), (-45, 55, 90)])


class Blasts:
    """`unit` scales sizes from a field 480 high, and `pace` times from 60 ticks a second."""

    def __init__(self, unit: float = 1.0, pace: float = 1.0) -> None:
        self.sparks = core.Particles(2048, drag=0.045 / pace)
        self.fireballs = Fireballs(unit, pace)
        self.rings = Puffs(art.RING, flat=True)
        self.flares = Puffs(art.FLARE)
        self.billows = Billows()
        self._shards = core.Pool(128, columns={"color": "3f4"})
        self._rng = core.Rng(1)
        self.unit, self._pace = unit, pace

    def step(self) -> None:
        for cosmetic in (
            self.sparks,
            self.fireballs,
            self.rings,
            self.flares,
            self.billows,
            self._shards,
        ):
            cosmetic.step()

    def burst(self, where: ArrayLike, color: Color, power: float = 1.0) -> None:
        """A flash, a shock ring, sparks and wreckage at each point."""
        points, reach, pace = np.atleast_2d(where), self.unit * power, self._pace
        slow = power**0.5
        speed = self.unit * slow / pace
        self.flares.add(
            points, 46 * reach, colors.mix(color, colors.WHITE, 0.6), round(11 * pace * slow)
        )
        self.rings.add(points, 32 * reach, color, round(20 * pace * slow))
        self.sparks.burst(
            points,
            round(22 * power),
            (0.8 * speed, 4.5 * speed),
            (round(18 * pace), round(42 * pace)),
            color=color[:3],
            size=2.6 * self.unit,
        )
        self.scatter(points, color, round(4 * power), speed)

    def scatter(self, where: ArrayLike, color: Color, count: int, speed: float) -> None:
        """So many pieces of wreckage from each point."""
        origins, pace = np.repeat(where, count, axis=0)[: self._shards.room], self._pace
        self._shards.spawn(
            origins,
            velocity=self._rng.uniform(-2 * speed, 2 * speed, origins.size).reshape(-1, 2),
            radius=self._rng.uniform(2.0, 4.5, len(origins)) * self.unit,
            drag=0.03 / pace,
            lifetime=round(40 * pace),
            color=color[:3],
        )

    def finale(self, where: ArrayLike, color: Color) -> None:
        """The end of a boss, at one point."""
        places, radii = where + self.unit * _FINALE[:, :2], self.unit * _FINALE[:, 2]
        self.billows.add(places, radii, 120, (0, 4, 7, 10, 6))
        self.burst(where, color, 7)

    def draw(self, canvas: Canvas) -> None:
        self.billows.draw(canvas)
        self.fireballs.draw(canvas)
        shards = self._shards
        canvas.sprites(
            _SHARD,
            shards.position,
            2 * shards.radius,
            velocity=shards.velocity,
            angle=shards.id
            + (shards.age + canvas.blend) * (shards.id % 5 - 2.5) * 0.12 / self._pace,
            color=colors.fades(shards["color"], 2 - 2 * shards.age / shards.lifetime),
            additive=True,
        )
        self.rings.draw(canvas)
        self.flares.draw(canvas)
        canvas.sparks(self.sparks)
