"""The rules that campaigns share: sections, focus, grazing, bombs, chains, tallies and the ending.

Released campaigns are built on this, so what it does never changes; their numbers are their own.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import core
from arcade_gl.game import Input
from arcade_gl.kit.rules.survival import Ship, Survival

BUTTONS = {
    "focus": ("shift", "pad rightshoulder", "pad lefttrigger"),
    "bomb": ("x", "pad b"),
}
WARNING_TICKS = 30  # a bullet is harmless until it has been there to see for this long
BULLET_COLUMNS = {"grazed": "?"}  # that a campaign's barrage needs


@dataclass(frozen=True, kw_only=True)
class Section:
    """A stretch of a stage, or one phase of its boss. Practice can start at each."""

    place: str
    title: str
    stage: int
    ticks: int  # it ends by then, so nothing can be stalled
    boss: str = ""  # the boss's name, in a phase
    bonus: int = 0  # for winning a phase with no hit and no bomb; it falls to half as time runs out


@dataclass(frozen=True, kw_only=True)
class CampaignTuning:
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


def places(sections: Sequence[Section]) -> dict[str, str]:
    return {section.place: section.title for section in sections}


class Campaign(Survival):
    """Events: section, graze, bomb, cancel, hurt, won, bonus, timeout, tally, ending, death and
    game_over. A subclass's `__init__` ends by calling `begin`.
    """

    def __init__(
        self,
        seed: int,
        tuning: CampaignTuning,
        sections: Sequence[Section],
        ship: Ship,
        barrage: core.Barrage,
    ) -> None:
        super().__init__(seed, tuning.lives, ship, tuning.last_rites)
        self.tuning, self.sections, self.barrage = tuning, sections, barrage
        self.index = list(places(sections)).index(self.start_at) if self.start_at else 0
        self.age = 0  # of the section, or of the tally or the ending
        self.bombs = tuning.bombs
        self.focused = False
        self.safe_until = 0
        self.clean = True  # no hit and no bomb in this section
        self.grazes = self.chain = self.best_chain = self.chain_until = 0
        self.stage_grazes = self.stage_hits = 0
        self.tally: dict[str, int] | None = None  # while it, or the ending, is on show
        self.cleared = False
        self.hit_by = ""

    @property
    def section(self) -> Section:
        return self.sections[self.index]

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

    @abstractmethod
    def name_of(self, label: str) -> str:
        """What to call a bullet with that label, when it has hit the player."""

    def on_graze(self, count: int) -> None:
        pass

    def on_bomb(self) -> None:
        pass

    def stage_tally(self) -> dict[str, int]:
        """The points to add at the end of a stage, by the line that shows them."""
        return {
            "Stage clear": 10_000 * self.stage,
            f"{self.stage_grazes:,} grazes": self.stage_grazes * self.tuning.graze_points,
            "Never hit": 20_000 * self.stage * (not self.stage_hits),
        }

    def final_tally(self) -> dict[str, int]:
        return {"Lives left": 50_000 * self.lives, "Bombs left": 10_000 * self.bombs}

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

    def kill(self, where: ArrayLike, points: int) -> None:
        """Score kills. Each ten in a chain add the points once more, up to five times."""
        self.award("kill", where, points * min(1 + self.chain // 10, 5))
        self.chain += len(self._events[-1].where)
        self.best_chain = max(self.best_chain, self.chain)
        self.chain_until = self.tick + self.tuning.chain_ticks

    def hurt(self, where: ArrayLike, cause: str) -> None:
        """The ship is hit, unless it is safe. What hits it must have been in view for a while."""
        if self.invulnerable or not self.lives:
            return
        tuning, bullets = self.tuning, self.barrage.bullets
        self.safe_until = self.tick + tuning.mercy_ticks
        self.clean, self.chain, self.hit_by = False, 0, cause
        self.bombs = max(self.bombs, tuning.bombs)
        self.stage_hits += 1
        self.lose_life("hurt", where)
        near, _ = core.circle_pairs(bullets.position, 0.0, self._point, tuning.mercy_radius)
        self.cancel(np.sort(near), points=0)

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
        if self.tick > self.chain_until:
            self.chain = 0
        self.focused = controls.held("focus")
        self.ship.move(*controls.move(self.tuning.speed / (1 + self.focused)))
        if controls.pressed("bomb") and self.bombs and self.tally is None:
            self._bomb()
        self.play(controls)
        self.barrage.step(self.ship.position)
        if self.lives and not self.invulnerable:
            self._meet_bullets()
        if self.tally is not None:
            self._wait_for_tally()
        elif self.age >= self.section.ticks:
            self.end_section(won=False)

    @property
    def _point(self) -> Any:
        return np.array((self.ship.position,), np.float32)

    def _bomb(self) -> None:
        self.bombs -= 1
        self.clean = False
        self.safe_until = max(self.safe_until, self.tick + self.tuning.bomb_ticks)
        self.emit("bomb", self.ship.position)
        self.cancel(points=self.tuning.cancel_points)
        self.on_bomb()

    def _meet_bullets(self) -> None:
        tuning, bullets, ship = self.tuning, self.barrage.bullets, self._point
        near, _ = core.circle_pairs(bullets.position, bullets.radius, ship, tuning.graze_radius)
        if not len(near):
            return
        near = np.sort(near[(bullets.age[near] >= WARNING_TICKS) & (bullets.radius[near] > 0)])
        _, hit = core.circle_hits(
            ship, tuning.hit_radius, bullets.position[near], bullets.radius[near]
        )
        if len(hit):
            label = self.barrage.labels[bullets["label"][near[hit[0]]]]
            self.hurt(bullets.position[near[hit]], self.name_of(label))
        elif len(fresh := near[~bullets["grazed"][near]]):
            bullets["grazed"][fresh] = True
            self.grazes += len(fresh)
            self.stage_grazes += len(fresh)
            self.award("graze", bullets.position[fresh], tuning.graze_points)
            self.on_graze(len(fresh))

    def _show(self, kind: str, tally: dict[str, int]) -> None:
        self.age, self.tally = 0, tally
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
        }
