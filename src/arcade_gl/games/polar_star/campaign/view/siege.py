"""Draws what there is to aim at, and what to aim with."""

import numpy as np

from arcade_gl import Canvas, art, colors
from arcade_gl.games.polar_star import sights
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign
from arcade_gl.games.polar_star.campaign.rules.cannon import flight_ticks
from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Siege

CORE_HEIGHT = 5.0
WEAK_SPOT_SIZE = 10.5
_SHUTTER_TICKS = 14  # that it takes to close or open, all while it counts as shut
_STEEL = (0.6, 0.68, 0.95)
_LEAF = art.neon(
    art.Shape([(-0.5, -1), (0.5, -0.6), (0.5, 0.6), (-0.5, 1)], _STEEL, 0.45, 0.08),
    art.Shape([(-0.2, -0.45), (0.15, 0), (-0.2, 0.45)], _STEEL, None, 0.1),
)


def _opening(rules: PolarCampaign, blend: float) -> float:
    """How far the shutter is open, from 0 to 1."""
    shutter = rules.phase and rules.phase.shutter
    since = rules.ticks_open(ticks_ahead=blend - 1)
    if not shutter or since >= 0:
        return 1.0
    shut_for = since + shutter.period - shutter.open_for
    return max(1 - min(shut_for, -since) / _SHUTTER_TICKS, 0)


def _grown(rules: PolarCampaign, blend: float) -> float:
    return min((rules.age + blend) / 45, 1)


def draw_weak_spots(canvas: Canvas, rules: PolarCampaign) -> None:
    if isinstance(rules.phase, Assault):
        exposed = [(x, 7, 7) for x in rules.towers() if rules.ticks_open(x) >= 0]
        size = _grown(rules, canvas.blend) * (
            WEAK_SPOT_SIZE + 0.4 * np.sin((rules.tick + canvas.blend) * 0.1)
        )
        canvas.sprites(sights.WEAK_SPOT, exposed, size)


def draw_core(canvas: Canvas, rules: PolarCampaign) -> None:
    if not isinstance(phase := rules.phase, Siege):
        return
    time, reach = rules.tick + canvas.blend, rules.tuning.core_reach * _grown(rules, canvas.blend)
    x, opening = rules.core_x(canvas.blend - 1), _opening(rules, canvas.blend)
    place = (x, 0, CORE_HEIGHT)
    glow = (6 + 0.6 * np.sin(time * 0.15)) * reach
    canvas.sprites(art.GLOW, place, glow, color=(0.1, 1.0, 0.45, 0.3 + 0.7 * opening))
    canvas.sprites(sights.WEAK_SPOT, place, 1.8 * reach, angle=np.pi / 4)
    if phase.shutter:
        _draw_shutter(canvas, rules, phase, x, opening)
    canvas.sprites(art.FLARE, place, 3 * reach, angle=time * 0.02, color=(0.7, 1.0, 0.8, opening))


def _draw_shutter(
    canvas: Canvas, rules: PolarCampaign, phase: Siege, x: float, opening: float
) -> None:
    assert phase.shutter
    reach = rules.tuning.core_reach
    leaves = [(x + side * reach * (0.62 + 1.1 * opening), 0, CORE_HEIGHT) for side in (1, -1)]
    canvas.sprites(_LEAF, leaves, 2.5 * reach, flip=[False, True])
    # A bar that runs down while it is open, and fills while it is shut.
    since, (period, open_for) = rules.ticks_open(), phase.shutter
    share = 1 - since / open_for if since >= 0 else 1 + since / (period - open_for)
    ends = [(x + side * 2.4 * reach * share, 0, CORE_HEIGHT + 1.3 * reach + 3) for side in (-1, 1)]
    canvas.lines(ends[0], ends[1], 3, colors.GREEN if since >= 0 else colors.MIST, glow=3)


def draw_cannon(canvas: Canvas, rules: PolarCampaign, ship: tuple[float, float]) -> None:
    if not isinstance(rules.phase, Siege) or not rules.lives:
        return
    (x, depth), cannon, time = ship, rules.cannon, rules.tick + canvas.blend
    color = colors.GREEN if cannon.ready else colors.fade(colors.CYAN, 0.5)
    canvas.lines((x, depth - 8, 0), (x, 0, 0), 1.4, color, glow=7 * cannon.ready)
    sight = colors.WHITE if cannon.ready else color
    canvas.sprites(sights.SIGHT, (x, 0, CORE_HEIGHT), 20, color=sight, additive=True)
    # Easy shows where the core will be when a shot arrives, and so does Normal after a miss.
    if cannon.ready and (rules.mode == "easy" or (rules.mode == "normal" and cannon.fired)):
        ahead = flight_ticks(depth) + canvas.blend
        if rules.ticks_open(ticks_ahead=ahead) >= 0:
            lead = (rules.core_x(ahead), 0, CORE_HEIGHT)
            canvas.sprites(art.RING, lead, 2 * rules.tuning.core_reach, color=(0.6, 2.0, 1.2))
    size = 6 + 24 * cannon.level + 2 * np.sin(time * 0.3)
    canvas.sprites(art.FLARE, (x, depth - 9), size, color=color[:3], angle=time * 0.05)
    plasma = cannon.plasma
    for image, width in ((art.GLOW, 40), (sights.PLASMA, 8)):
        canvas.sprites(image, plasma.position, width, velocity=plasma.velocity, color=(0.7, 1, 1))
