"""A sun in a golden mask. It casts off its armour, is eclipsed, and at last burns blue."""

import numpy as np

from arcade_gl import GLOW, art, colors
from arcade_gl.games.laser.campaign.view.rig import LAST, Pose, spokes, toward
from arcade_gl.kit.view.plating import Plate, plated

_GOLD, _BRONZE, _SOOT = (1.15, 1.1, 1.0), (0.8, 0.68, 0.6), (0.06, 0.03, 0.03)
# By phase: the colour of its mask, and of its fire.
_MASKS = np.array([(1.15, 0.85, 0.36), (1.15, 0.7, 0.28), (1.2, 0.55, 0.25), (0.24, 0.2, 0.32),
                   (0.95, 1.0, 1.2)])  # fmt: skip
_FIRES = np.array([(0.72, 0.26, 0.07), (0.66, 0.17, 0.07), (0.72, 0.32, 0.1), (0.5, 0.46, 0.5),
                   (0.14, 0.27, 0.66)])  # fmt: skip


def _twins(outline: art.Points, color: colors.Color, bevel: float) -> tuple[Plate, Plate]:
    return Plate(outline, color, bevel), Plate([(-x, y) for x, y in outline], color, bevel)


def _flame(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    along = (1 - y) / 2
    across = x - 0.42 * np.sin(9 * along) * along**0.6
    depth = 0.8 * (1 - along) ** 0.8 - abs(across)
    cover = art.smooth(0, 0.05, depth)
    light = 0.5 + 0.5 * art.smooth(0.14, 0.03, depth) + 0.3 * art.smooth(0.03, -0.03, across)
    return cover * light * (0.6 + 0.4 * along), cover


_MASK = plated(
    Plate(art.regular(36, 1.0), _BRONZE, 0.07),
    Plate(art.regular(36, 0.87), _GOLD, 0.3),
    *_twins([(0.2, 0.1), (0.74, -0.02), (0.64, 0.42), (0.4, 0.66), (0.36, 0.32)], _GOLD, 0.12),
    *_twins([(0.1, -0.12), (0.68, -0.32), (0.56, -0.04), (0.3, 0.02)], _SOOT, 0.02),
    *_twins([(0.03, -0.3), (0.42, -0.52), (0.8, -0.5), (0.68, -0.33), (0.06, -0.13)], _GOLD, 0.07),
    Plate(art.mirrored([(0, -0.36), (0.06, -0.2), (0.15, 0.26), (0, 0.35)]), _GOLD, 0.1),
    Plate(art.mirrored([(0, 0.47), (0.2, 0.48), (0.31, 0.61), (0, 0.56)]), _SOOT, 0.02),
    Plate(art.mirrored([(0, -0.84), (0.12, -0.62), (0, -0.42)]), (1.0, 0.45, 0.3), 0),
    reach=1.05,
    resolution=192,
)
_SPEAR = plated(
    Plate(art.mirrored([(0, -1), (0.4, -0.1), (0.95, 0.15), (0.4, 0.3), (0.6, 1), (0, 1)]),
          colors.WHITE, 0.35),
    Plate(art.mirrored([(0, -0.2), (0.2, 0.15), (0, 0.6)]), _SOOT, 0.05),
    reach=1.05,
    resolution=128,
)  # fmt: skip
_SHIELD = plated(
    Plate(art.mirrored([(0, -0.62), (0.3, -0.36), (0.98, -0.2), (0.78, 0.42), (0, 0.28)]),
          colors.WHITE, 0.12),
    Plate(art.regular(4, 0.17, 0, -0.08), (1.0, 0.4, 0.2), 0),
    reach=1.05,
)  # fmt: skip
_FLAME = art.painted(_flame)
PICTURES = _MASK, _SPEAR, _SHIELD, _FLAME
_ARCH = np.linspace(0, np.pi, 16)


def limbs(pose: Pose) -> None:
    time, fire, gold = pose.time, pose.by_phase(*_FIRES), (0.62, 0.45, 0.2)
    turn, licks = time / 500, np.sin(time / 23 + 2.4 * np.arange(12))
    if pose.since[1] < 150:
        heights = 150 + 22 * licks[:6, None]
        angles = spokes(6, -turn)[:, None] + 0.42 * np.cos(_ARCH)
        arches = (70 + heights * np.sin(_ARCH) ** 0.6)[..., None] * toward(angles)
        pose.cords(arches, 13, (*fire, 0.9), np.resize((0, 1), 6))
    length = pose.by_phase(135, 140, 190, 165, 170) + 12 * licks
    angles = spokes(12, turn + np.pi / 12)
    blown = pose.by_phase(0, 0, 0.7, 0) * np.sin(angles)
    pose.limbs(_FLAME, angles, 50, length, 0.3, fire, LAST, blown + 0.05 * licks)
    length, metal = np.resize((215, 150), 12), np.multiply(gold, pose.by_phase(1, 1, 1, 0.5))
    pose.limbs(_SPEAR, spokes(12, turn), 56, length, 0.2, metal, np.resize((3, 2, 3, 1), 12))
    angles = spokes(10, -2 * turn)
    pose.parts(_SHIELD, 96 * toward(angles), 66, angles, gold, np.resize((0, 2), 10))


def hull(pose: Pose) -> None:
    if (eclipse := pose.by_phase(0, 0, 0, 1, 0)) > 0.02:
        pose.piece(art.RING, 132, (1.3, 1.2, 1.1, eclipse), additive=True)
    pose.piece(_MASK, 120, pose.by_phase(*_MASKS))
    eyes = pose.centre + toward(pose.aim) * (5, 1) + np.array(((-22, -8), (22, -8)))
    glare = pose.tint * (*(0.9 + 2 * pose.by_phase(*_FIRES)), 1)
    pose.canvas.sprites(GLOW, eyes, 17, stretch=(1.4, 1), color=glare, additive=True)
