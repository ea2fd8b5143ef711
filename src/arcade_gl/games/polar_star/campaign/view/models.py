"""The models of the enemies and obstacles. Each fits its radius, and points toward depth 0."""

from functools import cache

import numpy as np

from arcade_gl import Mesh, colors, mesh
from arcade_gl.games.polar_star import ships
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.view.lens import GROUND
from arcade_gl.games.polar_star.fortresses import tower
from arcade_gl.games.polar_star.ships import body

Faces = list[mesh.Face]

_STEEL = mesh.Finish((0.55, 0.55, 0.68), (0.95, 0.9, 1.0))
_SOOT = mesh.Finish((0.22, 0.1, 0.16), colors.RED)
_BLOOD = mesh.Finish((0.8, 0.13, 0.2), (1.0, 0.55, 0.45))
_PLUM = mesh.Finish((0.33, 0.13, 0.55), (0.8, 0.5, 1.0))
_EYE = mesh.Finish((1.6, 1.2, 1.2), colors.WHITE)


def moved(faces: Faces, step: tuple[float, float, float]) -> Faces:
    return [
        mesh.Face(one.corners + step, one.finish, None if one.behind is None else one.behind + step)
        for one in faces
    ]


def _turned(faces: Faces, angle: float) -> Faces:
    """About the upright axis."""
    cos, sin = np.cos(angle), np.sin(angle)
    turn = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    return [
        mesh.Face(one.corners @ turn, one.finish, None if one.behind is None else one.behind @ turn)
        for one in faces
    ]


def _around(count: int, faces: Faces) -> Faces:
    return [face for step in range(count) for face in _turned(faces, 2 * np.pi * step / count)]


def _stalker() -> Faces:
    side = [
        mesh.face([(1, 1, 0), (6.5, -1, 1.2), (6, 2, 1), (1, 4.5, 0)], _PLUM),
        *body([(-7, 0, 0), (-0.5, 1, 1.3), (3, 0, 0)], _BLOOD, x=6, z=1),
    ]
    return [*body([(-3, 0, 0), (1, 1.9, 2.2), (7, 0, 0)], _STEEL), *mesh.both_sides(side)]


def _spinner() -> Faces:
    blade = [mesh.face([(1.5, 2, 0.5), (3, 8.5, 0), (-3.5, 6.5, 0), (-1.5, 2, 0.5)], _BLOOD)]
    hub = tower(6, 0, 0, [(0, -3), (4, 0.5), (2.2, 3)], _STEEL)
    return [*hub, *tower(6, 0, 0, [(2, 3), (0, 6.5)], _EYE), *_around(4, blade)]


def _manta() -> Faces:
    side = [
        mesh.face([(1.5, -5, 0.5), (8, -1.5, 1.8), (7, 3, 1.5), (1.5, 4, 0.5)], _PLUM),
        mesh.face([(8, -1.5, 1.8), (13, 4.5, 0), (7, 3, 1.5)], _BLOOD),
        *body([(-8.5, 0, 0), (-5, 0.8, 0.8), (-3, 0, 0)], _STEEL, x=2.2),
    ]
    spine = body([(-6, 0, 0), (-1, 2.8, 2.8), (4, 1, 1), (13, 0, 0)], _STEEL)
    return [*spine, *mesh.both_sides(side)]


def _lancer() -> Faces:
    fin = [mesh.face([(0.8, 1, 0), (4.5, 6, 1), (0.8, 4, 0)], _BLOOD)]
    return [*body([(-10, 0, 0), (2, 1.7, 1.8), (5, 0, 0)], _STEEL), *mesh.both_sides(fin)]


