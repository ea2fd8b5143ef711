"""The campaign's panel and radar, its status line, and the warning of ships from the rear."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Rect, art, colors
from arcade_gl.games.polar_star import panel, sights
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign, space
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.rules.plans import Siege
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.campaign.view.enemy_fire import LOOKS
from arcade_gl.games.polar_star.campaign.view.fortress import distance
from arcade_gl.games.polar_star.panel import LEFT, RIGHT
from arcade_gl.kit.view import Announcer

RADAR = Rect(LEFT, 138, 135, 198)
_RADAR_SCALE = RADAR.height / (space.REAR - space.HORIZON)
_FULL_DISTANCE = 4000
_ADVICE_TICKS = 240  # into a phase
_LAST_CHANCE_TICKS = 1200  # before the end of the last
# By place, and the tick from which each shows.
HINTS = {
    "1-first-light": {
        150: "Only the very middle of your ship can be hit",
        400: "Fly through the green rings",
        720: "Hold Focus ({focus}) to slow down and narrow your fire",
        1080: "A bomb ({bomb}) turns every bullet into points",
    },
    "1-ice-field": {120: "Spires can't be shot: fly round them"},
    "1-ambush": {20: "They come from behind: keep out of the red lanes"},
    "1-peacock": {
        150: "Pass close to bullets, and the cannon charges sooner",
        480: "You get one shot: aim a little ahead of the green core",
    },
    "2-ice-walls": {60: "Shoot a hole through each wall"},
    "2-searchlight": {150: "A beam burns all the ground that it marks"},
    "4-iris": {200: "Time your shot to arrive while the shutter is open"},
}
_COLORS = {label: color for label, (_, color) in LOOKS.items()}
_RING_ICON = art.neon(art.Shape(art.regular(8, 0.9), colors.GREEN, 0.0, 0.25), resolution=32)
_BOMB_ICON = art.neon(
    art.Shape(art.regular(6, 0.95), colors.GREEN, 0.3, 0.16),
    art.Shape(art.regular(6, 0.3), colors.WHITE, 1.0),
    resolution=48,
)


def status_line(rules: PolarCampaign) -> str:
    if rules.tally is not None or not rules.lives:
        return ""
    if not rules.plan.boss:
        return f"DISTANCE {round(_FULL_DISTANCE * distance(rules))}"
    if not isinstance(rules.phase, Siege):
        return "SHOOT THE TOWERS" if rules.age < _ADVICE_TICKS else ""
    if rules.cannon.ready:
        return panel.call_to_fire(rules.tick, rules.fire_held)
    if rules.plan is rules.sections[-1] and rules.age > rules.plan.ticks - _LAST_CHANCE_TICKS:
        return "LAST CHANCE: HIT THE CORE"
    if rules.age < _ADVICE_TICKS:
        return "GUN OFF: GRAZE SHOTS TO CHARGE"
    return f"CHARGE {int(100 * rules.cannon.level)}%"


def draw_status(canvas: Canvas, rules: PolarCampaign) -> None:
    y, ready = 30 if rules.plan.boss else 18, rules.cannon.ready
    panel.draw_status(canvas, status_line(rules), y, ready, 12 if ready else 10)


def on_radar(points: ArrayLike) -> NDArray[np.float64]:
    middle = (RADAR.center[0], RADAR.y - space.HORIZON * _RADAR_SCALE)
    return np.asarray(points, np.float64).reshape(-1, 2) * _RADAR_SCALE + middle


def draw_warnings(canvas: Canvas, rules: PolarCampaign) -> None:
    pool = rules.enemies.pool
    coming = pool.position[(pool.velocity[:, 1] < 0) & (pool.position[:, 1] > space.NEAR_EDGE)]
    if len(coming):
        nearness = (space.REAR - coming[:, 1]) / (space.REAR - space.NEAR_EDGE)
        coming[:, 1] = space.NEAR_EDGE
        panel.draw_warnings(canvas, lens.to_field(coming)[:, 0], nearness, rules.tick)


def draw_instruments(canvas: Canvas, rules: PolarCampaign) -> None:
    panel.draw_edge(canvas)
    _draw_radar(canvas, rules)
    panel.draw_stock(canvas, panel.SHIP_ICON, rules.lives, rules.tuning.lives, 360, 13.5)
    panel.draw_stock(canvas, _BOMB_ICON, rules.bombs, rules.tuning.bombs, 388, 13)


def draw_figures(canvas: Canvas, rules: PolarCampaign, announcer: Announcer, best: int) -> None:
    panel.draw_gauge(canvas, rules.cannon.level if rules.phase else 0)
    heading = f"STAGE {rules.stage} · {rules.mode.upper()}"
    for label, y in ((heading, 18), ("BEST", 72), ("GRAZES", 89)):
        canvas.text(label, LEFT, y, 9, colors.MIST)
    canvas.text("SHIPS\n\nBOMBS", LEFT, 360, 8.5, colors.MIST)
    canvas.text(f"{rules.score:07}", RIGHT, 45, 21, colors.GOLD, "right", glow=0.4, max_width=135)
    canvas.text(f"{max(best, rules.score):07}", RIGHT, 72, 10, align="right")
    canvas.text(str(rules.grazes), RIGHT, 89, 10, align="right")
    announcer.draw_chain(canvas, LEFT + 62, 114, 19)


def _draw_radar(canvas: Canvas, rules: PolarCampaign) -> None:
    edge = on_radar((0, space.NEAR_EDGE))[0, 1]
    panel.draw_radar_screen(canvas, RADAR, edge, rules.tick + canvas.blend)
    pool = rules.enemies.pool
    kind, blips = pool["kind"], on_radar(pool.position)
    with canvas.region(RADAR):
        for beam in rules.beams:
            angle = beam.angle(rules.tick)
            ends = on_radar([(beam.x, 0), (beam.x + 400 * np.sin(angle), 400 * np.cos(angle))])
            canvas.lines(ends[0], ends[1], 1.5 if rules.tick >= beam.lit_at else 0.4, colors.WHITE)
        bullets = on_radar(rules.barrage.bullets.position)
        canvas.sprites(
            art.GLOW, bullets, 4, color=rules.barrage.by_label(_COLORS, colors.GOLD) * 1.6
        )
        rings, size = kind == Kind.RING, (1.2 * pool.radius).clip(7)
        fixed, flying = (kind >= Kind.MINE) & ~rings, kind < Kind.MINE
        canvas.sprites(_RING_ICON, blips[rings], 9)
        tint = np.where(kind[:, None] == Kind.SPIRE, colors.MIST, panel.DANGER)
        canvas.sprites(panel.BLIP, blips[fixed], 0.7 * size[fixed], color=tint[fixed])
        facing = np.pi * (pool.velocity[flying, 1] >= 0)
        canvas.sprites(panel.ENEMY_ICON, blips[flying], size[flying], angle=facing)
        if isinstance(rules.phase, Siege):
            canvas.sprites(sights.WEAK_SPOT, on_radar((rules.core_x(), 0)), 8, angle=np.pi / 4)
        if rules.lives:
            canvas.sprites(panel.SHIP_ICON, on_radar(rules.ship.position), 10)
