"""The four fortresses, each as many copies of a few pieces, so that it can come apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from arcade_gl import Color, Mesh, colors, mesh
from arcade_gl.games.polar_star.campaign.rules.plans import CORE_RANGE
from arcade_gl.games.polar_star.campaign.view.models import moved
from arcade_gl.games.polar_star.fortresses import Style, style, tower, windows

GUN_HEIGHT = 30.0  # of a tower
TO_THE_END = 9  # for a piece that stands until the core is hit


class Model:
    """A standing piece is drawn with only its front, which halves its triangles."""

    def __init__(self, faces: list[mesh.Face], turns: bool = False) -> None:
        self.whole = Mesh(faces)
        self.standing = self.whole if turns else Mesh(filter(_looks_forward, faces))


def _looks_forward(face: mesh.Face) -> bool:
    if face.behind is None:
        return True
    normal = np.cross(face.corners, np.roll(face.corners, -1, axis=0)).sum(axis=0)
    normal *= np.sign(normal @ (face.corners[0] - face.behind))
    return bool(normal[1] > 0.01 * np.linalg.norm(normal))


class Piece(NamedTuple):
    model: Model
    x: float
    y: float
    z: float
    falls_in: int = TO_THE_END  # the phase, from 0
    size: float = 1.0
    roll: float = 0.0
    orbit: float = 0.0  # radians a tick about the keep's gun, upright
    spin: float = 0.0  # about its own upright axis
    sway: float = 0.0  # up and down


@dataclass(frozen=True)
class Design:
    lamp: Color
    halo: float  # the width of a glow behind the keep
    gun_height: float  # of the keep
    pieces: list[Piece]
    shaft: Model  # of a tower
    head: Model
    plate: Model


def _box(
    width: float, low: float, high: float, finish: mesh.Finish, y: float = 0
) -> list[mesh.Face]:
    """`width` to each side, with its face at depth `y`."""
    corners = [(width, y), (width, y - 12), (-width, y - 12), (-width, y)]
    return mesh.loft([[(x, depth, z) for x, depth in corners] for z in (low, high)], finish)


def _upright(rings: list[tuple[float, float]], sides: int, finish: mesh.Finish) -> list[mesh.Face]:
    """A boss that faces the player. Rings are (radius, depth)."""
    return mesh.loft([mesh.ring(sides, radius, y)[:, (0, 2, 1)] for radius, y in rings], finish)


def _both(pieces: list[Piece]) -> list[Piece]:
    return pieces + [one._replace(x=-one.x, roll=-one.roll) for one in pieces if one.x]


def _gallery(look: Style) -> Piece:
    """The trench along which the core runs."""
    reach = CORE_RANGE + 12
    slot = [(-reach, 0.2, -1), (reach, 0.2, -1), (reach, 0.2, 13), (-reach, 0.2, 13)]
    dark = mesh.face(slot, mesh.Finish((0.03, 0.01, 0.04), look.lamp.trim))
    lamps = windows(-reach, reach, 0.2, 15, 19, look)
    return Piece(Model([*_box(reach + 4, -4, 18, look.dark), dark, *lamps]), 0, -13, 0)


def _bastion(look: Style) -> Iterator[Piece]:
    course = Model([*_box(8, 0, 11, look.wall), *windows(-3.5, 3.5, 0.2, 6, 2, look)])
    merlon = Model(_box(2.6, 0, 5, look.dark))
    drum = Model(
        [
            *tower(8, 0, 0, [(14, 0), (15.5, 16)], look.wall),
            *windows(-3, 3, 14, 7, 2, look),
        ]
    )
    cone = Model(tower(8, 0, 0, [(19, 0), (7, 11), (0, 30)], look.dark))
    rose = Model(
        [*_upright([(15, 0), (12, 4)], 8, look.dark), *_upright([(6, 4), (0, 8)], 8, look.lamp)]
    )
    side = []
    for bay, courses in enumerate((6, 5, 4, 3, 3, 2, 3, 3, 0, 0, 3, 3)):
        x, foot = 16 * bay, 18 if bay < 5 else -4
        for level in range(courses):
            falls_in = TO_THE_END if (bay < 2 and level < 4) or level < 1 else int(bay < 4)
            side.append(Piece(course, x, -15, foot + 11 * level, falls_in))
        for step in (-4, 4)[not bay : 2 * bool(courses)]:
            side.append(Piece(merlon, x + step, -15, foot + 11 * courses, int(bay < 4)))
    for x, y, size, drums, falls_in in (
        (136, -16, 1.15, 3, 0),
        (98, -42, 0.85, 5, 1),
        (52, -44, 0.7, 7, TO_THE_END),
    ):
        for level in range(drums + 1):
            model, fate = cone if level == drums else drum, falls_in if level > 1 else TO_THE_END
            side.append(Piece(model, x, y, 16 * size * level - 4, fate, size))
    yield from _both(side)
    yield Piece(rose, 0, -15, 46)


def _lighthouse(look: Style) -> Iterator[Piece]:
    column = Model(tower(6, 0, 0, [(8.6, 0), (8.6, 18)], look.wall))
    point = Model(tower(6, 0, 0, [(8.6, 0), (7, 8), (0, 21)], look.wall))
    prism = Model(tower(4, 0, 0, [(0, -7), (3.4, 0), (0, 7)], look.lamp))
    storey = Model(
        [
            *tower(8, 0, 0, [(22, 0), (19, 11), (22, 12), (22, 14)], look.dark),
            *windows(-5, 5, 19.6, 5, 4, look),
        ]
    )
    cage = [face for x in (-10, 10) for face in tower(4, x, 0, [(1.5, 0), (1.5, 16)], look.wall)]
    lantern = Model([*cage, *tower(8, 0, 0, [(17, 16), (6, 23), (0, 34)], look.dark)])
    side = []
    for pipe, columns in enumerate((1, 2, 2, 3, 3, 4, 3, 2, 3, 1)):
        lean, x = 0.05 + 0.035 * pipe, 27 + 13.2 * pipe
        for level in range(columns + 1):
            along, falls_in = (
                18 * level - 5 + 9 * (pipe % 2) - 9 * (pipe > 3) * (pipe % 2),
                int(pipe < 4),
            )
            place = (
                x + along * np.sin(lean),
                -26 - 9 * (pipe % 2),
                along * np.cos(lean) + 9 * (pipe < 4),
            )
            model = point if level == columns else column
            fate = falls_in if level and pipe not in (1, 5) else TO_THE_END
            side.append(Piece(model, *place, fate, roll=lean))
    yield from _both(side)
    for level in range(3):
        yield Piece(
            storey, 0, -36, 18 + 14 * (level - 0.07 * level * (level - 1)), size=1 - 0.14 * level
        )
    yield Piece(lantern, 0, -30, 54)
    for step in range(10):
        yield _orbiting(prism, 30, step / 10, 60, -8, 1 if step % 2 else TO_THE_END, 0.008)


def _orbiting(
    model: Model, radius: float, turn: float, hub: float, y: float, falls_in: int, orbit: float,
    size: float = 1.0,
) -> Piece:  # fmt: skip
    angle = 2 * np.pi * turn
    x, z = radius * np.sin(angle), hub + radius * np.cos(angle)
    return Piece(model, x, y, z, falls_in, size, angle, orbit)


def _leviathan(look: Style) -> Iterator[Piece]:
    hoops = [mesh.ring(6, radius, x)[:, (2, 1, 0)] for radius, x in ((9, -7), (12.5, 0), (9, 7))]
    fin = mesh.face([(-5, 0, 10), (2, 0, 25), (5, 0, 10)], look.dark)
    coil = Model([*mesh.loft(hoops, look.wall), fin, *windows(0, 0, 11.2, -0.4, 1, look)])
    eye = [(9, 13.5, 9), (23, 9, 16), (21, 9.6, 9), (12, 12.8, 6)]
    brow = mesh.loft(
        [mesh.ring(4, 7, 12, 17, 2), mesh.ring(4, 4, 26, 30), mesh.ring(4, 0, 44, 33)], look.dark
    )
    skull = Model([
        *tower(6, 0, -4, [(27, -2), (31, 8), (22, 22), (7, 30)], look.wall, 0.55),
        *mesh.both_sides([mesh.face(eye, look.lamp), *brow]),
        *tower(4, 0, 4, [(5, 20), (0, 42)], look.dark),
    ])  # fmt: skip
    jaw = Model(tower(6, 0, -4, [(14, -10), (25, -2), (27, 3)], look.dark, 0.55))
    ivory = mesh.Finish((0.9, 0.85, 0.75), colors.WHITE)
    fang = Model(tower(4, 0, 0, [(2.6, 0), (0, 9)], ivory))
    side = []
    for middle, reach, high, y, count, size, falls_in in (
        (132, 32, 52, -14, 11, 1.05, 0), (72, 27, 72, -44, 14, 0.95, 1),
    ):  # fmt: skip
        for angle in np.linspace(-1.5, 1.5, count):
            x, z = middle + reach * np.sin(angle), high * np.cos(angle) - 2
            roll = np.arctan2(high * np.sin(angle), reach * np.cos(angle))
            fate = falls_in if -0.75 + 0.4 * falls_in < angle < 1.2 else TO_THE_END
            side.append(Piece(coil, x, y, z, fate, size, roll, sway=3.0 * np.cos(angle)))
    side += [Piece(fang, x, -11, 50, int(x < 15), 1.4 if x > 15 else 1, np.pi) for x in (4, 11, 19)]
    side += [Piece(fang, x, -11, 30, sway=-2.0) for x in (7.5, 15, 22)]
    yield from _both(side)
    yield Piece(skull, 0, -24, 50)
    yield Piece(jaw, 0, -22, 28, sway=-2.0)


def _eclipse(look: Style) -> Iterator[Piece]:
    hub = 52.0
    night = mesh.Finish((0.02, 0.015, 0.04), (0.3, 0.2, 0.3))
    disc = Model(_upright([(27, 0), (22, 7), (11, 11), (0, 12)], 14, night))
    blade = Model(tower(4, 0, 0, [(0, -7), (6.5, 0), (0, 24)], look.wall, 0.4))
    ray = Model(tower(4, 0, 0, [(0, -4), (3, 0), (0, 11)], look.lamp, 0.4))
    link = Model([*_box(8.5, -3, 3, look.dark), *windows(-4, 4, 0.2, -0.4, 3, look)])
    slab = Model([*tower(4, 0, 0, [(13, 0), (12, 19)], look.wall), *windows(0, 0, 9.2, 9, 1, look)])
    cap = Model(tower(4, 0, 0, [(0, 1), (9, 8), (0, 23)], look.lamp), turns=True)
    yield Piece(disc, 0, -22, hub)
    for model, radius, count, y, falls_in, orbit, size in (
        (ray, 31, 18, -16, TO_THE_END, 0.006, 1.0), (link, 48, 16, -24, 1, -0.003, 1.0),
        (blade, 62, 18, -34, TO_THE_END, 0.002, 1.15), (link, 98, 26, -40, 0, -0.0012, 1.2),
        (blade, 112, 26, -52, 2, 0.0008, 1.3),
    ):  # fmt: skip
        for step in range(count):
            yield _orbiting(model, radius, step / count, hub, y, falls_in, orbit, size)
    side = []
    for x, slabs in ((92, 1), (116, 2), (140, 3), (164, 4)):
        side += [
            Piece(slab, x, -20, 19 * level - 4, 2 * (x < 130) if level > 1 else TO_THE_END)
            for level in range(slabs)
        ]
        side.append(Piece(cap, x, -20, 19 * slabs - 4, 2 * (x < 130), 0.7, spin=0.02, sway=1.5))
    yield from _both(side)


_ARMOUR = mesh.Finish((0.62, 0.16, 0.24), (1.0, 0.75, 0.7))


def _barrel(look: Style, x: float, length: float) -> list[mesh.Face]:
    _, muzzle, *sides = _upright([(2.4, 0), (1.8, length)], 4, look.dark)
    return moved([*sides, replace(muzzle, finish=look.lamp)], (x, 0, 0))


def _cannon(look: Style) -> list[mesh.Face]:
    cupola = tower(6, 0, 0, [(12, -4), (10, 4), (0, 9)], _ARMOUR)
    return cupola + mesh.both_sides(_barrel(look, 3.5, 15))


def _mirror(look: Style) -> list[mesh.Face]:
    dish = _upright([(3, -6), (13, 3), (11, 3.5)], 6, _ARMOUR)
    return moved(dish + _upright([(6.5, 3.6), (0, 9)], 6, look.lamp), (0, 0, 4))


def _serpent(look: Style) -> list[mesh.Face]:
    horn = mesh.loft([mesh.ring(4, 3, 5, 5), mesh.ring(4, 0, 17, 12)], _ARMOUR)
    eye = mesh.face([(2, 8.5, 4), (7, 6, 6.5), (6, 7, 3)], look.lamp)
    snout = _upright([(5, -8), (10, 0), (7, 7), (4, 15)], 6, _ARMOUR)
    return [*snout, *mesh.both_sides([*horn, eye]), *_barrel(look, 0, 16)]


def _pyramid(look: Style) -> list[mesh.Face]:
    stone = tower(4, 0, 0, [(8, -4), (15, -2), (0, 19)], _ARMOUR)
    return stone + moved(_upright([(3.6, 6), (0, 12)], 8, look.lamp), (0, 0, 3))


# What builds each and its towers' heads, its colours, the height of its gun, and its towers' sides.
_PLANS = (
    (_bastion, _cannon, ((0.17, 0.15, 0.34), (0.75, 0.35, 0.95), colors.GOLD), 46, 8),
    (_lighthouse, _mirror, ((0.12, 0.24, 0.42), colors.CYAN, (0.6, 0.95, 1.0)), 60, 6),
    (_leviathan, _serpent, ((0.09, 0.22, 0.24), (0.2, 0.9, 0.7), (1.0, 0.45, 0.15)), 41, 6),
    (_eclipse, _pyramid, ((0.3, 0.17, 0.34), (1.0, 0.72, 0.35), (1.0, 0.7, 0.3)), 52, 4),
)


@cache
def design(stage: int) -> Design:
    build, head, palette, gun_height, sides = _PLANS[stage - 1]
    look = style(*palette)
    return Design(
        look.lamp.trim,
        {_lighthouse: 80, _eclipse: 140}.get(build, 0),
        gun_height,
        [_gallery(look), *build(look)],
        shaft=Model(tower(sides, 0, 0, [(10.5, 0), (8.5, 10)], look.dark)),
        head=Model(head(look), turns=True),
        plate=Model(tower(4, 0, 0, [(5, 0), (4.2, 8)], _ARMOUR, 0.4)),
    )
