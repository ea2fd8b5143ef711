"""A bullet-hell boss fight: rings, spirals, aimed and homing shots, over 5,000 at once."""

import numpy as np

import arcade_gl
from arcade_gl import core

WIDTH, HEIGHT = 960, 720
FIELD = (-10, -10, WIDTH + 10, HEIGHT + 10)
CYAN, PINK, VIOLET = (0.1, 0.55, 0.8), (1.0, 0.25, 0.6), (0.35, 0.2, 0.9)
GOLD, GREEN, WHITE = (1.0, 0.7, 0.25), (0.4, 1.0, 0.5), (1.0, 1.0, 1.0)
BULLET = arcade_gl.orb((0.45, 0.45, 0.45))  # grey, to be tinted
SHIP, BOSS = arcade_gl.ship(GREEN), arcade_gl.ship(PINK)
FULL_HEALTH, BOSS_RADIUS, SHIP_RADIUS = 900, 48, 2


class BossFight(arcade_gl.CustomGame):
    title = "Prism Queen"
    aim = "Slip through the gaps and wear her down. Only the white dot on your ship can be hit."
    size = (WIDTH, HEIGHT)
    density = 1  # 10 gives over 50,000 bullets

    def __init__(self) -> None:
        self.bullets = core.Pool(20_000 * self.density, bounds=FIELD, columns={"color": "3f4"})
        self.shots = core.Pool(200, bounds=FIELD)
        self.sparks = core.Particles(30_000)
        self.ship = core.Pool(1)
        self.ship.spawn((WIDTH / 2, HEIGHT - 70))
        self.boss = np.array([WIDTH / 2, 260.0])
        self.health, self.lives = FULL_HEALTH, 5
        self.tick = self.safe_until = self.last_tick = 0

    def step(self, controls: arcade_gl.Input, feedback: arcade_gl.Feedback) -> None:
        self.tick += 1
        self.game_over = self.tick == self.last_tick
        self.fly(controls)
        if not self.last_tick:
            feedback.music("fortress")
            self.attack()
            self.collide(feedback)
        self.bullets.step(target=self.ship.position[0])
        self.shots.step()
        self.sparks.step()

    def fly(self, controls: arcade_gl.Input) -> None:
        ship, before = self.ship, self.ship.position.copy()
        ship.position = (before + controls.move(3.2)).clip(12, (WIDTH - 12, HEIGHT - 12))
        ship.velocity = ship.position - before  # lets it be drawn between ticks
        if (controls.fire or controls.auto_fire) and self.lives and self.tick % 6 == 0:
            self.shots.spawn_fan(ship.position, 3, speed=12, angle=-np.pi / 2, spread=0.14)

    def attack(self) -> None:
        tick, boss, bullets, ship = self.tick, self.boss, self.bullets, self.ship.position[0]
        boss[0] = WIDTH / 2 + 40 * core.sin(tick * 0.004)
        if tick % 5 == 0:  # two spirals, wound against each other
            for way, color in ((1, CYAN), (-1, VIOLET)):
                spiral = {"turn": way * 0.0056, "color": color, "radius": 2.2, "lifetime": 380}
                bullets.spawn_ring(boss, 30 * self.density, 1.05, way * tick * 0.0045, **spiral)
        if tick % 110 == 0:  # a ring of petals, with a way through between each two
            for angle in (np.arange(12) + tick / 220) * np.pi / 6:
                for row in range(1, 6):
                    count, speed = 2 * row * self.density, 1.38 - 0.03 * row
                    bullets.spawn_fan(boss, count, speed, angle, 0.05 * row, color=PINK, radius=3)
        if tick % 160 in (100, 108, 116):
            bullets.spawn_aimed(boss, ship, 3.0, count=5, spread=0.6, color=GOLD, radius=5)
        if tick % 300 == 0:
            bullets.spawn_ring(boss, 6, 2.2, homing=0.014, lifetime=330, color=GOLD, radius=7)

    def collide(self, feedback: arcade_gl.Feedback) -> None:
        bullets, ship = self.bullets, self.ship.position
        landed, _ = core.circle_pairs(self.shots.position, 3, [self.boss], BOSS_RADIUS)
        self.sparks.burst(self.shots.position[landed], 6, (1, 4), (10, 25), color=GREEN, size=4)
        self.shots.kill(landed)
        self.health -= len(landed)
        self.score += 10 * len(landed)

        hits, _ = core.circle_pairs(bullets.position, bullets.radius, ship, SHIP_RADIUS)
        if len(hits) and self.tick > self.safe_until:
            self.lives, self.safe_until = self.lives - 1, self.tick + 120
            self.shatter(core.circle_pairs(bullets.position, 0, ship, 130)[0])
            feedback.play("hurt")
            feedback.shake(10)
        if self.health <= 0:
            self.score += 2000 * self.lives
            self.shatter(np.arange(len(bullets)))
        if self.health <= 0 or not self.lives:
            self.last_tick = self.tick + 120
            feedback.music(None)
            feedback.play("core_hit" if self.lives else "death")

    def shatter(self, which: np.ndarray) -> None:
        colors = self.bullets["color"][which]
        self.sparks.burst(self.bullets.position[which], 2, (0.5, 3), color=colors, size=5)
        self.bullets.kill(which)

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        bullets, shots, ship, glow = self.bullets, self.shots, self.ship, arcade_gl.GLOW
        canvas.sprites(
            glow, shots.position, 14, velocity=shots.velocity, color=GREEN, stretch=(1, 4)
        )
        if self.lives:
            blink = 0.4 if self.tick < self.safe_until and self.tick % 16 < 8 else 1
            canvas.sprites(SHIP, ship.position, 36, velocity=ship.velocity, color=(*WHITE, blink))
            canvas.sprites(BULLET, ship.position, 3 * SHIP_RADIUS, velocity=ship.velocity)
        canvas.sparks(self.sparks)
        size, color = 2.4 * bullets.radius, 2.4 * bullets["color"]
        canvas.sprites(
            BULLET, bullets.position, size, velocity=bullets.velocity, color=color, additive=True
        )
        if self.health > 0:
            canvas.sprites(glow, self.boss, 220, color=(0.3, 0, 0.2))
            canvas.sprites(BOSS, self.boss, 2.4 * BOSS_RADIUS, angle=np.pi)
            canvas.lines((20, 14), (20 + 920 * self.health / FULL_HEALTH, 14), 6, PINK, glow=8)
        else:
            canvas.text("VICTORY", WIDTH / 2, 250, 60, GOLD, "center", glow=0.6)
        canvas.text(f"{self.score:06}   LIVES {self.lives}", 20, HEIGHT - 24, 16)
        canvas.text(f"{len(bullets):,} BULLETS", WIDTH - 20, HEIGHT - 24, 16, align="right")


if __name__ == "__main__":
    arcade_gl.run(BossFight)
