"""One tick of the campaign: the ship's weapons, the waves, and the fortress."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from arcade_gl import Input, core
from arcade_gl.games.polar_star.campaign.rules import cannon, routes, space
from arcade_gl.games.polar_star.campaign.rules.arsenal import BULLETS, FOLDER
from arcade_gl.games.polar_star.campaign.rules.beams import THE_KEEP, Beams, Sweep
from arcade_gl.games.polar_star.campaign.rules.enemies import BUILDS, Enemies, Kind
from arcade_gl.games.polar_star.campaign.rules.gun import SHOT_RADIUS, Gun
from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Phase, Plan, Siege, Tuning
from arcade_gl.games.polar_star.campaign.rules.waves import HARD
from arcade_gl.kit.rules import Armoury, Campaign, Section, Ship, campaign

OVERLOAD_TICKS = 30 * 60  # into a siege, when it grows harder
OPENING_TICKS = 45  # into a phase, when it starts to fire
_BOMB_DAMAGE = 40
_HUNTING_RANGE = 92.0
_ENDS = {Kind.RING: "ring", Kind.TOWER: "tower_down", Kind.CRUISER: "big_wreck"}
_SENTINEL_SWEEP = Sweep(0, 0, 4, -12, 110)  # for one on the right


class PolarCampaign(Campaign):
    """Beside a campaign's events: shot, struck, deflected, wreck, big_wreck, ring, rear,
    tower_down, beam, charged, plasma, miss, blocked, core_hit, extra_ship and overload.
    """

    tuning: Tuning

    def __init__(self, seed: int, tuning: Tuning) -> None:
        barrage = core.Barrage(
            4096,
            space.BULLET_BOUNDS,
            seed,
            columns=campaign.BULLET_COLUMNS,
            labels={label: {"radius": radius} for label, radius in BULLETS.items()},
        )
        ship = Ship(space.START, space.SHIP_LIMITS)
        super().__init__(seed, tuning, tuning.sections, ship, barrage)
        self.armoury = Armoury(barrage, FOLDER, tuning.rank)
        self.enemies = Enemies(self.armoury)
        self.gun = Gun()
        self.cannon = cannon.Cannon()
        self.beams = Beams()
        self._tower_ids: dict[float, int] = {}
        self.side = 1  # -1 mirrors the section
        self.enraged = False
        self.ticks_saved = self.first_shot_hits = 0  # in this stage
        self.fortress_fell = False
        # These are only for the view.
        self.fire_held = False
        self.keep_guns: list[int] = []  # the emitters in the middle of the fortress
        self.tower_guns: list[int] = []
        self.begin()

    @property
    def plan(self) -> Plan:
        return self.tuning.sections[self.index]

    @property
    def phase(self) -> Phase | None:
        """That of the fortress, while it is fighting."""
        plan = self.plan
        return plan if isinstance(plan, Phase) and self.tally is None else None

    @property
    def armed(self) -> bool:
        return self.tally is None and self.lives > 0 and not isinstance(self.plan, Siege)

    def core_x(self, ticks_ahead: float = 0) -> float:
        plan = self.plan
        return self.side * plan.core(self.age + ticks_ahead) if isinstance(plan, Siege) else 0.0

    def ticks_open(self, tower_x: float | None = None, ticks_ahead: float = 0) -> float:
        """How long the core, or a tower, has been exposed. It is below 0 behind a shutter."""
        phase, age = self.plan, self.age + ticks_ahead
        if not isinstance(phase, Phase) or not phase.shutter:
            return age
        if isinstance(phase, Assault) and tower_x is not None:
            age += phase.towers.index(tower_x) % 2 * phase.shutter.period // 2
        return phase.shutter.ticks_open(age)

    def towers(self) -> dict[float, int]:
        """The health of each that stands, by its place."""
        pool = self.enemies.pool
        these = pool["kind"] == Kind.TOWER
        places, healths = pool.position[these, 0].tolist(), pool["health"][these].tolist()
        return dict(zip(places, healths, strict=True))

    # Sections

    def enter(self, section: Section) -> None:
        plan = self.plan
        self.armoury.ranks = self.tuning.ranks.get(self.stage, {})
        self.side = 2 * self.rng.integers(0, 2) - 1
        self.cannon, self.enraged = cannon.Cannon(), False
        self.keep_guns, self.tower_guns = [], []
        if not self.index or self.sections[self.index - 1].stage != plan.stage:
            self.ticks_saved = self.first_shot_hits = 0
            self.fortress_fell = False
        if isinstance(plan, Phase):
            self._fire_from_keep(plan.keep, OPENING_TICKS)
        if isinstance(plan, Assault):
            for turn, x in enumerate(plan.towers[:: self.side]):
                tower = self._tower_ids[x] = self.enemies.launch(Kind.TOWER, routes.ROOTED, x)
                self.enemies.pool["health"][-1] = plan.health
                wait = OPENING_TICKS + turn * plan.stagger
                gun = self.enemies.arm(tower, plan.gun, wait, -1 if x < 0 else 1)
                self.tower_guns.append(gun.id)

    def _fire_from_keep(self, name: str, wait: int = 0) -> None:
        self.keep_guns.append(self.armoury.start(name, (0, 0), wait, self.side).id)

    def end_section(self, won: bool) -> None:
        if not self.lives or self.tally is not None:
            return
        if self.phase:
            self.ticks_saved += self.plan.ticks - self.age
            self.fortress_fell = won
            self.beams.clear()
            self.emit("wreck", self.enemies.pool.position[self.enemies.pool["kind"] < Kind.TOWER])
            self.enemies.pool.clear()
            self.gun.shots.clear()
        if not won and self.plan is self.sections[-1]:
            self.forfeit("timeout", "the endless night")
        super().end_section(won)

    def stage_tally(self) -> dict[str, int]:
        tally, tuning = super().stage_tally(), self.tuning
        fallen = tally.pop("Stage clear") * self.fortress_fell
        return {
            "Fortress destroyed" if self.fortress_fell else "The fortress escaped": fallen,
            f"{self.ticks_saved // 60} seconds to spare": tuning.tick_points * self.ticks_saved,
            "First-shot hit": tuning.core_points * self.stage * self.first_shot_hits,
            **tally,
        }

    def final_tally(self) -> dict[str, int]:
        tally = super().final_tally()
        return {"Ships left": tally.pop("Lives left"), **tally}

    # A tick

    def play(self, controls: Input) -> None:
        self.fire_held = controls.fire
        self.gun.step()
        if (controls.fire or controls.auto_fire) and self.armed and not self.gun.reload:
            self.gun.fire(self.ship.position, self.focused)
            self.emit("shot", self.ship.position)
        self.enemies.step()
        if self.tally is not None:
            return
        self._launch_waves()
        if len(self.enemies.pool):
            self._land_shots()
            self._meet_enemies()
        self._aim_beams()
        self._meet_beams()
        if isinstance(phase := self.phase, Siege):
            self._besiege(controls)
        elif isinstance(phase, Assault):
            self._assault(phase)

    def _launch_waves(self) -> None:
        for kind, route, x, side, hunts, least_rank, armed in self.plan.waves.get(self.age, ()):
            if self.tuning.rank >= least_rank:
                x *= self.side
                if hunts:
                    x = min(max(x + self.ship.position[0], -_HUNTING_RANGE), _HUNTING_RANGE)
                self.enemies.launch(kind, route, x, side * self.side, armed)
                if route is routes.OVERTAKE:
                    self.emit("rear", (x, space.NEAR_EDGE))

    # Collisions

    def _is_armoured(self, enemy: int) -> bool:
        pool = self.enemies.pool
        kind = int(pool["kind"][enemy])
        if kind == Kind.TOWER:
            return self.ticks_open(float(pool.position[enemy, 0])) < 0
        return kind >= Kind.SPIRE

    def _land_shots(self) -> None:
        pool, shots = self.enemies.pool, self.gun.shots
        if not (pairs := self.enemies.touching(shots.position, SHOT_RADIUS)):
            return
        spent: dict[int, bool] = {}  # whether each shot that ends here did harm
        kinds, health = pool["kind"], pool["health"]
        for shot, enemy in pairs:
            if shot not in spent and health[enemy] > 0 and kinds[enemy] != Kind.RING:
                spent[shot] = not self._is_armoured(enemy)
                if spent[shot]:
                    health[enemy] -= 1
                    pool["struck_at"][enemy] = self.tick
        for kind, harm in (("struck", True), ("deflected", False)):
            if these := [shot for shot in spent if spent[shot] == harm]:
                self.award(kind, shots.position[these], self.tuning.struck_points * harm)
                shots.kill(these)
        shots.sweep()
        self._clear_wrecks()

    def _clear_wrecks(self) -> None:
        pool = self.enemies.pool
        if len(dead := (pool["health"] <= 0).nonzero()[0]):
            for enemy in dead.tolist():
                kind, where = Kind(pool["kind"][enemy]), pool.position[enemy]
                self.kill(where, BUILDS[kind].points)
                self.emit(_ENDS.get(kind, "wreck"), where)
                if self.armoury.rank("revenge") == HARD and kind < Kind.MINE:
                    self.armoury.start("revenge", where)
            pool.remove(dead)

    def _damage(self, enemies: Sequence[int], amount: int) -> None:
        for enemy in enemies:
            if not self._is_armoured(enemy):
                self.enemies.pool["health"][enemy] -= amount
        self._clear_wrecks()

    def _meet_enemies(self) -> None:
        pool = self.enemies.pool
        for _, enemy in self.enemies.touching(self.ship.points, self.tuning.hit_radius):
            kind = Kind(pool["kind"][enemy])
            if kind != Kind.RING:
                self.hurt(self.ship.position, campaign.with_article(kind.name.lower()))
            elif self.lives:
                pool["health"][enemy] = 0
                self._clear_wrecks()
                return

    def on_bomb(self) -> None:
        x, depth = self.enemies.pool.position.T
        near = space.in_view(x, depth) & (depth > space.GUN_RANGE)
        self._damage(near.nonzero()[0].tolist(), _BOMB_DAMAGE)
        self.beams.clear()

    # Beams

    def _aim_beams(self) -> None:
        pool, ship = self.enemies.pool, self.ship.position
        for row in (pool.age == routes.WATCH.fires_at).nonzero()[0].tolist():
            if pool["kind"][row] == Kind.SENTINEL:
                x = float(pool.position[row, 0])
                sweep = _SENTINEL_SWEEP.mirrored(-1 if x < 0 else 1)._replace(x=x)
                self.beams.add(sweep, self.tick, ship, int(pool.id[row]))
        if phase := self.phase:
            for sweep in phase.sweeps:
                if (
                    sweep.at == self.age % phase.round_ticks
                    and self.tuning.rank >= sweep.least_rank
                ):
                    sweep = sweep.mirrored(self.side)
                    owner = self._tower_ids[sweep.x] if sweep.x else THE_KEEP
                    self.beams.add(sweep, self.tick, ship, owner)

    def _meet_beams(self) -> None:
        self.beams.step(self.tick, self.enemies.pool)
        for beam in self.beams:
            if self.tick == beam.lit_at:
                self.emit("beam", (beam.x, 0))
            if beam.touches(self.tick, self.ship.position, self.tuning.hit_radius):
                self.hurt(self.ship.position, "a beam")

    # The fortress

    def _assault(self, phase: Assault) -> None:
        standing = np.count_nonzero(self.enemies.pool["kind"] == Kind.TOWER)
        if not standing:
            self.end_section(won=True)
        elif 2 * standing <= len(phase.towers) and not self.enraged:
            self.enraged = True
            self._fire_from_keep("fury", OPENING_TICKS // 2)

    def on_graze(self, count: int) -> None:
        if isinstance(self.phase, Siege):
            self._charge(self.tuning.graze_ticks * count)

    def _charge(self, ticks: int) -> None:
        if not self.cannon.ready:
            self.cannon.gain(ticks)
            if self.cannon.ready:
                self.emit("charged", self.ship.position)

    def _besiege(self, controls: Input) -> None:
        self.cannon.step()
        self._charge(1)
        if self.age == OVERLOAD_TICKS:
            self.enraged = True
            self._fire_from_keep("overload")
            self.emit("overload")
        if len(plasma := self.cannon.plasma):
            pierced = self.enemies.touching(plasma.position, cannon.PLASMA_RADIUS)
            self._damage([enemy for _, enemy in pierced], _BOMB_DAMAGE)
            if plasma.position[0, 1] < 0:
                self._land_plasma(float(plasma.position[0, 0]))
        elif controls.trigger and self.cannon.ready:
            self.cannon.fire(self.ship.position)
            self.emit("plasma", self.ship.position)

    def _land_plasma(self, x: float) -> None:
        self.cannon.plasma.clear()
        if not self.lives:
            return
        wide = abs(x - self.core_x()) > self.tuning.core_reach
        if wide or self.ticks_open() < 0:
            self.emit("miss" if wide else "blocked", (x, 0))
            return
        self.award("core_hit", (self.core_x(), 0), self.tuning.core_points * self.stage)
        if self.cannon.fired == 1:
            self.first_shot_hits += 1
            if self.lives < self.tuning.lives:
                self.lives += 1
                self.emit("extra_ship", self.ship.position)
        self.end_section(won=True)

    def own_state(self) -> dict[str, Any]:
        return {
            "enemies": self.enemies.pool,
            "shots": self.gun.shots,
            "plasma": self.cannon.plasma,
            "cannon": (self.cannon.charge, self.cannon.ticks, self.cannon.fired, self.gun.reload),
            "beams": self.beams.all,
            "fortress": (self.side, self.enraged, self.fortress_fell),
            "bonuses": (self.ticks_saved, self.first_shot_hits),
        }
