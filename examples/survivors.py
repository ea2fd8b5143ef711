"""Nightfall: one or two witches last until dawn in the eye of a swarm of 20,000 bats.

A whole game, with its own title, shop, lettering and music, whose files are in nightfall/.
The stars aim themselves, unless you hold the mouse or push the right stick.
To ship it, copy this file and that folder to a folder of their own, and `arcade-gl build` it.
"""

import numpy as np

import arcade_gl
from arcade_gl import Font, Image, Input, Sound, colors, core

WIDTH, HEIGHT = 640, 360
BATS, OVAL = 20_000, np.float32((1, 0.66))  # the swarm is a ring, flattened
LANES = np.arange(BATS, dtype=np.float32) / 36  # outside the eye. All move in as others die
HOURS = ("Dusk", "Eleventh hour", "Midnight", "Witching hour", "Dead of night", "Wolf hour")
HOUR, NIGHT = 2700, 2700 * len(HOURS) - 1  # in ticks
BELL_COST, MOST_BOUGHT, MOST_RANKS = 250, 3, 7
INK, WINE, RED = (0.14, 0.08, 0.13), (0.41, 0.12, 0.2), (0.78, 0.16, 0.19)
GOLD, CREAM, PAPER = (0.99, 0.77, 0.28), (1, 0.96, 0.84), (0.95, 0.87, 0.7)
SKIES = np.array([(0.93, 0.66, 0.33), (0.9, 0.56, 0.42), (0.5, 0.56, 0.86), (0.94, 0.68, 0.78)])
# What each does, and the price of its first rank in the shop. In the order of their icons.
BOONS = {
    "Stars": ("One more star in every throw", 60),
    "Needle": ("Stars pass through one more bat", 50),
    "Haste": ("Throw more often", 50),
    "Storm": ("Lightning finds its own marks", 180),
    "Sickle": ("A blade circles you", 140),
    "Broom": ("Fly faster", 30),
    "Lodestone": ("Coins come from farther away", 30),
    "Heart": ("Take one more bite", 70),
}
LOCKED = ("Storm", "Sickle")  # never offered in a night until they have been bought


def sheet(name: str, width: int, height: int) -> Image:
    return Image.open(f"nightfall/{name}.png", frame=(width, height), smooth=False)


BAT, HUNTER, WITCH = sheet("bat", 11, 6), sheet("hunter", 13, 8), sheet("witch", 21, 16)
BOLT, COIN, PUFF = sheet("bolt", 7, 10), sheet("coin", 7, 7), sheet("puff", 9, 7)
ICONS, GROUND, SUNSET = sheet("icons", 11, 11), sheet("ground", 9, 8), sheet("sunset", 640, 360)
CAST, POP, THUNDER, CHINK, BITE, BELL, BOON, KNOCK, DAWN, DIRGE, WALTZ, JIG = (
    Sound.open(f"nightfall/{name}.ogg")
    for name in "cast pop thunder coin bite bell boon knock dawn dirge waltz jig".split()  # noqa: SIM905
)
SCATTER = core.Rng(2).uniform(0, 1, 2 * 600).reshape(-1, 2)


def heading(angle) -> np.ndarray:
    return np.stack((core.cos(angle), core.sin(angle)), axis=-1)


