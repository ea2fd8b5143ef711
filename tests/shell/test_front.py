"""A game's own screens."""

import json
import random
import subprocess
import sys
from unittest.mock import Mock

import numpy as np
import pytest

import arcade_gl
from arcade_gl import Player, catalog
from arcade_gl.records.profiles import ProfileFile
from arcade_gl.shell import events
from arcade_gl.shell.front import open_game
from tests.manual.pages import run_page
from tests.shell.lantern import Credits, Lantern, Shop, Title

PAD = events.Pad(7, "Pad")


def with_title(title, **more):
    theme = arcade_gl.Theme(title=title)
    return type("Other", (Lantern,), {"name": "other", "theme": theme, **more})


def doing(deed):
    """A game whose title does that when Enter is pressed."""

    class Doer(arcade_gl.Screen):
        def step(self, controls, app):
            if controls.tapped("choose"):
                deed(app)

    return with_title(Doer)


@pytest.fixture
def lantern(player):
    """In the real app, with a window that is wider than the field."""
    player.app.size = (1000, 480)
    open_game(player.app, catalog.load(Lantern))
    return player


def item(player, label):
    return next(one for one in player.screen.screen.buttons if one.label == label)


def on_page(x, y):
    return 2 * x, 2 * y


def stored(home):
    return json.loads((home / "profiles" / "lantern.json").read_text())["profile"]


def test_a_shop_spends_what_a_run_has_earned_and_the_next_run_has_the_goods(home):
    with Player(Lantern, profile={"coins": 7}) as player:
        player.choose("Shop")
        player.choose("Gun")
        assert player.profile["guns"] == 1
        player.press("escape")
        player.choose("Play")
        player.wait(80)
        player.choose("Quit")
        assert isinstance(player.screen, Title)
        assert player.screen.app.last_run.score == 1234
        player.wait(2)
        assert "Best 1234" in player.texts
        player.choose("Shop")
        assert "12 coins" in player.texts
        player.choose("Gun")
        assert {"2 coins", "20"} <= set(player.texts)
        player.choose("Done")
        player.choose("Play")
        assert player.run.profile == player.profile
        assert (player.profile["coins"], player.profile["guns"]) == (2, 2)
    assert not home.exists()


@pytest.mark.parametrize(
    ("down", "right", "choose", "back"),
    [("down", "right", "enter", "escape"), ("pad down", "pad stick right", "pad a", "pad b")],
)
def test_keys_and_a_pad_work_every_kind_of_item(down, right, choose, back):
    with Player(Lantern) as player:
        player.press(down, right, down, choose, down, choose, down, right, right, right)
        assert (player.profile["hat"], player.profile["wick"]) == (True, 5)
        player.press(back, back, back)
        assert isinstance(player.screen, Title)
        player.choose("Play")
        assert player.run.game.mode == "hard"


@pytest.mark.parametrize("finger", [0, 3])
def test_the_pointer_and_a_finger_work_in_the_fields_own_units(lantern, home, finger):
    def press(*points):
        kinds = [events.PointerDown, *[events.PointerMove] * (len(points) - 1), events.PointerUp]
        for kind, point in zip(kinds, [*points, points[-1]], strict=True):
            lantern.send(kind(*lantern.pixel(*on_page(*point)), finger))

    press(item(lantern, "Shop").rect.center)
    press(item(lantern, "Hat").rect.center)
    track = item(lantern, "Wick").track
    press(track.center, (track.x - 50, 0))
    assert stored(home) == {"coins": 0, "guns": 1, "hat": True, "wick": 1}
    press(item(lantern, "Done").rect.center)
    assert not item(lantern, "Leave").shown
    press(lantern.screen.screen._arrows[1].rect.center)
    assert item(lantern, "Leave").shown
    press(item(lantern, "Credits").rect.center)
    assert isinstance(lantern.screen.screen, Credits)
    press((5, 5))
    assert isinstance(lantern.screen.screen, Title)


@pytest.mark.parametrize("size", [(640, 480), (160, 144), (480, 800), (1920, 1080)])
@pytest.mark.parametrize("columns", [1, 3])
def test_a_long_menu_keeps_the_item_in_focus_inside_the_field(size, columns):
    class Long(arcade_gl.Menu):
        def step(self, controls, app):
            self.note("Wares")
            for number in range(40):
                self.button(f"Ware {number}")

        def draw_item(self, canvas, item):
            drawn.append(item)

    Long.columns = columns
    with Player(with_title(Long, size=size)) as player:
        for key in ["down"] * 16 + ["up"] * 18:
            drawn = []
            player.press(key)
            assert player.texts == ["↑", "↓"]
            assert sum(one.focused for one in drawn) == 1
            for x, y, width, height in (one.rect for one in drawn):
                assert 0 < x < x + width < size[0]
                assert 0 < y < y + height < size[1]


