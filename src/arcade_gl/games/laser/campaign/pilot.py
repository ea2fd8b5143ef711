"""The campaign's autopilot: what it makes of the scene."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, LaserCampaign, arsenal, boss, cannon
from arcade_gl.kit.pilot import Dodger, Sight, threats
from arcade_gl.kit.rules import Point

_HOME_Y = HEIGHT - 120.0
_ALONG_A_LASER = np.arange(-120, 121, 8, dtype=np.float32)
_LANE = 10  # the width of each that the field is cut into
_LANES = np.arange(_LANE / 2, WIDTH, _LANE)
_STEPS, _STEP_TICKS = 18, 8
_SIDESTEPS = np.arange(-3, 4)[:, None]  # in lanes, in one step
_NEIGHBOURS = (np.arange(len(_LANES)) + _SIDESTEPS).clip(0, len(_LANES) - 1)
_EFFORT = 5 * _SIDESTEPS * _SIDESTEPS
_CAUTION = 8  # ticks before a laser burns, by which to be clear of it


class CampaignPilot:
    def __init__(self, late: bool = False, grazes: bool = False) -> None:
        self._dodger = Dodger(self._look, late, fire=True, lure=70 * grazes)
        self._headings: dict[int, NDArray[np.float32]] = {}  # of each laser, at the last look
        self._looked_at = 0

    def __call__(self, rules: LaserCampaign) -> Input:
        return self._dodger(rules)

    def _look(self, rules: LaserCampaign) -> Sight:
        enemies = rules.fleet.pool
        rows = [threats(rules.barrage.bullets), threats(enemies, 0.75 * enemies.radius)]
        if rules.boss:
            rows.append(np.array([(*rules.boss.position, 0, 0, boss.AURA)], np.float32))
        (x, y), pull = _goal(rules)
        goal = _way_through(rows[0], rules.ship.position, x), y
        if not (lasers := arsenal.lasers(rules.barrage.bullets)):
            return Sight(np.concatenate(rows), goal, pull=pull)
        waits = np.repeat(arsenal.LASER_WARNING - _CAUTION - lasers.ages, len(_ALONG_A_LASER))
        waits = np.concatenate((np.zeros(sum(map(len, rows))), waits))
        rows.append(self._as_circles(rules, lasers))
        return Sight(np.concatenate(rows), goal, pull=pull, waits=waits)

    def _as_circles(self, rules: LaserCampaign, lasers: arsenal.Lasers) -> NDArray[np.float32]:
        """The stretch of each laser that is nearest to the ship."""
        ids, now = rules.barrage.bullets.id[lasers.rows].tolist(), lasers.headings
        before = np.array([self._headings.get(*pair) for pair in zip(ids, now, strict=True)])
        swing = (now - before) / max(rules.tick - self._looked_at, 1)
        self._headings, self._looked_at = dict(zip(ids, now, strict=True)), rules.tick
        x, y = ((np.array(rules.ship.position, np.float32) - lasers.roots) * now).T
        along = np.maximum((x + y)[:, None] + _ALONG_A_LASER, 0)[..., None]
        circles = np.full((*along.shape[:2], 5), arsenal.LASER_RADIUS + 2, np.float32)
        circles[..., :2] = lasers.roots[:, None] + along * now[:, None]
        circles[..., 2:4] = along * swing[:, None]
        return circles.reshape(-1, 5)


def _goal(rules: LaserCampaign) -> tuple[tuple[float, float], float]:
    """Under the boss, the lowest upgrade or the handiest enemy, and how much that matters."""
    if rules.boss:
        return (rules.boss.position[0], _HOME_Y), 1.2
    (ship_x, ship_y), pool = rules.ship.position, rules.fleet.pool
    for x, y in rules.pickups.position.tolist():
        if y > ship_y - 200:
            return (x, max(y, _HOME_Y)), 1.2
    x, y = pool.position.T
    (ahead,) = ((pool["seen"] > 0) & (y < ship_y - 60)).nonzero()
    if not len(ahead):
        return (WIDTH / 2, _HOME_Y), 1.0
    places = x[ahead] + pool.velocity[ahead, 0] * ((ship_y - y[ahead]) / cannon.SPEED)
    effort = abs(places - ship_x) - 3 * pool.radius[ahead]
    return (min(max(float(places[effort.argmin()]), 40), WIDTH - 40), _HOME_Y), 1.0


def _way_through(bullets: NDArray[np.float32], ship: Point, wanted: float) -> float:
    """The x to make for. The dodger sees too little ahead to find the door in a wall.

    This is the cheapest path from lane to lane, past the bullets that will cross the ship's row.
    """
    x, y, dx, dy, radius = bullets.T
    above = ship[1] - y
    # One that has stopped is taken to be about to go on.
    steps = above / (np.maximum(dy, np.float32(1.2)) * _STEP_TICKS)
    (coming,) = ((steps > 0) & (steps < _STEPS) & (dy > 0) & (radius > 0)).nonzero()
    lanes = (x[coming] + dx[coming] / dy[coming] * above[coming]) / _LANE
    inside = (lanes >= 0) & (lanes < len(_LANES))
    crossed = np.zeros((_STEPS + 1, len(_LANES) + 2), np.int64)
    crossed[steps[coming][inside].astype(np.intp), lanes[inside].astype(np.intp) + 1] = 1
    crossed[1:] |= crossed[:-1]
    crossed[:-1] |= crossed[1:]
    costs = 500 * crossed[:, 1:-1] + 150 * (crossed[:, :-2] + crossed[:, 2:])
    costs += (abs(_LANES - wanted) / 4).astype(np.int64)
    for step in reversed(range(_STEPS)):
        costs[step] += (costs[step + 1].take(_NEIGHBOURS) + _EFFORT).min(axis=0)
    lane = int(ship[0] / _LANE)
    for step in range(1, 5):
        choices = _NEIGHBOURS[:, lane]
        lane = choices[(costs[step, choices] + _EFFORT[:, 0]).argmin()]
    return float(_LANES[lane])
