"""Drag Shot's picture and sound: mines falling on a shielded world."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import GLOW, Canvas, Event, Feedback, colors
from arcade_gl.games.drag import art
from arcade_gl.games.drag.rules import ENEMY_SIZE, HEIGHT, SHIP_SIZE, SHOT_SIZE, WIDTH, DragRules
from arcade_gl.kit.view import ShooterView, Stars, draw_scrolling
from arcade_gl.kit.view.craft import FLAME

_BANG_TICKS = 10  # at the top edge a shot leaves the field at once, and the gun fires on every tick
_WORLD_RADIUS = 1100.0
_WORLD_CENTRE = (WIDTH / 2, HEIGHT + _WORLD_RADIUS - 96)
_ARC = np.linspace(-0.34, 0.34, 25)
# From the top of the air down into the night side: height, opacity, brightness.
_AIR = np.array(
    [(120, 0, 0.5), (40, 0.16, 0.6), (8, 0.5, 0.8), (0, 1, 1.2), (-9, 1, 0.32), (-100, 1, 0.04)]
)


def _on_world(angle: ArrayLike, height: ArrayLike) -> NDArray[np.float64]:
    reach = np.add(_WORLD_RADIUS, height)
    x, y = reach * np.sin(angle), -reach * np.cos(angle)
    return np.stack((x + _WORLD_CENTRE[0], y + _WORLD_CENTRE[1]), axis=-1)


class DragView(ShooterView[DragRules]):
    song = "drag"
    ship_image = art.SHIP
    accent = art.SHIP_COLOR

    def __init__(self, rules: DragRules, feedback: Feedback) -> None:
        super().__init__(rules, feedback, (WIDTH, HEIGHT), 60)
        self.stars = Stars((WIDTH, HEIGHT), 130, self.unit)
        self.travel = 0.0
        self.speed = 0.0
        self.alarm = 0.0  # 1 when the world has just been hit
        self.next_bang = 0

    def update(self, events: Sequence[Event]) -> None:
        super().update(events)
        rules = self.rules
        self.speed += (min(rules.enemy_speed, 14) * bool(rules.lives) - self.speed) * 0.04
        self.travel += self.speed
        self.alarm *= 0.975 if rules.lives else 1
        self.bank += (math.tanh(rules.ship.velocity[0] / 12) - self.bank) * 0.25
        for centre, color in (
            (rules.enemy.position + ENEMY_SIZE / 2, art.ENEMY_COLOR),
            (rules.shot.position + SHOT_SIZE / 2, art.SHIP_COLOR),
        ):
            self.blasts.sparks.burst(centre, 2, (0.3, 2.0), (14, 34), color=color, size=5)

    def react(self, event: Event) -> None:
        feedback, centre = self.feedback, event.where + ENEMY_SIZE / 2
        match event.kind:
            case "fire" if self.rules.tick >= self.next_bang:
                self.next_bang = self.rules.tick + _BANG_TICKS
                self.sound("shot", event.where)
                self.blasts.flares.add(event.where + SHOT_SIZE / 2, 60, art.SHIP_COLOR, 9)
            case "kill":
                self.sound("bonus" if self.rules.streak % 5 == 0 else "hit", centre)
                self.sound("explosion", centre)
                feedback.shake(5)
                self.blasts.fireballs.explode(centre, colors.ORANGE)
                self.blasts.burst(centre, art.ENEMY_COLOR, 1.9)
                self.show_points(event, colors.GOLD, ENEMY_SIZE / 2)
            case "miss":
                self.sound("miss", centre)
                feedback.shake(14)
                feedback.flash((*colors.RED, 0.35), 14)
                self.alarm = 1.0
                impact = (float(centre[0, 0]), HEIGHT - 30.0)
                self.blasts.fireballs.explode(impact, colors.ORANGE, 2)
                self.blasts.burst(impact, art.ENEMY_COLOR, 3)
            case "death":
                self.blasts.fireballs.explode(centre, art.SHIP_COLOR, 2)
                self.blasts.burst(centre, art.SHIP_COLOR, 4)

    def bonus_line(self) -> str:
        return f"STREAK x{self.rules.streak}" if self.rules.streak > 1 else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        time, travel = self.time(canvas), self.travel - self.speed * (1 - canvas.blend)
        draw_scrolling(canvas, art.SKY, 0.05 * travel)
        self.stars.draw(canvas, (0, travel), time / 60, streak=0.5 * self.speed)
        giant = (450 + 30 * math.sin(time / 900), 270 + 24 * math.sin(time / 610))
        canvas.sprites(art.GIANT, giant, 430, angle=-0.35, color=(0.8, 0.8, 0.8))

        color = colors.mix(art.SHIELD_COLOR, colors.RED, self.alarm)
        air = _on_world(_ARC[:, None], _AIR[:, 0])
        tints = colors.fades(np.outer(_AIR[:, 2], color), _AIR[:, 1])
        canvas.strips(
            np.stack((air[:, :-1], air[:, 1:]), axis=2).swapaxes(0, 1),
            np.stack((tints[:-1], tints[1:]), axis=1)[:, None],
        )
        canvas.lines(air[:-1, 3], air[1:, 3], 3, colors.mix(color, colors.WHITE, 0.5), glow=10)
        turn = _ARC[::2] + time / 5000 % (_ARC[2] - _ARC[0])
        meridians = _on_world(turn, 0), _on_world(1.9 * turn, -150)
        canvas.lines(*meridians, 2, colors.fade(color, 0.4), end_color=colors.CLEAR)
        parallels = _on_world(_ARC[:, None], (-14, -36, -68))
        starts, ends = parallels[:-1].reshape(-1, 2), parallels[1:].reshape(-1, 2)
        canvas.lines(starts, ends, 2, colors.fade(color, 0.2))

    def draw_action(self, canvas: Canvas) -> None:
        if self.rules.lives:
            self._draw_enemy(canvas)
            self._draw_ship(canvas)
            shot = self.rules.shot
            centre, moving = shot.position + SHOT_SIZE / 2, shot.velocity * (shot.age[0] > 0)
            tail = (1, min(1 + shot.age[0], 9))
            canvas.sprites(
                FLAME,
                centre,
                30,
                stretch=tail,
                color=(1.8, 1.2, 0.4),
                velocity=moving,
                additive=True,
            )
            canvas.sprites(art.SHOT, centre, SHOT_SIZE + 2, velocity=moving)
        self.blasts.draw(canvas)

    def _draw_enemy(self, canvas: Canvas) -> None:
        enemy, time = self.rules.enemy, self.time(canvas)
        x, y = (
            enemy.position[0] + ENEMY_SIZE / 2 - enemy.velocity[0] * (1 - canvas.blend)
        ).tolist()
        # Arrows mark the lane in which it falls, so the eye finds it before it is in view.
        lane = np.arange(1, 7) * 46.0
        glimmer = (0.4 + 0.3 * np.sin(lane / 40 - time / 5)) * (1 - lane / 330)
        arrows = np.column_stack((np.full(len(lane), x), y + 20 + lane))
        tint = colors.fades(art.ENEMY_COLOR, glimmer)
        canvas.sprites(art.CHEVRON, arrows, 24, color=tint, additive=True)
        tail = (1, 2.6 + 0.25 * min(self.rules.enemy_speed, 16) + 0.15 * math.sin(time))
        canvas.sprites(
            FLAME, (x, y), 100, stretch=tail, angle=math.pi, color=(1.3, 0.3, 0.4), additive=True
        )
        canvas.sprites(GLOW, (x, y), 170, color=colors.fade(art.ENEMY_COLOR, 0.5), additive=True)
        canvas.sprites(art.ENEMY, (x, y), ENEMY_SIZE + 4, angle=0.04 * time)

    def _draw_ship(self, canvas: Canvas) -> None:
        x, y = self.ship_position(canvas) + SHIP_SIZE / 2
        sight = colors.fade(art.SHIP_COLOR, 0.3)
        canvas.lines((x, y - 40), (x, y - 520), 2, sight, end_color=colors.CLEAR)
        canvas.sprites(
            FLAME,
            [(x - 15, y + 24), (x + 15, y + 24)],
            24,
            stretch=(1, 4.6 + 0.6 * math.sin(1.7 * self.time(canvas))),
            angle=0.3 * self.bank,
            color=(0.5, 1.1, 1.8),
            additive=True,
        )
        squeeze = (1 - 0.2 * abs(self.bank), 1)
        canvas.sprites(art.SHIP, (x, y), SHIP_SIZE, stretch=squeeze, angle=0.15 * self.bank)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        canvas.circles(self.rules.shot.position + SHOT_SIZE / 2, SHOT_SIZE / 2, colors.GREEN)
        canvas.circles(self.rules.enemy.position + ENEMY_SIZE / 2, ENEMY_SIZE / 2, colors.RED)
