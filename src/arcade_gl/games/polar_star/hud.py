"""Classic's radar, status line and warning of what comes from the rear."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Rect, colors
from arcade_gl.games.polar_star import panel
from arcade_gl.games.polar_star.panel import LEFT, RIGHT
from arcade_gl.games.polar_star.rules import PolarStar
from arcade_gl.games.polar_star.scenery import CAMERA, SCENE

RADAR = Rect(LEFT, 162, 135, 198)
_EDGE_OF_VIEW = 146.0  # the depth at the bottom of the scene


def status_line(rules: PolarStar) -> str:
    if rules.lull is not None or rules.exploding is not None:
        return ""
    if rules.distance:
        return f"DISTANCE {rules.distance}"
    if not rules.charged:
        return f"CHARGE {100 * rules.charge // rules.tuning.charge_ticks}%"
    return panel.call_to_fire(rules.tick, rules.fire_held)


def on_radar(rules: PolarStar, points: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(points, np.float64) * (RADAR.width / rules.tuning.width) + RADAR[:2]


def draw(canvas: Canvas, rules: PolarStar, best: int) -> None:
    _draw_warnings(canvas, rules)
    panel.draw_status(canvas, status_line(rules), 22, rules.charged)
    panel.draw_edge(canvas)
    _draw_radar(canvas, rules)
    for label, y in (("SCORE", 24), ("BEST", 82), ("STAGE", 114), ("RADAR", 149), ("SHIPS", 388)):
        canvas.text(label, LEFT, y, 9, colors.MIST)
    canvas.text(f"{rules.score:06}", RIGHT, 51, 23, colors.GOLD, "right", glow=0.4, max_width=135)
    canvas.text(f"{max(best, rules.score):06}", RIGHT, 82, 11, colors.WHITE, "right")
    canvas.text(str(rules.stage), RIGHT, 114, 18, colors.WHITE, "right")
    panel.draw_stock(canvas, panel.SHIP_ICON, rules.lives, rules.tuning.lives, 388, 19)
    panel.draw_gauge(canvas, rules.charge / rules.tuning.charge_ticks)


def _draw_warnings(canvas: Canvas, rules: PolarStar) -> None:
    for pool in (rules.enemies, rules.enemy_shots):
        coming = pool.position[(pool.velocity[:, 1] < 0) & (pool.position[:, 1] > _EDGE_OF_VIEW)]
        nearness = 1 - (coming[:, 1] - _EDGE_OF_VIEW) / (rules.tuning.depth - _EDGE_OF_VIEW)
        coming[:, 1] = _EDGE_OF_VIEW
        x = CAMERA.project(coming, SCENE)[:, 0]
        panel.draw_warnings(canvas, x, nearness, rules.tick, shots=pool is rules.enemy_shots)


def _draw_radar(canvas: Canvas, rules: PolarStar) -> None:
    edge = on_radar(rules, (0, _EDGE_OF_VIEW))[1]
    panel.draw_radar_screen(canvas, RADAR, edge, rules.tick + canvas.blend)
    if rules.fortress_alive:
        canvas.sprites(panel.BLIP, on_radar(rules, (rules.core_x(), 2)), 11, color=colors.MAGENTA)
    shots, enemies, enemy_shots = (
        on_radar(rules, pool.position.clip((0, 0), (rules.tuning.width, rules.tuning.depth)))
        for pool in (rules.shots, rules.enemies, rules.enemy_shots)
    )
    canvas.sprites(panel.BLIP, shots, 2.5, color=colors.CYAN)
    canvas.sprites(panel.ENEMY_ICON, enemies, 9, angle=np.pi * (rules.enemies["speed"] >= 0))
    canvas.sprites(panel.BLIP, enemy_shots, 4.5, color=panel.SHOT_COLOR)
    if rules.alive:
        canvas.sprites(panel.SHIP_ICON, on_radar(rules, rules.ship), 12)
