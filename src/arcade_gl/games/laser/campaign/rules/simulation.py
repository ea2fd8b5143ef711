"""A tick of the campaign: what moves, what hits what, and what it is worth."""

from __future__ import annotations

from typing import Any

import numpy as np

from arcade_gl import Input, core
from arcade_gl.games.laser.campaign.rules import arsenal, boss
from arcade_gl.games.laser.campaign.rules.boss import Boss
from arcade_gl.games.laser.campaign.rules.cannon import FULL_POWER, UPGRADES_A_BEAM, Cannon
from arcade_gl.games.laser.campaign.rules.field import HEIGHT, MIDDLE, WIDTH, grown
from arcade_gl.games.laser.campaign.rules.fleet import NAMES, Enemies
from arcade_gl.games.laser.campaign.rules.plans import KINDS, Plan, Tuning
from arcade_gl.kit.rules import Armoury, Campaign, Section, Ship, campaign

MOST_BOMBS = 5
FULL_CHARGE = 400  # ticks with a graze, for a bomb
FUSE_TICKS = 7  # from a kill until its fireball spreads
_FIREBALL_DAMAGE = 60
_BIG_BLAST = 100.0  # one that reaches this far does more, and burns bullets too
_BIG_DAMAGE = 480
_BOMB_DAMAGE = 500
_RAMMING_SHARE = 0.6  # of an enemy's radius
_PICKUP_FALL, _PICKUP_PULL, _PICKUP_REACH, _MAGNET_REACH = 2.0, 9.0, 22.0, 110.0
_WIPE_POINTS, _PICKUP_POINTS, _SPARE_PICKUP_POINTS = 1000, 500, 5000
_NOWHERE = np.empty((0, 2), np.float32)


