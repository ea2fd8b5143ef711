"""Side Shot's picture and sound."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from arcade_gl import GLOW, Canvas, Event, Feedback, Rect, colors
from arcade_gl.games.side import art
from arcade_gl.games.side.backdrop import Plain
from arcade_gl.games.side.rules import (
    ENEMY_SIDE,
    ENEMY_SIZE,
    HEIGHT,
    LASER_SIZE,
    SHIP_SIZE,
    SHOT_SIZE,
    WIDTH,
    SideRules,
)
from arcade_gl.kit.view import ShooterView, draw_icons
from arcade_gl.kit.view.craft import FLAME

_MUZZLE = np.array((SHIP_SIZE[0], LASER_SIZE[1] / 2))
_LEFTWARD, _RIGHTWARD = math.pi / 2, -math.pi / 2  # turns for a flame
_SWEEP_TICKS = 30


class SideView(ShooterView[SideRules]):
    song = "side"
    ship_image = art.SHIP
    accent = art.SHIP_COLOR
    stage_name = "WAVE"

    def __init__(self, rules: SideRules, feedback: Feedback) -> None:
        super().__init__(rules, feedback, (WIDTH, HEIGHT), 100)
        self.plain = Plain()
        self.swept_at = -_SWEEP_TICKS

    def update(self, events: Sequence[Event]) -> None:
        super().update(events)
        self.plain.step(self.rules.stage)
        self.bank += (self.rules.ship.velocity[1] / self.rules.tuning.ship_speed - self.bank) * 0.12

    def react(self, event: Event) -> None:
        feedback, centres = self.feedback, event.where + ENEMY_SIZE / 2
        match event.kind:
            case "fire":
                self.sound("shot", centres)
                self.blasts.flares.add(event.where + _MUZZLE, 30, art.LASER_COLOR, 14)
            case "enemy_fire":
                self.sound("enemy_shot", centres)
                self.blasts.flares.add(event.where, 30, colors.GOLD, 16)
            case "kill":
                pierced = event.points // self.rules.tuning.kill_points
                self.sound("hit", centres)
                if pierced > 2:
                    self.sound("bonus", centres)
                feedback.shake(min(pierced, 4))
                self.blasts.fireballs.explode(centres, (1.0, 0.35, 0.75))
                self.blasts.burst(centres, art.ENEMY_COLOR, 1.3 + 0.15 * min(pierced, 5))
                # A row falls in quick succession, so its pop-ups climb like stairs.
                step = (ENEMY_SIDE / 2, 10 - 9 * ((pierced - 1) % 5))
                self.show_points(event, colors.GOLD if pierced > 1 else colors.WHITE, step)
            case "hurt" | "miss":
                self.sound(event.kind, centres)
                feedback.shake(8)
                feedback.flash((*colors.RED, 0.3), 20)
                self.blasts.burst(np.maximum(centres, 0), colors.RED, 2.5)
            case "blast":
                self.swept_at = self.ticks
                self.blasts.burst(centres, art.SHIP_COLOR, 1.3)
            case "death":
                self.blasts.fireballs.explode(event.where + SHIP_SIZE / 2, art.SHIP_COLOR, 2)
                self.blasts.burst(event.where + SHIP_SIZE / 2, art.SHIP_COLOR, 4)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.plain.draw(canvas, self.time(canvas))

    def draw_action(self, canvas: Canvas) -> None:
        self._draw_gate(canvas)
        self._draw_lasers(canvas)
        if self.rules.lives:
            self._draw_ship(canvas)
        self._draw_enemies(canvas)
        self.blasts.draw(canvas)
        shots = self.rules.shots
        centres, velocity = shots.position + SHOT_SIZE / 2, shots.velocity
        canvas.sprites(
            FLAME, centres, 16, stretch=(1, 5), color=colors.ORANGE, velocity=velocity, face=True
        )
        canvas.sprites(art.SHOT, centres, 11, velocity=velocity)

    def _draw_gate(self, canvas: Canvas) -> None:
        """The edge to defend: it glows where an enemy nears it, and discharges for a lost life."""
        rules = self.rules
        if rules.lives:
            canvas.lines((1, 0), (1, HEIGHT), 2, colors.fade(art.SHIP_COLOR, 0.55), glow=12)
        x, y = rules.enemies.position.T
        near = x < 300
        spots = np.column_stack((0 * y, y + ENEMY_SIDE / 2))[near]
        tint = colors.fades(colors.RED, 1 - x[near] / 300)
        canvas.sprites(GLOW, spots, 50, stretch=(1, 2), color=tint, additive=True)
        left = 1 - (self.time(canvas) - self.swept_at) / _SWEEP_TICKS
        if left > 0:
            front = rules.tuning.blast_reach * (1 - left**2)
            color = colors.fade(art.SHIP_COLOR, left)
            canvas.lines((front, 0), (front, HEIGHT), 4, color, glow=40)

    def _draw_lasers(self, canvas: Canvas) -> None:
        lasers = self.rules.lasers
        centres = lasers.position + LASER_SIZE / 2 - lasers.velocity * (1 - canvas.blend)
        tails = centres - lasers.velocity * np.minimum(lasers.age, 45)[:, None]
        canvas.trails(np.stack((centres, tails), axis=1), 14, colors.fade(art.LASER_COLOR, 0.8))
        canvas.sprites(GLOW, centres, 40, color=colors.fade(art.LASER_COLOR, 0.7), additive=True)
        canvas.sprites(art.LASER, centres, LASER_SIZE[0] + 1)

    def _draw_ship(self, canvas: Canvas) -> None:
        corner = self.ship_position(canvas)
        muzzle, centre = corner + _MUZZLE, corner + SHIP_SIZE / 2
        sight = colors.fade(art.LASER_COLOR, 0.4 if self.rules.lasers.room else 0.1)
        canvas.lines(muzzle, (WIDTH, muzzle[1]), 1, sight, end_color=colors.fade(sight, 0.1))
        canvas.sprites(
            FLAME,
            centre + np.array((-13, 3)),
            17,
            stretch=(1, 3.8 + 0.5 * math.sin(self.time(canvas))),
            angle=_LEFTWARD + 0.3 * self.bank,
            color=(0.6, 1.8, 1.2),
            additive=True,
        )
        canvas.sprites(art.SHIP, centre, SHIP_SIZE[0] + 1, angle=0.14 * self.bank)

    def _draw_enemies(self, canvas: Canvas) -> None:
        enemies = self.rules.enemies
        centres, velocity = enemies.position + ENEMY_SIZE / 2, enemies.velocity
        canvas.sprites(
            FLAME,
            centres + np.array((10, 0)),
            20,
            stretch=(1, 3.4 + 0.3 * math.sin(0.8 * self.time(canvas))),
            angle=_RIGHTWARD,
            color=(1.2, 0.4, 1.3),
            velocity=velocity,
            additive=True,
        )
        for kind, image in enumerate(art.ENEMIES):
            own = enemies["kind"] == kind
            lean = -0.25 * velocity[own, 1]
            canvas.sprites(image, centres[own], ENEMY_SIDE, velocity=velocity[own], angle=lean)

    def draw_status(self, canvas: Canvas, margins: tuple[Rect, Rect] | None) -> None:
        """Always in the strip under the lanes, where the lasers that are ready catch the eye."""
        rules, y = self.rules, HEIGHT + 18
        canvas.gradient(Rect(0, HEIGHT, WIDTH, 36), (0.02, 0.05, 0.1), colors.NIGHT)
        canvas.lines((0, HEIGHT + 1), (WIDTH, HEIGHT + 1), 1, colors.fade(self.accent, 0.5))
        lasers = rules.lasers
        slots = np.arange(lasers.capacity)
        ready = colors.fades(colors.WHITE, np.where(slots < lasers.room, 1.0, 0.18))
        places = np.column_stack((20 + 18 * slots, np.full(len(slots), y)))
        canvas.sprites(art.LASER, places, 18, angle=-1.2, color=ready)
        draw_icons(canvas, art.SHIP, (160, y), 24, rules.lives, rules.tuning.lives)
        best = f"BEST {max(self.feedback.best, rules.score):06}"
        canvas.text(f"WAVE {rules.stage}", WIDTH / 2, y, 10, colors.MIST, "center", slant=0.15)
        canvas.text(best, WIDTH - 160, y, 10, colors.MIST, "right", slant=0.15)
        canvas.text(f"{rules.score:06}", WIDTH - 14, y, 17, align="right", glow=0.3, slant=0.15)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules = self.rules
        canvas.boxes(rules.ship.position, SHIP_SIZE, border=colors.GREEN)
        canvas.boxes(rules.lasers.position, LASER_SIZE, border=colors.GREEN)
        canvas.boxes(rules.enemies.position, ENEMY_SIZE, border=colors.RED)
        canvas.boxes(rules.shots.position, SHOT_SIZE, border=colors.RED)
