"""Puts the campaign's picture together, and draws the ship."""

from collections.abc import Sequence

import numpy as np

from arcade_gl import Camera, Canvas, Event, Feedback, View, art, colors
from arcade_gl.games.polar_star import ships
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign, space
from arcade_gl.games.polar_star.campaign.rules.gun import SHOT_RADIUS
from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Siege
from arcade_gl.games.polar_star.campaign.rules.stages import STAGES
from arcade_gl.games.polar_star.campaign.view import enemy_fire, hud, land, lens, siege, sky
from arcade_gl.games.polar_star.campaign.view.effects import Effects
from arcade_gl.games.polar_star.campaign.view.fleet import draw_fleet
from arcade_gl.games.polar_star.campaign.view.fortress import Fortress, distance
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.kit.view import Announcer, Billing

BILLING = Billing(
    area=SCENE,
    accent=(0.25, 1.0, 0.6),
    stages=STAGES,
    songs=[
        (f"polar_{stage}", "polar_boss" if stage < 4 else "polar_last") for stage in (1, 2, 3, 4)
    ],
    farewell=("The night is over", "The Eclipse lies under the ice.", "Follow the star home."),
    to_field=lens.to_field,
    hints=hud.HINTS,
)
_SWAY = 0.11  # of the ship's way across, that the eye follows
_LEAVING_TICKS = 110  # at the end of a tally
_HIT_DOT = art.orb(colors.GREEN)


def health(rules: PolarCampaign) -> float:
    """What the towers have left. A core is whole until it is hit."""
    phase = rules.phase
    if isinstance(phase, Assault):
        return sum(rules.towers().values()) / (phase.health * len(phase.towers))
    return float(isinstance(phase, Siege))


