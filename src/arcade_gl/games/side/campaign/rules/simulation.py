"""A tick of the campaign: what the lasers pierce, what hurts the ships, and what it is worth."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Input, core
from arcade_gl.games.side.campaign import cast
from arcade_gl.games.side.campaign.cast import HEIGHT, MIDDLE, UNFOLD_TICKS, WIDTH
from arcade_gl.games.side.campaign.rules.editions import Tuning
from arcade_gl.games.side.campaign.rules.land import Land
from arcade_gl.games.side.campaign.rules.sections import script_of
from arcade_gl.kit.rules import Campaign, Point, Section, Ship, campaign

LASERS = 6  # shared out among the ships
LASER_SPEED, LASER_RADIUS = 10.0, 6.0
MOST_DAMAGE = 4
BODY_SHARE = 0.75  # of an actor's radius, that hurts
_TAP_TICKS, _REPEAT_TICKS = 4, 12  # at least, between a ship's shots
_BOMB_DAMAGE = 4
_POINTS_A_BOSS_HIT = 4  # times what the laser has pierced, and the multiplier
_POINTS_A_SECOND_LEFT = 100  # times the stage and the multiplier, for winning a phase
_POINT_BLANK = 130.0
_BOUNDS = (-24, -8, WIDTH + 60, HEIGHT + 24)
# On the right, the land has been in view for the warning time before it can reach a ship.
_SHIP_LIMITS = (18, 44, WIDTH - cast.SCROLL * campaign.WARNING_TICKS, HEIGHT - 14)
_WINGS = (WIDTH + 140.0, MIDDLE)  # from where a boss comes


class SideCampaign(Campaign):
    """Events beyond a campaign's: fire, pierce, spent, swift, shed, and the label of each actor as
    it is destroyed. A pierce's `points` are no score, but how many its laser has been through.
    """

    tuning: Tuning

    def __init__(self, seed: int, tuning: Tuning) -> None:
        heights = [MIDDLE] if self.seats == 1 else [MIDDLE - 50, MIDDLE + 50]
        ships = [Ship((110.0, float(y)), _SHIP_LIMITS) for y in heights]
        labels = cast.BULLETS | cast.ACTORS
        barrage = core.Barrage(
            4000, _BOUNDS, seed ^ 0x51DE, columns=cast.COLUMNS, labels=labels, actors=300
        )
        super().__init__(seed, tuning, tuning.sections, ships, barrage)
        self.land = Land(self.section.stage, self.rng)
        self.lasers = core.Pool(
            LASERS, bounds=(0, 0, WIDTH, HEIGHT), columns={"slot": "i4", "pierced": "i4"}
        )
        self.fired_at = [-_REPEAT_TICKS] * len(ships)
        self.head: Point = _WINGS  # where the boss's was when its last phase ended
        self.longest_line = 0  # the most that one laser has been through in this stage
        self.won = False  # the last section that has ended
        self.begin()

    def enter(self, section: Section) -> None:
        if self.tick == 0 or self.sections[self.index - 1].stage != section.stage:
            self.land, self.head, self.longest_line = Land(section.stage, self.rng), _WINGS, 0
            if self.tick:  # a ship may be where the new land is
                self.safe_until = max(self.safe_until, self.tick + self.tuning.mercy_ticks)
        for emitter in self.barrage.emitters:
            emitter.stop()
        self.barrage.start(script_of(section), self.head, self.tuning.rank)

    def play(self, controls: Input) -> None:
        actors, bullets, land = self.barrage.actors, self.barrage.bullets, self.land
        land.goals.update(self.barrage.signals)
        land.step()
        self.lasers.step()
        if not self.demo:  # whose menu must open at once
            self._compile_ahead()
        if len(actors):
            self._watch_actors()
        if self.tally is not None or not self.lives:
            return
        for seat, keys in enumerate(controls.seats[: len(self.ships)]):
            if keys.fire:
                self._fire(seat, _TAP_TICKS if keys.trigger else _REPEAT_TICKS)
        if self.tick % 4 == 0:
            bullets.remove(land.holds(bullets.position))
        if not self.invulnerable:
            for ship in self.ships:
                self._meet_bodies(ship)
                if self.section.boss:
                    self._deny_grazes_at_point_blank(ship)
        if len(self.lasers):
            self._pierce()

    def _compile_ahead(self) -> None:
        """One of the stage's scripts in each of its first ticks, and none in the thick of it."""
        ahead = self.index + self.land.travel // cast.SCROLL
        if ahead < len(self.sections) and self.sections[ahead].stage == self.stage:
            script_of(self.sections[ahead])

    def _watch_actors(self) -> None:
        """Tell each about the land, and count how long it has been in view."""
        actors = self.barrage.actors
        x, y = actors.position.T
        actors["roof"], actors["floor"] = roof, floor = self.land.at(x)
        in_view = (x > 0) & (x < WIDTH) & (y > roof) & (y < floor) & (y > 0)
        if self.section.boss and self.age <= UNFOLD_TICKS:
            in_view &= actors["limb"] == 0
        actors["seen"] = (actors["seen"] + 1) * in_view

    def _meet_bodies(self, ship: Ship) -> None:
        actors, point = self.barrage.actors, ship.points
        if self.land.holds(point)[0]:
            self.hurt(point, "the land", ship)
        touched, _ = core.circle_pairs(
            actors.position, BODY_SHARE * actors.radius, point, self.tuning.hit_radius, sort=True
        )
        for row in touched.tolist():
            if actors["seen"][row] >= campaign.WARNING_TICKS:
                self.hurt(point, self.name_of(self._label(row)), ship)

    def _deny_grazes_at_point_blank(self, ship: Ship) -> None:
        """By a boss's head its shots are still harmless, so waiting there would pay best."""
        actors, bullets = self.barrage.actors, self.barrage.bullets
        head = actors.position[actors["limb"] > 0][:1]
        if len(core.circle_pairs(head, 0.0, ship.points, _POINT_BLANK)[0]):
            reach = self.tuning.graze_radius + 10  # they move once more before they are met
            near, _ = core.circle_pairs(bullets.position, bullets.radius, ship.points, reach)
            bullets["grazed"][near] = True

    def _label(self, row: int) -> str:
        return self.barrage.labels[int(self.barrage.actors["label"][row])]

    # Lasers

    def ready_slots(self, seat: int) -> list[int]:
        """Those of a ship's lasers that aren't out."""
        out = self.lasers["slot"].tolist()
        return [slot for slot in range(seat, LASERS, len(self.ships)) if slot not in out]

    def _fire(self, seat: int, gap: int) -> None:
        if self.tick >= self.fired_at[seat] + gap and (slots := self.ready_slots(seat)):
            self.fired_at[seat], where = self.tick, self.ships[seat].position
            self.lasers.spawn(where, velocity=(LASER_SPEED, 0), slot=slots[0])
            self.barrage.actors["struck"] &= ~np.uint8(1 << slots[0])
            self.emit("fire", where)

    def _pierce(self) -> None:
        lasers, actors = self.lasers, self.barrage.actors
        spent = self.land.holds(lasers.position)
        shots, rows = core.circle_pairs(
            lasers.position, LASER_RADIUS, actors.position, actors.radius, sort=True
        )
        for shot, row in zip(shots.tolist(), rows.tolist(), strict=True):
            bit = 1 << int(lasers["slot"][shot])
            if spent[shot] or actors["struck"][row] & bit or not actors["seen"][row]:
                continue
            actors["struck"][row] |= bit
            if actors["solid"][row]:
                spent[shot] = True
            elif (victim := self._victim(row)) is not None:
                lasers["pierced"][shot] = count = int(lasers["pierced"][shot]) + 1
                self.longest_line = max(self.longest_line, count)
                self.emit("pierce", lasers.position[shot], count)
                if actors["limb"][row]:
                    self.score += _POINTS_A_BOSS_HIT * count * self.multiplier
                self._damage(victim, min(count, MOST_DAMAGE), count)
        if spent.any():
            self.emit("spent", lasers.position[spent])
            lasers.remove(spent)
        if len(rows):
            actors.sweep()
            if self.section.boss and self.age > UNFOLD_TICKS and not len(self.whole_joints()):
                self.end_section(won=True)

    def whole_joints(self) -> NDArray[np.intp]:
        actors = self.barrage.actors
        return np.flatnonzero((actors["limb"] > 0) & (actors["link"] > 0) & (actors["health"] > 0))

    def _victim(self, row: int) -> int | None:
        """A head or a broken joint passes its damage to the last whole joint, so none is hunted."""
        actors = self.barrage.actors
        limb, is_whole = actors["limb"][row], actors["health"][row] > 0
        if not limb or (is_whole and actors["link"][row]):
            return row if is_whole else None
        whole = self.whole_joints()
        return int(whole[-1]) if len(whole) else None

    def _damage(self, row: int, damage: int, times: int) -> None:
        actors = self.barrage.actors
        actors["health"][row] = left = max(actors["health"][row] - damage, 0)
        if not left:
            self.emit(self._label(row), actors.position[row])
            self.kill(actors.position[row], int(actors["points"][row]) * times)
            if actors["limb"][row]:
                actors.radius[row] *= 0.75  # the bare bone stays
            else:
                actors.kill(row)

    def on_bomb(self) -> None:
        actors = self.barrage.actors
        for row in np.flatnonzero((actors["seen"] > 0) & (actors["limb"] == 0) & ~actors["solid"]):
            self._damage(int(row), _BOMB_DAMAGE, 1)
        actors.sweep()

    # Ends

    def end_section(self, won: bool) -> None:
        actors = self.barrage.actors
        if self.section.boss and self.lives:
            body = actors.position[actors["limb"] > 0]
            self.head, self.won = (float(body[0, 0]), float(body[0, 1])), won
            if won:
                seconds = (self.section.ticks - self.age) // 60
                self.award("swift", self.head, _POINTS_A_SECOND_LEFT * seconds * self.stage)
            elif self.index == len(self.sections) - 1:
                self.forfeit("hurt", "the meltdown")
                return
            self.emit("shed", body)
        super().end_section(won)

    def stage_tally(self) -> dict[str, int]:
        verdict = f"{self.section.boss} {'beaten' if self.won else 'escaped'}"
        return {
            verdict: self.tuning.stage_points * self.stage * self.won,
            f"Longest line: {self.longest_line}": 1000 * self.longest_line,
            "Never hit": self.tuning.unhurt_points * self.stage * (not self.stage_hits),
        }

    def name_of(self, label: str) -> str:
        is_straggler = label in cast.ACTORS and label not in ("head", "joint")  # from the last wave
        if self.section.boss and not is_straggler:
            return f"{self.section.boss}'s {label}"
        return super().name_of(label)

    def own_state(self) -> dict[str, Any]:
        return {
            "land": self.land.posts,
            "slopes": (self.land.travel, *self.land.goals.values()),
            "lasers": self.lasers,
            "fired_at": self.fired_at,
            "boss": (*self.head, self.won, self.longest_line),
        }
