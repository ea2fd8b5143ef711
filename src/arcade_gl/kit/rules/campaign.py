"""The rules that campaigns share: sections, focus, grazing, bombs, chains, tallies and the ending.

Released campaigns are built on this, so what it does never changes; their numbers are their own.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Input, Shared, core
from arcade_gl.kit.rules.survival import Ship, Survival

BUTTONS = {
    "focus": ("shift", "pad rightshoulder", "pad lefttrigger"),
    "bomb": ("x", "pad b"),
}
WARNING_TICKS = 30  # a bullet is harmless until it has been there to see for this long
BULLET_COLUMNS = {"grazed": "?"}  # that a campaign's barrage needs
_TURN_TICKS = 90  # for which the barrage aims at each of several ships


@dataclass(frozen=True, kw_only=True)
class Section:
    """A stretch of a stage, or one phase of its boss. Practice can start at each."""

    place: str
    title: str
    stage: int
    ticks: int  # it ends by then, so nothing can be stalled
    boss: str = ""  # the boss's name, in a phase
    bonus: int = 0  # for winning a phase with no hit and no bomb; it falls to half as time runs out
    par: int = 0  # if any, grazes and chains end after this many ticks, so stalling earns nothing


AnySection = TypeVar("AnySection", bound=Section)


@dataclass(frozen=True, kw_only=True)
class CampaignTuning(Shared):
    lives: int
    bombs: int  # at the start, and at least this many after each hit
    speed: float  # focus halves it
    hit_radius: float
    graze_radius: float
    mercy_radius: float  # a hit clears the bullets this near
    mercy_ticks: int
    bomb_ticks: int  # for which a bomb keeps the ship safe
    graze_points: int
    cancel_points: int  # for each bullet that a bomb or a won phase turns into points
    chain_ticks: int  # a chain of kills breaks after this long without one
    tally_ticks: int
    ending_ticks: int
    last_rites: int
    rescue_ticks: int = 0  # a bomb this soon after a hit saves the ship
    chain_step: int = 10  # each so many links raise the multiplier by one
    most_multiplier: int = 5
    grazes_a_link: float = 0  # if any, grazing keeps a chain alive and adds to it
    multiplied: Collection[str] = ()  # the events, beside kills, whose points are multiplied
    stage_points: int = 10_000  # times its number, for clearing a stage
    unhurt_points: int = 20_000  # and for doing so with no hit
    life_points: int = 50_000  # for each that is left at the end
    bomb_points: int = 10_000


class _Hit(NamedTuple):
    lands_at: int
    where: Any
    cause: str
    seat: int


def places(sections: Sequence[Section]) -> dict[str, str]:
    return {section.place: section.title for section in sections}


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def rush(sections: Sequence[AnySection]) -> tuple[AnySection, ...]:
    """The sections of a boss rush: every phase, and nothing between."""
    return tuple(section for section in sections if section.boss)


class Campaign(Survival):
    """Events: section, graze, bomb, cancel, peril, rescue, hurt, won, bonus, timeout, tally,
    ending, death and game_over. A subclass's `__init__` ends by calling `begin`.

    Several ships are one team, with its lives, bombs, chain and safety in common.
    """

    def __init__(
        self,
        seed: int,
        tuning: CampaignTuning,
        sections: Sequence[Section],
        ship: Ship | Sequence[Ship],
        barrage: core.Barrage,
    ) -> None:
        super().__init__(seed, tuning.lives, ship, tuning.last_rites)
        self.tuning, self.sections, self.barrage = tuning, sections, barrage
        self.index = list(places(sections)).index(self.start_at) if self.start_at else 0
        self.age = 0  # of the section, or of the tally or the ending
        self.bombs = tuning.bombs
        self.safe_until = 0
        self.clean = True  # no hit and no bomb in this section
        self.grazes = self.chain = self.best_chain = self.chain_until = 0
        self.stage_grazes = self.stage_hits = 0
        self.tally: dict[str, int] | None = None  # while it, or the ending, is on show
        self.cleared = False
        self.hit_by = ""
        self.peril: _Hit | None = None  # that a bomb can still undo

    @property
    def section(self) -> Section:
        return self.sections[self.index]

    @property
    def focused(self) -> bool:
        return self.ship.focused

    @property
    def target(self) -> Ship:
        """The ship that enemies aim at now."""
        return self.ships[self.tick // _TURN_TICKS % len(self.ships)]

    @property
    def multiplier(self) -> int:
        return min(1 + self.chain // self.tuning.chain_step, self.tuning.most_multiplier)

    @property
    def within_par(self) -> bool:
        return not 0 < self.section.par < self.age

    @property
    def invulnerable(self) -> bool:
        return self.tick <= self.safe_until or self.tally is not None

    @property
    def bonus_on_offer(self) -> int:
        section = self.section
        return (
            self.clean * section.bonus * (2 * section.ticks - self.age) // (20 * section.ticks) * 10
        )

    # What a campaign adds

    @abstractmethod
    def enter(self, section: Section) -> None:
        """Set the section up. It may be the first of the run, so rely on none before it."""

    @abstractmethod
    def play(self, controls: Input) -> None:
        """One tick of all but the ship's flight and the barrage, during a tally too."""

    def name_of(self, label: str) -> str:
        """What to call a bullet with that label, when it has hit the player."""
        return with_article(label or "bullet")

    def on_graze(self, count: int) -> None:
        pass

    def on_bomb(self) -> None:
        pass

    def on_hurt(self) -> None:
        pass

    def stage_tally(self) -> dict[str, int]:
        """The points to add at the end of a stage, by the line that shows them."""
        return {
            "Stage clear": self.tuning.stage_points * self.stage,
            f"{self.stage_grazes:,} grazes": self.stage_grazes * self.tuning.graze_points,
            "Never hit": self.tuning.unhurt_points * self.stage * (not self.stage_hits),
        }

    def final_tally(self) -> dict[str, int]:
        return {
            "Lives left": self.tuning.life_points * self.lives,
            "Bombs left": self.tuning.bomb_points * self.bombs,
        }

    # What it calls

    def begin(self) -> None:
        self.age, self.clean, self.tally = 0, True, None
        self.stage, self.reached = self.section.stage, self.section.place
        self.emit("section")
        self.enter(self.section)

    def end_section(self, won: bool) -> None:
        """A phase ends with its bullets gone: as points if it was `won`."""
        if not self.lives or self.tally is not None:
            return
        if self.section.boss:
            self.peril = None  # it goes with the phase's bullets
            self.emit("won" if won else "timeout")
            if won and self.bonus_on_offer:
                self.award("bonus", self.ship.position, self.bonus_on_offer)
            self.cancel(points=self.tuning.cancel_points * won)
            self.barrage.clear()
        following = self.sections[self.index + 1 : self.index + 2]
        if following and following[0].stage == self.stage:
            self.index += 1
            self.begin()
        else:
            self._show("tally", self.stage_tally())

    def award(self, kind: str, where: ArrayLike, points: int) -> None:
        super().award(kind, where, points * self.multiplier ** (kind in self.tuning.multiplied))

    def kill(self, where: ArrayLike, points: int) -> None:
        """Score kills, times the multiplier, and add them to the chain."""
        super().award("kill", where, points * self.multiplier)
        self._link(len(self._events[-1].where))

    def hurt(self, where: ArrayLike, cause: str, ship: Ship | None = None) -> None:
        """A ship is hit, unless it is safe. What hits it must have been in view for a while."""
        if self.invulnerable or self.peril or not self.lives:
            return
        self.clean, seat = False, self.ships.index(ship or self.ship)
        hit = _Hit(self.tick + self.tuning.rescue_ticks, np.array(where), cause, seat)
        if self.tuning.rescue_ticks and self.bombs:
            self.peril = hit
            self.emit("peril", self.ships[seat].position)
        else:
            self._land(hit)

    def forfeit(self, kind: str, cause: str) -> None:
        """Lose every life at once, with that event, as when the last boss is sat out."""
        self.lives, self.hit_by, self.peril = 1, cause, None
        self.lose_life(kind, self.ship.position)

    def cancel(self, which: ArrayLike | None = None, points: int = 0) -> None:
        """Take those bullets, or all, out of the air."""
        bullets = self.barrage.bullets
        chosen = np.arange(len(bullets)) if which is None else np.asarray(which)
        if len(where := bullets.position[chosen]):
            self.award("cancel", where, points)
            bullets.remove(chosen)

    # A tick

    def advance(self, controls: Input) -> None:
        self.age += 1
        if self.tick > self.chain_until or not self.within_par:
            self.chain = 0
        bombed = None
        for ship, seat in zip(self.ships, controls.seats, strict=False):
            ship.focused = seat.held("focus")
            ship.move(*seat.move(self.tuning.speed / (1 + ship.focused)))
            # Two who bomb at once spend only one.
            if seat.pressed("bomb") and self.bombs and self.tally is None and not bombed:
                self._bomb(bombed := ship)
        if self.peril and self.tick >= self.peril.lands_at:
            self._land(self.peril)
        self.play(controls)
        self.barrage.step(self.target.position)
        for ship in self.ships:
            if self.lives and not self.invulnerable and not self.peril:
                self._meet_bullets(ship)
        if self.tally is not None:
            self._wait_for_tally()
        elif self.age >= self.section.ticks:
            self.end_section(won=False)

    def _link(self, count: int) -> None:
        self.chain += count
        self.best_chain = max(self.best_chain, self.chain)
        self.chain_until = self.tick + self.tuning.chain_ticks

    def _bomb(self, ship: Ship) -> None:
        self.bombs -= 1
        self.clean = False
        self.safe_until = max(self.safe_until, self.tick + self.tuning.bomb_ticks)
        self.emit("bomb", ship.position)
        if self.peril:
            self.emit("rescue", self.ships[self.peril.seat].position)
            self.peril = None
        self.cancel(points=self.tuning.cancel_points)
        self.on_bomb()

    def _land(self, hit: _Hit) -> None:
        tuning, bullets, ship = self.tuning, self.barrage.bullets, self.ships[hit.seat]
        self.safe_until, self.peril = self.tick + tuning.mercy_ticks, None
        self.chain, self.hit_by = 0, hit.cause
        self.bombs = max(self.bombs, tuning.bombs)
        self.stage_hits += 1
        self.lose_life("hurt", hit.where)
        near, _ = core.circle_pairs(bullets.position, 0.0, ship.points, tuning.mercy_radius)
        self.cancel(np.sort(near), points=0)
        self.on_hurt()

    def _meet_bullets(self, ship: Ship) -> None:
        tuning, bullets, point = self.tuning, self.barrage.bullets, ship.points
        near, _ = core.circle_pairs(bullets.position, bullets.radius, point, tuning.graze_radius)
        if not len(near):
            return
        near = np.sort(near[(bullets.age[near] >= WARNING_TICKS) & (bullets.radius[near] > 0)])
        _, hit = core.circle_hits(
            point, tuning.hit_radius, bullets.position[near], bullets.radius[near]
        )
        if len(hit):
            label = self.barrage.labels[bullets["label"][near[hit[0]]]]
            self.hurt(bullets.position[near[hit]], self.name_of(label), ship)
        elif len(fresh := near[~bullets["grazed"][near]]):
            bullets["grazed"][fresh] = True
            paid = len(fresh) * self.within_par
            self.grazes += len(fresh)
            self.stage_grazes += paid
            self.award("graze", bullets.position[fresh], tuning.graze_points * self.within_par)
            if each := tuning.grazes_a_link:
                self._link(int(self.stage_grazes // each - (self.stage_grazes - paid) // each))
            self.on_graze(len(fresh))

    def _show(self, kind: str, tally: dict[str, int]) -> None:
        self.age, self.tally, self.peril = 0, tally, None
        self.score += sum(tally.values())
        self.cancel()
        self.barrage.clear()
        self.emit(kind)

    def _wait_for_tally(self) -> None:
        if self.cleared:
            self.game_over = self.age >= self.tuning.ending_ticks
        elif self.age >= self.tuning.tally_ticks:
            self.stage_grazes = self.stage_hits = 0
            if self.index + 1 < len(self.sections):
                self.index += 1
                self.begin()
            else:
                self.cleared = True
                self._show("ending", self.final_tally())

    # For the shell and the records

    def statistics(self) -> Mapping[str, int | float | bool | str]:
        return {
            "cleared": self.cleared,
            "best_chain": self.best_chain,
            "grazes": self.grazes,
            "hit_by": "" if self.cleared else self.hit_by,
        }

    def bullets_in_the_air(self) -> int:
        return len(self.barrage.bullets)

    def state(self) -> dict[str, Any]:
        return {
            **super().state(),
            "barrage": self.barrage,
            "section": (self.index, self.age, self.clean, self.tally is None, self.cleared),
            "stock": (self.bombs, self.safe_until, self.chain, self.chain_until, self.best_chain),
            "grazes": (self.grazes, self.stage_grazes, self.stage_hits),
            **({"peril": (self.peril.lands_at, self.peril.seat)} if self.peril else {}),
        }
