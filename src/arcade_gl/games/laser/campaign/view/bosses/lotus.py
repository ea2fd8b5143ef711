"""A flower on a thorny stem. It sheds its sepals to bloom, and its petals to seed."""

import numpy as np

from arcade_gl import Color, Image, art
from arcade_gl.games.laser.campaign.view.rig import LAST, Pose, spokes, toward
from arcade_gl.kit.view.plating import Plate, disc, plated, spiked


def _blade(root: Color, tip: Color, edge: Color, teeth: float = 0.0) -> Image:
    """A cupped petal or leaf that points up, with veins, and a shadow for the one below."""

    def shade(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        along = ((0.96 - y) / 1.92).clip(0, 1)
        half = 0.86 * np.sin(np.pi * along**1.1).clip(0) ** 0.85 * (1 - teeth * (-9 * along % 1))
        depth, across = half - abs(x) - (abs(y) > 0.96), x / (half + 1e-3)
        veins = np.cos(40 * along - 14 * abs(x)) if teeth else np.cos(17 * across)
        light = 0.8 + 0.07 * veins + 0.2 * across.clip(-1, 1) - 0.3 * np.exp(-((x / 0.04) ** 2))
        paint = (root + along[..., None] ** 1.5 * np.subtract(tip, root)) * light[..., None]
        paint += (edge - paint) * (art.smooth(0.1, 0.01, depth) * along**0.6)[..., None]
        cover = art.smooth(-0.015, 0.015, depth)
        return cover[..., None] * paint, np.maximum(cover, 0.7 * art.smooth(-0.13, 0, depth))

    return art.painted(shade, resolution=160)


_PETAL = _blade((0.1, 0.03, 0.25), (0.92, 0.42, 0.62), (1.0, 0.86, 0.92))
_LEAF = _blade((0.0, 0.1, 0.14), (0.12, 0.55, 0.42), (0.55, 0.95, 0.7), teeth=0.16)
_SEEDS = [(0, 0), *art.regular(7, 0.47)]
_POD = plated(
    Plate(spiked(22, 1.0, 0.8), (1.25, 0.95, 0.35), 0.06),
    Plate(art.regular(28, 0.78), (0.62, 0.92, 0.5), 0.16),
    *(Plate(disc(0.17, x, y), (0.05, 0.13, 0.1), 0.05) for x, y in _SEEDS),
    *(Plate(disc(0.09, x, y), (1.0, 0.6, 0.2), 0) for x, y in _SEEDS),
    reach=1.1,
    resolution=160,
)
PICTURES = _PETAL, _LEAF, _POD
_ALONG = np.linspace(0, 1, 20)
_SIDES = np.array([[-1.0], [1.0], [-0.45], [0.45]])


def limbs(pose: Pose) -> None:
    time, breath = pose.time, np.sin(pose.time / 38)
    x = _SIDES * (30 + 300 * _ALONG**0.9) + 16 * _ALONG * np.sin(8 * _ALONG - time / 45 + _SIDES)
    y = 50 * abs(_SIDES) * np.sin(4.5 * _ALONG) - (pose.centre[1] + 30) * _ALONG**2
    vines = np.stack((x - (pose.centre[0] - 300) * _ALONG**2, y), axis=-1)
    pose.cords(vines, 20 - 9 * _ALONG, (0.12, 0.4, 0.3, 1))
    knots, leaning = vines[:2, 7::3].reshape(-1, 2), np.repeat((-1, 1), 5)
    angles = leaning * (np.tile((2.4, 0.2), 5) + 0.12 * np.sin(time / 30 + np.arange(10)))
    until = np.resize((1, LAST, 0), 10)
    pose.parts(_LEAF, knots + 36 * toward(angles), 76, angles, (0.6, 0.6, 0.6), until, 0.55)

    turn, curl = time / 420, pose.by_phase(0.75, 0, -0.2) + 0.05 * breath
    withered = (0.46, pose.by_phase(0.56, 0.56, 0.6), pose.by_phase(0.6, 0.6, 0.36))
    pose.limbs(_LEAF, spokes(8, turn), 34, 140, 0.5, (0.7, 0.7, 0.7), 0, 0.55 + 0.06 * breath)
    wide = pose.by_phase(80, 185, 185) + 4 * breath
    pose.limbs(_PETAL, spokes(10, turn), 30, wide, 0.46, (0.3, 0.42, 0.54), 1, curl)
    middle, until = pose.by_phase(88, 140, 150) - 3 * breath, np.resize((LAST, 1, LAST), 10)
    pose.limbs(_PETAL, spokes(10, turn + np.pi / 10), 28, middle, 0.5, withered, until, curl)
    inner = pose.by_phase(64, 92, 84)
    pose.limbs(_PETAL, spokes(10, turn), 26, inner, 0.58, np.multiply(withered, 1.25), LAST, curl)


def hull(pose: Pose) -> None:
    """The inmost petals are folded over the pod at first."""
    turn, fold = pose.time / 420, pose.by_phase(2.25, 1.5, 1.2) + 0.06 * np.sin(pose.time / 38)
    pose.piece(_POD, 116, angle=-turn)
    pose.limbs(_PETAL, spokes(9, turn), 54, pose.by_phase(70, 46, 40), 0.62, (1.1,) * 3, 1, fold)
