"""Side Shot's autopilot: one laser for each row, the nearest row first."""

from __future__ import annotations

import numpy as np

from arcade_gl import Input
from arcade_gl.games.side.rules import (
    ENEMY_SIDE,
    HEIGHT,
    LASER_SIZE,
    SHIP_SIZE,
    SHOT_SIZE,
    WIDTH,
    SideRules,
)
from arcade_gl.kit.pilot import danger

THINK_EVERY = 5  # ticks
STEERS = (0, -1, 1)
DIRECTIONS = np.array([(0.0, steer) for steer in STEERS])
AIM_OFFSET = (ENEMY_SIDE - float(LASER_SIZE[1])) / 2
ON_TARGET = 12.0
HORIZON = 30
CLEARANCE = 36.0


class SidePilot:
    def __init__(self) -> None:
        self.steer = 0

    def __call__(self, rules: SideRules) -> Input:
        if rules.tick % THINK_EVERY:
            return Input(y=self.steer)
        mark = _mark(rules)
        error = (HEIGHT / 2 if mark is None else mark) - rules.ship.position[1]
        moves = DIRECTIONS * rules.tuning.ship_speed
        costs = np.abs(error - moves[:, 1] * THINK_EVERY)
        if len(rules.shots):
            offsets = rules.shots.position + (SHOT_SIZE - SHIP_SIZE) / 2 - rules.ship.position
            costs += danger(moves, offsets, rules.shots.velocity, CLEARANCE, HORIZON)
        self.steer = STEERS[costs.argmin()]
        fire = mark is not None and abs(error) < ON_TARGET
        return Input(y=self.steer, fire=fire, trigger=fire)


def _mark(rules: SideRules) -> float | None:
    """The y from which to shoot the nearest enemy that no laser in flight will meet."""
    enemies = rules.enemies
    x = enemies.position[:, 0]
    # The first row is the laser that would be fired now.
    lasers = np.concatenate(((rules.ship.position,), rules.lasers.position))
    gap = x - (lasers[:, :1] + LASER_SIZE[0])
    wait = np.maximum(gap, 0.0) / (rules.tuning.laser_speed - enemies.velocity[:, 0])
    marks = rules.enemy_y(wait) + AIM_OFFSET
    meets = (np.abs(marks - lasers[:, 1:]) < ENEMY_SIDE / 2) & (gap > -ENEMY_SIDE)
    open_ = ~meets[1:].any(axis=0) & (x < WIDTH - ENEMY_SIDE) & (gap[0] > 0)
    return float(marks[0, open_][x[open_].argmin()]) if open_.any() else None
