"""Turns the campaign's events into sights and sounds, and draws its layers in order."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from arcade_gl import Canvas, Event, Feedback, Rect, View, colors
from arcade_gl.games.laser import art
from arcade_gl.games.laser.beams import Beams
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, LaserCampaign, boss
from arcade_gl.games.laser.campaign.rules.plans import KINDS
from arcade_gl.games.laser.campaign.view import backdrops, bosses, enemies, hud, shots
from arcade_gl.games.laser.campaign.view.rig import Rig, toward
from arcade_gl.games.laser.ship import draw_ship
from arcade_gl.kit.view import Announcer, Billing, Blasts, ShipEffects
from arcade_gl.kit.view.blasts import THROES

_UNIT = HEIGHT / 480
_FIELD = Rect(0, 0, WIDTH, HEIGHT)
_BILLING = Billing(
    area=_FIELD,
    accent=art.PLAYER_COLOR,
    stages=("Hex Canyon", "Glass Sea", "Clockworks", "Crystal Fields", "The Sun"),
    songs=[
        (f"laser_{stage}", "laser_last" if stage == 5 else "laser_boss") for stage in range(1, 6)
    ],
    farewell=(
        "DAYBREAK",
        "Helios is gone, and the sun is only a sun.",
        "Its light crosses the crystal and the sea,",
        "and finds a small ship flying home.",
    ),
    hints={
        "first-light": {1: "Hold Focus ({focus}) to slow down and narrow your beams"},
        "supernova": {1: "Beat Helios before the time runs out, or all is lost"},
    },
    volley="enemy_shot",
    pictures=[figure.pictures for figure in bosses.FIGURES],
)
_HOMEWARD_STAGE = 2  # whose backdrop the ending flies over
_SOUNDS = {
    "fire": "laser",
    "strike": "boss_hit",
    "boss_hit": "boss_hit",
    "kill": "explosion",
    "blast": "hit",
    "wipe": "bonus",
    "pickup": "pickup",
    "power_up": "power_up",
    "charged": "charged",
    "laser": "beam",
    "boss_down": "boss_down",
    "boss_gone": "launch",
}
_CALLS = {"power_up": "+1 BEAM", "charged": "+1 BOMB", "repair": "+1 LIFE"}
_HINTS = {  # at the first such event in the first stage
    "wipe": "Catch the square: every four add a beam",
    "graze": "Near misses score, and charge your next bomb",
    "hurt": "In a tight spot, press Bomb ({bomb}): it clears every bullet",
}


class CampaignView(View):
    def __init__(self, rules: LaserCampaign, feedback: Feedback) -> None:
        self.rules, self.feedback = rules, feedback
        self.announcer = Announcer(rules, feedback, _BILLING)
        self.backdrop = backdrops.Backdrop()
        self.blasts = Blasts(1.25)
        self.effects = ShipEffects(rules, self.blasts, art.PLAYER_COLOR, (0.5, 0.28, 0.1))
        self.beams = Beams(rules.cannon.beams, art.BEAM_COLOR, 13)
        self.ticks = 0
        self.gloom = 0.0  # how far the backdrop is dimmed
        self._bank = self._boss_hurt = 0.0
        self.rig = Rig(rules)
        self._step_backdrop()

    def update(self, events: Sequence[Event]) -> None:
        rules = self.rules
        self.ticks += 1
        self.effects.update(events)
        self.beams.step()
        self._step_backdrop()
        self._bank += (rules.ship.velocity[0] / rules.tuning.speed - self._bank) * 0.2
        struck = any(event.kind == "boss_hit" for event in events)
        self._boss_hurt += 0.04 * (5 * struck - self._boss_hurt)  # slowly, or it would flicker
        health = max(rules.boss.health, 0) / rules.plan.health if rules.boss else 0.0
        self.announcer.update(events, health)
        if self.rig.stage != rules.stage:
            self.rig = Rig(rules)
        self.rig.step(events, health)
        for event in events:
            if event.kind in _SOUNDS:
                self.feedback.play(_SOUNDS[event.kind], float(event.where[0, 0]))
            if event.kind in _HINTS and rules.stage == 1:
                self.announcer.hint(_HINTS[event.kind])
            self._react(event)
        self._blow_up_boss(self.rig.centre, self.rig.dying_for)

    @property
    def _scenery(self) -> int:
        return _HOMEWARD_STAGE if self.rules.cleared else self.rules.stage

    def _step_backdrop(self) -> None:
        rules = self.rules
        own = [index for index, plan in enumerate(rules.sections) if plan.stage == rules.stage]
        done = own.index(rules.index)
        speed = 0.3 if not rules.lives else 6.0 if rules.tally else 0.9 if rules.boss else 2.2
        self.backdrop.step(self._scenery, speed, done / (len(own) - 1))
        crowding = min(rules.bullets_in_the_air() / 900, 1)
        self.gloom += (0.12 + 0.15 * bool(rules.boss) + 0.38 * crowding - self.gloom) * 0.03

    def _react(self, event: Event) -> None:
        blasts, where, ship = self.blasts, event.where, self.rules.ship.position
        match event.kind:
            case kind if kind in KINDS:
                size = KINDS[kind].radius / 18
                blasts.fireballs.explode(where, art.FIRE_COLOR, round(size))
                blasts.burst(where, enemies.LOOKS[kind].color, size)
                self.feedback.shake(2 * (size - 1))
            case "strike" | "boss_hit":
                blasts.sparks.burst(where, 2, (1, 4), (6, 14), color=art.PLAYER_COLOR, size=2.5)
                blasts.flares.add(where[:1], 26, art.PLAYER_COLOR, 6)
            case "blast":
                blasts.rings.add(where, 135, colors.ORANGE, 22)
                blasts.billows.add(where, 105, 60)
            case "wipe":
                blasts.rings.add(where, 90, colors.CYAN, 28)
            case "pickup":
                blasts.flares.add(where, 50, colors.CYAN, 12)
            case kind if kind in _CALLS:
                self.feedback.popup(
                    _CALLS[kind], min(max(ship[0], 75), WIDTH - 75), ship[1], colors.CYAN
                )
                blasts.rings.add(where, 70, colors.CYAN, 26)
            case "won" if self.rules.boss:
                blasts.burst(self.rules.boss.position, self._figure.color, 5)

    def _blow_up_boss(self, where: np.ndarray, age: float) -> None:
        if 0 <= age < THROES and age % 11 == 0:
            self.blasts.billows.add(where + toward(2.4 * age / 11) * 85, 40 + 0.4 * age)
        elif age == THROES:
            self.blasts.finale(where, self._figure.color)
            self.feedback.shake(14)
            self.feedback.flash(colors.fade(self._figure.color, 0.22), 40)

    # Drawing

    @property
    def _figure(self) -> bosses.Figure:
        return bosses.FIGURES[self.rules.stage - 1]

    def _farness(self, near: float, far: float) -> float:
        """Of the ship from the boss, from 0 to 1."""
        away = np.hypot(*(self.rig.centre - self.rules.ship.position))
        return float(np.interp(away, (near, far), (0, 1)))

    def draw_backdrop(self, canvas: Canvas) -> None:
        rules, pose = self.rules, self.rig.pose(canvas)
        self.backdrop.draw(pose, self._scenery, rules.ship.position[0], 1 - self.gloom)
        # Limbs dim under a crowd of bullets, and when the ship has to dodge among them.
        light = (1.65 - 0.9 * self.gloom) * (0.6 + 0.4 * self._farness(200, 330))
        bosses.draw_limbs(self._figure, pose, light)
        self.announcer.draw_curtain(canvas)
        if rules.cleared:
            backdrops.draw_dawn(canvas, min(rules.age / 150, 1))

    def draw_action(self, canvas: Canvas) -> None:
        rules, time, pose = self.rules, self.ticks + canvas.blend, self.rig.pose(canvas)
        # Many beams, side by side, would strobe if each were as bright as one of three.
        glare = (0.52 - 0.2 * self.gloom) * (3 / rules.cannon.count) ** 0.5
        self.beams.draw(canvas, glare * (1 - 0.3 * self.effects.focus[0]))
        self.announcer.draw_banner(canvas, 0.52)
        # The hull covers the bullets that are born in it, unless the ship is near enough to care.
        armed = max(1 - rules.boss.rest / 60, 0.0) if rules.boss else 0.0
        cover = armed * self._farness(150, 210)
        if cover < 1:
            bosses.draw_hull(self._figure, pose, 1, self._boss_hurt)
        enemies.draw_enemies(canvas, rules.fleet.pool, rules.stage, time)
        self.effects.draw(canvas)
        self.announcer.draw_tally(canvas)
        enemies.draw_upgrades(canvas, rules.pickups, time)
        if rules.lives:
            draw_ship(canvas, rules.ship, self._bank, time, rules.safe_until - rules.tick - 1, 1.15)
        shots.draw_lasers(canvas, rules.barrage.bullets)
        shots.BULLETS.draw(canvas, rules.barrage)
        if cover:
            bosses.draw_hull(self._figure, pose, cover, self._boss_hurt)
        if armed:
            bosses.draw_aura(pose, armed)
        self.effects.draw_hearts(canvas)
        self.announcer.draw_peril(canvas)

    def draw_status(self, canvas: Canvas, margins: tuple[Rect, Rect] | None) -> None:
        best = max(self.feedback.best, self.rules.score)
        top = 0 if margins else hud.STRIP_HEIGHT - 4
        self.announcer.draw_boss(canvas, top)
        self.announcer.draw_hint(canvas, top + (64 if self.rules.boss else 24))
        if margins:
            hud.draw_margins(canvas, self.rules, self.announcer, best, margins)
        else:
            hud.draw_strip(canvas, self.rules, self.announcer, best)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules, bullets, pool = self.rules, self.rules.barrage.bullets, self.rules.fleet.pool
        canvas.circles(rules.ship.position, rules.tuning.hit_radius, colors.GREEN)
        canvas.circles(bullets.position, bullets.radius, colors.WHITE)
        canvas.circles(pool.position, pool.radius, colors.RED)
        if rules.boss:
            canvas.circles([rules.boss.position] * 2, (boss.RADIUS, boss.AURA), colors.RED)
