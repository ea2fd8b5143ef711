"""Laser's picture and sound."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from arcade_gl import GLOW, Canvas, Event, Feedback, colors
from arcade_gl.games.laser import art
from arcade_gl.games.laser.backdrop import Canyon
from arcade_gl.games.laser.beams import Beams
from arcade_gl.games.laser.rules import HEIGHT, WIDTH, LaserRules
from arcade_gl.games.laser.ship import draw_ship
from arcade_gl.kit.rules.paths import FIRST_LOOP, SHIP_SIZE
from arcade_gl.kit.view import ShooterView
from arcade_gl.kit.view.craft import FLAME

RED_TICKS = 12
DARK_RED = (0.24, 0.0, 0.0, 0.85)  # against which red shots still shine
TALLY_TICKS = 20  # kills this close share a pop-up, which keeps the field readable


class LaserView(ShooterView[LaserRules]):
    song = "laser"
    ship_image = art.SHIP
    accent = art.PLAYER_COLOR

    def __init__(self, rules: LaserRules, feedback: Feedback) -> None:
        super().__init__(rules, feedback, (WIDTH, HEIGHT), 60)
        self.canyon = Canyon()
        self.beams = Beams(rules.lasers, art.BEAM_COLOR)
        self._tally = Event("kill")  # points that have had no pop-up yet
        self._tally_due = 0
        self._glare = 1.0  # of the enemies, since a crowd of bright ones flickers as it files past

    def update(self, events: Sequence[Event]) -> None:
        super().update(events)
        rules = self.rules
        if self._tally.points and self.ticks >= self._tally_due:
            self.show_points(self._tally, colors.WHITE)
            self._tally, self._tally_due = Event("kill"), self.ticks + TALLY_TICKS
        self.canyon.step(rules.stage, rules.lives > 0)
        self.beams.step()
        self._glare += 0.04 * (np.interp(len(rules.enemies), (12, 40), (1, 0.6)) - self._glare)
        self.bank += (rules.ship.velocity[0] / rules.tuning.ship_speed - self.bank) * 0.2
        if rules.lives:
            x, y = rules.ship.position
            self.blasts.sparks.burst(
                (x, y + 16),
                1,
                (0.1, 0.5),
                (10, 20),
                color=art.BEAM_COLOR,
                size=2,
                drift=(0, 2.5, 0),
            )

    def react(self, event: Event) -> None:
        feedback, where = self.feedback, event.where
        match event.kind:
            case "fire":
                self.sound("laser", where)
                self.blasts.flares.add(where - (0, 16), 22, art.PLAYER_COLOR, 7)
            case "enemy_fire":
                self.sound("enemy_shot", where)
                self.blasts.flares.add(where, 22, colors.MAGENTA, 9)
            case "kill":
                self.sound("explosion", where)
                self.blasts.fireballs.explode(where, art.FIRE_COLOR)
                self.blasts.burst(where, colors.GOLD)
                self._tally = Event(
                    "kill", where[:1], self._tally.points + event.points * len(where)
                )
            case "wipe":
                self.sound("bonus", where)
                feedback.shake(2.5)
                self.blasts.rings.add(where, 75, colors.GOLD, 28)
                self.show_points(event, colors.GOLD, (0, 44), "WIPE ")
            case "repair":
                self.sound("charged", where)
                feedback.popup("+1 LIFE", *self.rules.ship.position, colors.GREEN)
                self.blasts.rings.add(where, 60, colors.GREEN, 30)
            case "hurt":
                self.sound("hurt", where)
                feedback.shake(7)
                feedback.flash(DARK_RED, RED_TICKS)
                self.blasts.fireballs.light(where, art.PLAYER_COLOR)
                self.blasts.burst(where, art.PLAYER_COLOR, 1.4)
            case "death":
                self.blasts.fireballs.explode(where, art.PLAYER_COLOR, 2)
                self.blasts.burst(where, art.PLAYER_COLOR, 4)

    def bonus_line(self) -> str:
        return f"CHAIN x{self.rules.chain}" if self.rules.chain else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.canyon.draw(canvas, self.ship_position(canvas)[0])

    def draw_action(self, canvas: Canvas) -> None:
        self.beams.draw(canvas)
        if self.rules.lives:
            self._draw_ship(canvas)
        self._draw_enemies(canvas)
        self.blasts.draw(canvas)
        shots = self.rules.shots
        size = 9 + 0.7 * np.sin(0.35 * self.time(canvas) + shots.id)
        canvas.sprites(art.SHOT, shots.position, size, velocity=shots.velocity)

    def _draw_ship(self, canvas: Canvas) -> None:
        rules, ship = self.rules, self.rules.ship
        draw_ship(canvas, ship, self.bank, self.time(canvas), rules.safe_until - rules.tick)
        # Only this much of the ship can be hit, so it shows even through the blinking.
        heart = 2.6 * rules.tuning.ship_radius
        canvas.sprites(GLOW, ship.position, heart, velocity=ship.velocity, additive=True)

    def _draw_enemies(self, canvas: Canvas) -> None:
        enemies = self.rules.enemies
        position, velocity = enemies.position, enemies.velocity
        arrived = position[:, 1] > -SHIP_SIZE / 2
        loops = enemies["path"] >= FIRST_LOOP
        darts, spinners = arrived & ~loops, arrived & loops
        draw_darts = partial(
            canvas.sprites, positions=position[darts], velocity=velocity[darts], face=True
        )
        draw_darts(
            FLAME, size=14, stretch=(1, 6), color=(1.6, 0.7, 0.2, self._glare), additive=True
        )
        draw_darts(art.DART, size=SHIP_SIZE - 2, color=(self._glare,) * 3)
        canvas.sprites(
            art.SPINNER,
            position[spinners],
            SHIP_SIZE - 2,
            velocity=velocity[spinners],
            color=(self._glare,) * 3,
            angle=enemies.id[spinners] - 0.09 * self.time(canvas),
        )

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules, tuning = self.rules, self.rules.tuning
        canvas.circles(rules.ship.position, tuning.ship_radius, colors.GREEN)
        canvas.circles(rules.enemies.position, tuning.enemy_radius, colors.RED)
        canvas.circles(np.concatenate((rules.lasers.position, rules.shots.position)), 1.0)
