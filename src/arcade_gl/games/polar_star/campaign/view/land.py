"""The ground that streams past, and what stands along its sides."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, Mesh, colors, core, mesh
from arcade_gl.games.polar_star.campaign.rules.space import HORIZON, NEAR_EDGE
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.campaign.view.looks import LOOKS, Look
from arcade_gl.games.polar_star.fortresses import tower

Floats = NDArray[np.float64]

_HALF_WIDTH = 245
_NOISE = core.Rng(4).uniform(-1, 1, 3 * 64 * 32).reshape(3, 64, 32)
_PROP_LOOP = 330.0  # the distance after which the props come round again


def _lattice(look: Look, travel: float, time: float) -> tuple[Floats, Floats]:
    """The corners of the facets, by row and column, and a shade from -1 to 1 for each."""
    across, along = look.cell
    passed, into = divmod(travel, along)
    half = int(_HALF_WIDTH / across) + 1
    row = np.arange(-2, int((NEAR_EDGE - HORIZON) / along) + 3)[:, None]
    column, number = np.arange(-half, half + 1), row - int(passed)
    noise = _NOISE[:, number[:, 0] % 64, : len(column)]
    x = across * (column + look.jitter * noise[0] + look.diamonds * (number % 2) / 2)
    depth = np.maximum(HORIZON + into + along * (row + look.jitter * noise[1]), HORIZON)
    phase = number * 1.1 + x * 0.035 - time * 0.05
    z = lens.GROUND + lens.drop(depth)
    if look.swell:
        z += look.swell * (
            np.sin(phase) + 0.5 * np.sin(x * 0.09 + number * 0.5 + time * 0.03) - 0.5
        )
        shade = 0.8 * np.cos(phase + 0.6) + 0.25 * noise[2]
    else:
        shade = noise[2] * (0.75 + 0.25 * np.sin(time * 0.04 + 9 * noise[0]))
    return np.stack([x, depth, z], axis=-1), shade


def draw_ground(canvas: Canvas, stage: int, travel: float, time: float) -> None:
    look = LOOKS[stage - 1]
    corners, shade = _lattice(look, travel, time)
    if look.diamonds:
        # Every other row is set half a cell over, so a facet spans three rows.
        over = (corners[1:-1, :1, :1] > corners[:-2, :1, :1]).astype(bool)
        far, near = (np.where(over, one[:, 1:], one[:, :-1]) for one in (corners[:-2], corners[2:]))
        left, right = corners[1:-1, :-1], corners[1:-1, 1:]
        quads, shade = np.stack([far, right, left, near], axis=2), shade[1:-1, :-1]
    else:
        rows = (corners[:-1], corners[1:])
        quads = np.stack([row[:, way] for row in rows for way in np.s_[:-1, 1:]], axis=2)
        shade = shade[:-1, :-1]
    seen = abs(quads[:, :, 0, 0]) < 0.45 * (400 - quads[:, :, 0, 1]) + 1.5 * look.cell[0]
    quads, shade = quads[seen], shade[seen]
    haze = ((20 - quads[..., 1:2]) / (20 - HORIZON)).clip(0, 1) ** 1.5
    paint = np.multiply.outer(1 + 0.45 * shade, look.ground)[:, None]
    paint = paint + haze * (np.multiply(look.dusk, 0.9) - paint)
    canvas.strips(quads.reshape(-1, 2, 2, 3), paint.reshape(-1, 2, 2, 3))

    strength = 0.42 - 0.34 * haze[:, 0, 0]
    if look.swell:  # only the crests catch the light
        starts, ends, strength = quads[:, 0], quads[:, 1], strength * (0.6 - 1.2 * shade).clip(0.15)
    else:
        starts, ends = quads[:, 0].repeat(2, axis=0), quads[:, 1:3].reshape(-1, 3)
        strength = strength.repeat(2)
    canvas.lines(starts, ends, 1.1, colors.fades(look.lines, strength))


class _Props(NamedTuple):
    model: Mesh
    x: Floats
    start: Floats
    size: Floats
    rotation: Floats


def _pine() -> list[mesh.Face]:
    needles = mesh.Finish((0.02, 0.15, 0.17), (0.08, 0.6, 0.45))
    tiers = [[(7.5, 0), (2.5, 10)], [(5.5, 9), (0, 22)]]
    return [face for levels in tiers for face in tower(5, 0, 0, levels, needles)]


def _serac() -> list[mesh.Face]:
    ice = mesh.Finish((0.1, 0.24, 0.48), (0.35, 0.65, 1.0))
    return tower(5, 0, 0, [(13, 0), (10, 24), (0, 36)], ice)


def _stack() -> list[mesh.Face]:
    rock = mesh.Finish((0.1, 0.08, 0.16), (0.36, 0.27, 0.5))
    rings = [mesh.ring(5, 13, -2), mesh.ring(5, 6, 12, 2), mesh.ring(5, 0, 30, 7)]
    return mesh.loft(rings, rock) + tower(4, -10, 5, [(6, -2), (0, 11)], rock)


def _obelisk() -> list[mesh.Face]:
    stone = mesh.Finish((0.12, 0.06, 0.2), (0.6, 0.35, 0.9))
    gold = mesh.Finish((0.8, 0.5, 0.15), (1.0, 0.8, 0.4))
    return [
        *tower(4, 0, 0, [(9, 0), (9, 3), (5, 4), (3.4, 32)], stone),
        *tower(4, 0, 0, [(0, 33), (3.6, 37), (0, 44)], gold),
    ]


@cache
def _props(stage: int) -> _Props:
    build, count, nearest, scatter = (
        (_pine, 64, 116, 85), (_serac, 40, 128, 60), (_stack, 12, 126, 70), (_obelisk, 14, 122, 0),
    )[stage - 1]  # fmt: skip
    a, b, c, d = core.Rng(stage).uniform(0, 1, 4 * count).reshape(4, -1) * bool(scatter)
    index = np.arange(count)
    x = (nearest + scatter * a**1.5) * (index % 2 * 2 - 1)
    start = (index // 2 + b) * 2 * _PROP_LOOP / count
    rotation = np.column_stack([0 * d, 0 * d, 6 * d])
    return _Props(Mesh(build()), x, start, 0.9 + 0.35 * c + 0.7 * a * (build is _serac), rotation)


def draw_props(canvas: Canvas, stage: int, travel: float, clear_to: float) -> None:
    """None stands farther off than the depth `clear_to`, where the fortress is."""
    props = _props(stage)
    depth = HORIZON + (props.start + travel) % _PROP_LOOP
    grown = ((depth - clear_to) / 35).clip(0, 1)
    shown = (grown > 0) & (abs(props.x) < 0.45 * (400 - depth) + 22)
    order = shown.nonzero()[0][np.argsort(-depth[shown])]  # nearest first hides the most
    canvas.meshes(
        props.model,
        lens.placed(np.column_stack([props.x, depth])[order], lens.GROUND),
        size=(props.size * grown * (2 - grown))[order],
        rotation=props.rotation[order],
    )
