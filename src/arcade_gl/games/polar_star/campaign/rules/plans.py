"""The forms that a section takes: an approach, an assault on towers, or a siege."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from arcade_gl import Shared, core
from arcade_gl.games.polar_star.campaign.rules.beams import Sweep
from arcade_gl.games.polar_star.campaign.rules.waves import Timetable
from arcade_gl.kit.rules import CampaignTuning, Section

CORE_RANGE = 62.0  # to each side


class Shutter(NamedTuple):
    period: int
    open_for: int  # at the end of each period

    def ticks_open(self, age: float) -> float:
        """How long it has been open, or below 0, how long until it opens."""
        return age % self.period - (self.period - self.open_for)


@dataclass(frozen=True, kw_only=True)
class Plan(Section, Shared):
    """An approach, unless it is one of the kinds below."""

    waves: Timetable = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Phase(Plan):
    keep: str  # the pattern that the middle of the fortress fires
    sweeps: tuple[Sweep, ...] = ()
    round_ticks: int = 1  # after which the sweeps come again
    shutter: Shutter | None = None  # over the core, or over every other tower in turn


@dataclass(frozen=True, kw_only=True)
class Assault(Phase):
    """It is won by shooting down the towers."""

    towers: tuple[float, ...]  # their places, from the left
    health: int  # of each
    gun: str
    stagger: int  # ticks between one tower's first shot and the next's


@dataclass(frozen=True, kw_only=True)
class Siege(Phase):
    """The gun is off. It is won by one plasma shot into the core."""

    core: Callable[[float], float]  # its place at each age


@dataclass(frozen=True, kw_only=True)
class Tuning(CampaignTuning):
    sections: tuple[Plan, ...]
    rank: float  # $rank in the patterns
    ranks: Mapping[int, Mapping[str, float]]  # by stage, the patterns that have another
    core_reach: float
    graze_ticks: int  # of charging, that each graze saves
    struck_points: int  # for each shot that does harm
    core_points: int  # times the stage, and again for a first shot
    tick_points: int  # for each that is left of a phase


def shuttle(age: float) -> float:
    """So slow that it hardly needs leading, and it doesn't turn while a first shot is due."""
    return abs((0.17 * age + 175) % (4 * CORE_RANGE) - 2 * CORE_RANGE) - CORE_RANGE


def pendulum(age: float) -> float:
    return CORE_RANGE * core.sin(age / 120)


def hopper(age: float) -> float:
    """It rests at one dock after another, and dashes between them."""
    docks = (0.0, -0.9, -0.2, 0.9, 0.35, -0.55, 0.6)
    hop, into = divmod(age, 160)
    here, there = (docks[int(hop + ahead) % len(docks)] for ahead in (0, 1))
    share = max(into - 120, 0) / 40
    return CORE_RANGE * (here + (there - here) * share * share * (3 - 2 * share))


def fixed(age: float) -> float:
    return 0.0


def slow_pendulum(age: float) -> float:
    return 0.8 * CORE_RANGE * core.sin(age / 130)