def _cruiser() -> Faces:
    hull = mesh.Finish((0.3, 0.28, 0.42), (0.85, 0.7, 1.0))
    side = [
        *body([(-15, 0, 0), (-5, 3, 3.5), (9, 3, 3.5), (13, 0, 0)], _SOOT, x=14),
        mesh.face([(4, -3, 1), (14, -1, 1), (14, 7, 1), (4, 9, 1)], _BLOOD),
        mesh.face([(16, 2, 1), (24, 11, 4), (16, 9, 1)], _PLUM),
        *body([(-13, 0.5, 0.6), (-3, 0.9, 1.1)], _STEEL, x=6.5, z=2),
    ]
    return [
        *body([(-19, 0, 0), (-6, 6, 4.5), (9, 7, 5), (15, 3, 2)], hull),
        *tower(6, 0, 4, [(4.5, 3), (3, 9), (5, 10.5), (2, 12)], _STEEL),
        *tower(4, 0, 4, [(1.6, 12), (0, 17)], _EYE),
        *mesh.both_sides(side),
    ]


def _mine() -> Faces:
    horn = body([(-6, 0, 0), (-2, 1, 1)], _STEEL)
    ball = tower(6, 0, 0, [(0, -3.4), (3.5, -1), (3.5, 1), (0, 3.6)], _SOOT)
    return [*ball, *_around(6, horn)]


def _turret() -> Faces:
    barrels = mesh.both_sides(body([(-8, 0.6, 0.7), (0, 0.8, 0.9)], _STEEL, x=1.4, z=2))
    return [
        *tower(8, 0, 0, [(6.4, GROUND), (5, -0.5)], _SOOT),
        *tower(6, 0, 0, [(4, -0.5), (3.8, 2.6), (1.6, 4.4)], _BLOOD),
        *barrels,
    ]


def _block() -> Faces:
    glass = mesh.Finish((0.3, 0.16, 0.42), (1.0, 0.5, 0.8))
    return tower(4, 0, 0, [(8.7, GROUND), (8.7, 3), (6, 5)], glass, squash=0.8)


def _sentinel() -> Faces:
    shard = moved(tower(3, 0, 0, [(0, -3), (1.8, 2), (0, 13)], _BLOOD), (0, 5, 0))
    return [*tower(4, 0, 0, [(0, 0), (3.2, 5), (0, 10)], _EYE), *_around(3, shard)]


@cache
def spire(stage: int) -> Mesh:
    """Ice on land and at sea, and at the pole an obelisk."""
    ice = mesh.Finish((0.6, 0.72, 0.9), colors.WHITE)
    if stage == 3:
        return Mesh(tower(6, 0, 0, [(7, GROUND), (6, 3), (3.5, 8), (0, 11)], ice))
    if stage == 4:
        marble = mesh.Finish((0.7, 0.62, 0.8), colors.WHITE)
        return Mesh(tower(4, 0, 0, [(8, GROUND), (8, 0), (5.2, 1), (4, 14), (0, 18)], marble))
    return Mesh(tower(5, 0, 0, [(6.8, GROUND), (5, 5), (0, 17)], ice))


def _ring() -> Faces:
    """Upright, to be flown through."""
    light = mesh.Finish((0.3, 1.6, 1.0), (0.7, 1.0, 0.9))
    spokes = [(np.sin(a), 0, np.cos(a)) for a in np.linspace(0, 2 * np.pi, 9) + np.pi / 8]
    rims = np.multiply.outer(spokes, (8.2, 9.8)).transpose(0, 2, 1)
    return [mesh.face([*rims[k], *rims[k + 1][::-1]], light) for k in range(8)]


@cache
def models() -> dict[Kind, Mesh]:
    own = {
        Kind.STALKER: _stalker,
        Kind.SPINNER: _spinner,
        Kind.MANTA: _manta,
        Kind.LANCER: _lancer,
        Kind.CRUISER: _cruiser,
        Kind.SENTINEL: _sentinel,
        Kind.MINE: _mine,
        Kind.TURRET: _turret,
        Kind.BLOCK: _block,
        Kind.RING: _ring,
    }
    classic = {Kind[kind.name]: model for kind, model in ships.ENEMIES.items()}
    return classic | {kind: Mesh(build()) for kind, build in own.items()}
