"""The radar panel, the status line and the warning of what comes from the rear."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Rect, art, colors
from arcade_gl.games.polar_star.rules import PolarStar
from arcade_gl.games.polar_star.scenery import CAMERA, SCENE

PANEL = Rect(SCENE.right, 0, 160, SCENE.height)
RADAR = Rect(PANEL.x + 12.5, 150, 135, 198)
BLINK_TICKS = 16
CALL_TO_FIRE = "FIRE THE PLASMA CANNON"
_EDGE_OF_VIEW = 146.0  # the depth at the bottom of the scene

_SHIP_ICON = art.neon(
    art.Shape(art.mirrored([(0, -1), (0.85, 0.85), (0, 0.45)]), colors.CYAN, 0.6, 0.16),
    resolution=48,
)
_CHEVRON = art.neon(
    art.Shape([(-0.9, 0.1), (0, -0.6), (0.9, 0.1)], fill=None, width=0.24),
    art.Shape([(-0.9, 0.8), (0, 0.1), (0.9, 0.8)], fill=None, width=0.24),
    resolution=64,
)
_BLIP = art.orb(colors.WHITE)


def status_line(rules: PolarStar) -> str:
    if rules.lull is not None or rules.exploding is not None:
        return ""
    if rules.distance:
        return f"DISTANCE {rules.distance}"
    if not rules.charged:
        return f"CHARGE {100 * rules.charge // rules.tuning.charge_ticks}%"
    return CALL_TO_FIRE if rules.tick // BLINK_TICKS % 2 == 0 else ""


def rear_threats(rules: PolarStar) -> NDArray[np.float32]:
    """The enemies and shots that are coming but not yet in view."""
    pools = (rules.enemies, rules.enemy_shots)
    positions = np.concatenate([pool.position for pool in pools])
    coming = np.concatenate([pool.velocity[:, 1] < 0 for pool in pools])
    return positions[coming & (positions[:, 1] > _EDGE_OF_VIEW)]


def on_radar(rules: PolarStar, points: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(points, np.float64) * (RADAR.width / rules.tuning.width) + RADAR[:2]


def draw(canvas: Canvas, rules: PolarStar) -> None:
    _draw_warnings(canvas, rules)
    _draw_status(canvas, rules)
    # Only this much of the panel needs covering: the scene spills no farther when it shakes.
    canvas.gradient(PANEL._replace(width=20), colors.NIGHT)
    canvas.lines(PANEL[:2], (PANEL.x, PANEL.bottom), 1.5, colors.BLUE, glow=5)
    _draw_radar(canvas, rules)
    left, right = RADAR.x, RADAR.right
    for label, y in (("SCORE", 28), ("STAGE", 96), ("RADAR", 136), ("SHIPS", 380)):
        canvas.text(label, left, y, 9, colors.MIST)
    canvas.text(f"{rules.score:06}", right, 57, 23, colors.GOLD, "right", glow=0.4, max_width=135)
    canvas.text(str(rules.stage), right, 96, 18, colors.WHITE, "right")
    slots = [(right - 11 - 27 * slot, 380) for slot in range(rules.tuning.lives)]
    opacity = np.where(np.arange(len(slots)) < rules.lives, 1, 0.15)
    canvas.sprites(_SHIP_ICON, slots, 19, color=colors.fades(colors.WHITE, opacity))
    _draw_gauge(canvas, rules)


def _draw_status(canvas: Canvas, rules: PolarStar) -> None:
    if text := status_line(rules):
        color = colors.GOLD if rules.charged else colors.WHITE
        half = 150 if rules.charged else 95
        canvas.panel(Rect(320 - half, 8, 2 * half, 28), colors.fade(colors.NIGHT, 0.7), rounding=14)
        canvas.text(text, 320, 22, 14, color, "center", glow=0.5 * rules.charged)


def _draw_gauge(canvas: Canvas, rules: PolarStar) -> None:
    cells = 10
    canvas.text("PLASMA", RADAR.x, 422, 9, colors.MIST)
    level = (cells * rules.charge / rules.tuning.charge_ticks - np.arange(cells)).clip(0, 1)
    corners = [(RADAR.x + cell * 13.7, 436) for cell in range(cells)]
    fill = colors.fades(colors.GOLD if rules.charged else colors.CYAN, level)
    border = colors.fade(colors.BLUE, 0.7)
    canvas.boxes(corners, (11.5, 22), fill=fill, border=border, rounding=2.5)


def _draw_warnings(canvas: Canvas, rules: PolarStar) -> None:
    threats = rear_threats(rules)
    nearness = 1 - (threats[:, 1] - _EDGE_OF_VIEW) / (rules.tuning.depth - _EDGE_OF_VIEW)
    threats[:, 1] = _EDGE_OF_VIEW
    marks = CAMERA.project(threats, SCENE)
    marks[:, 0] = marks[:, 0].clip(14, SCENE.width - 14)
    marks[:, 1] = SCENE.height - 16 + 2 * np.sin(rules.tick * 0.25)
    light = colors.fades((1.4, 0.35, 0.25), 0.55 + 0.45 * nearness)
    canvas.sprites(art.GLOW, marks + (0, 16), 110, stretch=(1, 0.6), color=light * (1, 1, 1, 0.5))
    canvas.sprites(_CHEVRON, marks, 16 + 12 * nearness, color=light)


def _draw_radar(canvas: Canvas, rules: PolarStar) -> None:
    canvas.gradient(RADAR, (0.03, 0.13, 0.42), (0.02, 0.07, 0.26))
    width, depth = rules.tuning.width, rules.tuning.depth
    rows, columns = np.arange(20, depth, 25), np.arange(25, width, 25)
    starts = [(0, y) for y in rows] + [(x, 0) for x in columns]
    ends = [(width, y) for y in rows] + [(x, depth) for x in columns]
    canvas.lines(on_radar(rules, starts), on_radar(rules, ends), 1, colors.fade(colors.BLUE, 0.25))
    sweep = depth * (1 - (rules.tick + canvas.blend) / 150 % 1)
    left, right = (on_radar(rules, [(x, _EDGE_OF_VIEW), (x, sweep)]) for x in (0, width))
    canvas.lines(left, right, 1, colors.fades(colors.CYAN, (0.5, 0.25)), glow=4)
    canvas.panel(RADAR, border=(0.3, 0.6, 1.0), rounding=2)

    if rules.fortress_alive:
        canvas.sprites(_BLIP, on_radar(rules, (rules.core_x(), 2)), 11, color=colors.MAGENTA)
    for pool, size, color in (
        (rules.shots, 2.5, colors.CYAN),
        (rules.enemies, 8, colors.RED),
        (rules.enemy_shots, 4.5, colors.GOLD),
    ):
        blips = on_radar(rules, pool.position.clip((0, 0), (width, depth)))
        canvas.sprites(_BLIP, blips, size, color=color)
    if rules.alive:
        canvas.sprites(_SHIP_ICON, on_radar(rules, rules.ship), 12)
