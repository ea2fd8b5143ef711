"""Drag Shot's simulation. Positions are top-left corners, with y downward."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.typing import ArrayLike

from arcade_gl import Input, core
from arcade_gl.kit.rules import Point, Ship, Survival, columns

WIDTH, HEIGHT = 640, 900
SHIP_SIZE = ENEMY_SIZE = 64
SHOT_SIZE = 16


@dataclass(frozen=True, kw_only=True)
class Tuning:
    lives: int
    last_rites: int
    start: Point
    key_speed: float
    shot_speed: float
    enemy_speed: float
    easy_kills: int
    enemy_speed_step: float  # for each kill after those
    kills_per_stage: int
    kill_points: int
    streak_points: int  # for each earlier kill since an enemy last got past


# Released: stored replays depend on every number.
V1 = Tuning(
    lives=3,
    last_rites=90,
    start=(300.0, 500.0),
    key_speed=11.0,
    shot_speed=10.0,
    enemy_speed=2.0,
    easy_kills=5,
    enemy_speed_step=0.09375,
    kills_per_stage=15,
    kill_points=100,
    streak_points=10,
)


class DragRules(Survival):
    """Events: fire, kill, miss, death, stage and game_over."""

    def __init__(self, seed: int, tuning: Tuning = V1) -> None:
        ship = Ship(tuning.start, (0, 0, WIDTH - SHIP_SIZE, HEIGHT - SHIP_SIZE))
        super().__init__(seed, tuning.lives, ship, tuning.last_rites)
        self.tuning = tuning
        self.kills = 0
        self.streak = 0
        self.shot = core.Pool(1)
        self.enemy = core.Pool(1)
        self._restart_shot()
        self._restart_enemy()

    @property
    def enemy_speed(self) -> float:
        tuning = self.tuning
        return tuning.enemy_speed + tuning.enemy_speed_step * max(self.kills - tuning.easy_kills, 0)

    def advance(self, controls: Input) -> None:
        dx, dy = controls.move(self.tuning.key_speed)
        self.ship.move(dx + controls.drag_x, dy + controls.drag_y)
        self.shot.step()
        self.enemy.step()
        if not self.lives:
            return
        shot, enemy = self.shot.position, self.enemy.position
        shot_radius, enemy_radius = SHOT_SIZE / 2, ENEMY_SIZE / 2
        hit, _ = core.circle_hits(
            shot + shot_radius, shot_radius, enemy + enemy_radius, enemy_radius, touching=True
        )
        if len(hit):
            self._kill()
            return
        if enemy[0, 1] > HEIGHT:
            self.streak = 0
            self.lose_life("miss", enemy)
            self._restart_enemy()
        if shot[0, 1] < -SHOT_SIZE or not self.lives:
            self._restart_shot()

    def _kill(self) -> None:
        tuning = self.tuning
        points = tuning.kill_points + tuning.streak_points * self.streak
        self.award("kill", self.enemy.position, points)
        self.kills += 1
        self.streak += 1
        if self.kills % tuning.kills_per_stage == 0:
            self.next_stage()
        self._restart_shot()
        self._restart_enemy()

    def _restart_shot(self) -> None:
        self.shot.clear()
        if self.lives:
            x, y = self.ship.position
            corner = (x + (SHIP_SIZE - SHOT_SIZE) / 2, y - SHOT_SIZE / 2)
            self.shot.spawn(corner, velocity=(0, -self.tuning.shot_speed))
            self.emit("fire", corner)

    def _restart_enemy(self) -> None:
        self.enemy.clear()
        if self.lives:
            x = self.rng.integers(0, WIDTH - ENEMY_SIZE)
            self.enemy.spawn((x, -ENEMY_SIZE), velocity=(0, self.enemy_speed))

    def bullets_in_the_air(self) -> int:
        return 0

    def own_state(self) -> dict[str, ArrayLike]:
        return {
            "kills": (self.kills, self.streak),
            **columns("shot", self.shot),
            **columns("enemy", self.enemy),
        }