class LaserCampaign(Campaign):
    """Events beyond a campaign's: fire, strike, boss_hit, blast, wipe, pickup, power_up, charged,
    repair, laser, boss_down, boss_gone, and the name of each kind of enemy as one is shot down.
    """

    tuning: Tuning

    def __init__(self, seed: int, tuning: Tuning) -> None:
        ship = Ship((MIDDLE, HEIGHT - 90.0), (14, 20, WIDTH - 14, HEIGHT - 18))
        super().__init__(seed, tuning, tuning.sections, ship, arsenal.new_barrage(seed ^ 0x5EED))
        self.armoury = Armoury(self.barrage, arsenal.FOLDER, tuning.rank)
        self.fleet = Enemies(self.armoury)
        self.boss: Boss | None = None
        # A run that starts late has about the beams that it would have earned by then.
        self.cannon = Cannon(max(tuning.power, min(2 * self.index, FULL_POWER - UPGRADES_A_BEAM)))
        self.fuses = core.Pool(128)
        self.pickups = core.Pool(32, bounds=grown(30))
        self.charge = 0
        self.won = False  # the last section that has ended
        self.begin()

    @property
    def plan(self) -> Plan:
        return self.tuning.sections[self.index]

    def enter(self, section: Section) -> None:
        self.armoury.ranks = self.tuning.ranks.get(self.stage, {})
        self.fleet.schedule(self.plan, self.rng)
        if section.boss:
            self.boss = self.boss or Boss(self.armoury)
            self.boss.begin(self.plan, self.rng)

    def play(self, controls: Input) -> None:
        wants_to_fire = (controls.fire or controls.auto_fire) and self.lives and self.tally is None
        if wants_to_fire and self.cannon.fire(self.tick, self.ship.position, self.focused):
            self.emit("fire", self.ship.position)
        if self.tally is None:
            self.fleet.step(self.age, self.ship)
        if self.boss:
            self.boss.step(self.plan, self.age, self.ship.position)
        if self.boss and not self.boss.rest:
            self._fight_boss(self.boss)
        else:
            self._fight_fleet()
        if len(self.fuses):
            self._spread_fire()
        if len(self.pickups):
            self._gather()
        if lasers := arsenal.lasers(self.barrage.bullets):
            self._meet_lasers(lasers)

    # Waves

    def _fight_fleet(self) -> None:
        pool, rows = self.fleet.pool, self.fleet.exposed()
        if not len(rows):
            self.cannon.step(self.tick, _NOWHERE)
            return
        places, radii = pool.position.take(rows, axis=0), pool.radius[rows]
        self.cannon.step(self.tick, places)
        rammed, _ = core.circle_pairs(
            places, radii * _RAMMING_SHARE, self.ship.points, self.tuning.hit_radius, sort=True
        )
        if len(rammed):
            self.hurt(self.ship.position, f"a {NAMES[pool['kind'][rows[rammed[0]]]]}")
        if hits := self.cannon.strike(places, radii):
            self.emit("strike", [where for _, _, where in hits])
            for target, damage, _ in hits:
                pool["health"][rows[target]] -= damage
            self._bury()

    def _bury(self) -> None:
        pool = self.fleet.pool
        for row in (pool["health"] <= 0).nonzero()[0].tolist():
            name, where = NAMES[pool["kind"][row]], pool.position[row].copy()
            kind, (gun, wiped) = KINDS[name], self.fleet.shoot_down(row)
            self.emit(name, where)
            self.kill(where, kind.points)
            self.fuses.spawn(where, radius=kind.blast, lifetime=FUSE_TICKS + 1)
            if kind.anchors:
                own = (self.barrage.bullets["emitter"] == gun).nonzero()[0]
                self.cancel(own, self.tuning.cancel_points)
            if wiped and self.pickups.room:
                self.award("wipe", where, _WIPE_POINTS * self.stage)
                self.pickups.spawn((min(max(where[0], 30), WIDTH - 30), where[1]))
        pool.sweep()

    def _spread_fire(self) -> None:
        """A kill's fireball burns its neighbours, so a close formation goes up like a fuse."""
        fuses, pool, bullets = self.fuses, self.fleet.pool, self.barrage.bullets
        fuses.step()
        for fuse in (fuses.age == FUSE_TICKS).nonzero()[0]:
            where, reach = fuses.position[fuse : fuse + 1], float(fuses.radius[fuse])
            near, _ = core.circle_pairs(pool.position, pool.radius, where, reach)
            big = reach >= _BIG_BLAST
            pool["health"][near[pool["seen"][near] > 0]] -= _BIG_DAMAGE if big else _FIREBALL_DAMAGE
            if big:
                self.emit("blast", where)
                burnt, _ = core.circle_pairs(bullets.position, 0.0, where, reach, sort=True)
                self.cancel(burnt, self.tuning.cancel_points)
            self._bury()

    def _gather(self) -> None:
        pickups, (ship_x, ship_y) = self.pickups, self.ship.position
        for row, (x, y) in enumerate(pickups.position.tolist()):
            dx, dy = ship_x - x, ship_y - y
            distance = float(np.sqrt(dx * dx + dy * dy))
            if self.lives and distance < _PICKUP_REACH:
                pickups.kill(row)
                self._upgrade()
            elif self.lives and distance < _MAGNET_REACH:
                pickups.velocity[row] = dx * _PICKUP_PULL / distance, dy * _PICKUP_PULL / distance
            else:
                pickups.velocity[row] = 0, _PICKUP_FALL
        pickups.step()

    def _upgrade(self) -> None:
        cannon, before = self.cannon, self.cannon.count
        spare = cannon.power == FULL_POWER
        self.award("pickup", self.ship.position, _SPARE_PICKUP_POINTS if spare else _PICKUP_POINTS)
        cannon.power += not spare
        if cannon.count > before:
            self.emit("power_up", self.ship.position)

    # Bosses

    def _fight_boss(self, foe: Boss) -> None:
        target = np.array((foe.position,), np.float32)
        self.cannon.step(self.tick, target)
        if foe.touches(self.ship.position):
            self.hurt(self.ship.position, self.plan.boss)
        if hits := self.cannon.strike(target, boss.RADIUS):
            self.award("boss_hit", [where for _, _, where in hits], self.tuning.boss_hit_points)
            foe.health -= sum(damage for _, damage, _ in hits)
        if foe.health <= 0:
            self.end_section(won=True)

    def end_section(self, won: bool) -> None:
        foe, seconds_left = self.boss, (self.plan.ticks - self.age) // 60
        if foe and won and self.lives:
            self.award("kill", foe.position, seconds_left * self.tuning.second_points * self.stage)
        elif self.lives and self.plan is self.sections[-1]:
            # The last boss can't be sat out: its time is the fuse of the supernova.
            self.forfeit("hurt", "the supernova")
        self.won = won
        super().end_section(won)
        if foe and self.tally is not None:
            self.boss = None
            self.emit("boss_down" if won else "boss_gone", foe.position)
            if won and self.lives < self.tuning.lives:
                self.lives += 1
                self.emit("repair", self.ship.position)

    def _meet_lasers(self, lasers: arsenal.Lasers) -> None:
        if len(lighting := lasers.roots[lasers.ages == arsenal.LASER_WARNING]):
            self.emit("laser", lighting)
        if not self.invulnerable and lasers.burn(self.ship.position, self.tuning.hit_radius):
            self.hurt(self.ship.position, "a laser")

    # The ship

    def on_hurt(self) -> None:
        self.cannon.power = max(self.cannon.power - self.tuning.power_lost, 0)

    def on_graze(self, count: int) -> None:
        if self.bombs < MOST_BOMBS and self.within_par:
            self.charge += 1
            if self.charge == FULL_CHARGE:
                self.charge, self.bombs = 0, self.bombs + 1
                self.emit("charged", self.ship.position)

    def on_bomb(self) -> None:
        self.fleet.pool["health"][self.fleet.exposed()] -= _BOMB_DAMAGE
        self._bury()

    def stage_tally(self) -> dict[str, int]:
        (_, points), *lines = super().stage_tally().items()
        verdict = f"{self.plan.boss} {'beaten' if self.won else 'escaped'}"
        return {verdict: points * self.won, **dict(lines)}

    def name_of(self, label: str) -> str:
        noun = arsenal.BULLETS[label][1]
        if self.boss and not self.boss.rest:
            return f"{self.plan.boss}'s {noun}"
        return campaign.with_article(noun)

    def own_state(self) -> dict[str, Any]:
        return {
            **self.fleet.state(),
            "boss": self.boss.state() if self.boss else (),
            "beams": self.cannon.beams,
            "cannon": (self.cannon.power, self.cannon.loaded_at, self.charge, self.won),
            "fuses": self.fuses,
            "pickups": self.pickups,
        }
