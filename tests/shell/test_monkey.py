"""No order of keys, pad buttons and clicks may crash the app or store a false record."""

import random

import pytest

from arcade_gl import catalog
from arcade_gl.records.store import Store
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay
from arcade_gl.shell import events
from arcade_gl.shell.screens.start import StartScreen
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.runs.makers import Swarm
from tests.support import top_of

BUTTONS = (
    *("up", "down", "left", "right", "enter") * 3,
    *("escape", "space", "x", "lshift", "p", "r", "tab", "backspace", "end", "m", "f3"),
    *("mouse_right", "pad a", "pad b", "pad start", "pad back", "pad stick down"),
)


class Brief(Swarm):
    name, lasts = "brief", 620
    tick_rate = 400


class Monkey:
    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.held = set()

    def toggle(self, button):
        self.held ^= {button}
        return [(events.Press if button in self.held else events.Release)(button)]

    def tap(self):
        button = self.random.choice(BUTTONS)
        return self.toggle(button) + self.toggle(button)

    def hold(self):
        return self.toggle(self.random.choice(sorted(self.held) or BUTTONS))

    def somewhere(self):
        buttons = getattr(self.player.screen, "buttons", None)
        if buttons and self.random.random() < 0.9:
            return self.player.pixel(*self.random.choice(buttons).rect.center)
        return [self.random.uniform(-9, side + 9) for side in self.player.app.size]

    def half_click(self, place=None):
        kind = events.PointerUp if "mouse_left" in self.held else events.PointerDown
        return [kind(*(place or self.somewhere())), *self.toggle("mouse_left")]

    def click(self):
        place = self.somewhere()
        return [events.PointerMove(*place), *self.half_click(place), *self.half_click(place)]

    def finger(self):
        kind = self.random.choice((events.PointerDown, events.PointerMove, events.PointerUp))
        return [kind(*self.somewhere(), self.random.randint(1, 3))]

    def other(self):
        self.player.app.size = self.random.choice([(160, 120), (300, 90), (90, 200), (1, 1)])
        odd = (events.FocusLost(), events.PadUnplugged(), events.Scroll(2), events.Typed("é"))
        return [self.random.choice((*odd, events.Aim(0, 1), events.Aim(0, 0)))]

    def act(self):
        deeds = (self.tap, self.click, self.hold, self.half_click, self.finger, self.other, list)
        chosen = self.random.choices(deeds, (6, 4, 2, 1, 2, 1, 4), k=self.random.choice((1, 1, 2)))
        happened = [event for deed in chosen for event in deed()]
        self.player.send(*happened, seconds=self.random.choice((0.01, 0.2, 0.5)))


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_breaks_nothing(player, seed):
    app, monkey, game = player.app, Monkey(player, seed), catalog.load(Brief)
    app.size = (160, 120)
    start = None
    for step in range(400):
        if start not in app.screens:  # the launcher's demos are slow
            app.push(start := StartScreen(app, game, seed))
        monkey.act()
        if step % 20 == 0:
            player.look()
    app.close()
    app.keeper.settle()
    entries = [entry for mode in game.modes for entry in top_of(Store(), game.in_mode(mode))]
    assert entries
    for entry in entries:
        assert verify(Replay.load(entry.replay)).score == entry.score
    stored = SettingsFile(key_names())
    assert (stored.settings, stored.problems) == (app.settings, [])
