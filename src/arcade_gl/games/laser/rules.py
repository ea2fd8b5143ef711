"""Laser's simulation. Positions are centres, with y downward."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Input, core
from arcade_gl.kit.rules import Point, Ship, Survival, columns
from arcade_gl.kit.rules.paths import FIELD, SHIP_SIZE, X_RANGES

WIDTH, HEIGHT = FIELD
UP = -math.pi / 2
# Every path is just above the field at this time. Ships wait there for their turn, because
# further back the looping paths dip into view.
ENTRY = -8.0
FAR_AHEAD = np.array([0, -10_000], np.float32)


@dataclass(frozen=True, kw_only=True)
class Tuning:
    lives: int
    repair_every: int  # points, for a lost life back
    start: Point
    ship_speed: float
    ship_radius: float
    ship_margin: float
    invulnerable_ticks: int
    last_rites: int

    reload_ticks: int
    laser_cap: int
    lasers_per_shot: int
    laser_speed: float
    laser_spread: float
    laser_bend: float  # radians a tick
    cone_slope: float
    cone_length: float
    lock_every: int

    formation_size: int
    formation_every: int
    follow_ticks: int
    path_rate: float
    enemy_radius: float
    enemy_cap: int
    fire_chance: float
    shot_speed: float
    shot_cap: int

    kill_points: int
    wipe_points: int  # for a whole formation, times the chain of them since the last hit
    longest_chain: int

    stage_ticks: int
    formation_every_step: int
    formation_every_least: int
    fire_chance_step: float
    shot_speed_step: float


# Released: stored replays depend on every number.
V1 = Tuning(
    lives=5,
    repair_every=25_000,
    start=(180.0, 420.0),
    ship_speed=3.0,
    ship_radius=6.0,
    ship_margin=14.0,
    invulnerable_ticks=120,
    last_rites=120,
    reload_ticks=18,
    laser_cap=18,
    lasers_per_shot=3,
    laser_speed=6.5,
    laser_spread=1.15,
    laser_bend=0.034,
    cone_slope=0.3,
    cone_length=200.0,
    lock_every=4,
    formation_size=8,
    formation_every=96,
    follow_ticks=24,
    path_rate=0.5,
    enemy_radius=14.0,
    enemy_cap=256,
    fire_chance=0.005,
    shot_speed=1.6,
    shot_cap=512,
    kill_points=50,
    wipe_points=100,
    longest_chain=10,
    stage_ticks=1800,
    formation_every_step=4,
    formation_every_least=48,
    fire_chance_step=0.0006,
    shot_speed_step=0.14,
)


class LaserRules(Survival):
    """Events: fire, kill, wipe, repair, enemy_fire, hurt, death, stage and game_over."""

    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        margin = tuning.ship_margin
        ship = Ship(tuning.start, (margin, margin, WIDTH - margin, HEIGHT - margin))
        super().__init__(seed, tuning.lives, ship, tuning.last_rites)
        self.tuning = tuning
        self.lasers = core.Pool(
            tuning.laser_cap + tuning.lasers_per_shot - 1,
            bounds=(-40, 0, WIDTH + 40, HEIGHT + 40),
            columns={"aim": "2f4"},
        )
        self.enemies = core.Pool(
            tuning.enemy_cap,
            columns={"path": "i4", "t": "f8", "shift": "2f8", "formation": "i4", "fallen": "i4"},
        )
        self.shots = core.Pool(tuning.shot_cap, bounds=(-8, -8, WIDTH + 8, HEIGHT + 8))
        self.loaded_at = 0
        self.safe_until = 0
        self.next_formation = 1
        self.next_repair = tuning.repair_every
        self.chain = 0

    @property
    def invulnerable(self) -> bool:
        return self.tick <= self.safe_until

    def on_screen(self) -> NDArray[np.bool_]:
        """Which enemies have their centre in the field. None strays past its sides."""
        y = self.enemies.position[:, 1]
        return (y > 0) & (y < HEIGHT)

    def advance(self, controls: Input) -> None:
        self.ship.move(*controls.move(self.tuning.ship_speed))
        done = self._fly_enemies()
        if controls.fire or controls.auto_fire:
            self._fire()
        if self.tick % self.tuning.lock_every == 0:
            self._lock_on()
        self.lasers.step(self.lasers["aim"])
        self.shots.step()

        self._hit_enemies()
        if self.lives and not self.invulnerable:
            self._hit_player()
        self.enemies.remove(self.enemies.index_of(done))

        if self.lives:
            self._enemies_fire()
        if self.tick == self.next_formation:
            self._send_formation()
        if self.tick % self.tuning.stage_ticks == 0:
            self.next_stage()

    def _fly_enemies(self) -> NDArray[np.int64]:
        """Move every enemy along its path, and return the ids of those that reached the end."""
        enemies = self.enemies
        t = enemies["t"]
        t += self.tuning.path_rate
        corners, done = core.formation(enemies["path"], np.maximum(t, ENTRY))
        centres = (corners + enemies["shift"]).astype(np.float32)
        position = enemies.position
        np.subtract(centres, position, out=enemies.velocity)
        position[:] = centres
        return enemies.id[done]

    def _fire(self) -> None:
        tuning = self.tuning
        if self.tick < self.loaded_at or len(self.lasers) >= tuning.laser_cap:
            return
        self.loaded_at = self.tick + tuning.reload_ticks
        x, y = self.ship.position
        self.lasers.spawn_fan(
            (x, y),
            tuning.lasers_per_shot,
            tuning.laser_speed,
            UP,
            tuning.laser_spread,
            homing=tuning.laser_bend,
            aim=FAR_AHEAD + np.array((x, y), np.float32),
        )
        self.emit("fire", (x, y))

    def _lock_on(self) -> None:
        """Aim each laser at the nearest enemy in its cone, or else straight up the field."""
        heads, aim = self.lasers.position, self.lasers["aim"]
        np.add(heads, FAR_AHEAD, out=aim)
        targets = self.enemies.position[self.on_screen()]
        if not len(targets) or not len(heads):
            return
        ahead = heads[:, 1:] - targets[:, 1]
        aside = np.abs(heads[:, :1] - targets[:, 0])
        ahead[aside >= ahead * self.tuning.cone_slope] = np.inf
        locked = ahead.min(axis=1) < self.tuning.cone_length
        aim[locked] = targets[ahead.argmin(axis=1)[locked]]

    def _hit_enemies(self) -> None:
        tuning, enemies = self.tuning, self.enemies
        spent, hit = core.circle_hits(
            self.lasers.position, 0.0, enemies.position, tuning.enemy_radius
        )
        if not len(hit):
            return
        places, formations = enemies.position[hit], enemies["formation"][hit]
        self.award("kill", places, tuning.kill_points)
        fallen = enemies["fallen"]
        fallen += (enemies["formation"][:, None] == formations).sum(axis=1, dtype=np.int32)
        wiped = fallen[hit] == tuning.formation_size
        if self.lives and wiped.any():
            _, last = np.unique(formations[wiped], return_index=True)
            self.chain = min(self.chain + len(last), tuning.longest_chain)
            self.award("wipe", places[wiped][last], tuning.wipe_points * self.chain)
        if self.score >= self.next_repair:
            self.next_repair += tuning.repair_every
            if self.lives < tuning.lives:
                self.lives += 1
                self.emit("repair", self.ship.position)
        self.lasers.remove(spent)
        enemies.remove(hit)

    def _hit_player(self) -> None:
        tuning = self.tuning
        ship = np.array((self.ship.position,), np.float32)
        for pool, radius in (self.shots, 0.0), (self.enemies, tuning.enemy_radius):
            _, hit = core.circle_hits(ship, tuning.ship_radius, pool.position, radius)
            if len(hit):
                self.safe_until = self.tick + tuning.invulnerable_ticks
                self.chain = 0
                self.lose_life("hurt", pool.position[hit])
                pool.remove(hit)
                return

    def _enemies_fire(self) -> None:
        tuning, level = self.tuning, self.stage - 1
        chance = tuning.fire_chance + tuning.fire_chance_step * level
        ready = self.rng.uniform(0.0, 1.0, len(self.enemies)) < chance
        if not np.count_nonzero(ready):
            return
        guns = self.enemies.position[ready & self.on_screen()][: self.shots.room]
        if len(guns):
            speed = tuning.shot_speed + tuning.shot_speed_step * level
            self.shots.spawn_aimed(guns, self.ship.position, speed)
            self.emit("enemy_fire", guns)

    def _send_formation(self) -> None:
        tuning, size = self.tuning, self.tuning.formation_size
        self.next_formation += max(
            tuning.formation_every - tuning.formation_every_step * (self.stage - 1),
            tuning.formation_every_least,
        )
        path = self.rng.integers(0, len(X_RANGES))
        left, right = X_RANGES[path]
        # The whole path stays in the field, so that every ship can be reached.
        shift = np.array((self.rng.uniform(-left, WIDTH - SHIP_SIZE - right), 0.0)) + SHIP_SIZE / 2
        if self.enemies.room < size:
            return
        paths = np.full(size, path, np.int32)
        corners, _ = core.formation(paths, np.full(size, ENTRY))
        self.enemies.spawn(
            corners + shift,
            path=paths,
            t=ENTRY - np.arange(size) * (tuning.follow_ticks * tuning.path_rate),
            shift=shift,
            formation=self.tick,
        )

    def bullets_in_the_air(self) -> int:
        return len(self.shots)

    def own_state(self) -> dict[str, ArrayLike]:
        return {
            "timers": (self.loaded_at, self.safe_until, self.next_formation),
            "bonuses": (self.chain, self.next_repair),
            **columns("lasers", self.lasers, "aim"),
            **columns("enemies", self.enemies, "path", "t", "shift", "formation", "fallen"),
            **columns("shots", self.shots),
        }
