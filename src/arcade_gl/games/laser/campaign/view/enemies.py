"""The enemies of the waves, and what they drop."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from arcade_gl import GLOW, Canvas, Color, Image, art, colors, core
from arcade_gl.games.laser.art import DART, DART_COLOR, SPINNER, SPINNER_COLOR
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH
from arcade_gl.games.laser.campaign.rules.fleet import NAMES
from arcade_gl.games.laser.campaign.rules.plans import KINDS
from arcade_gl.kit.view.craft import FLAME, dart
from arcade_gl.kit.view.plating import spiked

_ICE, _TEAL, _SAND, _PINK = (0.7, 0.82, 1.0), (0.2, 0.95, 0.9), (1.0, 0.8, 0.5), (1.0, 0.4, 0.8)


def _hull(color: Color, *outlines: art.Points, eye: float = 0.0, resolution: int = 80) -> Image:
    """Outlines that grow brighter toward the last, with a white eye at that height."""
    fills = np.linspace(0.14, 0.42, len(outlines))
    shapes = [
        art.Shape(line, color, fill, 0.07) for line, fill in zip(outlines, fills, strict=True)
    ]
    return art.neon(*shapes, art.Shape([(0, eye)], colors.WHITE, None, 0.2), resolution=resolution)


def _pair(outline: art.Points) -> tuple[art.Points, art.Points]:
    return outline, [(-x, y) for x, y in outline]


class Look(NamedTuple):
    image: Image
    color: Color
    spin: float = 0.0  # radians a tick
    faces: bool = False  # its flight, with a flame behind; the rest face down the field


_M = art.mirrored
LOOKS = {
    "dart": Look(DART, DART_COLOR, faces=True),
    "spinner": Look(SPINNER, SPINNER_COLOR, spin=-0.09),
    "skimmer": Look(
        _hull(
            colors.GOLD,
            _M([(0, -0.7), (0.55, -0.45), (1, 0.35), (0.5, 0.1), (0.12, 0.35), (0, 1)]),
            _M([(0, -0.95), (0.22, -0.3), (0, 0.3)]),
            eye=-0.3,
        ),
        colors.GOLD,
        faces=True,
    ),
    "hawk": Look(
        _hull(
            _ICE,
            *_pair([(0.15, -0.1), (0.6, -0.75), (1, -0.3), (0.9, 0.8), (0.6, -0.1), (0.15, 0.3)]),
            _M([(0, -0.5), (0.3, -0.85), (0.24, 0.2), (0, 1)]),
            eye=0.2,
        ),
        _ICE,
    ),
    "moth": Look(
        _hull(
            colors.VIOLET,
            *_pair([(0.1, -0.05), (0.75, -0.35), (0.8, -0.8), (0.4, -0.95)]),
            *_pair([(0.1, 0), (0.85, -0.15), (1.05, 0.45), (0.8, 0.85), (0.35, 0.6)]),
            _M([(0, -0.75), (0.17, -0.1), (0.14, 0.45), (0, 0.7)]),
            eye=0.3,
        ),
        colors.VIOLET,
    ),
    "pod": Look(
        _hull(colors.ORANGE, spiked(8, 1.05, 0.68), art.regular(8, 0.48)), colors.ORANGE, spin=0.02
    ),
    "mason": Look(
        _hull(
            colors.BLUE,
            _M([(0, -0.3), (1.05, -0.3), (1.05, 0.3), (0, 0.3)]),
            *_pair([(0.6, -0.55), (0.9, -0.55), (0.9, 0.5), (0.75, 0.7), (0.6, 0.5)]),
            _M([(0, -0.7), (0.25, -0.7), (0.42, -0.4), (0.42, 0.4), (0.2, 0.65), (0, 0.65)]),
            art.regular(4, 0.28),
            resolution=112,
        ),
        colors.BLUE,
    ),
    "warden": Look(
        _hull(_TEAL, spiked(4, 1.1, 0.55), art.regular(12, 0.6), art.regular(4, 0.42)),
        _TEAL,
        spin=0.012,
    ),
    "lancer": Look(
        _hull(
            _PINK,
            *_pair([(0.2, -0.5), (0.75, -0.9), (0.62, 0.2), (0.25, 1.05), (0.32, 0.1)]),
            _M([(0, -0.9), (0.3, -0.25), (0, 0.55)]),
            eye=-0.2,
        ),
        _PINK,
    ),
    "galleon": Look(
        _hull(
            _SAND,
            _M([(0, -0.5), (0.7, -0.65), (1.08, -0.2), (1.0, 0.35), (0.55, 0.15), (0, 0.4)]),
            *_pair([(0.5, -0.9), (0.68, -0.75), (0.72, 0.45), (0.6, 0.8), (0.46, 0.45)]),
            _M([(0, -0.8), (0.22, -1), (0.34, -0.3), (0.28, 0.6), (0, 1.05)]),
            art.regular(6, 0.24),
            resolution=144,
        ),
        _SAND,
    ),
}
# Each stage has darts of its own, with their own second gun.
_DARTS = (DART, *map(dart, (_PINK, _ICE, colors.GREEN, colors.VIOLET)))
_IN_FILE = (0.78, 0.78, 0.78)  # a file of fast ships flickers if they are bright
_CHEVRON = art.neon(
    art.Shape([(-0.5, -0.9), (0.5, 0), (-0.5, 0.9)], fill=None, width=0.3), resolution=48
)
# It is square, like no bullet.
_UPGRADE = art.neon(
    art.Shape([(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)], colors.CYAN, 0.4, 0.16),
    art.Shape([(-0.45, 0), (0, -0.45), (0.45, 0)], colors.WHITE, None, 0.22),
    art.Shape([(-0.45, 0.5), (0, 0.05), (0.45, 0.5)], colors.WHITE, None, 0.22),
    resolution=64,
)


def draw_enemies(canvas: Canvas, pool: core.Pool, stage: int, time: float) -> None:
    for number in np.flatnonzero(np.bincount(pool["kind"])):
        own, name = pool["kind"] == number, NAMES[number]
        look, size = LOOKS[name], 2.1 * KINDS[name].radius
        places, velocity = pool.position[own], pool.velocity[own]
        if look.faces:
            canvas.sprites(
                FLAME, places, 17, stretch=(1, 6), color=(1.0, 0.4, 0.12),
                velocity=velocity, face=True, additive=True,
            )  # fmt: skip
            image = _DARTS[stage - 1] if name == "dart" else look.image
            canvas.sprites(image, places, size, velocity=velocity, face=True, color=_IN_FILE)
            continue
        angle = pool.id[own] + look.spin * time if look.spin else -0.08 * velocity[:, 0]
        beat = 1 - 0.16 * (name == "moth") * (1 + np.sin(0.2 * time))
        canvas.sprites(look.image, places, size, velocity=velocity, angle=angle, stretch=(beat, 1))
        # It glows hotter as it is worn down.
        heat = colors.fades(colors.ORANGE, 1 - pool["health"][own] / KINDS[name].health)
        canvas.sprites(GLOW, places, size, color=heat, velocity=velocity, additive=True)
    _draw_warnings(canvas, pool, time)


def draw_upgrades(canvas: Canvas, pool: core.Pool, time: float) -> None:
    places, velocity, pulse = pool.position, pool.velocity, time / 40 % 1
    halo = colors.fade(colors.CYAN, 1 - pulse)
    canvas.sprites(art.RING, places, 34 + 50 * pulse, color=halo, velocity=velocity, additive=True)
    canvas.sprites(_UPGRADE, places, 31 - 4 * pulse, velocity=velocity)


def _draw_warnings(canvas: Canvas, pool: core.Pool, time: float) -> None:
    """Arrows run in from the edge where something is about to enter beside the ship."""
    x, y = pool.position.T
    waiting = (pool["seen"] == 0) & (y > 0.75 * HEIGHT) & (y < HEIGHT)
    for edge, inward in (0, 1), (WIDTH, -1):
        if len(coming := y[waiting & ((x - edge) * inward < 0)]):
            order = np.arange(4)
            places = np.column_stack((edge + inward * (16 + 20 * order), np.full(4, coming[0])))
            tint = colors.fades(colors.GOLD, 0.55 + 0.45 * np.sin(0.25 * time - order))
            canvas.sprites(_CHEVRON, places, 26, flip=inward < 0, color=tint, additive=True)
