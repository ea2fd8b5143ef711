"""A twin-stick survivors game: 20,000 bats that chase and jostle, in a world that scrolls."""

import numpy as np

import arcade_gl
from arcade_gl import Image, Input, Sound, colors, core

BATS, BAT_RADIUS, FAR = 20_000, 4.5, 2000
WIDTH, HEIGHT, LIVES = 800, 500, 5
NOVA_COST, NOVA_REACH = 1500, 230
GOLD, ICE = (1.0, 0.8, 0.3), (0.5, 0.9, 1.0)
PALETTE = {
    ".": (0, 0, 0, 0),
    "o": (22, 10, 40, 255),
    "p": (128, 62, 190, 255),
    "l": (196, 120, 240, 255),
    "r": (255, 226, 120, 255),
    "b": (40, 150, 235, 255),
    "w": (235, 250, 255, 255),
    "g": (22, 62, 66, 255),
    "h": (40, 104, 92, 255),
}


def sheet(drawing: str) -> Image:
    """Frames side by side, a letter to a pixel. `Image.open(path, frame=...)` takes a file."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    pixels = [[PALETTE[letter] for letter in "".join(row)] for row in rows]
    return Image(np.array(pixels, np.uint8), frame=(len(rows[0][0]), len(rows)), smooth=False)


def chirp(start: float, end: float, seconds: float, hiss: float, volume: float) -> Sound:
    """A note that slides and dies away. `Sound.open(path)` takes a file."""
    count = round(44_100 * seconds)
    wave = np.sin(np.cumsum(np.geomspace(start, end, count)) * (2 * np.pi / 44_100))
    noise = core.Rng(1).uniform(-1, 1, count)
    return Sound(
        (wave + hiss * (noise - wave)) * np.linspace(1, 0, count) ** 2, 44_100, volume=volume
    )


BAT = sheet("""
    l.........l ........... ........... ...........
    lp..o.o..pl ....o.o.... ....o.o.... ....o.o....
    oppopppoppo lllopppolll ...opppo... .llopppoll.
    .opprprppo. oppprprpppo .lpprprppl. lppprprpppl
    ..oopppoo.. .o.opppo.o. lppopppoppl o.oopppoo.o
    ....ooo.... ....ooo.... lo..ooo..ol ....ooo....
""")
WITCH = sheet("""
    ...b..... ...b.....
    ...bb.... ...bb....
    ..bbbb... ..bbbb...
    bbbrrbbb. bbbrrbbb.
    ..wwow..r ..wwow..r
    ..wwww..w ..wwww..w
    .bbbbbbww .bbbbbbww
    .bbbbbb.w .bbbbbb.w
    bbbbbbb.w .bbbbbbbw
    .w...w... ..w.w....
""")
GROUND = sheet("""
    ....... ...h... ....... .......
    .h...h. ..hrh.. ....... ..hhh..
    .g.h.g. ...h... ..h.... .hgggh.
    ..ggg.. ...g... ..g.g.. ggggggg