def test_a_plain_screen_gets_the_input_that_a_game_would(lantern):
    class Listener(arcade_gl.Screen):
        def step(self, controls, app):
            heard.append(controls)

    heard = []
    lantern.send()
    lantern.screen.screen.app.open(Listener())
    lantern.send()
    heard.clear()
    lantern.send(events.Press("s"), events.Press("x"), events.PointerMove(*lantern.pixel(40, 60)))
    lantern.wait(0.5)
    lantern.tap("escape")
    assert len(heard) == 32
    assert [tick for tick, one in enumerate(heard) if one.tapped("down")] == [0, 24, 30]
    assert [one.pressed("flare") for one in heard[:2]] == [True, False]
    assert heard[5].held("flare")
    assert heard[5].pointer == (20, 30)
    assert heard[-1].tapped("back")


def test_the_best_score_counts_runs_of_any_number_of_players():
    with Player(doing(lambda app: app.play(seats=2))) as player:
        player.press("enter")
        player.wait(80)
        player.choose("Quit")
        player.wait(2)
        assert player.screen.app.best() == 1234


def test_players_join_in_a_menu(lantern):
    lantern.tap("down", "down", "down", "enter", "enter")
    assert lantern.place == "Host"
    lantern.send(events.Press("pad a", PAD), events.Release("pad a", PAD))
    lantern.tap("space", "enter")
    lantern.send()
    lantern.send(events.Press("pad left", PAD), events.Press("right"))
    assert lantern.screen.run.rules.moved == [-1, 1]


def test_seats_that_nobody_has_joined_go_to_the_second_keys_or_to_a_pad(lantern):
    lantern.tap("down", "down", "down", "enter", "down", "enter")
    lantern.send()
    lantern.tap("j", "right")
    run = lantern.screen.run
    assert (run.game.mode, run.setup.start_at, run.rules.moved) == ("hard", "attic", [1, -1])
    lantern.send(events.Press("pad right", PAD), events.Release("pad right", PAD))
    assert run.rules.moved == [1, 0]
    lantern.screen.leave()
    assert not lantern.app.controls.seats.devices


@pytest.mark.parametrize(
    ("slip", "error", "words"),
    [
        (lambda app: app.open("setings"), ValueError, "Did you mean settings?"),
        (lambda app: app.open(Shop), TypeError, r"write Shop\(\)"),
        (lambda app: app.open(3), TypeError, "a Screen"),
        (lambda app: app.play("hrad"), ValueError, "Did you mean hard?"),
        (lambda app: app.play(seats=3), ValueError, "seats for 1 to 2"),
        (lambda app: app.play(place="roof"), ValueError, "no place called 'roof'"),
        (lambda app: app.sound("bang"), ValueError, "no sound 'bang'"),
        (lambda app: app.profile.update(guns={1}), ValueError, r"profile\['guns'\] is a set"),
        (lambda app: app.profile.update(guns=np.zeros(2), coins=10), ValueError, "is a ndarray"),
        (lambda app: app.close(), AttributeError, "close"),
        (lambda app: setattr(app, "coins", 1), AttributeError, "coins"),
        (lambda app: (app.play(), 1 / 0), ZeroDivisionError, "division"),
    ],
)
def test_a_slip_is_named_and_the_step_changes_nothing(slip, error, words):
    def pay_and_slip(app):
        app.profile["coins"] -= 10
        slip(app)

    with Player(doing(pay_and_slip), profile={"coins": 10}) as player:
        title = player.screen
        with pytest.raises(error, match=words):
            player.press("enter")
        player.wait(3)
        assert player.screen is title
        assert player.profile["coins"] == title.app.profile["coins"] == 10


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"update": lambda self, controls, app: None}, "where a screen has step"),
        ({"handle": 3}, "has handle, which Menu uses"),
        ({"__init__": lambda self: setattr(self, "buttons", ["Play"])}, "has buttons"),
        ({"draw": lambda self, canvas: self.button("Play")}, "belongs in its step"),
        ({"step": lambda self, *_: self.choice("Hat", 3, [1, 2])}, "isn't one of"),
        ({"step": lambda self, *_: self.slider("Wick", 0.5)}, "whole numbers"),
    ],
)
def test_a_slip_in_a_menu_is_named(members, words):
    game = with_title(type("Slipped", (arcade_gl.Menu,), members))
    with pytest.raises(Exception, match=words), Player(game) as player:
        assert player.texts


def test_a_menu_may_count_an_age_of_its_own():
    class Counting(arcade_gl.Menu):
        heading, age = "Moth", 0

        def step(self, controls, app):
            self.age += 1

    with Player(with_title(Counting)) as player:
        before = player.screen.age
        player.wait(60)
        assert player.screen.age - before == 60


def test_what_is_bought_in_the_step_that_starts_a_run_is_in_that_run():
    with Player(doing(lambda app: (app.play(), app.profile.update(guns=4)))) as player:
        player.press("enter")
        assert player.run.profile["guns"] == player.profile["guns"] == 4


