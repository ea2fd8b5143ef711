"""The three bosses: a head, armoured joints, the bones that broken ones leave, and a spine."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from arcade_gl import GLOW, Canvas, Color, Image, colors, core
from arcade_gl.games.side.campaign.view.fleet import IRON, IVORY, STEEL
from arcade_gl.kit.view.plating import Plate, both, disc, pair, plated, spiked


class Figure(NamedTuple):
    """All face left."""

    head: Image
    jaw: Image  # the lower. It is hinged at the middle of the head, and mirrored above
    joint: Image
    bone: Image
    color: Color
    steers: bool = True  # its head points away from its first joint


def _large(*plates: Plate) -> Image:
    return plated(*plates, reach=2.1, resolution=176)


def _small(*plates: Plate) -> Image:
    return plated(*plates, reach=1.9)


_SAND, _RUST, _VENOM = (0.95, 0.72, 0.42), (0.75, 0.3, 0.2), (0.3, 1.0, 0.85)
_JELLY, _DEEP, _LIME = (0.62, 0.45, 1.0), (0.3, 0.2, 0.62), (0.55, 1.0, 0.6)
_GOLD, _BLOOD, _FIRE = (1.0, 0.75, 0.3), (0.8, 0.15, 0.2), (1.0, 0.4, 0.1)
_GUN = (0.44, 0.46, 0.58)
_SCALE = both([(-0.95, 0), (-0.75, 0.7), (0.1, 1.05), (0.95, 0.85), (0.7, 0.3), (1.0, 0)])
_RIB = [(-0.3, 0.2), (-0.15, 0.9), (0.55, 1.45), (0.2, 0.8), (0.2, 0.2)]
_VERTEBRA = both([(-0.75, 0), (-0.6, 0.42), (0, 0.28), (0.6, 0.42), (0.75, 0)])
_BELL = both([(-1.25, 0), (-1.12, 0.55), (-0.7, 1.1), (0, 1.45), (0.65, 1.5), (0.45, 1.05),
              (0.75, 0.75), (0.5, 0.4), (0.8, 0)])  # fmt: skip

FIGURES = (
    Figure(
        _large(
            *pair([(0, 0.6), (0.9, 1.5), (1.75, 1.6), (1.0, 1.0), (0.9, 0.4)], _RUST),
            Plate(both([(-0.3, 0), (0.1, 0.95), (1.0, 1.0), (0.8, 0.45), (1.3, 0)]), _RUST, 0.3),
            Plate(both([(-1.1, 0), (-0.95, 0.45), (-0.2, 0.88), (0.65, 0.7), (0.45, 0.25),
                        (0.9, 0)]), _SAND, 0.35),
            Plate(both([(-0.8, 0), (0, 0.17), (0.7, 0)]), IVORY, 0.1),
            *pair([(-0.7, 0.3), (-0.15, 0.6), (0.05, 0.36)], _VENOM, 0),
        ),
        _large(Plate([(0, 0.5), (-0.6, 0.95), (-1.4, 0.8), (-1.95, 0.15), (-1.35, 0.45),
                      (-1.3, 0.2), (-1.0, 0.45), (-0.6, 0.2)], IVORY, 0.14)),
        _small(
            *pair([(-0.4, 0.7), (0.4, 1.5), (1.1, 1.7), (0.6, 0.7)], _RUST),
            Plate(_SCALE, _SAND, 0.45),
            Plate(both([(-0.5, 0), (0, 0.22), (0.4, 0)]), _VENOM, 0),
        ),
        _small(*pair(_RIB, (0.7, 0.62, 0.55)), Plate(_VERTEBRA, (0.7, 0.62, 0.55))),
        _VENOM,
    ),
    Figure(
        _large(
            Plate(_BELL, _DEEP, 0.5),
            *pair([(-1.05, 0.3), (-0.6, 1.0), (0.45, 1.35), (-0.1, 0.8)], _JELLY, 0.2),
            Plate(disc(0.68, -0.2), _JELLY, 0.4),
            Plate(disc(0.42, -0.28), _LIME, 0),
            Plate(both([(-0.44, 0), (-0.34, 0.36), (-0.24, 0)]), (0.05, 0.03, 0.15), 0.1),
            *pair(disc(0.09, 0.3, 0.62), _LIME, 0),
            *pair(disc(0.08, 0.3, 1.2), _LIME, 0),
        ),
        _large(Plate([(0, 0.6), (0.7, 1.2), (1.3, 1.05), (1.95, 1.3), (1.4, 0.75), (0.8, 0.8),
                      (0.3, 0.3)], _JELLY, 0.14)),
        _small(
            *pair([(-0.4, 0.6), (0.5, 1.35), (0.5, 0.5)], _DEEP),
            Plate(disc(0.98), _JELLY, 0.5),
            Plate(disc(0.26), _LIME, 0),
        ),
        _small(Plate(spiked(4, 0.95, 0.4), (0.42, 0.4, 0.6))),
        _LIME,
        steers=False,
    ),
    Figure(
        _large(
            *pair([(0, 0.5), (0.7, 1.3), (2.0, 1.55), (1.0, 0.9), (0.8, 0.3)], _GOLD),
            *pair([(0.5, 0.2), (0.9, 0.75), (1.8, 0.7), (1.1, 0.2)], _BLOOD),
            Plate(both([(-1.2, 0), (-1.1, 0.35), (-0.2, 0.95), (0.7, 0.85), (1.1, 0)]), IRON, 0.25),
            Plate(both([(-1.55, 0), (-0.9, 0.22), (0.2, 0.32), (0.55, 0.7), (0.9, 0)]), STEEL),
            *pair([(-0.8, 0.36), (-0.15, 0.72), (0.15, 0.46)], _FIRE, 0),
            Plate(disc(0.16, 0.35), _FIRE, 0),
        ),
        _large(Plate([(0.2, 0.6), (-0.3, 1.1), (-1.3, 0.9), (-2.0, 0.25), (-1.5, 0.45),
                      (-1.4, 0.2), (-1.15, 0.5), (-0.5, 0.3)], STEEL, 0.14)),
        _small(
            *pair([(-0.5, 0.7), (0.1, 1.3), (1.0, 1.7), (0.45, 0.7)], (0.75, 0.5, 0.2)),
            Plate(both([(-0.8, 0), (-0.8, 0.7), (-0.4, 1.05), (0.75, 0.9), (0.95, 0)]), _GUN, 0.3),
            Plate(both([(-0.55, 0), (-0.5, 0.45), (0.4, 0.4), (0.55, 0)]), _BLOOD),
            Plate(disc(0.2, -0.05), _FIRE, 0),
        ),
        _small(Plate(spiked(8, 1.05, 0.75), (0.42, 0.4, 0.48), 0.1), Plate(disc(0.4), IRON)),
        _FIRE,
    ),
)  # fmt: skip
_HEAD_SIZE = 72


def draw_head(canvas: Canvas, figure: Figure, where: np.ndarray, angle: float, time: float) -> None:
    gape = 0.16 + 0.16 * np.sin(time / 14)
    canvas.sprites(GLOW, where, 220, color=colors.fade(figure.color, 0.16), additive=True)
    canvas.sprites(
        figure.jaw, [where] * 2, _HEAD_SIZE, angle=np.add(angle, (-gape, np.pi + gape)),
        flip=(False, True),
    )  # fmt: skip
    canvas.sprites(figure.head, where, _HEAD_SIZE, angle=angle)


def draw_body(canvas: Canvas, figure: Figure, actors: core.Pool, time: float) -> None:
    """Its rows are the head, and then each link of every limb in turn."""
    rows = np.flatnonzero(actors["limb"])
    if not len(rows):
        return
    places = actors.position[rows] - actors.velocity[rows] * (1 - canvas.blend)
    head, joints, rows = places[0], places[1:], rows[1:]
    inward = places[np.maximum(np.arange(1, len(places)) - actors["limb"].max(), 0)]
    dx, dy = (joints - inward).T
    angles, whole = np.arctan2(dy, dx), actors["health"][rows] > 0
    pulse = 0.5 + 0.3 * np.sin(time / 9 - actors["link"][rows] / 2)
    canvas.lines(inward, joints, 3, colors.fades(figure.color, pulse), glow=6)
    for image, own, scale in (figure.bone, ~whole, 2.2), (figure.joint, whole, 2.15):
        sizes = scale * actors.radius[rows][own]
        canvas.sprites(image, joints[own][::-1], sizes[::-1], angle=angles[own][::-1])
    necks = actors["link"][rows] == 1
    facing = np.arctan2(dy[necks].sum(), dx[necks].sum() + 6)
    draw_head(canvas, figure, head, facing if figure.steers else 0.12 * np.sin(time / 40), time)
