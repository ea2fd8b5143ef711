"""The tutorial of 0.1.0, unchanged: programs like it must go on running."""

import arcade_gl
from arcade_gl import core

ROCK = arcade_gl.Image.open("rock.png")
SHIP = arcade_gl.ship((0.3, 0.9, 1.0))
SHOT = arcade_gl.orb((1.0, 0.8, 0.2))


class Rocks(arcade_gl.CustomGame):
    title = "Rocks"
    aim = "Shoot the rocks, and touch none."
    size = (640, 480)

    def __init__(self):
        self.rng = core.Rng(1)
        self.rocks = core.Pool(1000, bounds=(0, -20, 640, 500))
        self.shots = core.Pool(5000, bounds=(0, 0, 640, 480))
        self.sparks = core.Particles(20_000)
        self.ship = core.Pool(1)
        self.ship.spawn((320, 430))
        self.tick = 0

    def step(self, controls, feedback):
        self.tick += 1
        ship, rocks, shots = self.ship, self.rocks, self.shots
        ship.velocity = (ship.position + controls.move(4)).clip(0, self.size) - ship.position
        if (controls.fire or controls.auto_fire) and self.tick % 8 == 0:
            shots.spawn_fan(ship.position, 5, speed=7, angle=-1.571, spread=0.5)
        if self.tick % 6 == 0:
            rocks.spawn((self.rng.uniform(0, 640), -15), velocity=(0, 2), radius=14)
        for moving in (ship, rocks, shots, self.sparks):
            moving.step()

        spent, broken = core.circle_hits(shots.position, 3, rocks.position, rocks.radius)
        if len(broken):
            self.sparks.burst(rocks.position[broken], 40, speed=(1, 4), color=(1, 0.5, 0.1), size=4)
            self.score += 10 * len(broken)
            feedback.play("hit")
        shots.remove(spent)
        rocks.remove(broken)

        crashed, _ = core.circle_pairs(rocks.position, rocks.radius, ship.position, 6)
        self.game_over = len(crashed) > 0

    def draw(self, canvas):
        canvas.sprites(ROCK, self.rocks.position, 28, velocity=self.rocks.velocity)
        canvas.sprites(SHOT, self.shots.position, 6, velocity=self.shots.velocity)
        canvas.sprites(SHIP, self.ship.position, 32, velocity=self.ship.velocity)
        canvas.sparks(self.sparks)
        canvas.text(f"SCORE {self.score}", 12, 20, size=14)


if __name__ == "__main__":
    arcade_gl.run(Rocks)


arcade_gl.screenshot(
    Rocks, "rocks.png", ticks=120, controls=lambda tick: arcade_gl.Input(fire=True)
)