""")
SCATTER = core.Rng(2).uniform(0, 1, 2 * 240).reshape(-1, 2) * (WIDTH + 40, HEIGHT + 40)
BOLT = arcade_gl.orb(GOLD)
SHOOT, SQUEAK = chirp(900, 300, 0.09, 0.1, 0.25), chirp(2600, 1400, 0.05, 0.3, 0.2)
ZAP, NOVA = chirp(200, 1500, 0.12, 0.6, 0.35), chirp(260, 30, 0.9, 0.3, 1.0)


class Nightfall(arcade_gl.CustomGame):
    name = "nightfall"
    aim = "Twenty thousand bats are coming. Aim your bolts; the lightning finds its own marks."
    size = (WIDTH, HEIGHT)
    pointer = True
    buttons = {"nova": ("mouse_right", "x", "pad rightshoulder")}

    def __init__(self) -> None:
        self.rng = core.Rng(self.seed)
        self.bats = core.Pool(BATS)
        self.bolts = core.Pool(500, columns={"pierce": "i4"})
        self.sparks = core.Particles(20_000, drag=0.06)
        self.witch, self.stride = np.zeros(2, np.float32), np.zeros(2, np.float32)
        self.lightning = np.zeros((0, 2))
        self.tick = self.safe_until = self.charge = 0
        self.lives, self.nova_at = LIVES, -100
        self.summon(near=260)

    def summon(self, near: float) -> None:
        """Bring the swarm up to strength, out of sight."""
        count = self.bats.room
        angle = self.rng.uniform(0, 2 * np.pi, count)
        distance = np.sqrt(self.rng.uniform(near * near, FAR * FAR, count))
        around = np.column_stack((core.cos(angle), core.sin(angle))) * distance[:, None]
        speed = self.rng.uniform(0.3, 0.6, count) + self.tick / 6000
        self.bats.spawn_aimed(self.witch + around, self.witch, speed, homing=0.05)

    def step(self, controls: Input, feedback: arcade_gl.Feedback) -> None:
        self.tick += 1
        self.stage = min(1 + int(np.sqrt(self.score / 500)), 7)
        self.stride[:] = controls.move(1.7)
        self.witch += self.stride
        bats, bolts = self.bats, self.bolts
        bats.position += core.separation(bats.position, BAT_RADIUS)
        bats.step(target=self.witch)
        bolts.step()
        self.sparks.step()
        feedback.music("fortress")

        if (controls.fire or controls.auto_fire) and self.tick % 9 == 0:
            dx, dy = controls.aim_from(self.witch)
            count, pierce = 3 + self.stage, 2 + self.stage
            angle, spread = core.atan2(dy, dx), 0.11 * count
            bolts.spawn_fan(self.witch, count, 7, angle, spread, lifetime=50, pierce=pierce)
            feedback.play(SHOOT)
        spent, struck = core.circle_pairs(bolts.position, 4, bats.position, BAT_RADIUS, sort=True)
        np.subtract.at(bolts["pierce"], spent, 1)
        bolts.remove(bolts["pierce"] <= 0)
        self.slay(np.unique(struck), GOLD, feedback)

        if self.tick % 20 == 0:  # lightning aims itself, at the nearest
            _, marks, _ = core.nearest(self.witch, bats.position, k=2 + self.stage, within=120)
            self.lightning = bats.position[marks]
            _, struck = core.capsule_pairs(self.witch, self.lightning, 5, bats.position, BAT_RADIUS)
            self.slay(np.unique(struck), ICE, feedback, ZAP)

        bitten, _ = core.circle_pairs(bats.position, BAT_RADIUS, self.witch, 3)
        if len(bitten) and self.tick > self.safe_until:
            self.lives, self.safe_until = self.lives - 1, self.tick + 90
            self.game_over = not self.lives
            feedback.play("hurt")
            self.blast(90, feedback)
        if controls.pressed("nova") and self.charge >= NOVA_COST:
            self.blast(NOVA_REACH, feedback)
            self.charge, self.nova_at = 0, self.tick
        if self.tick % 30 == 0:
            self.summon(near=0.8 * FAR)

    def blast(self, reach: float, feedback: arcade_gl.Feedback) -> None:
        struck, _ = core.circle_pairs(self.bats.position, 0, self.witch, reach, sort=True)
        self.slay(struck, colors.MAGENTA, feedback, NOVA)
        feedback.shake(reach / 20)

    def slay(self, which, color, feedback: arcade_gl.Feedback, sound: Sound = SQUEAK) -> None:
        if len(which):
            places = self.bats.position[which]
            self.sparks.burst(places, 5, (0.5, 3), (12, 30), color=color, size=2.5)
            feedback.play(sound, x=places[0, 0])
            self.score += len(which)
            self.charge = min(self.charge + len(which), NOVA_COST)
            self.bats.remove(which)

    def autopilot(self) -> Input:
        """For the demo: shoot at the nearest bat, and back away from it."""
        _, (nearest,), (distance,) = core.nearest(self.witch, self.bats.position)
        bat = self.bats.position[nearest]
        x, y = np.sign(self.witch - bat) * (distance < 50)
        return Input(x, y, fire=True, pointer=bat, presses={"nova"} if distance < 20 else ())

    def statistics(self) -> dict[str, int]:
        return {"seconds": self.tick // 60}

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        bats, bolts, witch, stride = self.bats, self.bolts, self.witch, self.stride
        with canvas.camera(witch, velocity=stride):
            span = (WIDTH + 40, HEIGHT + 40)
            plants = witch + (SCATTER - witch) % span - np.divide(span, 2)
            canvas.sprites(GROUND, plants, 14, frame=np.arange(len(plants)) % 4)
            canvas.sprites(arcade_gl.GLOW, witch, 300, color=(0.05, 0.16, 0.2), velocity=stride)
            flap = (bats.id + self.tick // 5) & 3
            canvas.sprites(BAT, bats.position, 11, frame=flap, velocity=bats.velocity)
            canvas.sprites(
                BOLT, bolts.position, 6, velocity=bolts.velocity, face=True, stretch=(1, 2.6)
            )
            if self.tick % 20 < 6:
                canvas.lines(witch, self.lightning, 1.5, ICE, glow=5)
            if (age := (self.tick - self.nova_at) / 20) < 1:
                glow = colors.fade(colors.MAGENTA, 1 - age)
                canvas.circles(witch, NOVA_REACH * (0.6 + age / 2), glow, line_width=5)
            canvas.sparks(self.sparks)
            if self.tick > self.safe_until or self.tick % 10 < 6:
                walk = self.tick // 8 % 2 * stride.any()
                canvas.sprites(WITCH, witch, 18, frame=walk, flip=stride[0] < 0, velocity=stride)
        canvas.boxes((0, 0), (WIDTH, 34), fill=colors.fade(colors.NIGHT, 0.85))
        canvas.text(f"{self.score:,}", 14, 17, 16, GOLD, glow=0.4)
        canvas.text(f"LEVEL {self.stage}", 150, 17, 10)
        canvas.circles(
            [(WIDTH - 18 - 20 * life, 17) for life in range(self.lives)], 6, fill=colors.RED
        )
        canvas.text("NOVA", 350, 17, 10, align="right")
        canvas.boxes((360, 11), (160 * self.charge / NOVA_COST, 12), fill=colors.MAGENTA)
        canvas.boxes((360, 11), (160, 12), border=colors.WHITE)


if __name__ == "__main__":
    arcade_gl.run(Nightfall)
