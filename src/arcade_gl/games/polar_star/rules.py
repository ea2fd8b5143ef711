"""Polar Star's simulation. Positions are (x, depth), with the fortress at depth 0."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Input, Rules, core


class Flight(NamedTuple):
    """How one kind of enemy flies, in units a tick."""

    speed: float  # along the depth axis
    chase: float  # sideways toward the player, until it has passed
    sway: float  # sideways, to and fro
    hover: int  # ticks for which it stops to snipe before it dives


class Kind(IntEnum):
    DART = 0
    WEAVER = 1
    SNIPER = 2


@dataclass(frozen=True, kw_only=True)
class Tuning:
    width: float
    depth: float
    horizon: float
    lives: int

    start: tuple[float, float]
    ship_low: tuple[float, float]
    ship_high: tuple[float, float]
    ship_speed: float
    ship_radius: float

    shot_radius: float
    shot_reach: float  # a player's shot hits a little wider than it looks
    shot_speed: float
    shot_interval: int
    max_shots: int
    enemy_points: int

    flights: tuple[Flight, ...]
    rear_speed: float
    sway_rate: float
    hover_age: int
    dive_factor: float
    chase_gain: float
    chase_gap: float  # this near, an enemy holds its line, so that it can be dodged
    spawn_interval: int
    fire_interval: int
    enemy_shot_speed: float
    pace_per_stage: float  # how much sooner enemies come and fire
    speed_per_stage: float  # how much faster they, their shots and the core move
    max_enemies: int
    max_enemy_shots: int

    distance: int
    rise_distance: int
    charge_ticks: int
    plasma_speed: float
    core_range: tuple[float, float]
    core_speed: float
    core_depth: float
    core_reach: float
    core_points: int

    explosion_ticks: int
    lull_ticks: int
    next_stage_tick: int  # into the lull
    death_ticks: int
    death_setback: int


# Released: stored replays depend on every number.
V1 = Tuning(
    width=150.0,
    depth=220.0,
    horizon=20.0,
    lives=3,
    start=(75.0, 120.0),
    ship_low=(12.0, 60.0),
    ship_high=(138.0, 135.0),
    ship_speed=1.1,
    ship_radius=5.0,
    shot_radius=2.0,
    shot_reach=3.0,
    shot_speed=1.8,
    shot_interval=6,
    max_shots=12,
    enemy_points=30,
    flights=(
        Flight(speed=0.34, chase=0.24, sway=0.0, hover=0),
        Flight(speed=0.27, chase=0.08, sway=0.75, hover=0),
        Flight(speed=0.45, chase=0.3, sway=0.2, hover=320),
    ),
    rear_speed=0.3,
    sway_rate=0.035,
    hover_age=50,
    dive_factor=2.0,
    chase_gain=0.04,
    chase_gap=14.0,
    spawn_interval=150,
    fire_interval=180,
    enemy_shot_speed=0.9,
    pace_per_stage=0.3,
    speed_per_stage=0.1,
    max_enemies=128,
    max_enemy_shots=1024,
    distance=2000,
    rise_distance=600,
    charge_ticks=1000,
    plasma_speed=2.5,
    core_range=(25.0, 125.0),
    core_speed=0.3,
    core_depth=5.0,
    core_reach=4.0,
    core_points=3000,
    explosion_ticks=180,
    lull_ticks=300,
    next_stage_tick=120,
    death_ticks=180,
    death_setback=500,
)


class PolarStar(Rules):
    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        super().__init__(seed, tuning.lives)
        self.tuning = tuning
        self.ship = np.array([tuning.start], np.float32)
        self.ship_velocity = (0.0, 0.0)
        plane = (-tuning.width, 0.0, 2 * tuning.width, tuning.depth)
        flight = {"speed": "f4", "chase": "f4", "sway": "f4", "phase": "f4", "hover": "i4"}
        self.shots = core.Pool(tuning.max_shots + 1, bounds=plane, columns={"plasma": "?"})
        self.enemies = core.Pool(tuning.max_enemies, bounds=plane, columns={"kind": "u1", **flight})
        self.enemy_shots = core.Pool(tuning.max_enemy_shots, bounds=plane)

        self.distance = tuning.distance
        self.charge = 0  # in ticks
        self.reload = 0
        self.fire_held = False  # only for the view, which tells the player to let go
        self.core_travel = 0.0
        self.siege = 0  # ticks spent at distance 0
        # Ticks since each began, or None while it isn't happening.
        self.dying: int | None = None
        self.exploding: int | None = None
        self.lull: int | None = None

    @property
    def alive(self) -> bool:
        return self.dying is None

    @property
    def fortress_alive(self) -> bool:
        return self.exploding is None and (self.lull is None or self.distance > 0)

    @property
    def charged(self) -> bool:
        return self.charge == self.tuning.charge_ticks

    @property
    def speed_factor(self) -> float:
        return 1 + self.tuning.speed_per_stage * (self.stage - 1)

    def interval(self, opening: int) -> int:
        """What an interval of stage 1 has shrunk to."""
        return max(int(opening / (1 + self.tuning.pace_per_stage * (self.stage - 1))), 1)

    def core_x(self, ticks_ahead: float = 0) -> float:
        low, high = self.tuning.core_range
        span = high - low
        travel = self.core_travel + ticks_ahead * self.tuning.core_speed * self.speed_factor
        return low + abs((travel + span / 2) % (2 * span) - span)

    def bullets_in_the_air(self) -> int:
        return len(self.enemy_shots)

    def state(self) -> Mapping[str, ArrayLike]:
        timers = (self.dying, self.exploding, self.lull)
        fields: dict[str, ArrayLike] = {
            "ship": self.ship,
            "progress": (self.distance, self.charge, self.reload, self.core_travel, self.siege),
            "timers": [-1 if timer is None else timer for timer in timers],
            "shots": self.shots.position,
            "shots.plasma": self.shots["plasma"],
            "enemy_shots": self.enemy_shots.position,
            "enemy_shots.velocity": self.enemy_shots.velocity,
        }
        for column in ("position", "age", "kind", "speed", "phase"):
            fields[f"enemies.{column}"] = self.enemies[column]
        return fields

    def advance(self, controls: Input) -> None:
        self.fire_held = controls.fire
        self._fly_ship(controls)
        self._fly_enemies()
        self._fire_enemies()
        self.shots.step()
        self.enemy_shots.step()
        self._run_fortress()
        self._collide()
        self._spawn()
        self._charge()

    # The player

    def _fly_ship(self, controls: Input) -> None:
        tuning = self.tuning
        self.reload = max(self.reload - 1, 0)
        self.ship_velocity = (0.0, 0.0)
        if self.dying is not None:
            self.dying += 1
            if self.dying == tuning.death_ticks:
                self._return_from_death()
            return
        x, depth = self.ship[0].tolist()
        dx, dy = controls.move(tuning.ship_speed)
        place = (
            min(max(x + dx, tuning.ship_low[0]), tuning.ship_high[0]),
            min(max(depth + dy, tuning.ship_low[1]), tuning.ship_high[1]),
        )
        self.ship[0] = place
        self.ship_velocity = (place[0] - x, place[1] - depth)

        if self.distance > 0:
            wants_to_fire = controls.fire or controls.auto_fire
            if wants_to_fire and not self.reload and len(self.shots) < tuning.max_shots:
                self.shots.spawn(self.ship, velocity=(0.0, -tuning.shot_speed))
                self.reload = tuning.shot_interval
                self.emit("shot", self.ship)
        elif controls.trigger and self.charged:
            self.shots.spawn(self.ship, velocity=(0.0, -tuning.plasma_speed), plasma=True)
            self.charge = 0
            self.emit("plasma", self.ship)

    def _return_from_death(self) -> None:
        if not self.lives:
            self.game_over = True
            self.emit("game_over")
            return
        self._clear_field()
        if self.fortress_alive:
            self.distance += self.tuning.death_setback
        self.dying = None
        self.ship[0] = self.tuning.start
        self.emit("respawn", self.ship)

    def _clear_field(self) -> None:
        for pool in (self.shots, self.enemies, self.enemy_shots):
            pool.clear()
        self.charge = 0

    def _charge(self) -> None:
        if self.distance == 0 and self.alive and self.fortress_alive and not self.charged:
            self.charge += 1
            if self.charged:
                self.emit("charged", self.ship)

    # Enemies

    def _fly_enemies(self) -> None:
        enemies, tuning = self.enemies, self.tuning
        if not len(enemies):
            return
        age, speed, hover = enemies.age, enemies["speed"], enemies["hover"]
        offset = self.ship - enemies.position
        chase = enemies["chase"] * (offset[:, 1] * np.sign(speed) > tuning.chase_gap)
        pull = np.minimum(np.maximum(offset[:, 0] * tuning.chase_gain, -chase), chase)
        sway = enemies["sway"] * core.cos(age * tuning.sway_rate + enemies["phase"])
        stopped_for = age - tuning.hover_age
        dive = tuning.dive_factor * (stopped_for >= hover)
        velocity = enemies.velocity
        velocity[:, 0] = pull + sway
        velocity[:, 1] = speed * np.where((hover > 0) & (stopped_for >= 0), dive, 1.0)
        enemies.step()

    def _fire_enemies(self) -> None:
        due = self.enemies.age % self.interval(self.tuning.fire_interval) == 0
        if np.count_nonzero(due):
            guns = self.enemies.position[due][: self.enemy_shots.room]
            speed = self.tuning.enemy_shot_speed * self.speed_factor
            velocity = np.zeros_like(guns)
            velocity[:, 1] = np.where(guns[:, 1] <= self.ship[0, 1], speed, -speed)
            self.enemy_shots.spawn(guns, velocity=velocity)
            self.emit("enemy_shot", guns)

    def _spawn(self) -> None:
        tuning = self.tuning
        interval = self.interval(tuning.spawn_interval)
        if self.lull is not None or self.tick % interval or len(self.enemies) >= 3 + 2 * self.stage:
            return
        kind = Kind(self.rng.integers(0, len(Kind)))
        self._launch(kind, tuning.horizon, tuning.flights[kind].speed)
        if self.tick % (2 * interval) == 0:
            self._launch(Kind.DART, tuning.depth - 1, -tuning.rear_speed)
            self.emit("rear")

    def _launch(self, kind: Kind, depth: float, speed: float) -> None:
        tuning, flight = self.tuning, self.tuning.flights[kind]
        margin = tuning.ship_low[0] + flight.sway / tuning.sway_rate
        if self.enemies.room:
            self.enemies.spawn(
                (self.rng.uniform(margin, tuning.width - margin), depth),
                kind=kind,
                speed=speed * self.speed_factor,
                chase=flight.chase * self.speed_factor,
                sway=flight.sway,
                hover=flight.hover,
                phase=np.pi * self.rng.integers(0, 2),
            )

    # The fortress

    def _run_fortress(self) -> None:
        tuning = self.tuning
        if self.exploding is not None:
            self.exploding += 1
            if self.exploding == tuning.explosion_ticks:
                self.emit("burst", self.enemies.position)
                self._clear_field()
                self.exploding, self.lull = None, 0
        elif self.lull is not None:
            self.lull += 1
            if self.lull == tuning.next_stage_tick:
                self.stage += 1
                self.distance = tuning.distance
                self.emit("stage")
            elif self.lull == tuning.lull_ticks:
                self.lull = None
        else:
            self.siege = self.siege + 1 if self.distance == 0 else 0
            self.distance = max(self.distance - 1, 0)
            self.core_travel += tuning.core_speed * self.speed_factor

    # Collisions

    def _collide(self) -> None:
        tuning, shots, enemies = self.tuning, self.shots, self.enemies
        radius = tuning.ship_radius
        spent, struck = core.circle_hits(
            shots.position, tuning.shot_reach, enemies.position, radius
        )
        if len(spent):
            points = tuning.enemy_points if self.lives else 0
            self.score += points * len(spent)
            self.emit("kill", enemies.position[struck], points)
            shots.remove(spent)
            enemies.remove(struck)

        for threats, reach in ((self.enemy_shots, tuning.shot_radius), (enemies, radius)):
            if self.alive and self.exploding is None:
                _, fatal = core.circle_hits(self.ship, radius, threats.position, reach)
                if len(fatal):
                    if threats is enemies:
                        self.emit("burst", enemies.position[fatal])
                    threats.remove(fatal)
                    self.lives -= 1
                    self.dying = 0
                    self.emit("death", self.ship)

        if len(shots) and self.distance == 0 and self.lives:
            self._strike_core()

    def _strike_core(self) -> None:
        tuning, shots = self.tuning, self.shots
        x, depth = shots.position.T.astype(np.float64)
        on_target = (depth < tuning.core_depth) & (abs(x - self.core_x()) <= tuning.core_reach)
        landed = shots["plasma"] & on_target
        if landed.any():
            shots.remove(landed)
            self.score += tuning.core_points
            self.exploding = 0
            self.emit("core_hit", (self.core_x(), 0.0), tuning.core_points)
