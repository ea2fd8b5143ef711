"""Side Shot's simulation. Positions are top-left corners, with y downward."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Input, core
from arcade_gl.kit.rules import Point, Ship, Survival, columns

WIDTH, HEIGHT = 800, 400
SHIP_SIZE = np.array((30, 30), np.float32)
LASER_SIZE = np.array((15, 6), np.float32)
ENEMY_SIZE = np.array((36, 36), np.float32)
SHOT_SIZE = np.array((8, 8), np.float32)
ENEMY_SIDE = float(ENEMY_SIZE[0])
DRONE, WEAVER, GUNNER = range(3)  # in the order of the waves that bring them


@dataclass(frozen=True, kw_only=True)
class Tuning:
    lives: int
    last_rites: int
    start: Point
    ship_speed: float
    laser_speed: float
    laser_cap: int
    repeat_ticks: int  # while fire is held; every fresh press fires
    kill_points: int  # times the number of enemies that the laser has pierced
    blast_reach: float  # a lost life clears the field this far, so one slip costs one life

    wave_ticks: int
    lull_ticks: int  # at the end of each wave
    group_every: int
    group_pace_step: float
    longest_row: int
    row_gap: float
    enemy_cap: int
    enemy_speed: float
    enemy_speed_step: float
    weave_height: float
    weave_rate: float
    gun_age: int
    shot_speed: float  # times that of the enemies
    shot_cap: int


# Released: stored replays depend on every number.
V1 = Tuning(
    lives=5,
    last_rites=150,
    start=(40.0, 300.0),
    ship_speed=3.0,
    laser_speed=2.0,
    laser_cap=6,
    repeat_ticks=40,
    kill_points=100,
    blast_reach=320.0,
    wave_ticks=3000,
    lull_ticks=250,
    group_every=170,
    group_pace_step=0.3,
    longest_row=5,
    row_gap=50.0,
    enemy_cap=128,
    enemy_speed=2.0,
    enemy_speed_step=0.14,
    weave_height=42.0,
    weave_rate=0.022,
    gun_age=60,
    shot_speed=1.6,
    shot_cap=64,
)


class SideRules(Survival):
    """Events: fire, kill, enemy_fire, hurt, miss, blast, death, stage and game_over."""

    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        x = tuning.start[0]
        ship = Ship(tuning.start, (x, 0, x, HEIGHT - float(SHIP_SIZE[1])))
        super().__init__(seed, tuning.lives, ship, tuning.last_rites)
        self.tuning = tuning
        self.lasers = core.Pool(
            tuning.laser_cap, bounds=(0, -1, WIDTH, HEIGHT), columns={"pierced": "i4"}
        )
        self.enemies = core.Pool(
            tuning.enemy_cap,
            columns={"kind": "i4", "lane": "f4", "sway": "f4", "fires_at": "i4"},
        )
        self.shots = core.Pool(tuning.shot_cap, bounds=(-8, -8, WIDTH + 100, HEIGHT))
        self.repeats_at = 0
        self.next_group = 1

    @property
    def enemy_speed(self) -> float:
        return self.tuning.enemy_speed + self.tuning.enemy_speed_step * (self.stage - 1)

    def enemy_y(self, ticks_ahead: NDArray[Any] | int) -> NDArray[np.float64]:
        """Where each enemy's top edge will be. A row of weavers moves as one."""
        enemies = self.enemies
        phase = core.sin((enemies.age + ticks_ahead) * self.tuning.weave_rate)
        return np.asarray(enemies["lane"] + enemies["sway"] * phase)

    def advance(self, controls: Input) -> None:
        tuning, enemies = self.tuning, self.enemies
        self.ship.move(0.0, controls.y * tuning.ship_speed)
        self.lasers.step()
        if controls.trigger or (controls.fire and self.tick >= self.repeats_at):
            self._fire()
        enemies.velocity[:, 1] = self.enemy_y(1) - enemies.position[:, 1]
        enemies.step()
        self.shots.step()

        self._pierce()
        if self.lives:
            self._hit_player()
        escaped = enemies.position[:, 0] < -ENEMY_SIDE
        if np.count_nonzero(escaped):
            self._suffer("miss", enemies, escaped)
        if self.lives:
            self._enemies_fire()

        into_wave = self.tick % tuning.wave_ticks
        if into_wave == 0:
            self.next_stage()
        if self.tick >= self.next_group and into_wave < tuning.wave_ticks - tuning.lull_ticks:
            self._send_group()

    def _fire(self) -> None:
        if self.lasers.room:
            self.repeats_at = self.tick + self.tuning.repeat_ticks
            self.lasers.spawn(self.ship.position, velocity=(self.tuning.laser_speed, 0))
            self.emit("fire", self.ship.position)

    def _pierce(self) -> None:
        enemies, pierced = self.enemies, self.lasers["pierced"]
        lasers, hit = core.box_pairs(self.lasers.position, LASER_SIZE, enemies.position, ENEMY_SIZE)
        if not len(hit):
            return
        # An enemy falls to the oldest laser on it, in whatever order the pairs came.
        touches = np.zeros((len(pierced), len(enemies)), np.int32)
        touches[lasers, hit] = 1
        touches[touches.cumsum(axis=0) > 1] = 0
        counts = (touches * (touches.cumsum(axis=1) + pierced[:, None])).sum(axis=0)
        pierced += touches.sum(axis=1, dtype=np.int32)
        for count in sorted(set(counts[hit].tolist())):
            self.award("kill", enemies.position[counts == count], self.tuning.kill_points * count)
        enemies.remove(hit)

    def _hit_player(self) -> None:
        ship = np.array((self.ship.position,), np.float32)
        for pool, size in (self.enemies, ENEMY_SIZE), (self.shots, SHOT_SIZE):
            _, hit = core.box_pairs(ship, SHIP_SIZE, pool.position, size)
            if len(hit):
                self._suffer("hurt", pool, np.sort(hit))
                return

    def _suffer(self, kind: str, pool: core.Pool, culprits: NDArray[Any]) -> None:
        places = pool.position[culprits]
        pool.remove(culprits)
        if not self.lives:
            return
        self.lose_life(kind, places)
        near = self.enemies.position[:, 0] < self.tuning.blast_reach
        self.emit("blast", self.enemies.position[near])
        self.enemies.remove(near)
        self.shots.clear()

    def _enemies_fire(self) -> None:
        ready = self.enemies["fires_at"] == self.tick
        if np.count_nonzero(ready):
            guns = self.enemies.position[ready][: self.shots.room] + (ENEMY_SIZE - SHOT_SIZE) / 2
            target = self.ship.position + (SHIP_SIZE - SHOT_SIZE) / 2
            self.shots.spawn_aimed(guns, target, self.enemy_speed * self.tuning.shot_speed)
            self.emit("enemy_fire", guns)

    def _send_group(self) -> None:
        """A row of one kind in one lane, so that a well-placed laser takes them all."""
        tuning, rng = self.tuning, self.rng
        pace = 1 + tuning.group_pace_step * (self.stage - 1)
        self.next_group = self.tick + int(tuning.group_every * rng.uniform(0.7, 1.3) / pace)
        # Drones stay the commonest kind.
        kind = max(rng.integers(-1, min(self.stage, GUNNER + 1)), DRONE)
        longest = min(2 + self.stage, tuning.longest_row) if kind == DRONE else 2
        size = min(rng.integers(1, longest + 1), self.enemies.room)
        sway = tuning.weave_height if kind == WEAVER else 0.0
        lane = rng.integers(int(sway), int(HEIGHT - ENEMY_SIDE - sway) + 1)
        place = np.arange(size)
        self.enemies.spawn(
            np.column_stack((WIDTH + place * tuning.row_gap, np.full(size, lane))),
            velocity=(-self.enemy_speed, 0),
            kind=kind,
            lane=lane,
            sway=sway if rng.integers(0, 2) else -sway,
            fires_at=self.tick + tuning.gun_age * (place + 1) if kind == GUNNER else 0,
        )

    def bullets_in_the_air(self) -> int:
        return len(self.shots)

    def own_state(self) -> dict[str, ArrayLike]:
        return {
            "timers": (self.repeats_at, self.next_group),
            **columns("lasers", self.lasers, "pierced"),
            **columns("enemies", self.enemies, "age", "kind", "lane", "sway", "fires_at"),
            **columns("shots", self.shots),
        }
