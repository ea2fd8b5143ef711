"""A gem among long crystals, which take a new formation in each phase, and are fewer."""

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import art
from arcade_gl.games.laser.campaign.view.rig import LAST, Array, Pose, spokes, toward


def spectrum(angles: ArrayLike) -> Array:
    return np.asarray(0.5 + 0.5 * np.cos(np.asarray(angles)[..., None] + (0, 2.1, 4.2)))


def _crystal(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    half = 0.94 * np.minimum((y + 0.98) / 0.5, 0.1 + 0.9 * (0.98 - y) / 1.46).clip(1e-3)
    across, depth = x / half, np.minimum(half - abs(x), 0.98 - abs(y))
    faces = np.select([across < -0.4, across < 0.4], [0.72, 0.42], 0.2)
    light = faces * np.where(y < -0.48, 1.35, 0.85 - 0.4 * y) + 0.07 * np.sin(11 * y + 3 * across)
    edges = np.minimum(np.minimum(depth, abs(abs(x) - 0.4 * half)), 4 * abs(y + 0.48))
    cover = art.smooth(-0.02, 0.02, depth)
    return cover * (light + 0.55 * art.smooth(0.06, 0, edges)), 0.92 * cover


def _cut() -> Array:
    """The triangles of a brilliant, seen from above."""
    table, star = 27 * toward(spokes(8)), 46 * toward(spokes(8, np.pi / 8))
    rim, later = 62 * toward(spokes(8)), np.roll(np.arange(8), -1)
    rings = (
        (0 * table, table, table[later]),
        (table, table[later], star),
        (table, rim, star),
        (table[later], rim[later], star),
        (rim, rim[later], star),
    )
    return np.concatenate([np.stack(corners, axis=1) for corners in rings])


_CRYSTAL, _FACETS = art.painted(_crystal, resolution=160), _cut()
PICTURES = (_CRYSTAL,)
_FACING = np.arctan2(*_FACETS.mean(axis=1).T) + np.repeat((3, 0, 0.7, -0.7, 0), 8)
_RANK, _SIDE = np.repeat(np.arange(10), 2), np.tile((-1, 1), 10)
_UNTIL = np.array((LAST, 2, LAST, 0, LAST, 1, LAST, 2, LAST, 1))[_RANK]


def _formations(time: float) -> Array:
    """For each phase, each crystal's angle, root, length and twist."""
    flap, one, odd = 0.08 * np.sin(time / 36 - 0.3 * _RANK), np.ones(20), _RANK % 2
    around = _SIDE * (_RANK + 0.5) * np.pi / 10
    wings = _SIDE * (0.95 + 0.15 * _RANK + flap), 62 * one, 235 - 15 * _RANK - 34 * odd, 0 * one
    arms = _SIDE * (np.pi / 4 + np.pi / 2 * (_RANK > 4) + 0.2 * (_RANK % 5 - 2) + flap / 2)
    cross = arms, 64 * one, 215 - 48 * abs(_RANK % 5 - 2), 0 * one
    cage = around + 0.3 * np.sin(time / 110), 165 + 22 * odd, 150 * one, 1.95 + flap
    star = _SIDE * (_RANK + 1) * np.pi / 10 + 0.6 * np.sin(time / 130)
    return np.array((wings, cross, cage, (star, 68 + 90 * flap, 175 * one, 0 * one)))


def limbs(pose: Pose) -> None:
    angles, root, length, twist = pose.by_phase(*_formations(pose.time))
    tints = (0.12, 0.16, 0.44) + 0.4 * spectrum(0.55 * _RANK + pose.time / 90)
    pose.limbs(_CRYSTAL, angles, root, length, 0.28, tints, _UNTIL, twist)


def hull(pose: Pose) -> None:
    cos, sin = np.cos(turn := pose.time / 150), np.sin(turn)
    corners = pose.centre + _FACETS @ ((cos, sin), (-sin, cos))
    facing = 0.5 - 0.5 * np.cos(_FACING - turn - 0.6 - 0.02 * pose.drag[0])
    tints = np.ones((len(corners), 2, 1, 4))
    light = (0.25 + 0.65 * facing[:, None]) * (0.55 + 0.5 * spectrum(2 * _FACING + 5 * turn))
    tints[:, :, 0, :3] = (light * (0.95, 0.9, 1.25))[:, None] * ((1.3,), (0.75,))
    pose.canvas.strips(corners[:, [[0, 0], [1, 2]]], tints * pose.tint)
    ends = corners[:, :2].reshape(-1, 2), corners[:, 1:].reshape(-1, 2)
    pose.canvas.lines(*ends, 1, pose.tint * (0.3, 0.3, 0.4, 1))
    pose.piece(art.FLARE, 90, additive=True)
