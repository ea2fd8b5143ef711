"""A clock with wings of gears. It throws them, drops its pendulum, and bares its spring."""

import numpy as np

from arcade_gl import Image, art, colors
from arcade_gl.games.laser.campaign.view.rig import LAST, Pose, spokes, toward
from arcade_gl.kit.view.plating import Plate, disc, plated, spiked

BEAT_TICKS = 32
_BRASS, _STEEL, _DARK = (0.95, 0.68, 0.3), (0.55, 0.68, 0.78), (0.07, 0.06, 0.08)


def _points(angles: art.Field, radii: art.Field) -> art.Points:
    return [(x, y) for x, y in radii[:, None] * toward(angles)]


def _gear(teeth: int, windows: int) -> Image:
    angles = (np.arange(teeth)[:, None] + (0, 0.16, 0.42, 0.58)).ravel() * (2 * np.pi / teeth)
    span = np.array((0.14, 0.38, 0.62, 0.86, 0.72, 0.28)) * (2 * np.pi / windows)
    reach = np.array((0.66, 0.66, 0.66, 0.66, 0.3, 0.3))
    return plated(
        Plate(_points(angles, np.tile((0.83, 1, 1, 0.83), teeth)), colors.WHITE, 0.05),
        *(Plate(_points(turn + span, reach), _DARK, 0.03) for turn in spokes(windows)),
        Plate(disc(0.17), _STEEL, 0.1),
        reach=1.1,
        resolution=144,
    )


_GEAR, _PINION = _gear(16, 5), _gear(10, 3)
_HOUR = np.array((-0.07, -0.03, 0.03, 0.07)), np.array((0.74, 0.56, 0.56, 0.74))
_DIAL = plated(
    Plate(art.regular(36, 1.0), _BRASS, 0.08),
    Plate(art.regular(36, 0.82), (1.25, 1.18, 1.0), 0.03),
    *(Plate(_points(hour + _HOUR[0], _HOUR[1]), _DARK, 0.02) for hour in spokes(12)),
    Plate(art.regular(24, 0.44), (0.05, 0.2, 0.22), 0.05),
    reach=1.1,
    resolution=176,
)
_HAND = plated(
    Plate(
        art.mirrored([(0, -1), (0.2, -0.55), (0.06, -0.45), (0.1, 0.1), (0, 0.3)]),
        colors.WHITE,
        0.05,
    ),
    Plate(disc(0.14), _BRASS, 0.1),
    reach=1.1,
)
_ANCHOR = plated(
    Plate(
        art.mirrored(
            [(0, -0.5), (0.12, -0.26), (0.6, -0.14), (1, 0.2), (0.84, 0.62), (0.76, 0.22),
             (0.5, 0.06), (0.1, 0.02), (0, 0.5)]
        ),
        _STEEL,
        0.06,
    ),
    Plate(disc(0.08, 0, -0.13), (0.9, 0.2, 0.25), 0.06),
    reach=1.1,
    resolution=192,
)  # fmt: skip
_PENDULUM = plated(
    *(
        Plate([(x - 0.05, -0.5), (x + 0.05, -0.5), (x + 0.05, 1), (x - 0.05, 1)], _STEEL, 0.05)
        for x in (-0.22, 0, 0.22)
    ),
    reach=1.0,
)
_BOB = plated(
    Plate(art.regular(28, 1.0), _BRASS, 0.3), Plate(spiked(8, 0.7, 0.35), _BRASS, 0.12), reach=1.1
)
PICTURES = _GEAR, _PINION, _DIAL, _HAND, _ANCHOR, _PENDULUM, _BOB
# Of each wheel of the right wing: x, y, its width, its way of turning, and its last phase.
_GEARS = np.array([(104, -8, 116, -1, LAST), (196, -52, 104, 1, 1), (238, 62, 84, 1, 0)])
_PINIONS = np.array([(176, 34, 68, -1, 1), (92, 76, 64, 1, LAST), (262, -104, 60, -1, 0)])
_COILS = np.linspace(0, 1, 110)


def beat(time: float) -> float:
    """It jumps by one, twice a second, and rests between."""
    beats, share = divmod(time / BEAT_TICKS, 1)
    return beats + min(3 * share, 1)


def limbs(pose: Pose) -> None:
    turn, rock = 0.2 * beat(pose.time), np.cos(np.pi * beat(pose.time))
    if (loose := pose.by_phase(0, 0, 1)) > 0.02:
        radii = 60 + loose * (150 + 8 * rock) * _COILS**1.3
        spring = radii[:, None] * toward(17 * _COILS - turn / 2) + np.outer(_COILS, pose.drag)
        pose.cords(spring[None], 18 - 10 * _COILS, (0.34, 0.42, 0.52, loose))
    length = pose.by_phase(190, 290, 290)
    swing = np.pi + pose.by_phase(0.2, 0.5) * np.sin(pose.time * 0.024) - 0.006 * pose.drag[0]
    down = toward([swing])
    pose.parts(_PENDULUM, 0.55 * length * down, 1.1 * length, swing, (0.6,) * 3, 1, 0.3)
    pose.parts(_BOB, length * down, 84, swing, (0.38,) * 3, 1)
    for image, wing, metal in (_PINION, _PINIONS, _STEEL), (_GEAR, _GEARS, _BRASS):
        x, y, size, way, until = np.concatenate((wing * (-1, 1, 1, -1, 1), wing)).T
        offsets = np.column_stack((x, y + 0.004 * (x * pose.drag[0] + abs(x) * pose.drag[1])))
        pose.parts(image, offsets, size, way * turn * 150 / size, np.multiply(metal, 0.5), until)
    pose.parts(_GEAR, np.zeros((1, 2)), 170, turn, (0.5, 0.3, 0.2))
    pose.parts(_ANCHOR, np.array([(0.0, -92.0)]), 200, 0.13 * rock, (0.65,) * 3)


def hull(pose: Pose) -> None:
    """The long hand points at the ship, and the short one reaches midnight as it dies."""
    pose.piece(_DIAL, 120)
    pose.piece(_PINION, 46, _BRASS, angle=-0.5 * beat(pose.time))
    pose.piece(_HAND, 80, (0.25, 0.4, 0.6), angle=2 * np.pi * pose.wear, stretch=(1.3, 1))
    pose.piece(_HAND, 116, (1.2, 0.3, 0.2), angle=pose.aim)
