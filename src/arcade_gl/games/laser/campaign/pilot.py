"""The campaign's autopilot: what it makes of the scene."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from arcade_gl.game import Input
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, LaserCampaign, arsenal, boss, cannon
from arcade_gl.kit.pilot import Dodger, Sight, threats
from arcade_gl.kit.rules import Point

_HOME_Y = HEIGHT - 120.0
_ALONG_A_LASER = np.arange(-120, 121, 8, dtype=np.float32)
_LANE = 10  # the width of each that the field is cut into
_LANES = np.arange(_LANE / 2, WIDTH, _LANE)
_FORESIGHT = 130  # ticks
_CAUTION = 8  # ticks before a laser burns, by which to be clear of it


class CampaignPilot:
    def __init__(self, late: bool = False) -> None:
        self._dodger = Dodger(self._look, late)
        self._headings: dict[int, NDArray[np.float32]] = {}  # of each laser, at the last look
        self._looked_at = 0

    def __call__(self, rules: LaserCampaign) -> Input:
        return self._dodger(rules)._replace(fire=True)

    def _look(self, rules: LaserCampaign) -> Sight:
        enemies = rules.fleet.pool
        rows = [threats(rules.barrage.bullets), threats(enemies, 0.75 * enemies.radius)]
        if rules.boss:
            rows.append(np.array([(*rules.boss.position, 0, 0, boss.AURA)], np.float32))
        (x, y), pull = _goal(rules)
        goal = _clearest_lane(rows[0], rules.ship.position, x), y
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
        return (rules.boss.position[0], _HOME_Y), 0.8
    (ship_x, ship_y), pool = rules.ship.position, rules.fleet.pool
    for x, y in rules.pickups.position.tolist():
        if y > ship_y - 200:
            return (x, max(y, _HOME_Y)), 1.2
    x, y = pool.position.T
    (ahead,) = ((pool["seen"] > 0) & (y < ship_y - 60)).nonzero()
    if not len(ahead):
        return (WIDTH / 2, _HOME_Y), 0.4
    places = x[ahead] + pool.velocity[ahead, 0] * ((ship_y - y[ahead]) / cannon.SPEED)
    effort = abs(places - ship_x) - 3 * pool.radius[ahead]
    return (min(max(float(places[effort.argmin()]), 40), WIDTH - 40), _HOME_Y), 1.0


def _clearest_lane(bullets: NDArray[np.float32], ship: Point, wanted: float) -> float:
    """The dodger sees half a second ahead, which is too little to find the door in a wall."""
    x, y, dx, dy, radius = bullets.T
    above = ship[1] - y
    # One that has stopped is taken to be about to go on.
    ticks = above / np.maximum(dy, np.float32(1.2))
    (coming,) = ((ticks > 0) & (ticks < _FORESIGHT) & (dy > 0) & (radius > 0)).nonzero()
    lanes = (x[coming] + dx[coming] / dy[coming] * above[coming]) / _LANE
    inside = (lanes >= 0) & (lanes < len(_LANES))
    urgency = np.zeros(len(_LANES) + 4, np.int64)
    soonness = (_FORESIGHT - ticks[coming][inside]).astype(np.int64)
    np.maximum.at(urgency, lanes[inside].astype(np.intp) + 2, soonness)
    beside = np.maximum(urgency[1:-3], urgency[3:-1])
    crowding = 3 * np.maximum(urgency[2:-2], beside) + urgency[:-4] // 2 + urgency[4:] // 2
    effort = 0.5 * abs(_LANES - ship[0]) + 1.1 * abs(_LANES - wanted)
    return float(_LANES[(crowding + effort).argmin()])
