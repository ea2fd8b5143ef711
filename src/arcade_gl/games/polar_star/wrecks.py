"""Explosions in 3D, with embers that fall to the ground."""

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, Color, art, colors, core
from arcade_gl.games.polar_star.scenery import at_height
from arcade_gl.kit.view import Blasts, Puffs

Points = NDArray[np.float32]

_FIRE = (1.0, 0.42, 0.12)


class Wrecks(Blasts):
    def __init__(self) -> None:
        super().__init__(0.42)
        self.embers = core.Particles(8192, seed=1, drag=0.025, gravity=(0, 0, -0.006))
        self.glows = Puffs(art.GLOW)
        self._chance = core.Rng(7)

    def enemy(self, where: Points, scale: float = 1.0) -> None:
        self._wreck(where, 16, colors.GOLD, _FIRE, scale)

    def cold(self, where: Points) -> None:
        """A small wreck that can't be taken for bullets."""
        self._wreck(where, 16, (0.35, 0.55, 1.0), (0.15, 0.22, 0.8), 0.7)

    def player(self, where: Points) -> None:
        self._wreck(where, 24, colors.CYAN, colors.BLUE, 1.8)

    def _wreck(self, where: Points, sparks: int, color: Color, fire: Color, scale: float) -> None:
        self.sparks.burst(where, sparks, (0.5, 1.5), (30, 55), color=color, size=1.7)
        embers = int(30 * scale**2)
        self.embers.burst(at_height(where, 0), embers, (0.1, 0.7 * scale), color=fire, size=1.3)
        self.glows.add(where, 22 * scale, fire, int(26 * scale))
        self.flares.add(where, 30 * scale, colors.mix(color, colors.WHITE, 0.6), int(14 * scale))
        self.rings.add(where, 19 * scale, color, int(24 * scale))
        self.scatter(where, colors.mix(color, fire, 0.6), 7, 0.35 * scale)

    def fortress_part(self, x: float, z: float, radius: float = 24) -> None:
        """One link in the chain of explosions, about that place on its face."""
        uniform = self._chance.uniform
        where = (x + uniform(-8, 8), 2.0, z + uniform(-8, 8))
        self.billows.add(where, radius * uniform(0.85, 1.15))
        self.embers.burst(where, 8, (0.2, 0.7), (40, 70), color=_FIRE, size=1.6)

    def fortress_heart(self, x: float, z: float, radius: float) -> None:
        """A dome of fire."""
        where, angles = (x, 2.0, z), np.radians((-80, 80, -30, 30))
        petals = np.column_stack([1.2 * np.sin(angles), 0 * angles, 0.7 * np.cos(angles)])
        self.billows.add(where + 0.62 * radius * petals, 0.7 * radius, 110, (7, 7, 3, 3))
        self.billows.add(where, radius, 130)
        self.embers.burst(where, round(radius), (1.0, 2.6), (40, 90), color=colors.GOLD, size=1.3)
        self.flares.add(where, 2 * radius, colors.WHITE, 50)
        self.rings.add((x, 0.0), 1.8 * radius, colors.ORANGE, 50)

    def step(self) -> None:
        super().step()
        self.glows.step()
        self.embers.step()

    def draw(self, canvas: Canvas) -> None:
        self.glows.draw(canvas)
        super().draw(canvas)
        canvas.sparks(self.embers)
