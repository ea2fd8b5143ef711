"""The four fortresses. Each is centred on x = 0, with its face just behind depth 0."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from arcade_gl import Color, Mesh, colors, mesh

HEIGHT = 88.0  # how far it must sink to be hidden by the horizon
_FOOT = -16.0


class Style(NamedTuple):
    wall: mesh.Finish
    dark: mesh.Finish
    lamp: mesh.Finish


def style(wall: Color, trim: Color, lamp: Color) -> Style:
    return Style(
        mesh.Finish(wall, colors.mix(wall, trim, 0.8)),
        mesh.Finish(colors.mix(wall, colors.NIGHT, 0.55), colors.mix(wall, trim, 0.4)),
        mesh.Finish(tuple(2 * channel for channel in lamp), lamp),
    )


def tower(
    sides: int,
    x: float,
    y: float,
    levels: Sequence[tuple[float, float]],
    finish: mesh.Finish,
    squash: float = 1,
) -> list[mesh.Face]:
    """Levels are (radius, height)."""
    return mesh.loft([mesh.ring(sides, radius, z, x, y, squash) for radius, z in levels], finish)


def windows(
    left: float, right: float, y: float, z: float, count: int, look: Style
) -> list[mesh.Face]:
    return [
        mesh.Face(
            np.array([(-0.7, 0, 0), (0.7, 0, 0), (0.7, 0, 0.9), (-0.7, 0, 0.9)]) + (x, y, z),
            look.lamp,
            behind=np.array((x, y - 1, z)),
        )
        for x in np.linspace(left, right, count)
    ]


def _block(
    width: float, front: float, low: float, high: float, finish: mesh.Finish
) -> list[mesh.Face]:
    """A slab with cut corners, `width` to each side."""

    def level(z: float) -> list[tuple[float, float, float]]:
        corners = [(width - 7, front), (width, front - 7), (width, front - 24)]
        return [(x, y, z) for x, y in corners] + [(-x, y, z) for x, y in reversed(corners)]

    return mesh.loft([level(low), level(high)], finish)


def _gatehouse(look: Style) -> list[mesh.Face]:
    """The wall that every fortress has, with the trench along which the core runs."""
    trench = [(-57, -3.8, -6), (57, -3.8, -6), (57, -3.8, 6), (-57, -3.8, 6)]
    ribs = [
        rib
        for x in (14, 42)
        for rib in tower(4, x, -5, [(4, 7), (4, 14), (0, 19)], look.dark, squash=0.6)
    ]
    return [
        *_block(72, -4, _FOOT, 13, look.wall),
        mesh.face(trench, mesh.Finish((0.03, 0.01, 0.04), look.lamp.trim)),
        *windows(-61, 61, -3.7, 9, 27, look),
        *mesh.both_sides(ribs),
    ]


def _citadel(look: Style) -> list[mesh.Face]:
    side = [
        *tower(6, 82, -14, [(19, _FOOT), (15, 16), (18, 20), (18, 25), (9, 30)], look.wall),
        *tower(6, 82, -14, [(6, 30), (4, 42), (0, 58)], look.dark),
        *windows(76, 88, 1.8, 22, 4, look),
        *tower(6, 113, -22, [(15, _FOOT), (11, 6), (13, 9), (0, 30)], look.dark),
        *tower(4, 44, -20, [(9, 13), (7, 36), (9, 39), (0, 54)], look.wall),
    ]
    return [
        *_block(56, -14, 13, 24, look.dark),
        *windows(-32, 32, -13.7, 19, 13, look),
        *tower(8, 0, -30, [(30, 24), (22, 36), (25, 39), (25, 42), (12, 48)], look.wall, 0.6),
        *windows(-7, 7, -15.9, 40, 5, look),
        *tower(4, 0, -30, [(0, 47), (6, 53), (0, 62)], look.lamp),
        *mesh.both_sides(side),
    ]


def _ziggurat(look: Style) -> list[mesh.Face]:
    faces = []
    for step in range(4):
        width, front, low = 62 - 13 * step, -9 - 5 * step, 13 + 9 * step
        faces += _block(width, front, low, low + 9, look.dark if step % 2 else look.wall)
        faces += windows(10 - width, width - 10, front + 0.3, low + 4.5, 15 - 3 * step, look)
    side = [
        *tower(4, 96, -20, [(42, _FOOT), (9, 30)], look.wall, 0.7),
        *tower(4, 96, -20, [(0, 32), (7, 40), (0, 54)], look.lamp),
    ]
    return [*faces, *tower(4, 0, -34, [(14, 49), (0, 62)], look.lamp), *mesh.both_sides(side)]


def _crown(look: Style) -> list[mesh.Face]:
    side = []
    for x, lean, top in ((24, 4, 56), (48, 12, 50), (74, 20, 56), (98, 26, 32)):
        rings = [mesh.ring(5, 13, _FOOT, x, -18), mesh.ring(5, 11, top * 0.4, x + lean * 0.3, -18)]
        side += mesh.loft(
            [*rings, mesh.ring(5, 0, top, x + lean, -18)], look.dark if x == 48 else look.wall
        )
    gem = tower(6, 0, -20, [(0, 22), (10, 38), (0, 60)], look.lamp)
    return [
        *tower(6, 0, -20, [(18, 13), (12, 20), (16, 25)], look.dark),
        *gem,
        *mesh.both_sides(side),
    ]


def _dome(look: Style) -> list[mesh.Face]:
    arc = np.linspace(0, 1.35, 5)
    levels = list(zip(60 * np.cos(arc), 13 + 38 * np.sin(arc), strict=True))
    side = [
        *tower(8, 92, -16, [(22, _FOOT), (22, 6), (14, 14), (6, 17)], look.wall),
        *tower(6, 92, -16, [(3, 17), (3, 36), (14, 42), (3, 45)], look.dark),
        *tower(4, 92, -16, [(0, 45), (4, 50), (0, 58)], look.lamp),
        *windows(86, 98, 4.6, 2, 4, look),
    ]
    return [
        *tower(14, 0, -30, levels, look.wall, 0.42),
        *tower(6, 0, -30, [(9, 50), (9, 53), (0, 62)], look.lamp),
        *mesh.both_sides(side),
    ]


_DESIGNS: tuple[tuple[Callable[[Style], list[mesh.Face]], Style], ...] = (
    (_citadel, style((0.17, 0.15, 0.34), colors.MAGENTA, colors.GOLD)),
    (_ziggurat, style((0.1, 0.18, 0.32), colors.CYAN, (0.5, 1.0, 0.9))),
    (_crown, style((0.2, 0.13, 0.24), colors.ORANGE, (1.0, 0.3, 0.25))),
    (_dome, style((0.2, 0.17, 0.26), colors.GOLD, (0.4, 0.8, 1.0))),
)


def fortress(stage: int) -> Mesh:
    return _build((stage - 1) % len(_DESIGNS))


@cache
def _build(design: int) -> Mesh:
    build, look = _DESIGNS[design]
    return Mesh([*_gatehouse(look), *build(look)])
