"""The terms in which stages are written."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade_gl import Shared
from arcade_gl.games.laser.campaign.rules.motions import drift
from arcade_gl.kit.rules import CampaignTuning, Point, Section


class Kind(NamedTuple):
    """An enemy, whose gun is the pattern of the same name."""

    health: int
    radius: float
    points: int
    blast: float = 52.0  # the reach of its fireball
    leads: bool = False  # its gun faces where the ship is going
    anchors: bool = False  # its bullets and lasers go with it


KINDS = {
    "dart": Kind(30, 18, 100),
    "spinner": Kind(110, 21, 200),
    "skimmer": Kind(50, 18, 400),
    "hawk": Kind(380, 25, 600, leads=True),
    "moth": Kind(520, 29, 800),
    "pod": Kind(480, 24, 500, blast=125.0),
    "mason": Kind(1700, 38, 2000, blast=80.0),
    "warden": Kind(620, 27, 1000),
    "lancer": Kind(520, 25, 1000, anchors=True),
    "galleon": Kind(2800, 52, 8000, blast=150.0, anchors=True),
}


@dataclass(frozen=True)
class Wave:
    """Enemies of one kind on one route. Five or more are a formation."""

    seconds: float  # into the section
    kind: str
    route: str
    count: int = 1
    x: float = 0.0  # of the middle one, from the route
    apart: float = 0.0  # across, from each to the next
    gap: int = 14  # ticks from each to the next
    wedge: bool = False  # the middle one leads
    side: int = 1  # -1 mirrors it all

    def mirrored(self, later: float = 0.0) -> Wave:
        return replace(self, seconds=self.seconds + later, side=-self.side)

    def members(self) -> list[tuple[int, float]]:
        """The tick and the x of each."""
        middle, first = (self.count - 1) / 2, round(60 * self.seconds)
        turns = [int(abs(n - middle)) if self.wedge else n for n in range(self.count)]
        return [
            (first + turn * self.gap, self.x + (n - middle) * self.apart)
            for n, turn in enumerate(turns)
        ]


@dataclass(frozen=True, kw_only=True)
class Plan(Section, Shared):
    """Waves, or a phase whose pattern is named by its place."""

    waves: tuple[Wave, ...] = ()
    health: int = 0
    height: float = 190.0  # at which the boss hovers
    sway: float = 0.0  # how far it goes to each side
    motion: Callable[[int], Point] = drift  # where it makes for at each age, in sways from there
    escort: str = ""  # a second pattern


@dataclass(frozen=True, kw_only=True)
class Tuning(CampaignTuning):
    sections: tuple[Plan, ...]
    rank: float  # $rank in the patterns
    ranks: Mapping[int, Mapping[str, float]]  # by stage, the patterns that have another
    power: int  # upgrades, at the start
    power_lost: int  # with each hit
    boss_hit_points: int  # for each beam that lands
    second_points: int  # times the stage, for each that is left of a phase that is won