def coins_for(level: int) -> int:
    return level * (5 + 2 * level + level * level // 4)


def icon(canvas: arcade_gl.Canvas, boon: str, places, size: float = 11, **how) -> None:
    canvas.sprites(ICONS, places, size, frame=list(BOONS).index(boon), **how)


def shadowed(canvas: arcade_gl.Canvas, text: str, x: float, y: float, size: float) -> None:
    canvas.text(text, x + size / 7, y + size / 7, size, INK, "center")
    canvas.text(text, x, y, size, CREAM, "center")


class Title(arcade_gl.Menu):
    area, text_size, tick = (65, 140, 190, 190), 8, 0

    def step(self, controls: Input, app: arcade_gl.Front) -> None:
        self.tick += 1
        if self.button("Fly alone"):
            app.play(seats=1)
        if self.button("Fly together"):
            app.open(Coven())
        for label, screen in ("Shop", Shop()), ("Scores", "scores"), ("Settings", "settings"):
            if self.button(label):
                app.open(screen)
        if self.button("Quit"):
            app.quit()

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        canvas.sprites(SUNSET, canvas.area.center, WIDTH)
        along, aside = (SCATTER[:, 0] + self.tick / 1500) % 1, SCATTER[:, 1] - 0.5
        x = 510 - 190 * np.sin(5.2 * along) * along**0.4 + 150 * aside * along
        y = 215 - 250 * along + 60 * np.sin(40 * aside) * along  # out of the belfry
        flap = (np.arange(len(x)) + self.tick // 5) % 4
        canvas.sprites(BAT, np.c_[x, y], 3 + 10 * along, frame=flap)
        hover = (408, 196 + 4 * np.sin(self.tick / 25))
        canvas.sprites(WITCH, hover, 63, frame=self.tick // 10 % 2)
        shadowed(canvas, "Nightfall", 160, 72, 35)
        shadowed(canvas, "One night. Twenty thousand bats.", 160, 118, 7)
        purse = f"{self.app.profile['coins']:,} coins  ·  best {self.app.best():,}"
        canvas.text(purse, 160, 349, 7, GOLD, "center")
        super().draw(canvas)

    def draw_item(self, canvas: arcade_gl.Canvas, item) -> None:
        x, y = item.rect.center
        if item.focused:
            canvas.boxes(item.rect[:2], item.rect[2:], fill=INK)
            canvas.sprites(HUNTER, [(x - 82, y), (x + 82, y)], 13, frame=self.tick // 6 % 4)
        shadowed(canvas, item.label, x, y - 1, 14)


class Coven(arcade_gl.Menu):
    heading, area = "Fly together", (110, 170, 420, 170)

    def step(self, controls: Input, app: arcade_gl.Front) -> None:
        self.seat_picker()
        self.note("You share your hearts. The thread between you cuts.")
        if self.button("Fly", hint="Unless changed, the second keys are I J K L, and B to ring."):
            app.play(seats=2)
        if self.button("Back"):
            app.back()

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        canvas.boxes((110, 66), (420, 2), fill=RED)
        canvas.sprites(WITCH, [(110, 62), (530, 62)], 84, frame=(0, 2), flip=(False, True))
        super().draw(canvas)


class Shop(arcade_gl.Menu):
    heading, area, columns = "The Pedlar", (90, 116, 460, 220), 2

    def step(self, controls: Input, app: arcade_gl.Front) -> None:
        profile = app.profile
        for boon, (effect, first_price) in BOONS.items():
            price, sold_out = first_price * (1 + profile[boon]) ** 2, profile[boon] >= MOST_BOUGHT
            can_buy = profile["coins"] >= price and not sold_out
            effect += ". Buy it to unlock its boon" * (boon in LOCKED and not profile[boon])
            if self.button(boon, "Sold" if sold_out else price, enabled=can_buy, hint=effect):
                profile["coins"] -= price
                profile[boon] += 1
                app.sound(BOON)
        if self.button("Back"):
            app.back()

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        super().draw(canvas)
        offer = f"What you buy, you keep for every night. You have {self.app.profile['coins']:,}."
        canvas.text(offer, WIDTH / 2, 100, 7, INK, "center")

    def draw_item(self, canvas: arcade_gl.Canvas, item) -> None:
        if item.label not in BOONS:
            return super().draw_item(canvas, item)
        rect, y = item.rect, item.rect.center[1]
        ink = INK if item.enabled else colors.mix(INK, PAPER, 0.45)
        edge, fill = (RED, CREAM) if item.focused else (ink, PAPER)
        canvas.boxes(rect[:2], rect[2:], fill=fill, border=edge, line_width=1 + item.focused)
        icon(canvas, item.label, (rect.x + 18, y), 22)
        canvas.text(item.label, rect.x + 36, y, 10.5, ink)
        ranks = np.arange(MOST_BOUGHT)
        fills = np.where((ranks < self.app.profile[item.label])[:, None], RED, CREAM)
        canvas.circles([(rect.x + 134 + 10 * rank, y) for rank in ranks], 3.5, ink, fill=fills)
        canvas.text(item.value, rect.right - 20, y, 7, ink, "right")
        canvas.sprites(COIN, (rect.right - 12, y), 7)


class Nightfall(arcade_gl.CustomGame):
    name, version = "nightfall", 2
    size, seats, pointer = (WIDTH, HEIGHT), 2, True
    buttons = {"bell": ("x", "mouse_right", "pad rightshoulder")}
    cosmetic = ("bell_key",)
    profile = arcade_gl.Profile(coins=0, **dict.fromkeys(BOONS, 0))
    theme = arcade_gl.Theme(
        title=Title,
        font=Font.open("nightfall/quill.ttf", pixel_size=10),
        icon=sheet("icon", 16, 16),
        music=WALTZ,
        sounds={"move": KNOCK, "choose": CHINK, "back": POP},
        accent=RED,
        background=PAPER,
        ink=INK,
        panel=CREAM,
        letterbox=INK,
        rounding=0,
        words={"Game over": "The night has you", "All clear": "Dawn", "Quit": "Fly home"},
    )

    def __init__(self) -> None:
        self.rng = core.Rng(self.seed)
        self.swarm = core.Pool(BATS, columns={"hp": "i4", "pace": "f4"})
        self.hunters = core.Pool(5000, columns={"hp": "i4", "hit_at": "i4"})
        self.bolts = core.Pool(1000, columns={"pierce": "i4"})
        self.coins, self.puffs = core.Pool(3000), core.Pool(6000)
        self.witches = core.Pool(self.seats, columns={"faces_left": "?"})
        self.witches.spawn([(40 * seat, 0) for seat in range(self.seats)])
        self.ranks = {boon: self.profile[boon] for boon in BOONS}
        self.lives, self.offer, self.choice = 3 + self.ranks["Heart"], [], 0
        self.eye, self.view, self.pan = np.zeros((3, 2), np.float32)
        self.eye_radius, self.lightning = 250.0, np.zeros((2, 0, 2))
        self.tick = self.safe_until = self.charge = self.purse = self.waited = 0
        self.level, self.won, self.bell_key, self.last_blast = 0, False, "", (-100, (0, 0), 0)
        self.gather()

    def step(self, controls: Input, feedback: arcade_gl.Feedback) -> None:
        feedback.music(JIG, fade=40)
        self.bell_key = feedback.key("bell")
        if self.offer:
            return self.choose(controls, feedback)
        self.tick += 1
        self.stage = 1 + self.tick // HOUR
        self.wheel()
        self.hunt(feedback)
        self.fly(controls)
        self.fight(controls, feedback)
        self.collect(feedback)
        self.suffer(feedback)

    def gather(self) -> None:
        """Bring the swarm up to strength."""
        out = self.eye_radius + LANES[len(self.swarm) :, None]
        places = self.eye + heading(self.rng.uniform(0, 2 * np.pi, len(out))) * OVAL * out
        self.swarm.spawn(places, radius=2, hp=1, pace=self.rng.uniform(0.7, 1.5, len(out)))

    def wheel(self) -> None:
        """The eye wanders and breathes, and each bat circles it in a lane of its own."""
        swarm, tick = self.swarm, self.tick
        self.eye += (0.2 + 0.03 * self.stage) * heading(3 * core.sin(tick / 900))
        self.eye_radius = 225 - 3 * self.stage + 28 * float(core.cos(tick / 300))
        x, y = ((swarm.position[:, axis] - self.eye[axis]) / OVAL[axis] for axis in (0, 1))
        distance = np.sqrt(x * x + y * y) + 1
        outward = ((LANES[: len(swarm)] + self.eye_radius - distance) / 20).clip(-2, 2)
        swarm.velocity[:, 0] = (x * outward - y * swarm["pace"]) / distance
        swarm.velocity[:, 1] = (y * outward + x * swarm["pace"]) / distance * OVAL[1]
        swarm.position += core.separation(swarm.position, 2)
        swarm.step()
        if tick % 30 == 0:
            self.gather()

    def hunt(self, feedback: arcade_gl.Feedback) -> None:
        """Flocks peel off the swarm, and on each hour come the elders."""
        hunters, witches, hour = self.hunters, self.witches.position, self.tick / HOUR
        if self.tick % 80 == 1 and hunters.room > 1000:
            edge = self.eye + heading(self.rng.uniform(0, 2 * np.pi)) * OVAL * self.eye_radius
            count = int((12 + 9 * hour + 6 * hour * hour) * (1 + self.seats) / 2)
            flock = core.nearest(edge, self.swarm.position, k=4 * count)[1][::4]
            places = self.swarm.position[flock]
            speed = self.rng.uniform(0.55, 0.8, len(places)) + 0.09 * hour
            hp = 1 + self.stage // 3
            hunters.spawn_aimed(places, witches[0], speed, homing=0.03, radius=4, hp=hp)
            self.swarm.remove(flock)
        if self.tick % HOUR == 0:
            angles = self.rng.uniform(0, 2 * np.pi, self.stage - 1)
            places, hp = self.eye + 380 * heading(angles) * OVAL, 50 * self.stage
            hunters.spawn_aimed(places, witches[0], 1.15, homing=0.014, radius=13, hp=hp)
            feedback.play(BELL, pitch=0.5)
        _, prey, _ = core.nearest(hunters.position, witches)
        hunters.position += core.separation(hunters.position, 6) / 4
        hunters.step(target=witches[prey])

    def fly(self, controls: Input) -> None:
        witches, speed = self.witches, 1.5 + 0.15 * self.ranks["Broom"]
        wanted = witches.position + [seat.move(speed) for seat in controls.seats]
        in_sight = wanted.clip(self.view - (310, 150), self.view + (310, 170))
        witches.velocity = in_sight - witches.position
        witches.step()
        for number, seat in enumerate(controls.seats):
            if seat.x:
                witches["faces_left"][number] = seat.x < 0
        self.pan = ((witches.position.mean(axis=0) + self.eye) / 2 - self.view) / 12
        self.view = self.view + self.pan

    def sickles(self) -> np.ndarray:
        count = self.ranks["Sickle"]
        ring = 36 * heading(self.tick / 11 + 2 * np.pi * np.arange(count) / max(count, 1))
        return (self.witches.position[:, None] + ring).reshape(-1, 2)

    def fight(self, controls: Input, feedback: arcade_gl.Feedback) -> None:
        witches, bolts, ranks = self.witches.position, self.bolts, self.ranks
        for witch, seat in zip(witches, controls.seats, strict=True):
            if (seat.fire or seat.auto_fire) and self.tick % (20 - 2 * ranks["Haste"]) == 0:
                self.throw(witch, seat, feedback)
            if seat.pressed("bell") and self.charge >= BELL_COST:
                self.blast(witch, 190, feedback)
                feedback.play(BELL)
                self.charge = 0
        bolts.step()
        storm = self.tick % 45 == 0 and ranks["Storm"]
        if storm:
            near, marks, _ = core.nearest(witches, self.hunters.position, 1 + 3 * storm, 130)
            self.lightning = np.stack((witches[near], self.hunters.position[marks]))
            if len(marks):
                feedback.play(THUNDER)
        for bats in self.hunters, self.swarm:
            body = bats.position, bats.radius
            spent, struck = core.circle_pairs(bolts.position, 3, *body)
            np.subtract.at(bolts["pierce"], spent, 1)
            bolts.remove(bolts["pierce"] < 0)
            wounds = [struck]
            if self.tick % 4 == 0:
                wounds.append(core.circle_pairs(self.sickles(), 8, *body)[1])
            if storm:
                wounds.append(core.capsule_pairs(*self.lightning, 4, *body)[1])
            if self.tick % 4 == 2 and self.seats == 2:
                wounds.append(core.capsule_pairs(*witches, 1, *body)[1])
            self.wound(bats, np.concatenate(wounds), 1, feedback)

    def throw(self, witch: np.ndarray, seat: Input, feedback: arcade_gl.Feedback) -> None:
        """Along the right stick, at the pointer while it is held down, or at the nearest hunter."""
        if any(seat.aim) or seat.held("mouse_left"):
            dx, dy = seat.aim_from(witch)
        elif len(nearest := core.nearest(witch, self.hunters.position, within=150)[1]):
            dx, dy = self.hunters.position[nearest[0]] - witch
        else:
            return
        count, pierce = 3 + self.ranks["Stars"], 1 + self.ranks["Needle"]
        angle, spread = core.atan2(dy, dx), 0.1 * count
        self.bolts.spawn_fan(witch, count, 5, angle, spread, lifetime=40, pierce=pierce)
        feedback.play(CAST, x=witch[0])

    def blast(self, center: np.ndarray, reach: float, feedback: arcade_gl.Feedback) -> None:
        for bats in self.hunters, self.swarm:
            self.wound(bats, core.circle_pairs(bats.position, 0, center, reach)[0], 60, feedback)
        self.last_blast = self.tick, center.copy(), reach
        feedback.shake(reach / 25)

    def wound(self, bats: core.Pool, which, harm: int, feedback: arcade_gl.Feedback) -> None:
        if not len(which):
            return
        np.subtract.at(bats["hp"], which, harm)
        dead = np.flatnonzero(bats["hp"] <= 0)
        places = bats.position[dead]
        if bats is self.hunters:  # only they count, and carry coins
            self.score += len(dead)
            bats["hit_at"][which] = self.tick
            worth = np.where(bats.radius[dead] > 4, 15, bats.id[dead] % 7 == 0)
            drops = places.repeat(worth, axis=0)[: self.coins.room]
            toss = self.rng.uniform(-1.5, 1.5, drops.size).reshape(-1, 2)
            self.coins.spawn(drops, velocity=toss, drag=0.08, lifetime=900)
            self.charge = min(self.charge + len(dead), BELL_COST)
        if len(dead):
            self.puffs.spawn(places[: self.puffs.room], velocity=(0, -0.3), lifetime=16)
            feedback.play(POP, x=places[0, 0], pitch=0.8 + self.tick % 7 / 14)
            bats.remove(dead)

    def collect(self, feedback: arcade_gl.Feedback) -> None:
        coins, witches, reach = self.coins, self.witches.position, 45 + 22 * self.ranks["Lodestone"]
        drawn, to, distance = core.nearest(coins.position, witches, within=reach)
        coins.velocity[drawn] = (witches[to] - coins.position[drawn]) * 4 / (distance[:, None] + 1)
        if len(taken := drawn[distance < 8]):
            self.purse += len(taken)
            self.profile["coins"] += len(taken)
            feedback.play(CHINK, pitch=(1, 1.189, 1.335, 1.498)[self.purse % 4])
            coins.remove(taken)
        coins.step()
        self.puffs.step()
        if self.purse >= coins_for(self.level + 1):
            self.level += 1
            left = [boon for boon, rank in self.ranks.items() if rank < MOST_RANKS]
            left = [boon for boon in left if self.profile[boon] or boon not in LOCKED]
            order = self.rng.uniform(0, 1, len(left)).argsort(kind="stable")
            self.offer, self.choice, self.waited = [left[one] for one in order[:3]], 0, 0
            feedback.play(BOON)

    def choose(self, controls: Input, feedback: arcade_gl.Feedback) -> None:
        """The night stands still until either player takes one of the boons on offer."""
        self.waited += 1
        for seat in controls.seats if self.waited > 20 else ():  # not by a press meant for play
            if turn := seat.tapped("right") - seat.tapped("left"):
                self.choice = (self.choice + turn) % len(self.offer)
                feedback.play(KNOCK)
            if seat.pressed("mouse_left"):
                card = (seat.pointer[0] - self.view[0]) / 150 + len(self.offer) / 2
                self.choice = int(np.clip(card, 0, len(self.offer) - 1))
            if seat.tapped("choose") or seat.pressed("mouse_left"):
                boon, self.offer = self.offer[self.choice], []
                self.ranks[boon] += 1
                self.lives += boon == "Heart"
                self.safe_until = max(self.safe_until, self.tick + 30)
                return feedback.play(CHINK)

    def suffer(self, feedback: arcade_gl.Feedback) -> None:
        for bats in self.hunters, self.swarm:
            bitten, _ = core.circle_pairs(self.witches.position, 2, bats.position, bats.radius)
            if len(bitten) and self.tick > self.safe_until:
                self.lives, self.safe_until = self.lives - 1, self.tick + 120
                self.blast(self.witches.position[bitten.min()], 70, feedback)
                feedback.play(BITE)
        self.won = self.tick == NIGHT and self.lives > 0
        if self.won:
            self.score += 2000 * self.lives + self.purse
            self.blast(self.eye, 2000, feedback)
        if self.won or not self.lives:
            self.game_over, self.offer = True, []
            feedback.music(None, fade=30)
            feedback.play(DAWN if self.won else DIRGE)

    def autopilot(self) -> Input:
        """Away from hunters, toward coins, and never far from the middle of the eye."""
        witch = self.witches.position[0]
        pull = (self.eye - witch) / OVAL / self.eye_radius
        pull *= 4 * (pull * pull).sum()
        for things, within, liking in (self.hunters, 55, -2), (self.coins, 150, 0.7):
            _, near, distance = core.nearest(witch, things.position, within=within)
            pull += liking * (things.position[near] - witch).sum(axis=0) / (distance.sum() + 1)
        x, y = np.sign(pull) * (abs(pull) > 0.25)
        _, crowd, _ = core.nearest(witch, self.hunters.position, within=20)
        return Input(x, y, fire=True, presses={"bell"} if len(crowd) else (), taps={"choose"})

    def statistics(self) -> dict[str, int]:
        return {"coins": self.purse, "seconds": self.tick // 60, "cleared": self.won}

    def draw(self, canvas: arcade_gl.Canvas) -> None:
        sky = [np.interp(self.tick / NIGHT, (0, 0.45, 0.53, 1), channel) for channel in SKIES.T]
        canvas.gradient(canvas.area, sky)
        with canvas.camera(self.view, velocity=self.pan * (not self.offer)):
            self.draw_world(canvas)
        self.draw_status(canvas)
        if self.offer:
            self.draw_offer(canvas)
        elif self.tick % HOUR < 200:
            shadowed(canvas, HOURS[self.stage - 1], WIDTH / 2, 90, 21)
            advice = "The elders wake." if self.stage > 1 else "Keep to the eye, and gather coins."
            canvas.text(advice, WIDTH / 2, 118, 7, INK, "center")

    def draw_world(self, canvas: arcade_gl.Canvas) -> None:
        def show(image: Image, pool: core.Pool, size, **how) -> None:
            velocity = pool.velocity * (not self.offer)
            canvas.sprites(image, pool.position, size, velocity=velocity, **how)

        hunters, witches, beat = self.hunters, self.witches, self.tick // 5
        span = np.array((WIDTH + 40, HEIGHT + 40))
        plants = self.view + (SCATTER[:200] * span - self.view) % span - span / 2
        kinds = np.arange(200) % np.where(np.arange(200) < 48, 8, 5)
        canvas.sprites(GROUND, plants, np.where(kinds > 4, 18, 9), frame=kinds)
        show(COIN, self.coins, 7, frame=(self.coins.id + beat // 2) & 3)
        show(BAT, self.swarm, 11, frame=(self.swarm.id + beat) & 3 | self.swarm.id & 4)
        stung = 4 * (hunters["hit_at"] > max(self.tick - 2, 0))
        width = np.where(hunters.radius > 4, 52, 13)
        show(HUNTER, hunters, width, frame=(hunters.id + beat) % 4 + stung)
        show(PUFF, self.puffs, 9, frame=self.puffs.age // 4)
        vx, vy = self.bolts.velocity.T
        show(BOLT, self.bolts, 7, angle=np.arctan2(vx, -vy))
        icon(canvas, "Sickle", self.sickles(), 16, angle=self.tick / 3)
        if self.tick % 45 < 8:
            starts, ends = self.lightning
            kinks = (starts + ends) / 2 + 24 * (SCATTER[beat % 99 :][: len(ends)] - 0.5)
            canvas.lines(np.r_[starts, kinks], np.r_[kinks, ends], 2, CREAM)
        if self.seats == 2:
            canvas.sprites(PUFF, np.linspace(*witches.position, 60), 3, color=RED)
        when, center, reach = self.last_blast
        if (age := (self.tick - when) / 20) < 1:
            canvas.circles(center, reach * (0.6 + age / 2), CREAM, line_width=10 - 10 * age)
        look = 2 * np.arange(self.seats) + beat // 2 % 2
        if (safe := self.safe_until - self.tick) > 0:
            canvas.circles(witches.position, 13 + safe / 12, CREAM, fill=colors.fade(CREAM, 0.6))
        show(WITCH, witches, 21, frame=look, flip=witches["faces_left"])

    def draw_status(self, canvas: arcade_gl.Canvas) -> None:
        def gauge(x: float, label: str, share: float, color) -> None:
            canvas.text(label, x - 5, 11, 7, CREAM, "right")
            canvas.boxes([(x, 8), (x, 8)], [(64, 6), (64 * min(share, 1), 6)], fill=[WINE, color])

        canvas.boxes((0, 0), (WIDTH, 22), fill=INK)
        icon(canvas, "Heart", np.c_[12 + 10 * np.arange(self.lives), np.full(self.lives, 11)])
        had, needed = coins_for(self.level), coins_for(self.level + 1)
        gauge(200, f"{self.purse:,} coins", (self.purse - had) / (needed - had), GOLD)
        gauge(324, "Dawn", self.tick / NIGHT, CREAM)
        bell = f"Ring it: {self.bell_key}" if self.charge >= BELL_COST else "Bell"
        gauge(480, bell, self.charge / BELL_COST, RED)
        canvas.text(f"Score {self.score:,}", WIDTH - 8, 11, 7, GOLD, "right")

    def draw_offer(self, canvas: arcade_gl.Canvas) -> None:
        canvas.gradient(canvas.area, colors.fade(INK, 0.6))
        shadowed(canvas, "Take a boon", WIDTH / 2, 80, 21)
        for number, boon in enumerate(self.offer):
            chosen = number == self.choice
            x, y = WIDTH / 2 + 150 * (number - (len(self.offer) - 1) / 2), 125 - 8 * chosen
            edge, fill = (RED, CREAM) if chosen else (INK, PAPER)
            canvas.boxes((x - 68, y), (136, 144), fill=fill, border=edge, line_width=3)
            icon(canvas, boon, (x, y + 38), 44)
            canvas.text(boon, x, y + 82, 14, edge, "center")
            canvas.text(f"Rank {self.ranks[boon] + 1}", x, y + 130, 7, edge, "center")
            canvas.text(BOONS[boon][0], x, y + 103, 7, INK, "center", wrap=116)


if __name__ == "__main__":
    arcade_gl.run(Nightfall)
