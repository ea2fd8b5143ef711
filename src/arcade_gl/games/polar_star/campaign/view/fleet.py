"""Draws the enemies and obstacles: one call for each kind."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, art, colors
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.rules.space import HORIZON
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.campaign.view.models import models, spire
from arcade_gl.games.polar_star.panel import DANGER

_FUSE_TICKS = 70  # for which a mine swells before it bursts
_FLIERS_ENLARGED = 1.3  # so that a touch that kills is plainly a touch
_SPIN = np.zeros(len(Kind))
_SPIN[[Kind.WEAVER, Kind.SPINNER, Kind.SENTINEL, Kind.MINE]] = 0.06, 0.12, 0.04, 0.03
# Those that turn the way that they fly. The rest face the player.
_STEERS = np.isin(list(Kind), (Kind.DART, Kind.STALKER, Kind.MANTA))
_WATCHES = np.isin(list(Kind), (Kind.SNIPER, Kind.TURRET))


def draw_fleet(canvas: Canvas, rules: PolarCampaign) -> None:
    pool = rules.enemies.pool
    if (pool["kind"] == Kind.TOWER).all():
        return
    kind, age, velocity = pool["kind"], pool.age + canvas.blend, pool.velocity
    plane = pool.position - velocity * (1 - canvas.blend)
    height = rules.enemies.heights
    places = lens.placed(plane, height)
    grown = np.minimum((plane[:, 1] - HORIZON) / 30, age / 12).clip(0, 1)
    size = grown * (2 - grown)

    toward = np.where(_WATCHES[kind, None], rules.ship.position - plane, (0.0, 1.0))
    # At rest a ship faces the middle of the field, and it comes about as it slows.
    lean = np.column_stack([0.15 * np.exp(-(((velocity[:, 1] + 0.15) / 0.1) ** 2)), 0 * age])
    lean[:, 1] = np.where((plane[:, 1] > 150) & (velocity[:, 1] <= 0), -0.5, 0.15)
    toward = np.where(_STEERS[kind, None], velocity + lean, toward)
    yaw = np.arctan2(toward[:, 0], -toward[:, 1]) + _SPIN[kind] * age
    roll = np.where(kind < Kind.MINE, -0.35 * velocity[:, 0], 0)
    roll = np.where(kind == Kind.RING, 0.03 * age, roll)
    rotation = np.column_stack([roll, 0 * roll, yaw])
    fuse = (kind == Kind.MINE) * (1 - (pool.lifetime - age) / _FUSE_TICKS).clip(0)
    heat = 0.3 * (1 - (rules.tick - pool["struck_at"]) / 7).clip(0) + 0.5 * fuse**2

    flying = kind <= Kind.MINE
    marks = lens.placed(plane[flying], lens.GROUND)
    reach = (2 * pool.radius * size * (1 + 1.6 * fuse))[flying]
    canvas.sprites(art.RING, marks, 1.1 * reach, color=colors.fade(DANGER, 0.55), flat=True)
    for one in map(Kind, np.flatnonzero(np.bincount(kind)).tolist()):
        if one != Kind.TOWER:
            these = kind == one
            canvas.meshes(
                spire(rules.stage) if one == Kind.SPIRE else models()[one],
                places[these],
                size=size[these] * (_FLIERS_ENLARGED if one <= Kind.MINE else 1),
                rotation=rotation[these],
                heat=heat[these],
            )
    mines = kind == Kind.MINE
    blink = size[mines] * (13 + 5 * np.sin(0.25 * age[mines]))
    canvas.sprites(art.GLOW, places[mines] + (0, 0, 1), blink, color=(2.0, 2.0, 2.0))
    _draw_lanes(canvas, plane[rules.enemies.poised], age[rules.enemies.poised])


def _draw_lanes(
    canvas: Canvas, places: NDArray[np.float32], age: NDArray[np.floating[Any]]
) -> None:
    """The lane that each is about to rush along."""
    if len(places):
        reach = np.column_stack([0 * age, np.where(places[:, 1] > 100, -110, 150)])
        rungs = np.stack([places, places + reach], axis=1)[:, :, None] + [(-4.5, 0), (4.5, 0)]
        strength = 0.4 * (1 - ((age - 90) / 41) ** 4)
        light = colors.fades(DANGER, np.multiply.outer(strength, [[1.0], [0.0]]))
        canvas.strips(rungs, light, additive=True)
