"""An autopilot for dense patterns, and the weaker players that campaigns are tuned against."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input, core
from arcade_gl.kit.rules.campaign import Campaign, CampaignTuning
from arcade_gl.kit.rules.survival import Ship

LATE_TICKS = 15  # a quarter of a second

_WAYS = [(x, y) for y in (0, 1, -1) for x in (0, -1, 1)]
_MOVES = [Input(x, y, buttons=("focus",)) for x, y in _WAYS] + [Input(x, y) for x, y in _WAYS[1:]]
_STEPS = np.array([move.move(0.5 if move.buttons else 1.0) for move in _MOVES], np.float32)
# A plan is one move until the pilot next thinks, and then another for a while.
_THEN = _STEPS[[0, *range(9, 17), 1, 2]]
_THEN_TICKS = 12
_FIRST_TIMES = np.array([0.25, 0.5, 0.75, 1.0], np.float32)  # as shares of the first move
_LATER_TIMES = np.array([2, 4, 7, 10, 14, 19, 25], np.float32)
_LURE_REACH = 2.2  # in graze radii
_APART = 4096.0  # each time gets a place of its own, so that one search covers them all


class Sight(NamedTuple):
    """What a pilot takes in at a glance."""

    threats: NDArray[np.float32]  # rows of x, y, velocity x, velocity y and radius
    goal: tuple[float, float]  # where it would be, if nothing were coming
    goal_velocity: tuple[float, float] = (0.0, 0.0)
    pull: float = 1.0  # how much the goal matters
    waits: NDArray[Any] | None = None  # the ticks until each threat can hurt, if not all can now


def threats(pool: core.Pool, radius: Any = None) -> NDArray[np.float32]:
    """A pool as rows for a `Sight`."""
    rows = np.empty((len(pool), 5), np.float32)
    rows[:, :2], rows[:, 2:4] = pool.position, pool.velocity
    rows[:, 4] = pool.radius if radius is None else radius
    return rows


class Dodger:
    """It tries some hundreds of short plans against the threats, flown on in straight lines.

    A `late` one sees the world as it was a quarter of a second ago, misjudges speeds a little, and
    changes keys less than eight times a second. Either knows where its own ship is.

    It flies every seat, and holds `fire` if asked to. `look` gives a `Sight`, or one for each seat.
    With a `lure`, of 50 among thousands of bullets or 300 among few, it goes out to graze them.
    """

    def __init__(
        self,
        look: Callable[[Any], Sight | Sequence[Sight]],
        late: bool = False,
        fire: bool = False,
        lure: float = 0.0,
    ) -> None:
        self._look, self._fire, self._lure = look, fire, lure
        self._delay = LATE_TICKS if late else 0
        self._every = 8 if late else 4
        self._sights: deque[Sequence[Sight]] = deque()
        self._rng = core.Rng(1)
        self._move = _MOVES[0]._replace(fire=fire)

    def __call__(self, rules: Campaign) -> Input:
        if (rules.tick + self._delay) % self._every == 0:
            seen = self._look(rules)
            self._sights.append([seen] * len(rules.ships) if isinstance(seen, Sight) else seen)
        if rules.tick % self._every or len(self._sights) <= self._delay // self._every:
            # A late one would see the hit too late to undo it.
            rescues = rules.peril and not self._delay
            return self._move._replace(presses={"bomb"}) if rescues else self._move
        moves, doomed = [], False
        for ship, sight in zip(rules.ships, self._sights.popleft(), strict=True):
            costs, peril = self._weigh(rules.tuning, ship, sight)
            if self._lure and rules.within_par:
                costs -= _temptation(rules, ship, 2 * self._every, self._lure)
            best = int(costs.argmin())
            moves.append(_MOVES[best]._replace(fire=self._fire))
            doomed |= peril[best]
        self._move = moves[0]._replace(others=tuple(moves[1:]))
        bombs = doomed and rules.bombs and not rules.invulnerable
        return self._move._replace(presses={"bomb"}) if bombs else self._move

    def _weigh(self, tuning: CampaignTuning, own: Ship, sight: Sight) -> tuple[NDArray[Any], Any]:
        """The cost of each first move, and whether it ends in a hit."""
        ship, every = own.points[0], self._every
        low, high = np.array(own.edges, np.float32).reshape(2, 2)
        times = np.concatenate((_FIRST_TIMES * every, every + _LATER_TIMES))
        first = (ship + _STEPS[:, None] * (tuning.speed * times[:4, None])).clip(low, high)
        onward = _THEN[:, None] * (tuning.speed * np.minimum(_LATER_TIMES, _THEN_TICKS)[:, None])
        later = (first[:, -1, None, None] + onward).clip(low, high)

        margin = 1.5 * tuning.speed
        rows = sight.threats
        if sight.waits is not None:
            rows = np.column_stack((rows, sight.waits - self._delay)).astype(np.float32)
        rows = self._near(rows, ship, times[-1], tuning.speed * (every + _THEN_TICKS))
        apart = np.outer(np.arange(len(times)), (_APART, 0)).astype(np.float32)
        coming = rows[:, None, :2] + rows[:, None, 2:4] * times[:, None] + apart
        points = np.concatenate(
            ((first + apart[:4]).reshape(-1, 2), (later + apart[4:]).reshape(-1, 2))
        )
        coming, reach = coming.reshape(-1, 2), np.repeat(rows[:, 4] + tuning.hit_radius, len(times))
        point, threat = core.circle_pairs(points, margin, coming, reach)
        if sight.waits is not None:
            armed = (rows[:, 5:] <= times).ravel()[threat]
            point, threat = point[armed], threat[armed]
        dx, dy = (points[point] - coming[threat]).T
        gap = np.sqrt(dx * dx + dy * dy) - reach[threat]
        # Whole numbers add up to the same in any order.
        harm = np.where(gap < 0.25 * margin, 4000, (300 * (1 - gap / margin)).astype(np.int64))
        harms = np.bincount(point, harm, len(points))
        soon = harms[: first.size // 2].reshape(len(_STEPS), -1)
        afterwards = harms[first.size // 2 :].reshape(len(_STEPS), len(_THEN), -1)
        threat_cost = 8 * soon.sum(axis=1) + (afterwards * (40 // (_LATER_TIMES + 8))).sum(2).min(1)

        goal = np.add(sight.goal, np.multiply(sight.goal_velocity, self._delay + every))
        astray = np.abs(first[:, -1] - goal) / tuning.speed
        inside = np.minimum(first[:, -1] - low, high - first[:, -1]) / tuning.speed
        cornered = np.maximum(6 - inside, 0).sum(axis=1)
        costs = threat_cost + 12 * sight.pull * (astray[:, 0] + 0.6 * astray[:, 1]) + 25 * cornered
        struck = np.bincount(point[gap < 0], minlength=len(points))[: first.size // 2]
        return costs, struck.reshape(len(_STEPS), -1).any(axis=1)

    def _near(
        self, rows: NDArray[np.float32], ship: Any, horizon: float, range_: float
    ) -> NDArray[np.float32]:
        """Those that can come within `range_` of the ship, where the pilot takes them to be now."""
        speed = np.abs(rows[:, 2]) + np.abs(rows[:, 3])
        reach = rows[:, 4] + range_ + speed * np.float32(horizon + self._delay)
        close = (np.abs(rows[:, 0] - ship[0]) < reach) & (np.abs(rows[:, 1] - ship[1]) < reach)
        rows = rows[close & (rows[:, 4] > 0)]
        if self._delay:
            error = self._rng.uniform(-0.08, 0.08, 2 * len(rows)).reshape(-1, 2)
            rows[:, 2:4] += error * np.abs(rows[:, 2:4]).sum(axis=1, keepdims=True)
            rows[:, :2] += rows[:, 2:4] * self._delay
        return np.asarray(rows)


def _temptation(rules: Campaign, ship: Ship, ticks: int, lure: float) -> NDArray[Any]:
    """For each move, how near it would be in so many ticks to bullets that are yet to be grazed."""
    bullets, reach = rules.barrage.bullets, _LURE_REACH * rules.tuning.graze_radius
    fresh = ~bullets["grazed"] & (bullets.radius > 0)
    coming = bullets.position[fresh] + bullets.velocity[fresh] * np.float32(ticks)
    ends = ship.points + _STEPS * np.float32(rules.tuning.speed * ticks)
    move, bullet = core.circle_pairs(ends, reach, coming, 0.0)
    dx, dy = (ends[move] - coming[bullet]).T
    lures = (lure * (1 - np.sqrt(dx * dx + dy * dy) / reach)).astype(np.int64)
    return np.bincount(move, lures, len(ends))


def _blind(steer: Callable[[int], tuple[int, int]]) -> Callable[[Any], Input]:
    """It fires, pulls the trigger and bombs by the clock."""
    return lambda rules: Input(
        *steer(rules.tick),
        fire=True,
        trigger=rules.tick % 20 == 0,
        presses={"bomb"} if rules.tick % 900 == 899 else (),
    )


BLIND_PLAYERS = {
    "idle": _blind(lambda tick: (0, 0)),
    "bottom corner": _blind(lambda tick: (-1, 1)),
    "top corner": _blind(lambda tick: (1, -1)),
    "sweeps": _blind(lambda tick: (1 if tick // 110 % 2 else -1, 1)),
    "taps": _blind(lambda tick: ((tick % 18 < 12) * (1 if tick // 180 % 2 else -1), 1)),
    "circles": _blind(lambda tick: [(1, 0), (0, -1), (-1, 0), (0, 1)][tick // 40 % 4]),
}
