"""The campaign's autopilot: what it makes of the scene, and when it takes the one shot."""

from collections import deque
from math import copysign
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input, core
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign, beams, cannon
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.rules.gun import SHOT_SPEED
from arcade_gl.games.polar_star.campaign.rules.plans import Siege
from arcade_gl.kit.pilot import LATE_TICKS, Dodger, Sight, threats

_HOME_DEPTH = 138.0
_RUSH = -0.8  # what a ship that waits at the rear is taken to do
_ALONG_A_BEAM = np.arange(60.0, 230.0, 3.5)
_BEAM_NOTICE = 30  # ticks before it burns, from which a beam is kept clear of
_BEAM_CLEARANCE = 9.0
_LANE_CLEARANCE = 15.0


class _Glimpse(NamedTuple):
    """The core, as the late player sees it."""

    x: float
    speed: float
    ticks_open: float


class CampaignPilot:
    def __init__(self, late: bool = False, grazes: bool = False) -> None:
        self._late = late
        self._dodger = Dodger(self._look, late, lure=350 * grazes)
        self._glimpses: deque[_Glimpse] = deque(maxlen=LATE_TICKS + 1)
        self._rng = core.Rng(2)

    def __call__(self, rules: PolarCampaign) -> Input:
        if not isinstance(rules.phase, Siege):
            return self._dodger(rules)._replace(fire=True)
        if self._late:
            x = rules.core_x()
            self._glimpses.append(_Glimpse(x, x - rules.core_x(-1), rules.ticks_open()))
        move = self._dodger(rules)
        if rules.cannon.ready and self._has_a_shot(rules):
            return move._replace(fire=True, trigger=True)
        return move

    def _has_a_shot(self, rules: PolarCampaign) -> bool:
        x, depth = rules.ship.position
        flight = cannon.flight_ticks(depth)
        if not self._late:
            exposed = min(rules.ticks_open(ticks_ahead=flight + slip) for slip in (-2, 2)) >= 0
            return exposed and abs(rules.core_x(flight) - x) < rules.tuning.core_reach - 3
        if rules.tick % 8:
            return False
        seen, shutter = self._glimpses[0], rules.phase and rules.phase.shutter
        ahead = LATE_TICKS + flight
        expected = seen.x + seen.speed * ahead + self._rng.uniform(-2, 2)
        in_time = not shutter or 0 <= seen.ticks_open < shutter.open_for - ahead
        return in_time and abs(expected - x) < rules.tuning.core_reach / 2

    def _look(self, rules: PolarCampaign) -> Sight:
        pool = rules.enemies.pool
        solid = (pool["kind"] != Kind.RING) & (rules.enemies.heights < 16)
        bodies = threats(pool)
        bodies[rules.enemies.poised & (pool["kind"] == Kind.STALKER), 3] = _RUSH
        rows = [threats(rules.barrage.bullets), bodies[solid]]
        rows += [
            _as_circles(b, rules.tick) for b in rules.beams if rules.tick > b.lit_at - _BEAM_NOTICE
        ]
        x, pull = self._siege_goal(rules) if isinstance(rules.phase, Siege) else _prey(rules)
        for lane in pool.position[_closing_from_behind(rules), 0].tolist():
            if abs(x - lane) < _LANE_CLEARANCE:
                x, pull = lane + copysign(_LANE_CLEARANCE, rules.ship.position[0] - lane), 3.0
        for beam in rules.beams:
            if (clear := _clear_of(beam, rules, x)) != x:
                x, pull = clear, 3.0
        return Sight(np.concatenate(rows), (x, _HOME_DEPTH), pull=pull)

    def _siege_goal(self, rules: PolarCampaign) -> tuple[float, float]:
        if rules.cannon.level < 0.85:
            return 0.5 * rules.core_x(), 0.3
        ahead = cannon.flight_ticks(rules.ship.position[1]) + 8
        if self._late:
            seen = self._glimpses[-1]
            return seen.x + seen.speed * (ahead + LATE_TICKS), 2.0
        return rules.core_x(ahead), 2.0


def _prey(rules: PolarCampaign) -> tuple[float, float]:
    """Where to be for the next ring or the handiest target, and how much that matters."""
    pool, (ship_x, ship_depth) = rules.enemies.pool, rules.ship.position
    (x, depth), kind = pool.position.T, pool["kind"]
    ahead = (depth < ship_depth + 4) & (depth > -25) & (abs(x) < 104)
    if len(rings := (ahead & (kind == Kind.RING) & (depth > 30)).nonzero()[0]):
        return float(x[rings[0]]), 3.0
    targets = (ahead & (kind < Kind.SPIRE) & (depth < ship_depth - 12)).nonzero()[0].tolist()
    targets = [t for t in targets if kind[t] != Kind.TOWER or rules.ticks_open(float(x[t]), 30) > 0]
    if not targets:
        return 0.0, 0.5
    places = x[targets] + pool.velocity[targets, 0] * ((ship_depth - depth[targets]) / SHOT_SPEED)
    effort = abs(places - ship_x) - 0.3 * depth[targets] * (kind[targets] == Kind.BLOCK)
    effort += 200 * (kind[targets] == Kind.MINE)
    return float(places[effort.argmin()]), 1.0


def _closing_from_behind(rules: PolarCampaign) -> NDArray[np.bool_]:
    pool = rules.enemies.pool
    behind = (pool.position[:, 1] > rules.ship.position[1] - 10) & (pool.velocity[:, 1] <= 0)
    return np.asarray(behind & (pool["kind"] == Kind.STALKER))


def _as_circles(beam: beams.Beam, tick: int) -> NDArray[np.float32]:
    now, then = (
        np.outer(_ALONG_A_BEAM, (core.sin(angle), core.cos(angle)))
        for angle in (beam.angle(tick), beam.angle(tick + 1))
    )
    radius = np.full(len(now), beams.HALF_WIDTH + 1)
    return np.column_stack([now + (beam.x, 0), then - now, radius]).astype(np.float32)


def _clear_of(beam: beams.Beam, rules: PolarCampaign, goal: float) -> float:
    """The nearest place to `goal` outside the ground that the beam has yet to sweep."""
    ship_x, depth = rules.ship.position
    here, there = (
        beam.x + depth * core.sin(angle) / core.cos(angle)
        for angle in (beam.angle(rules.tick), beam.end)
    )
    if ship_x > here:
        return max(goal, max(here, there) + _BEAM_CLEARANCE)
    return min(goal, min(here, there) - _BEAM_CLEARANCE)
