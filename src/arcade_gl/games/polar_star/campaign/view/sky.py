"""The four skies, and their weather."""

import numpy as np

from arcade_gl import Canvas, Rect, art, colors, core
from arcade_gl.games.polar_star import scenery
from arcade_gl.games.polar_star.campaign.view.lens import HORIZON_Y
from arcade_gl.games.polar_star.campaign.view.looks import LOOKS, Look
from arcade_gl.games.polar_star.scenery import SCENE

_MARGIN = 40  # for the sky's sway
_POLE_STAR = ((560.0, 46.0), (500.0, 40.0), (420.0, 34.0), (320.0, 42.0))  # it nears the middle
_LIGHTNING_TICKS = 260
_RNG = core.Rng(1983)
_STARS = _RNG.uniform(0, 1, 3 * 150).reshape(3, -1)
_PEAKS = _RNG.uniform(0.45, 1, 2 * 45).reshape(2, -1)
_DROPS = _RNG.uniform(0, 1, 3 * 70).reshape(3, -1)


def _shade_moon(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
    disc = art.smooth(1, 0.97, np.hypot(x, y))
    light = 0.35 + 0.65 * art.smooth(-0.9, 0.6, -0.7 * x - 0.6 * y)
    for across, down, size in _STARS.T[:16]:
        crater = np.hypot(x - 2 * across + 1, y - 2 * down + 1) / (0.07 + 0.22 * size**2)
        light = light * (1 - 0.2 * art.smooth(1.1, 0.8, crater))
    return disc * light, disc


_MOON = art.painted(_shade_moon, resolution=192)


def draw_sky(canvas: Canvas, stage: int, time: float, dawn: float) -> None:
    """`dawn` goes from 0 to 1 in the ending."""
    look = LOOKS[stage - 1]
    dusk = colors.mix(look.dusk, (0.95, 0.45, 0.25), dawn)
    shades = (colors.mix(colors.NIGHT, dusk, share) for share in (0, 0.35, 1))
    rungs = [
        [(-_MARGIN, y), (SCENE.width + _MARGIN, y)] for y in (25 - 45 * dawn, 85, HORIZON_Y + 12)
    ]
    canvas.strips([rungs], [[(*shade, 1)] for shade in shades])
    (_aurora, _moonlight, _storm, _star_trails)[stage - 1](canvas, look, time)
    if dawn:
        _aurora(
            canvas, LOOKS[0]._replace(light=colors.mix(colors.NIGHT, LOOKS[0].light, dawn)), time
        )
    size = (60 + 14 * stage + 160 * dawn) * (1 + 0.08 * np.sin(time * 0.04))
    places = [_POLE_STAR[stage - 1]] * 2
    canvas.sprites(art.FLARE, places, (size, size / 2), angle=(0, np.pi / 4), color=(1, 1.15, 1.4))
    if height := (34, 62, 0, 14)[stage - 1]:
        _mountains(canvas, look, height)


def _stars(canvas: Canvas, time: float) -> None:
    x, y, size = _STARS
    places = np.column_stack([x * (SCENE.width + 2 * _MARGIN) - _MARGIN, y * HORIZON_Y])
    twinkle = (0.8 + 0.2 * np.sin(time * 0.06 + 99 * size)) * (1.1 - y)
    canvas.sprites(art.GLOW, places, 3 + 5 * size**5, color=colors.fades((1.2, 1.3, 1.6), twinkle))


def _aurora(canvas: Canvas, look: Look, time: float) -> None:
    _stars(canvas, time)
    with canvas.region(canvas.area, canvas.area._replace(y=28)):
        scenery.draw_aurora(canvas, look.light, look.upper_light, time)


def _moonlight(canvas: Canvas, look: Look, time: float) -> None:
    _stars(canvas, time)
    canvas.sprites(art.GLOW, (150, 72), 230, color=colors.fade(look.upper_light, 0.7))
    canvas.sprites(_MOON, (150, 72), 112, color=look.light)


def _storm(canvas: Canvas, look: Look, time: float) -> None:
    strike, since = divmod(time, _LIGHTNING_TICKS)
    glare = max(1 - since / 40, 0) ** 2
    rng = core.Rng(int(strike))
    centre = rng.uniform(60, SCENE.width - 60)
    if glare:
        steps = np.column_stack([rng.uniform(-13, 13, 11).cumsum(), np.linspace(40, HORIZON_Y, 11)])
        bolt = steps + (centre, 0)
        fork = bolt[4] + (steps[:6] - steps[0]) * (-1.6, 0.8)
        starts, ends = np.vstack([bolt[:-1], fork[:-1]]), np.vstack([bolt[1:], fork[1:]])
        canvas.lines(starts, ends, 1.6, colors.fade(look.light, glare), glow=9)
    # Banks of cloud, from the lowest and farthest, each lit along its hem.
    x = np.linspace(-_MARGIN, SCENE.width + _MARGIN, 60)
    bank = np.arange(4.0)[:, None]
    drift = x / (38 + 14 * bank) + time * 0.004 * (1 + bank) + 5 * bank
    hem = 100 - 29 * bank + (7 + 3 * bank) * (abs(np.sin(drift)) + 0.6 * np.sin(drift * 0.43))
    lit = 0.75 - 0.13 * bank + 1.5 * glare * np.exp(-(((x - centre) / 120) ** 2))
    points = np.stack([np.stack([x + 0 * hem, hem - lift], axis=-1) for lift in (0, 52)], axis=2)
    tints = np.stack([lit, 0.12 + 0 * lit], axis=-1)
    canvas.strips(points, np.multiply.outer(tints, look.upper_light))


def _star_trails(canvas: Canvas, look: Look, time: float) -> None:
    start, reach, size = _STARS[:, :90, None]
    angle = 2 * np.pi * start + time * 0.002 + np.linspace(0, 0.5, 4)
    radius = 20 + 360 * reach
    arcs = (
        np.stack([radius * np.cos(angle), 0.62 * radius * np.sin(angle)], axis=-1) + _POLE_STAR[3]
    )
    tints = np.where(size[..., None] > 0.7, look.light, look.upper_light)
    light = colors.fades(tints, np.linspace(0, 1, 4) * (0.35 + 0.55 * size))
    shown = (arcs[:, 1:, 1] > -10) & (arcs[:, 1:, 1] < HORIZON_Y)
    canvas.lines(
        arcs[:, :-1][shown], arcs[:, 1:][shown], 1.1, light[:, :-1][shown],
        end_color=light[:, 1:][shown],
    )  # fmt: skip


def _mountains(canvas: Canvas, look: Look, highest: float) -> None:
    x = np.linspace(-_MARGIN, SCENE.width + _MARGIN, _PEAKS.shape[1]) + 12 * _PEAKS[0] - 9
    height = (3 + highest * abs(x / SCENE.width * 2 - 1) ** 1.5) * _PEAKS[1]
    height[::2] *= 0.55
    peaks = np.column_stack([x, HORIZON_Y - height])
    feet = np.column_stack([x, np.full(len(x), HORIZON_Y + 12)])
    rock = [(*colors.mix(colors.NIGHT, look.dusk, share), 1) for share in (0.15, 0.85)]
    canvas.strips([np.stack([peaks, feet], axis=1)], rock)
    canvas.lines(peaks[:-1], peaks[1:], 1, colors.fade(look.light, 0.4))
    spurs = feet[1::2] + (7, -12)
    canvas.lines(peaks[1::2], spurs, 1, colors.fade(look.light, 0.3), end_color=colors.CLEAR)


def draw_weather(canvas: Canvas, stage: int, time: float) -> None:
    """Snow or rain, too thin and faint to be taken for shots."""
    if stage in (2, 3):
        x, y, nearness = _DROPS
        fall = np.multiply.outer(0.6 + nearness, (-0.9, 1.3) if stage == 2 else (-3.0, 9.0))
        size = Rect(*SCENE)[2:]
        heads = (np.column_stack([x, y]) * size + fall * time) % size
        light = colors.fades((0.7, 0.8, 1.0), 0.12 + 0.2 * nearness)
        canvas.lines(heads, heads - 2.2 * fall, 1.2, light, end_color=colors.CLEAR)
