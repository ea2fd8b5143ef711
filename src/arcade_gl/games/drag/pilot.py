"""Drag Shot's autopilot: a hand that needs a moment to react, and eases onto its mark."""

from __future__ import annotations

from arcade_gl import Input
from arcade_gl.games.drag.rules import DragRules

REACTION = 14  # ticks
HAND_SPEED = 22
EASE = 0.22
HOME_Y = 560.0
STAND_OFF = 200.0


def chase(rules: DragRules) -> Input:
    enemy = rules.enemy
    if not len(enemy) or enemy.age[0] < REACTION:
        return Input()
    x, y = rules.ship.position
    enemy_x, enemy_y = enemy.position[0].tolist()
    return Input(drag_x=_pull(enemy_x - x), drag_y=_pull(max(HOME_Y, enemy_y + STAND_OFF) - y))


def _pull(distance: float) -> int:
    return min(max(round(distance * EASE), -HAND_SPEED), HAND_SPEED)
