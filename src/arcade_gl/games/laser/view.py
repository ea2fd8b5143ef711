"""Laser's picture and sound."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from arcade_gl import GLOW, Canvas, colors
from arcade_gl import art as shapes
from arcade_gl.game import Event, Feedback
from arcade_gl.games.laser import art
from arcade_gl.games.laser.backdrop import Canyon
from arcade_gl.games.laser.beams import Beams
from arcade_gl.games.laser.rules import HEIGHT, WIDTH, LaserRules
from arcade_gl.kit.rules.paths import FIRST_LOOP, SHIP_SIZE
from arcade_gl.kit.view import ShooterView
from arcade_gl.kit.view.craft import FLAME

RED_TICKS = 12
BLINK_TICKS = 5
TALLY_TICKS = 20  # kills this close share a pop-up, which keeps the field readable
BEAM_COLOR = (0.15, 0.62, 1.0)


class LaserView(ShooterView[LaserRules]):
    song = "laser"
    ship_image = art.SHIP
    accent = art.PLAYER_COLOR

    def __init__(self, rules: LaserRules, feedback: Feedback) -> None:
        super().__init__(rules, feedback, (WIDTH, HEIGHT), 60)
        self.canyon = Canyon()
        self.beams = Beams(rules.lasers, BEAM_COLOR)
        self._tally = Event("kill")  # points that have had no pop-up yet
        self._tally_due = 0

    def update(self, events: Sequence[Event]) -> None:
        super().update(events)
        rules = self.rules
        if self._tally.points and self.ticks >= self._tally_due:
            self.show_points(self._tally, colors.WHITE)
            self._tally, self._tally_due = Event("kill"), self.ticks + TALLY_TICKS
        self.canyon.step(rules.stage, rules.lives > 0)
        self.beams.step()
        self.bank += (rules.ship.velocity[0] / rules.tuning.ship_speed - self.bank) * 0.2
        if rules.lives:
            x, y = rules.ship.position
            self.sparks.burst(
                (x, y + 16), 1, (0.1, 0.5), (10, 20), color=BEAM_COLOR, size=2, drift=(0, 2.5, 0)
            )

    def react(self, event: Event) -> None:
        feedback, where = self.feedback, event.where
        match event.kind:
            case "fire":
                feedback.play("laser")
                self.flares.add(where - (0, 16), 22, art.PLAYER_COLOR, 7)
            case "enemy_fire":
                feedback.play("enemy_shot")
                self.flares.add(where, 22, colors.MAGENTA, 9)
            case "kill":
                feedback.play("explosion")
                self.fireballs.explode(where, art.FIRE_COLOR)
                self.burst(where, colors.GOLD)
                self._tally = Event(
                    "kill", where[:1], self._tally.points + event.points * len(where)
                )
            case "wipe":
                feedback.play("bonus")
                feedback.shake(2.5)
                self.rings.add(where, 75, colors.GOLD, 28)
                self.show_points(event, colors.GOLD, (0, 44), "WIPE ")
            case "repair":
                feedback.play("charged")
                feedback.popup("+1 LIFE", *self.rules.ship.position, colors.GREEN)
                self.rings.add(where, 60, colors.GREEN, 30)
            case "hurt":
                feedback.play("hurt")
                feedback.shake(7)
                feedback.flash((0.55, 0.0, 0.03, 0.7), RED_TICKS)
                self.fireballs.light(where, art.PLAYER_COLOR)
                self.burst(where, art.PLAYER_COLOR, 1.4)
            case "death":
                self.fireballs.explode(where, art.PLAYER_COLOR, 2)
                self.burst(where, art.PLAYER_COLOR, 4)

    def bonus_line(self) -> str:
        return f"CHAIN x{self.rules.chain}" if self.rules.chain else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.canyon.draw(canvas, self.ship_position(canvas)[0])

    def draw_action(self, canvas: Canvas) -> None:
        self.beams.draw(canvas)
        if self.rules.lives:
            self._draw_ship(canvas)
        self._draw_enemies(canvas)
        self.draw_blasts(canvas)
        shots = self.rules.shots
        size = 9 + 0.7 * np.sin(0.35 * self.time(canvas) + shots.id)
        canvas.sprites(art.SHOT, shots.position, size, velocity=shots.velocity)

    def _draw_ship(self, canvas: Canvas) -> None:
        rules, (x, y), velocity = self.rules, self.rules.ship.position, self.rules.ship.velocity
        opacity = 1.0
        if rules.invulnerable:
            left = rules.safe_until - rules.tick
            opacity = 0.25 if left // BLINK_TICKS % 2 else 1.0
            shield = colors.fade(art.PLAYER_COLOR, min(left / 40, 0.8))
            canvas.sprites(shapes.RING, (x, y), 50, color=shield, velocity=velocity, additive=True)
        thrust = 4.5 + 0.6 * math.sin(1.7 * self.time(canvas)) - 0.5 * velocity[1]
        canvas.sprites(
            FLAME,
            [(x - 4, y + 12), (x + 4, y + 12)],
            11,
            stretch=(1, thrust),
            color=(0.5, 1.1, 1.8, opacity),
            velocity=velocity,
            additive=True,
        )
        canvas.sprites(
            art.SHIP,
            (x, y),
            32,
            stretch=(1 - 0.22 * abs(self.bank), 1),
            angle=0.12 * self.bank,
            color=colors.fade(colors.WHITE, opacity),
            velocity=velocity,
        )
        # Only this much of the ship can be hit, so it shows even through the blinking.
        heart = 2.6 * rules.tuning.ship_radius
        canvas.sprites(GLOW, (x, y), heart, velocity=velocity, additive=True)

    def _draw_enemies(self, canvas: Canvas) -> None:
        enemies = self.rules.enemies
        position, velocity = enemies.position, enemies.velocity
        arrived = position[:, 1] > -SHIP_SIZE / 2
        loops = enemies["path"] >= FIRST_LOOP
        darts, spinners = arrived & ~loops, arrived & loops
        draw_darts = partial(
            canvas.sprites, positions=position[darts], velocity=velocity[darts], face=True
        )
        draw_darts(FLAME, size=14, stretch=(1, 6), color=(1.6, 0.7, 0.2), additive=True)
        draw_darts(art.DART, size=SHIP_SIZE - 2)
        canvas.sprites(
            art.SPINNER,
            position[spinners],
            SHIP_SIZE - 2,
            velocity=velocity[spinners],
            angle=enemies.id[spinners] - 0.09 * self.time(canvas),
        )

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules, tuning = self.rules, self.rules.tuning
        canvas.circles(rules.ship.position, tuning.ship_radius, colors.GREEN)
        canvas.circles(rules.enemies.position, tuning.enemy_radius, colors.RED)
        canvas.circles(np.concatenate((rules.lasers.position, rules.shots.position)), 1.0)
