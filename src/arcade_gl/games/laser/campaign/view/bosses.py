"""The five bosses. Each is put together from a few moving parts, and opens out with its phases."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import GLOW, Canvas, Color, Image, art, colors
from arcade_gl.games.laser.campaign.rules.boss import AURA
from arcade_gl.games.laser.campaign.view.enemies import star
from arcade_gl.kit.view.bullets import AMBER, LEMON, MINT, ROSE, SKY, VIOLET


class Pose(NamedTuple):
    centre: NDArray[Any]
    time: float  # in ticks
    phase: float  # from 0, easing from each to the next


def gear_outline(teeth: int, root: float) -> art.Points:
    angles = (np.arange(teeth)[:, None] + (0, 0.14, 0.44, 0.58)).ravel() * (2 * np.pi / teeth)
    radii = np.tile((root, 1, 1, root), teeth)
    return list(zip(radii * np.sin(angles), -radii * np.cos(angles), strict=True))


def _leaf(width: float) -> art.Points:
    along = np.linspace(0, 1, 10)
    return art.mirrored(
        list(zip(width * np.sin(np.pi * along**0.9).round(3), 2 * along - 1, strict=True))
    )


# They are white, and tinted as they are drawn.
_PETAL = art.neon(
    art.Shape(_leaf(0.56), fill=0.26, width=0.07),
    art.Shape(_leaf(0.16), fill=0.5, width=0.02),
    resolution=96,
)
_RAY = art.neon(art.Shape(art.mirrored([(0, -1), (0.26, 0.55), (0, 1)]), fill=0.4), resolution=80)
_GEAR = art.neon(
    art.Shape(gear_outline(12, 0.82), fill=0.24, width=0.04),
    art.Shape(art.regular(16, 0.62), fill=0.08, width=0.03),
    reach=1.2,
)
_DOME = [(float(np.sin(a)), float(0.25 - 1.15 * np.cos(a))) for a in np.linspace(0, np.pi / 2, 7)]
_FRILL = [(1 - n / 7, 0.3 + 0.14 * (n % 2)) for n in range(1, 8)]
_BELL = art.neon(
    *(
        art.Shape(
            [(x * width, y) for x, y in art.mirrored(_DOME + _FRILL[::step])],
            fill=fill,
            width=0.035,
        )
        for width, step, fill in ((1, 1, 0.2), (0.68, 6, 0.3), (0.3, 6, 0.42))
    ),
    reach=1.25,
)
_SETTING = art.neon(art.Shape(star(8, 1, 0.8), fill=0.1, width=0.09), resolution=64)


def _round(count: int, angle: float = 0.0) -> tuple[NDArray[Any], NDArray[Any]]:
    """Angles clockwise from up, and the directions in which they point."""
    angles = angle + np.arange(count) * (2 * np.pi / count)
    return angles, np.column_stack((np.sin(angles), -np.cos(angles)))


def _whorl(
    canvas: Canvas, pose: Pose, image: Image, count: int, angle: float, out: ArrayLike,
    size: ArrayLike, color: Color,
) -> None:  # fmt: skip
    angles, outward = _round(count, angle)
    places = pose.centre + np.reshape(out, (-1, 1)) * outward
    canvas.sprites(image, places, size, angle=angles, color=color)


def _lotus(canvas: Canvas, pose: Pose) -> None:
    time, opening = pose.time, 5 * pose.phase + 2 * np.sin(pose.time / 30)
    _whorl(canvas, pose, _PETAL, 10, time / 170, 35 + opening, 62, (0.35, 0.9, 0.6))
    _whorl(canvas, pose, _PETAL, 8, -time / 130, 28 + opening, 56, (0.75, 0.5, 1.0))
    _whorl(canvas, pose, _PETAL, 6, time / 90, 20 + 0.6 * opening, 44, (1.0, 0.55, 0.75))


def _medusa(canvas: Canvas, pose: Pose) -> None:
    time, along = pose.time, np.linspace(0, 1, 12)
    roots = np.linspace(-1, 1, 9)[:, None]
    sway = (9 + 3 * pose.phase) * along * np.sin(7 * along - time / 12 + 2 * roots)
    x, y = roots * (46 + 16 * along) + sway, 16 + along * (100 - 30 * roots**2)
    tints = np.array([SKY, VIOLET] * 5)[:9]
    canvas.trails(pose.centre + np.stack((x, y), axis=-1), 13, tints)
    pulse = 0.06 * np.sin(time / 14)
    canvas.sprites(_BELL, pose.centre, 122, stretch=(1 + pulse, 1 - pulse), color=(0.45, 0.9, 1.15))


def _escapement(canvas: Canvas, pose: Pose) -> None:
    beats, share = divmod(pose.time / 32, 1)
    turn = 0.26 * (beats + min(4 * share, 1))
    places = pose.centre + 52 * _round(5, turn / 4)[1]
    canvas.sprites(_GEAR, places, 40 + 3 * pose.phase, angle=-2 * turn, color=(0.5, 1.0, 0.8))
    canvas.sprites(_GEAR, pose.centre, 100, angle=turn, color=(1.1, 0.8, 0.4))
    hours = _round(12)[1]
    canvas.lines(pose.centre + 24 * hours, pose.centre + 29 * hours, 2, colors.GOLD)
    _whorl(canvas, pose, _RAY, 1, 2 * turn, 34, 66, colors.WHITE)
    _whorl(canvas, pose, _RAY, 1, turn / 3, 24, 46, colors.GOLD)


def _prism(canvas: Canvas, pose: Pose) -> None:
    """A six-sided crystal, turning about its tilted axis."""
    spectrum = np.array((ROSE, AMBER, LEMON, MINT, SKY, VIOLET))
    count = 6 + 2 * round(pose.phase)
    angles, outward = _round(count, -pose.time / 70)
    tints = np.resize(spectrum, (count, 3))
    canvas.sprites(_RAY, pose.centre + 57 * outward, 30, angle=angles, color=tints)
    across, depth = _round(6, pose.time / 40)[1].T
    waist = pose.centre + np.column_stack((48 * across, 13 * depth))
    (front,) = (depth + np.roll(depth, -1) > 0).nonzero()
    edges = np.stack((waist, np.roll(waist, -1, axis=0)), axis=1)[front]
    for height, light in (-70, 0.6), (70, 0.35):
        tip = np.broadcast_to(pose.centre + np.array((0, height)), edges.shape)
        shades = spectrum[front, None, None] * np.array([[[light]], [[0.1]]])
        canvas.strips(np.stack((edges, tip), axis=1), shades)
        canvas.lines(edges.reshape(-1, 2), tip.reshape(-1, 2), 1.6, (0.7, 0.75, 0.9), glow=3)
    canvas.lines(edges[:, 0], edges[:, 1], 2, colors.WHITE, glow=3)


def _helios(canvas: Canvas, pose: Pose) -> None:
    time, heat = pose.time, pose.phase / 4
    flicker = 5 * np.sin(time / 9 + 2.4 * np.arange(16))
    outer = colors.mix((1.1, 0.35, 0.15), (0.6, 0.7, 1.2), heat**3)
    _whorl(canvas, pose, _RAY, 16, time / 200, 48 + flicker / 2, 56 + flicker, outer)
    _whorl(canvas, pose, _RAY, 12, -time / 140, 38, 50, colors.mix(colors.GOLD, colors.WHITE, heat))
    canvas.sprites(_GEAR, pose.centre, 74, angle=time / 60, color=(1.2, 0.7, 0.3))


class Figure(NamedTuple):
    draw: Callable[[Canvas, Pose], None]
    color: Color


FIGURES = (
    Figure(_lotus, ROSE),
    Figure(_medusa, SKY),
    Figure(_escapement, AMBER),
    Figure(_prism, VIOLET),
    Figure(_helios, colors.ORANGE),
)


def draw_body(canvas: Canvas, figure: Figure, pose: Pose, aura: float) -> None:
    """`aura` is how strongly the ring that hurts is shown."""
    canvas.sprites(GLOW, pose.centre, 300, color=colors.fade(figure.color, 0.3), additive=True)
    ring = colors.fade(figure.color, 0.5 * aura)
    canvas.sprites(art.RING, pose.centre, 2 * AURA / 0.94, color=ring, additive=True)
    figure.draw(canvas, pose)


def draw_heart(canvas: Canvas, figure: Figure, pose: Pose, hurt: float) -> None:
    """It lies over the bullets, which would otherwise bury it as they are born."""
    light = colors.mix(figure.color, colors.WHITE, 0.35)
    canvas.sprites(_SETTING, pose.centre, 46, angle=pose.time / 50, color=light)
    canvas.sprites(GLOW, pose.centre, 34 + 14 * hurt, color=light, additive=True)
    canvas.sprites(art.FLARE, pose.centre, 70 + 50 * hurt, additive=True)
