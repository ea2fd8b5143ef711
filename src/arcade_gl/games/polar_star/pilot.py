"""Polar Star's autopilot: it tries each way it could fly and takes the best that is safe."""

import math

import numpy as np

from arcade_gl import Input
from arcade_gl.games.polar_star.rules import PolarStar

_STICKS = [Input(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]
_DIRECTIONS = np.array([stick.move(1.0) for stick in _STICKS])
_AHEAD = np.array([2.0, 5, 9, 14, 20, 27, 35])  # the ticks at which it pictures the future
_TRAVEL = _DIRECTIONS[:, None] * np.minimum(_AHEAD, 16)[:, None]
_URGENCY = 3000 / (_AHEAD + 8)
_REACTION_TICKS = 4
_CAUTION = 5.0
_HOME_DEPTH = 112.0


class PolarStarPilot:
    def __init__(self) -> None:
        self._stick = Input()

    def __call__(self, rules: PolarStar) -> Input:
        if rules.tick % _REACTION_TICKS == 0:
            self._stick = _steer(rules, _goal_x(rules))
        if rules.distance > 0:
            return self._stick._replace(fire=len(rules.enemies) > 0)
        if rules.charged and _would_hit_core(rules):
            return Input(fire=True, trigger=True)
        return self._stick


def _core_x_on_arrival(rules: PolarStar) -> float:
    flight = (float(rules.ship[0, 1]) - rules.tuning.core_depth) / rules.tuning.plasma_speed
    return rules.core_x(math.floor(flight) + 1)


def _would_hit_core(rules: PolarStar) -> bool:
    offset = rules.enemies.position - rules.ship
    blocked = ((abs(offset[:, 0]) < 14) & (offset[:, 1] < 8)).any()
    return not blocked and abs(_core_x_on_arrival(rules) - float(rules.ship[0, 0])) < 2.5


def _goal_x(rules: PolarStar) -> float:
    if rules.distance == 0:
        almost_charged = rules.charge > rules.tuning.charge_ticks - 90
        return _core_x_on_arrival(rules) if almost_charged else rules.tuning.start[0]
    offset = rules.enemies.position - rules.ship
    ahead = np.flatnonzero(offset[:, 1] < -20)
    if not len(ahead):
        return rules.tuning.start[0]
    prey = ahead[abs(offset[ahead, 0]).argmin()]
    flight = -offset[prey, 1] / rules.tuning.shot_speed
    return float(rules.enemies.position[prey, 0] + 0.5 * flight * rules.enemies.velocity[prey, 0])


def _steer(rules: PolarStar, goal_x: float) -> Input:
    tuning = rules.tuning
    paths = (rules.ship + _TRAVEL * tuning.ship_speed).clip(tuning.ship_low, tuning.ship_high)
    cost = abs(paths[:, 1, 0] - goal_x) + 0.3 * abs(paths[:, 1, 1] - _HOME_DEPTH)
    for pool, reach in (
        (rules.enemies, tuning.ship_radius),
        (rules.enemy_shots, tuning.shot_radius),
    ):
        if len(pool):
            threats = pool.position[:, None] + pool.velocity[:, None] * _AHEAD[:, None]
            gap = paths[:, None] - threats
            nearest = np.sqrt((gap[..., 0] * gap[..., 0] + gap[..., 1] * gap[..., 1]).min(axis=1))
            intrusion = np.maximum(tuning.ship_radius + reach + _CAUTION - nearest, 0) / _CAUTION
            cost += (intrusion * intrusion * _URGENCY).max(axis=1)
    return _STICKS[int(cost.argmin())]