def test_back_closes_the_screen_that_asks_and_a_run_starts_once():
    class Levels(arcade_gl.Screen):
        def step(self, controls, app):
            if controls.tapped("choose"):
                for call in (app.play, app.back, app.play, app.back):
                    call()

    with Player(doing(lambda app: app.open(Levels()))) as player:
        title = player.screen
        player.press("enter", "enter", "escape")
        player.choose("Quit")
        assert player.screen is title


def test_a_screen_keeps_its_song_and_its_first_sound_is_heard(player):
    class Jukebox(arcade_gl.Screen):
        started = False

        def step(self, controls, app):
            if not self.started:
                self.started = True
                app.music("menu")
                app.sound("hit")
            if controls.tapped("choose"):
                app.open(Credits())

    open_game(player.app, catalog.load(with_title(Jukebox)))
    player.app.set_speaker(speaker := Mock(notice=None))
    player.tap("enter", "enter")
    assert speaker.play.call_args_list == [(("hit",),)]
    assert [call.args[0] for call in speaker.music.call_args_list] == ["menu", None, "menu"]


def test_a_shop_undoes_nothing_that_another_window_does(lantern, home):
    other = ProfileFile(catalog.load(Lantern), print)
    lantern.tap("down", "down", "enter", "down")
    other.note(other.claim() | {"coins": 50})
    lantern.tap("enter")
    other.release()
    lantern.send()
    lantern.tap("enter")
    assert "played in another window" in lantern.app.notices.waiting[0]
    assert "has changed your progress" in lantern.app.notices.waiting[1]
    assert stored(home) == {"coins": 50, "guns": 1, "hat": False, "wick": 3}
    lantern.send()
    lantern.tap("enter")
    assert (stored(home)["coins"], stored(home)["hat"]) == (50, True)
    assert other.claim()


def test_quit_ends_the_app_or_goes_back_to_the_launcher(lantern):
    lantern.tap("up", "enter")
    assert (lantern.place, lantern.app.caption) == ("Launcher", "Arcade GL")
    with Player(Lantern) as player:
        player.choose("Leave")
        assert player.screen is None


def test_a_tests_own_slips_are_named():
    with Player(Lantern) as player:
        with pytest.raises(ValueError, match="Did you mean enter"):
            player.press("entre")
        with pytest.raises(ValueError, match=r"no item 'Shp'.*'Shop'"):
            player.choose("Shp")
    with pytest.raises(ValueError, match="Did you mean coins"):
        Player(Lantern, profile={"coin": 1})


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_keys_pads_and_pointers_breaks_it(seed):
    rng = random.Random(seed)
    keys = (
        "up",
        "down",
        "down",
        "right",
        "enter",
        "enter",
        "escape",
        "space",
        "n",
        "pad a",
        "pad b",
    )
    pointers = (events.PointerDown, events.PointerMove, events.PointerUp)
    game, seen = type("Other", (Lantern,), {"size": (320, 130)}), set()
    with Player(game, profile={"coins": 100}) as player:
        app = player._app
        for _ in range(700):
            if not app.screens:
                open_game(app, catalog.load(game))
            key, place = rng.choice(keys), (rng.uniform(150, 490), rng.uniform(100, 400))
            batches = [
                *[[events.Press(key, PAD), events.Release(key, PAD)]] * 5,
                *([kind(*place)] for kind in pointers),
                [kind(*place) for kind in pointers],
                [rng.choice([events.Scroll(rng.randint(-9, 9)), events.PadUnplugged(PAD)])],
            ]
            if type(player.screen).__name__ == "TextEntryScreen":  # it could name a server
                batches = [[events.Press("escape"), events.Release("escape")]]
            app.update(rng.choice([0.001, 0.02, 0.2]), rng.choice(batches))
            seen.add(type(player.screen))
            assert player.texts or not app.screens
        assert player.profile["coins"] >= 0
    assert len(seen) > 5


def test_a_game_with_screens_loads_and_runs_with_nothing_slow():
    program = (
        "import sys, arcade_gl; from tests.shell.lantern import Lantern\n"
        "run = arcade_gl.Run(Lantern); run.step(); run.verify()\n"
        "assert not run.snapshot().obstacle\n"
        "slow = {'pyglet', 'moderngl', 'PIL', 'sqlite3', 'soundfile', 'arcade_gl.shell.app'}\n"
        "assert not slow & sys.modules.keys(), slow & sys.modules.keys()\n"
        "with arcade_gl.Player(Lantern) as player: player.choose('Shop'); assert player.texts\n"
        "assert not {'pyglet', 'moderngl'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=100)


def test_the_manuals_recipe_passes_its_test():
    run_page("docs/front-end.md")["test_a_gun_costs_ten"]()
