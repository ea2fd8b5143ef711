"""The five bosses. Each has a bright hull, which beams hit, in a ring that hurts.

Its limbs are harmless, so they lie dimly below the fight.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from arcade_gl import GLOW, Color, Image, art, colors, core
from arcade_gl.games.laser.campaign.rules.boss import AURA, RADIUS
from arcade_gl.games.laser.campaign.view.bosses import escapement, helios, lotus, medusa, prism
from arcade_gl.games.laser.campaign.view.rig import LAST, Pose, spokes, toward
from arcade_gl.kit.view import bullets
from arcade_gl.kit.view.blasts import THROES
from arcade_gl.kit.view.plating import Plate, plated


class Figure(NamedTuple):
    limbs: Callable[[Pose], None]
    hull: Callable[[Pose], None]
    pictures: Sequence[Image]
    color: Color


FIGURES = (
    Figure(lotus.limbs, lotus.hull, lotus.PICTURES, bullets.ROSE),
    Figure(medusa.limbs, medusa.hull, medusa.PICTURES, bullets.SKY),
    Figure(escapement.limbs, escapement.hull, escapement.PICTURES, bullets.AMBER),
    Figure(prism.limbs, prism.hull, prism.PICTURES, bullets.VIOLET),
    Figure(helios.limbs, helios.hull, helios.PICTURES, colors.ORANGE),
)


def _cracks(count: int) -> Image:
    """They run in from the rim, and fire shows through them."""

    def shade(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        rng, gap = core.Rng(5), np.ones_like(x)
        for crack in range(count):
            radii = np.linspace(1, max(0.62 - 0.09 * (count - crack), 0.14), 6)
            path = radii[:, None] * toward(2.2 + 2.4 * crack + rng.uniform(-0.11, 0.11, 6) / radii)
            gap = np.minimum(gap, art.distance_to_line(x, y, path.tolist()))
        radius = np.hypot(x, y)
        gap /= 0.35 + radius
        fire, soot = art.smooth(0.03, 0.004, gap), art.smooth(0.085, 0.025, gap)
        inside = art.smooth(1, 0.94, radius)
        return (inside * fire)[..., None] ** np.array((0.5, 1.1, 2.8)), 0.85 * soot * inside

    return art.painted(shade, resolution=160)


_CRACKS = [_cracks(count) for count in (1, 3, 5, 7)]
_FRAGMENT = plated(
    Plate([(0, 1), (-0.35, 0.3), (-0.7, -0.7), (0, -1), (0.7, -0.7), (0.2, 0.1)], colors.WHITE),
    resolution=64,
)


def draw_limbs(figure: Figure, pose: Pose, light: float) -> None:
    if pose.presence > 0.05:
        figure.limbs(pose._replace(tint=np.array((light, light, light, min(2 * pose.presence, 1)))))


def draw_hull(figure: Figure, pose: Pose, opacity: float, hurt: float) -> None:
    if pose.presence < 0.05:
        return
    if (burst := pose.since[LAST] - THROES) > 0:
        angles, flying = spokes(9), pose._replace(since=np.array([2 * burst + THROES / 2]))
        flying.parts(_FRAGMENT, (30 + 2.5 * burst) * toward(angles), 56, angles, figure.color)
        return
    pose = pose._replace(tint=np.array((1, 1, 1, opacity)))
    figure.hull(pose)
    if level := min(int(5 * pose.wear), len(_CRACKS)):
        pose.piece(_CRACKS[level - 1], 2 * RADIUS)
    heat = max(0.13 * min(hurt, 1), pose.since[LAST] / THROES)
    if heat > 0.02:
        pose.piece(GLOW, 2.6 * RADIUS, (1, 0.9, 0.8, heat), additive=True)


def draw_aura(pose: Pose, armed: float) -> None:
    """The ring that hurts, in the colour of a laser's warning."""
    pose.canvas.circles(pose.centre, AURA, (1.0, 0.6, 0.5, 0.9 * armed), line_width=2)