class CampaignView(View):
    def __init__(self, rules: PolarCampaign, feedback: Feedback) -> None:
        self.rules, self._feedback = rules, feedback
        self.effects = Effects(rules, feedback)
        self.fortress = Fortress(rules)
        self._announcer = Announcer(rules, feedback, BILLING)
        self._time = 0
        self._travel, self._speed = 0.0, self._ground_speed()
        self._eye_x = self._eye_step = self._bank = 0.0

    def _ground_speed(self) -> float:
        rules = self.rules
        if rules.tally is not None:
            leaving = rules.cleared or rules.age > rules.tuning.tally_ticks - _LEAVING_TICKS
            return 3.5 if leaving else 0.0
        return space.GROUND_SPEED * min(25 * distance(rules), 1)

    def update(self, events: Sequence[Event]) -> None:
        rules = self.rules
        self._time += 1
        if rules.stage != self.fortress.stage:
            self.fortress = Fortress(rules)
        self._speed += 0.06 * (self._ground_speed() - self._speed)
        self._travel += self._speed
        self._eye_step = 0.08 * (_SWAY * rules.ship.position[0] - self._eye_x)
        self._eye_x += self._eye_step
        self._bank += 0.18 * (0.3 * rules.ship.velocity[0] - self._bank)
        self._announcer.update(events, health(rules))
        self.effects.update(events)
        if len(broken := self.fortress.update()):
            self.effects.shatter(broken)
        if (wound := self.fortress.wound(self._time * 0.618 % 1)) is not None:
            self.effects.smoulder(wound)

    def _eye(self, canvas: Canvas) -> tuple[float, Camera]:
        x = self._eye_x - self._eye_step * (1 - canvas.blend)
        return x, lens.camera(x)

    def draw_backdrop(self, canvas: Canvas) -> None:
        rules, time, (eye_x, camera) = self.rules, self._time + canvas.blend, self._eye(canvas)
        travel = self._travel - self._speed * (1 - canvas.blend)
        dawn = min(rules.age / 300, 1) if rules.cleared else 0.0
        clear_to = space.HORIZON + 110 * max(1 - 11 * distance(rules), 0) * (not rules.cleared)
        with canvas.region(SCENE, SCENE._replace(x=-lens.sky_shift(eye_x))):
            sky.draw_sky(canvas, rules.stage, time, dawn)
        with canvas.region(SCENE, camera=camera):
            land.draw_ground(canvas, rules.stage, travel, time)
        sky.draw_weather(canvas, rules.stage, time)
        self.fortress.draw(canvas, eye_x)
        with canvas.region(SCENE, camera=camera):
            land.draw_props(canvas, rules.stage, travel, clear_to)
        if rules.plan is not rules.sections[-1]:  # the ending follows with no break
            self._announcer.draw_curtain(canvas)

    def draw_action(self, canvas: Canvas) -> None:
        rules, (eye_x, camera) = self.rules, self._eye(canvas)
        (focus,) = self.effects.ship.focus
        x, depth = rules.ship.position - np.multiply(rules.ship.velocity, 1 - canvas.blend)
        with canvas.region(SCENE, camera=camera):
            draw_fleet(canvas, rules)
        self._announcer.draw_banner(canvas, 0.52 if rules.plan.boss else 0.2)
        self._announcer.draw_tally(canvas)
        with canvas.region(SCENE, camera=lens.in_front(camera)):
            if rules.lives:
                self._draw_ship(canvas, x, depth)
            self.effects.ship.draw(canvas)
            siege.draw_weak_spots(canvas, rules)
            enemy_fire.draw_beams(canvas, rules)
            self._draw_shots(canvas)
        hud.draw_warnings(canvas, rules)
        with canvas.region(SCENE, camera=lens.in_front(camera)):
            enemy_fire.draw_bullets(canvas, rules, eye_x)
            # The bullets that the core hides are far from the ship yet.
            siege.draw_core(canvas, rules)
            siege.draw_cannon(canvas, rules, (x, depth))
            if rules.lives and focus > 0.05 and not rules.cleared:
                size = 2 * rules.tuning.hit_radius + 1
                canvas.sprites(_HIT_DOT, (x, depth), size, color=(1, 1, 1, focus))
        sway = camera.project(lens.placed((x, depth)), SCENE) - lens.to_field((x, depth))
        with canvas.region(SCENE, SCENE._replace(x=-sway[0, 0])):
            self._announcer.draw_peril(canvas)

    def _draw_shots(self, canvas: Canvas) -> None:
        shots = self.rules.gun.shots
        heads = shots.position - shots.velocity * (1 - canvas.blend)
        tails = heads - shots.velocity * np.minimum(shots.age + canvas.blend, 4.2)[:, None]
        canvas.lines(heads, tails, 2.6, (0.25, 0.7, 1.0), end_color=(0.1, 0.4, 1.0, 0.3), glow=2)

    def _draw_ship(self, canvas: Canvas, x: float, depth: float) -> None:
        rules, time = self.rules, self._time + canvas.blend
        away = min(max(rules.age + canvas.blend - 120, 0) / 420, 1) ** 2 if rules.cleared else 0.0
        x, depth, z = x * (1 - away), depth - (depth + 80) * away, 52 * away * away
        size = 1.2 * (1 - 0.95 * away)
        if rules.tick <= rules.safe_until:
            left = min((rules.safe_until - rules.tick) / 50, 1)
            canvas.sprites(
                art.RING, (x, depth), 12 + 14 * left, color=(0.2, 0.6, 1.2, 0.4 + 0.5 * left)
            )
        elif not away:
            reach = 2 * rules.tuning.graze_radius
            color = (0.2, 0.7, 1.0, 0.4 + 0.5 * self.effects.ship.focus[0])
            canvas.sprites(art.RING, (x, depth), reach, color=color, flat=True)
        canvas.meshes(
            ships.PLAYER,
            (x, depth, z),
            size=size,
            rotation=(self._bank, 0, 0),
            color=(0.85, 1.2, 1.6),
        )
        flame = size * (5 + 1.2 * np.sin(time * 0.9) - rules.ship.velocity[1] + self._speed)
        canvas.sprites(
            art.GLOW, (x, depth + 7 * size, z), flame, stretch=(1, 1.7), color=(0.4, 0.9, 1.6)
        )

    def draw_hud(self, canvas: Canvas) -> None:
        hud.draw_instruments(canvas, self.rules)
        self._announcer.draw_boss(canvas)
        hud.draw_figures(canvas, self.rules, self._announcer, self._feedback.best)
        hud.draw_status(canvas, self.rules)
        if self.rules.mode != "hard":
            self._announcer.draw_hint(canvas, 72)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules = self.rules
        with canvas.region(SCENE, camera=self._eye(canvas)[1]):
            canvas.circles(rules.ship.position, rules.tuning.hit_radius)
            canvas.circles(rules.gun.shots.position, SHOT_RADIUS)
            for pool in (rules.enemies.pool, rules.barrage.bullets):
                canvas.circles(pool.position, pool.radius)
