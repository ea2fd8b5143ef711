"""The title screen, the rules and the picture. The enemies are in stage.py."""

import arcade_gl
import numpy as np
from arcade_gl import Font, Image, Sound, core

from stage import COLUMNS, HEIGHT, LABELS, SIZE, WIDTH, stage

NAME = "dusk-patrol"  # scores and saves are kept under this
TITLE = "Dusk Patrol"

CREAM, GOLD, NIGHT = (1.0, 0.96, 0.88), (1.0, 0.82, 0.35), (0.11, 0.08, 0.2)
FONT = Font.open("assets/font.ttf", pixel_size=8)
SCENERY = Image.open("assets/scenery.png", frame=SIZE, smooth=False)
ACTORS = Image.open("assets/actors.png", frame=(80, 56), smooth=False)
PIECES = Image.open("assets/pieces.png", frame=(10, 10), smooth=False)
MUSIC = Sound.open("assets/music.ogg")
SHOT, POP, HURT = (Sound.open(f"assets/{name}.wav") for name in ("shot", "pop", "hurt"))
FIELD = (-40, -40, WIDTH + 40, HEIGHT + 40)  # what leaves it is removed


def draw_scenery(canvas, tick):
    for layer, speed in enumerate((0, 0.1, 0.2, 0.5, 1.2)):
        x = WIDTH / 2 - tick * speed % WIDTH
        places = [(x + k * WIDTH, HEIGHT / 2) for k in (-1, 0, 1)]
        canvas.sprites(SCENERY, places, WIDTH, frame=layer, velocity=(-speed, 0))


def write(canvas, text, x, y, size=7, color=CREAM, align="center"):
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (0, 0):  # an outline, then the letters
        ink = NIGHT if dx or dy else color
        canvas.text(text, x + dx, y + dy, size, ink, align, font=FONT, max_width=WIDTH - 20)


def draw_pool(canvas, sheet, pool, width, frame):
    canvas.sprites(sheet, pool.position, width, frame=frame, velocity=pool.velocity)


class Title(arcade_gl.Menu):
    area, text_size = (120, 168, 80, 68), 4.5  # of the items
    tick = 0

    def step(self, controls, app):
        self.tick += 1
        if self.button("Play"):
            app.play()
        if self.button("Scores"):
            app.open("scores")
        if self.button("Settings"):
            app.open("settings")
        if self.button("Quit"):
            app.quit()

    def draw(self, canvas):
        draw_scenery(canvas, self.tick)
        write(canvas, TITLE, WIDTH / 2, 50, 21, GOLD)
        y = 112 + 4 * np.sin(self.tick / 25)
        canvas.sprites(ACTORS, (WIDTH / 2, y), 160, frame=self.tick // 5 % 2)
        super().draw(canvas)

    def draw_item(self, canvas, item):
        label, color = (f"> {item.label} <", GOLD) if item.focused else (item.label, CREAM)
        write(canvas, label, *item.rect.center, color=color)


class Shooter(arcade_gl.CustomGame):
    name, title, size = NAME, TITLE, SIZE
    theme = arcade_gl.Theme(
        title=Title,
        font=FONT,
        accent=GOLD,
        background=NIGHT,
        music=MUSIC,
        icon=Image.open("assets/icon.png", smooth=False),
    )

    def __init__(self):
        self.barrage = core.Barrage(5000, FIELD, self.seed, columns=COLUMNS, labels=LABELS)
        self.shots = core.Pool(100, bounds=(0, 0, WIDTH, HEIGHT))
        self.sparks = core.Particles(5000, drag=0.04, gravity=(-0.02, 0.03))
        self.plane = core.Pool(1)
        self.plane.spawn((50, 110))
        self.tick, self.stage, self.lives, self.safe_until = 0, 0, 3, 0
        self.start_stage()

    def start_stage(self):
        self.barrage.bullets.clear()
        self.barrage.start(stage(), origin=(0, 0), rank=min(self.stage / 4, 1))
        self.stage, self.stage_began = self.stage + 1, self.tick

    def step(self, controls, feedback):
        """One tick. A replay plays it again, so take chance from self.seed and time from ticks."""
        self.tick += 1
        feedback.music(MUSIC)
        plane = self.plane
        goal = (plane.position + controls.move(1.8)).clip(12, (WIDTH - 12, HEIGHT - 12))
        plane.velocity = goal - plane.position
        if (controls.fire or controls.auto_fire) and self.tick % 7 == 0:
            self.shots.spawn(plane.position + (8, 0), velocity=(6, 0))
            feedback.play(SHOT)
        for moving in plane, self.shots, self.sparks:
            moving.step()
        self.barrage.step(target=plane.position[0])
        self.hit_enemies(feedback)
        self.hit_plane(feedback)
        if ("cleared", 0) in self.barrage.signals:
            self.start_stage()

    def hit_enemies(self, feedback):
        shots, enemies = self.shots, self.barrage.actors
        spent, struck = core.circle_hits(shots.position, 3, enemies.position, enemies.radius)
        self.sparks.burst(shots.position[spent], 4, speed=(0.3, 1), color=CREAM, size=1.5)
        shots.remove(spent)
        np.subtract.at(enemies["health"], struck, 20)
        beaten = enemies["health"] <= 0
        for place, points in zip(enemies.position[beaten], enemies["points"][beaten], strict=True):
            self.score += int(points)
            self.sparks.burst(place, points // 5, speed=(0.3, 2.5), color=GOLD, size=2)
            feedback.play(POP, x=place[0])
        enemies.remove(beaten)

    def hit_plane(self, feedback):
        place = self.plane.position
        for pool in self.barrage.bullets, self.barrage.actors:
            touching, _ = core.circle_pairs(pool.position, pool.radius, place, 2)
            if len(touching) and self.tick > self.safe_until:
                self.lives, self.safe_until = self.lives - 1, self.tick + 120
                self.game_over = self.lives == 0
                self.sparks.burst(place, 150, speed=(0.5, 3), color=(1, 0.3, 0.3), size=2)
                feedback.play(HURT)
                feedback.shake(4)

    def draw(self, canvas):
        """One frame. It changes nothing, and each call draws a whole array."""
        bullets, enemies = self.barrage.bullets, self.barrage.actors
        draw_scenery(canvas, self.tick)
        draw_pool(canvas, PIECES, self.shots, 10, 0)
        draw_pool(canvas, PIECES, bullets, 10, bullets["frame"])
        draw_pool(canvas, ACTORS, enemies, 80, enemies["frame"] + enemies.age // 8 % 2)
        if self.tick > self.safe_until or self.tick % 24 < 16:  # it blinks after a hit
            draw_pool(canvas, ACTORS, self.plane, 80, self.tick // 5 % 2)
        canvas.sparks(self.sparks)
        canvas.sprites(PIECES, [(12 + 10 * k, 12) for k in range(self.lives)], 10, frame=3)
        write(canvas, f"{self.score:,}", WIDTH - 8, 11.5, align="right")
        if self.tick < self.stage_began + 100:
            write(canvas, f"Stage {self.stage}", WIDTH / 2, 70, 14)


if __name__ == "__main__":
    arcade_gl.run(Shooter)
