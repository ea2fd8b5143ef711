"""The ships' models. Each points toward depth 0 and fits a radius of about 5."""

from arcade_gl import Mesh, colors, mesh
from arcade_gl.games.polar_star.rules import Kind

Section = tuple[float, float, float]  # depth, half the width, height


def body(
    sections: list[Section], finish: mesh.Finish, x: float = 0, z: float = 0
) -> list[mesh.Face]:
    diamonds = [
        [(x - width, y, z), (x, y, z + height), (x + width, y, z), (x, y, z - height / 2)]
        for y, width, height in sections
    ]
    return mesh.loft(diamonds, finish)


def _player() -> Mesh:
    hull = mesh.Finish((0.8, 0.88, 1.0), (0.75, 0.95, 1.0))
    wing = mesh.Finish((0.12, 0.3, 0.8), colors.CYAN)
    canopy = mesh.Finish((1.3, 0.8, 0.2), colors.GOLD)
    side = [
        mesh.face([(0.9, -2.2, 0), (6.2, 3.2, -0.3), (5.8, 4.4, -0.3), (1.2, 3.2, 0)], wing),
        mesh.face([(1.2, 1.4, 0.5), (2.4, 4.6, 3), (2.4, 5.4, 3), (1.2, 4, 0.5)], wing),
        *body([(-1, 0, 0), (3, 0.45, 0.5), (5, 0, 0)], hull, x=6, z=-0.3),
    ]
    return Mesh(
        [
            *body([(-7.5, 0, 0), (0, 1.7, 1.5), (4.4, 1.3, 1.0)], hull),
            *body([(-3.6, 0, 0), (-0.8, 0.8, 1.1), (1.2, 0, 0)], canopy, z=1.0),
            *mesh.both_sides(side),
        ]
    )


def _dart() -> Mesh:
    hull = mesh.Finish((0.85, 0.16, 0.2), (1.0, 0.6, 0.4))
    wing = mesh.Finish((0.4, 0.05, 0.12), colors.RED)
    side = [
        mesh.face([(1, -0.5, 0), (5.8, -1, 1), (3.6, 4, 0.4), (1, 3, 0)], wing),
        mesh.face([(5.8, -1, 1), (4.6, -6, 0), (3.9, -0.8, 0.6)], hull),
    ]
    return Mesh([*body([(-5, 0, 0), (1, 2, 2.4), (5, 0, 0)], hull), *mesh.both_sides(side)])


def _weaver() -> Mesh:
    saucer = [mesh.ring(6, 2, -1.2), mesh.ring(6, 5.6, 0), mesh.ring(6, 2.6, 1.6)]
    dome = [mesh.ring(6, 2.2, 1.6), mesh.ring(6, 0, 4)]
    return Mesh(
        [
            *mesh.loft(saucer, mesh.Finish((0.45, 0.12, 0.6), colors.MAGENTA)),
            *mesh.loft(dome, mesh.Finish((1.3, 0.8, 1.3), colors.WHITE)),
        ]
    )


def _sniper() -> Mesh:
    hull = mesh.Finish((0.62, 0.6, 0.72), colors.WHITE)
    pod = mesh.Finish((0.4, 0.06, 0.14), colors.RED)
    side = [
        *body([(-6.5, 0, 0), (1.5, 1.2, 2.2), (4, 0, 0)], pod, x=4.3),
        mesh.face([(1, -0.6, 0.5), (4, 0, 0.5), (4, 2, 0.5), (1, 1.6, 0.5)], pod),
    ]
    return Mesh([*body([(-3, 0, 0), (0.5, 2.3, 3.8), (3.5, 0, 0)], hull), *mesh.both_sides(side)])


PLAYER = _player()
ENEMIES = {Kind.DART: _dart(), Kind.WEAVER: _weaver(), Kind.SNIPER: _sniper()}
