"""One pattern played against a ship, forward and back."""

import copy
from dataclasses import dataclass

from arcade_gl import core
from arcade_gl.patterns import Pattern, PatternError
from arcade_gl.shell.rewinder import Rewinder
from arcade_gl.shell.workbench.script_file import BULLET_RADIUS, ScriptFile

TICK_RATE = 60
CAPACITY = 100_000
SHIP_RADIUS = 2.0
REST_TICKS = 45  # between a pattern's end and its next start
REWIND_SECONDS = 30
SAFE_TICKS = 40  # after a hit, so that one brush counts once
WEAR_TICKS = 6  # for an actor to lose 1 health, as if under fire
_MARGIN = 24  # beyond the field, where bullets go
_SNAPSHOT_TICKS = 30
_SIGNALS_KEPT = 100

Point = tuple[float, float]


@dataclass(frozen=True)
class Setup:
    rank: float = 0.5
    seed: int = 1
    loops: bool = True


@dataclass(frozen=True)
class Layout:
    size: Point
    emitter: Point
    ship: Point


UPRIGHT = Layout((480, 640), (240, 160), (240, 560))
SIDEWAYS = Layout((640, 480), (480, 240), (80, 240))


def layout_of(pattern: Pattern | ScriptFile) -> Layout:
    if isinstance(pattern, Pattern):
        return SIDEWAYS if pattern.horizontal else UPRIGHT
    width, height = pattern.size
    return Layout(pattern.size, (width / 2, height / 4), (width / 2, height * 7 / 8))


class Trial:
    def __init__(self, pattern: Pattern | ScriptFile, setup: Setup) -> None:
        self.pattern, self.setup = pattern, setup
        self.layout = layout_of(pattern)
        width, height = self.layout.size
        bounds = (-_MARGIN, -_MARGIN, width + _MARGIN, height + _MARGIN)
        if isinstance(pattern, Pattern):
            labels = {"": {"radius": BULLET_RADIUS}}
            self.barrage = core.Barrage(CAPACITY, bounds, setup.seed, labels=labels)
        else:
            self.barrage = pattern.barrage(CAPACITY, bounds, setup.seed)
        started = pattern if isinstance(pattern, Pattern) else pattern.call
        self.emitter = self.barrage.start(started, self.layout.emitter, setup.rank)
        self.has_health = isinstance(pattern, ScriptFile) and "health" in pattern.columns
        self.has_spawned = False
        self.signals: tuple[tuple[int, str, float], ...] = ()  # the latest, after their ticks
        self.ship = self.layout.ship
        self.hits = self.peak = self.safe_until = self._rested = 0
        self.ended_at: int | None = None
        self.error: PatternError | None = None

    @property
    def tick(self) -> int:
        return self.barrage.tick

    def step(self) -> None:
        try:
            self.barrage.step(self.ship)
        except PatternError as error:
            hint = " The workbench takes them from SHARED." * ("barrage.share(" in error.cause)
            self.error = self.error or PatternError(error.file, error.line, error.cause + hint)
        if isinstance(self.pattern, Pattern):
            self._move_emitter()
        else:
            self._stand_in_for_the_game()
        self._loop()
        bullets = self.barrage.bullets
        self.peak = max(self.peak, len(bullets))
        if self.tick >= self.safe_until:
            touching, _ = core.circle_pairs(
                bullets.position, bullets.radius, self.ship, SHIP_RADIUS
            )
            if len(touching):
                self.hits, self.safe_until = self.hits + 1, self.tick + SAFE_TICKS

    def play_to(self, tick: int) -> None:
        while self.tick < tick:
            self.step()

    def _move_emitter(self) -> None:
        """As an enemy would, it goes where its script takes it, and is gone if it leaves."""
        emitter, (width, height) = self.emitter, self.layout.size
        if not emitter.ended:
            (x, y), (dx, dy) = emitter.position, emitter.velocity
            if -_MARGIN <= x + dx <= width + _MARGIN and -_MARGIN <= y + dy <= height + _MARGIN:
                emitter.position = (x + dx, y + dy)
            else:
                emitter.stop()

    def _stand_in_for_the_game(self) -> None:
        actors = self.barrage.actors
        self.has_spawned |= len(actors) > 0
        sent = ((self.tick, *signal) for signal in self.barrage.signals[-_SIGNALS_KEPT:])
        self.signals = (*self.signals, *sent)[-_SIGNALS_KEPT:]
        if self.has_health:
            actors.remove(actors["health"] <= 0)  # which their scripts have had a tick to see
            if self.tick % WEAR_TICKS == 0:
                actors["health"] -= 1

    def _loop(self) -> None:
        emitter = self.emitter
        if emitter.ended and not len(self.barrage.actors):
            self.ended_at = self.ended_at or self.tick
            self._rested += 1
            if self.setup.loops and self._rested >= REST_TICKS and not self.error:
                self._rested, emitter.position = 0, self.layout.emitter
                emitter.restart()


class Timeline:
    """A trial with its past: a snapshot now and then, and where the ship was in each tick."""

    def __init__(self, pattern: Pattern | ScriptFile, setup: Setup) -> None:
        self.trial = Trial(pattern, setup)
        self.path: list[Point] = []
        self.counts = [0]  # of bullets, after each tick
        self._past = Rewinder(
            lambda: copy.deepcopy(self.trial), _SNAPSHOT_TICKS, REWIND_SECONDS * TICK_RATE
        )

    def step(self) -> None:
        """The ship follows `path` as far as that goes, and then extends it."""
        trial = self.trial
        if trial.tick == len(self.path):
            self.path.append(trial.ship)
        trial.ship = self.path[trial.tick]
        trial.step()
        self.counts[trial.tick :] = [len(trial.barrage.bullets)]
        self._past.note(trial.tick)

    def rewind(self, ticks: int) -> None:
        goal = max(self.trial.tick - ticks, min(self._past.saved))
        if goal == self.trial.tick:
            return
        self.trial = copy.deepcopy(self._past.go_back(goal))
        del self.path[goal:]
        while self.trial.tick < goal:
            self.step()
