"""The campaign's autopilot: it makes for the fullest lane, and fires when it is in a good one."""

from __future__ import annotations

from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input
from arcade_gl.games.side.campaign.cast import HEIGHT, MIDDLE, SCROLL, WIDTH
from arcade_gl.games.side.campaign.rules import SideCampaign
from arcade_gl.games.side.campaign.rules.simulation import BODY_SHARE, LASER_SPEED
from arcade_gl.kit.pilot import Dodger, Sight, threats
from arcade_gl.kit.rules import Ship

_HOME_X = 150.0
_LANE = 8  # the height of each that the field is cut into
_LANES = np.arange(_LANE / 2, HEIGHT, _LANE, dtype=np.float32)
_ROCK = 24.0  # the land is taken for circles of this radius
_ALONG_THE_LAND = np.arange(-80, 200, 14, dtype=np.float32)
_CLEARANCE = 26
_LURE = 120
_DOOR_TICKS = 80  # it looks this far ahead for the door in a wall


class CampaignPilot:
    def __init__(self, late: bool = False, grazes: bool = False) -> None:
        self._dodger = Dodger(self._look, late, lure=_LURE * grazes)
        # For each ship, the lanes worth a shot. A late player acts on an old look.
        self._worth: deque[list[NDArray[np.bool_]]] = deque(maxlen=3 if late else 1)

    def __call__(self, rules: SideCampaign) -> Input:
        seats = self._dodger(rules).seats
        if not self._worth:
            return seats[0]
        first, *others = (
            keys._replace(fire=bool(worth[int(ship.position[1] / _LANE)]))
            for keys, ship, worth in zip(seats, rules.ships, self._worth[0], strict=False)
        )
        return first._replace(others=tuple(others))

    def _look(self, rules: SideCampaign) -> list[Sight]:
        actors, bullets = rules.barrage.actors, threats(rules.barrage.bullets)
        moving = np.concatenate((bullets, threats(actors, (BODY_SHARE + 0.15) * actors.radius)))
        sights: list[Sight] = []
        worth = []
        for seat, ship in enumerate(rules.ships):
            lines, worth_a_shot = _lines(rules, ship)
            if seat and not rules.section.boss:
                lines *= abs(_LANES - sights[0].goal[1]) > 40  # leave that row to the first
            goal = _HOME_X + 50 * seat, _best_lane(rules, ship, lines)
            sights.append(Sight(np.concatenate((moving, _rocks(rules, ship))), goal, pull=1.5))
            worth.append(worth_a_shot)
        self._worth.append(worth)
        return sights


def _lines(rules: SideCampaign, ship: Ship) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """How many a laser would meet in each lane, and whether to fire there without waiting."""
    actors = rules.barrage.actors
    x, y, dx, dy, radius = threats(actors).T
    flight = ((x - ship.position[0]) / np.maximum(LASER_SPEED - dx, 1)).clip(0, 20)
    meets = abs(_LANES[:, None] - (y + dy * flight)) < radius + 3
    meets &= (x > ship.position[0]) & (x < WIDTH + 200) & ~actors["solid"]
    lines = meets.sum(axis=1)
    if rules.section.boss:
        return lines, lines > 0
    still_coming, near = (meets & (x > WIDTH + 40)).any(axis=1), (meets & (x < 450)).any(axis=1)
    return lines, near | ((lines > 2) & ~still_coming)


def _best_lane(rules: SideCampaign, ship: Ship, lines: NDArray[Any]) -> float:
    (ship_x, ship_y), barrage = ship.position, rules.barrage
    roof, floor = rules.land.at(ship_x + _ALONG_THE_LAND[4:16])
    open_air = (roof.max() + _CLEARANCE < _LANES) & (floor.min() - _CLEARANCE > _LANES)
    merit = 30 * np.minimum(lines, 9) + 2000 * open_air
    merit = merit - abs(_LANES - ship_y) / 2 - abs(_LANES - MIDDLE) / 8
    # The dodger sees too little ahead to find a door.
    x, y = barrage.bullets.position[barrage.bullets["label"] == barrage.labels.index("wall")].T
    if (ahead := x[(x > ship_x - 8) & (x < ship_x + 3 * _DOOR_TICKS)]).size:
        nearest = y[(x > ship_x - 8) & (x < ahead.min() + 75)]
        merit -= 1000 * (abs(_LANES[:, None] - nearest) < 24).any(axis=1)
    return float(_LANES[merit.argmax()])


def _rocks(rules: SideCampaign, ship: Ship) -> NDArray[np.float32]:
    x = ship.position[0] + _ALONG_THE_LAND
    rocks = np.empty((2, len(x), 5), np.float32)
    rocks[..., 0], rocks[..., 1] = x, rules.land.at(x) + np.array([[-_ROCK], [_ROCK]])
    rocks[..., 2:] = -SCROLL, 0, _ROCK
    return rocks.reshape(-1, 5)
