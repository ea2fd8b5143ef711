"""A jellyfish with one eye. It loses its stingers, and then its veil."""

import numpy as np

from arcade_gl import art
from arcade_gl.games.laser.campaign.view.rig import LAST, Pose, toward
from arcade_gl.kit.view import clouds

STROKE_TICKS = 110


def _bell(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    """A glassy dome with ribs, and a scalloped hem."""
    dome = np.hypot(x / 0.96, (y - 0.45).clip(None, 0) / 1.38)
    around = np.arcsin((x / np.sqrt(1 - ((y - 0.45).clip(None, 0) / 1.46) ** 2)).clip(-1, 1))
    scallops = abs(np.cos(6 * around))
    hem = 0.42 + 0.34 * np.sqrt((1 - x * x).clip(0)) + 0.12 * scallops - y
    cover = art.smooth(1, 0.985, dome) * art.smooth(0, 0.02, hem)
    ribs = np.exp(-scallops / 0.1) * art.smooth(-0.9, 0.1, y)
    gleam = np.exp(-(((np.hypot(x + 0.05, (y - 0.4) / 1.4) - 0.8) / 0.04) ** 2)) * (-x - y).clip(0)
    glass = 0.2 + 0.75 * dome**7 + 0.42 * ribs + 0.6 * gleam + 0.12 * scallops
    frill = np.exp(-hem.clip(0) / 0.04) + 0.5 * np.exp(-(((hem - 0.2) / 0.02) ** 2))
    light = glass[..., None] ** np.array((1.9, 1.15, 0.75)) + frill[..., None] * (0.6, 0.3, 0.7)
    return cover[..., None] * light, 0.85 * cover


def _globe(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    lids = 0.56 * (1 - (x / 0.86) ** 2) - abs(y)
    veins = np.exp(-abs(np.sin(9 * angle + 2 * np.sin(7 * radius))) / 0.2) * radius**2
    skin = 0.36 - 0.16 * y + 0.6 * radius**9 + 0.25 * veins + 0.5 * np.exp(-abs(lids + 0.1) / 0.03)
    light = skin[..., None] ** np.array((1.6, 1.0, 0.6)) * art.smooth(0, -0.07, lids)[..., None]
    light += (art.smooth(0, 0.3, lids) ** 0.4)[..., None] * (0.8, 0.92, 1.0)
    cover = art.smooth(1, 0.975, radius)
    return cover[..., None] * light, cover


def _iris(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius, slit = np.hypot(x, y), np.hypot(x / 0.24, y / 0.8)
    fibres = (0.75 + 0.15 * np.sin(23 * np.arctan2(y, x))) * art.smooth(1.05, 0.6, radius)
    light = (fibres * art.smooth(0.85, 1.15, slit))[..., None] ** np.array((0.8, 2.6, 0.7))
    light += art.smooth(0.2, 0.1, np.hypot(x + 0.35, y + 0.4))[..., None]
    cover = art.smooth(1, 0.93, radius)
    return cover[..., None] * light, cover


def _whirlpool(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    radius = np.hypot(x, y)
    arms = np.sin(4 * np.arctan2(y, x) + 11 * np.log(radius + 0.05) + 0.5 * clouds(7, len(x), 1.8))
    depth = art.smooth(1, 0.55, radius)
    return (depth * (0.5 + 0.5 * arms) ** 4)[..., None] * (0.08, 0.26, 0.42), 0.8 * depth


_BELL, _GLOBE = art.painted(_bell, resolution=256), art.painted(_globe, resolution=160)
_IRIS, WHIRLPOOL = art.painted(_iris, resolution=72), art.painted(_whirlpool, resolution=384)
PICTURES = _BELL, _GLOBE, _IRIS, WHIRLPOOL
_ALONG = np.linspace(0, 1, 30)


def _squeeze(pose: Pose) -> float:
    """It is tightest just as each stroke throws it up."""
    into = pose.age % STROKE_TICKS / STROKE_TICKS
    return float(np.sin(np.pi * into**0.55) ** 2)


def _tendrils(pose: Pose, count: int, spread: float, length: float, waves: float) -> art.Field:
    roots = np.linspace(-1, 1, count)[:, None]
    reach = _ALONG * length * (1 - 0.25 * roots**2 + 0.1 * np.cos(9 * roots))
    angles = np.pi - roots * _ALONG * (pose.by_phase(0.5, 0.3, 1.5) - 0.25 * _squeeze(pose))
    sway = 17 * _ALONG**0.7 * np.sin(waves * _ALONG - pose.time / 17 + 3 * roots)
    paths = reach[..., None] * toward(angles) + 2.2 * _ALONG[:, None] ** 1.5 * pose.drag
    return np.asarray(paths + np.stack((spread * roots + sway, 30 + 0 * sway), axis=-1))


def limbs(pose: Pose) -> None:
    squeeze, fading = _squeeze(pose), np.ones((len(_ALONG), 4))
    fading[:, 3] = 1 - _ALONG**3
    stingers = _tendrils(pose, 14, 128 - 24 * squeeze, 330, 9)
    until = np.resize((0, LAST, 1, LAST), 14)
    pose.cords(stingers, 10 - 6 * _ALONG, fading * (0.16, 0.36, 0.62, 1), until)
    frills = (34 - 24 * _ALONG) * (1 + 0.3 * np.sin(44 * _ALONG - pose.time / 12))
    pose.cords(_tendrils(pose, 4, 46, 290, 7), frills, fading * (0.42, 0.27, 0.62, 1))
    lean, crown = -0.005 * pose.drag[0], np.array([(0.0, -22 - 8 * squeeze)])
    for size, light, last in (250, 0.5, 1), (196, 0.55, LAST):
        tint, width = np.multiply((0.55, 0.7, 1.3), light), 1.34 - 0.34 * squeeze
        pose.parts(_BELL, crown, size + round(22 * squeeze), lean, tint, last, width)


def hull(pose: Pose) -> None:
    pose.piece(_GLOBE, 118, (1 + 0.25 * pose.wear, 1 - 0.25 * pose.wear, 1))
    looking = pose._replace(centre=pose.centre + toward(pose.aim) * (24, 6))
    looking.piece(_IRIS, 52, (1.1, 1, 1.1 - 0.8 * pose.wear))
