"""Laser's autopilot: it weaves between the shots and drifts under its prey."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input
from arcade_gl.games.laser.rules import HEIGHT, WIDTH, LaserRules
from arcade_gl.kit.pilot import danger

CHOICES = [Input(x, y, fire=True) for y in (0, 1, -1) for x in (0, -1, 1)]
DIRECTIONS = np.array([choice.move(1.0) for choice in CHOICES])
THINK_EVERY = 4  # ticks
HORIZON = 16
CLEARANCE = 13.0
HOME_Y = HEIGHT - 90.0
WALL = 30.0


class LaserPilot:
    def __init__(self) -> None:
        self.choice = CHOICES[0]

    def __call__(self, rules: LaserRules) -> Input:
        if rules.tick % THINK_EVERY == 0:
            self.choice = CHOICES[int(_costs(rules).argmin())]
        return self.choice


def _costs(rules: LaserRules) -> NDArray[np.float64]:
    tuning, shots, enemies = rules.tuning, rules.shots, rules.enemies
    ship = np.array(rules.ship.position)
    moves = DIRECTIONS * tuning.ship_speed
    reach = np.full(len(shots) + len(enemies), tuning.ship_radius + CLEARANCE)
    reach[len(shots) :] += tuning.enemy_radius
    offsets = np.concatenate((shots.position, enemies.position)) - ship
    velocities = np.concatenate((shots.velocity, enemies.velocity))
    threat = danger(moves, offsets, velocities, reach, HORIZON)

    x, y = (ship + moves * THINK_EVERY).T
    cornered = np.maximum(np.abs(x - WIDTH / 2) - (WIDTH / 2 - WALL), 0.0)
    cornered += np.maximum(y - (HEIGHT - WALL), 0.0)
    wander = np.abs(x - _prey(rules)) + np.abs(y - HOME_Y)
    return np.asarray(threat + cornered * 12.0 + wander * 1.5, np.float64)


def _prey(rules: LaserRules) -> float:
    """The x at which a shot would meet the enemy that is easiest to get under."""
    x, y = rules.ship.position
    position = rules.enemies.position
    ahead = y - position[:, 1]
    lead = position[:, 0] + rules.enemies.velocity[:, 0] * np.minimum(ahead / 12.0, 15.0)
    shootable = (ahead > 50) & (ahead < y)
    effort = (np.abs(lead - x) + ahead * 0.3)[shootable]
    return float(lead[shootable][effort.argmin()]) if len(effort) else WIDTH / 2
