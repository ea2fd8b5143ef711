"""A tiny game whose score and state depend on every field of the input."""

import dataclasses
import random
import zlib

from arcade_gl import Game, Input, Rules, Run

QUIT = Input(presses={"quit"})


class ToyRules(Rules):
    def __init__(self, seed):
        super().__init__(seed, lives=1)
        self.trail = 0

    def advance(self, controls):
        buttons = {"buttons": sorted(controls.buttons), "presses": sorted(controls.presses)}
        self.trail = zlib.crc32(repr(controls._replace(**buttons)).encode(), self.trail)
        self.score += controls.fire
        self.game_over = controls.pressed("quit")

    def state(self):
        return {"trail": self.trail}


TOY = Game(
    name="toy",
    title="Toy",
    aim="Hold fire.",
    size=(100, 100),
    tick_rate=100,
    rules={1: ToyRules},
    pilot=lambda: lambda rules: Input(fire=True),
    view=None,
    drags=True,
    pointer=True,
    buttons={"wave": ("w",), "quit": ("q",)},
)
OTHER = dataclasses.replace(TOY, name="other")


def record(inputs, seed=1, game=TOY):
    run = Run(game, seed)
    for controls in inputs:
        run.step(controls)
    return run.replay()


def scoring(points, seed=1, game=TOY):
    return record([Input(fire=True)] * points, seed, game)


def autopilot(game, seed=1, ticks=900):
    run = Run(game, seed)
    while run.tick < ticks and not run.game_over:
        run.step(run.autopilot())
    return run.replay()


def busy_keys(ticks, tick_rate):
    """A player who changes direction eight times a second and taps fire as often."""
    dice = random.Random(1)
    x, y, fire = 0, 0, False
    for _ in range(ticks):
        if dice.random() < 8 / tick_rate:
            x, y = dice.randint(-1, 1), dice.randint(-1, 1)
        toggled = dice.random() < 16 / tick_rate
        fire ^= toggled
        yield Input(x, y, fire, fire and toggled)


def busy_mouse(ticks, tick_rate=60, report_rate=125, size=(576, 836)):
    """A hand that darts from one random point of the field to the next and never rests.

    Each reach takes 0.25 to 0.8 s on a minimum-jerk path, with tremor. The mouse's reports don't
    line up with ticks, so a steady speed arrives as uneven steps.
    """
    dice = random.Random(1)
    start = end = at = sent = (0, 0)
    began = ends = 0.0
    reports = 0
    for tick in range(1, ticks + 1):
        while (now := reports / report_rate) < tick / tick_rate:
            reports += 1
            if now >= ends:
                start, end = end, [dice.uniform(0, side) for side in size]
                began, ends = now, now + dice.uniform(0.25, 0.8)
            t = (now - began) / (ends - began)
            share = t**3 * (10 - 15 * t + 6 * t * t)
            at = [
                round(a + (b - a) * share + dice.gauss(0, 0.7))
                for a, b in zip(start, end, strict=True)
            ]
        yield Input(drag_x=at[0] - sent[0], drag_y=at[1] - sent[1])
        sent = at
