"""A maker's game gets all that ours have: modes, the pointer, scores, practice and continues."""

import random
from dataclasses import replace

import PIL.Image
import pytest

from arcade_gl import Run, catalog, with_modes
from arcade_gl.records.store import Store
from arcade_gl.shell.clip import save_gif
from arcade_gl.shell.events import Aim, PointerMove, Press, Release, Typed
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.launcher import Launcher
from arcade_gl.shell.screens.start import StartScreen
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.records.scripted import scripted_server
from tests.runs.makers import Swarm
from tests.support import top_of


@pytest.fixture
def at_start(player):
    catalog.register(Swarm)
    player.app.screens[:] = [Launcher(player.app)]
    player.click("SWARM")
    return player


def scores(mode):
    return [entry.score for entry in top_of(Store(), catalog.load("swarm", mode))]


def test_normal_is_offered_first_and_another_choice_is_remembered_and_ranked_apart(at_start):
    player = at_start
    assert player.screen.game.mode == "normal"
    player.tap("up", "left", "down", "left", "left")
    player.click("Start")
    player.lose()
    assert (scores("easy"), scores("normal")) == ([1200], [])
    assert SettingsFile(key_names()).settings.modes == {"swarm": "easy"}


def test_the_pointer_follows_the_camera_and_its_buttons_do_not_pause(player):
    rules = player.start(Swarm)
    rules.center[:] = (1000, -50)
    player.look()
    player.point(PointerMove, 420, 200)
    assert player.screen.run.controls.pointer == (1050, -70)
    player.send(Press("mouse_left"), Press("mouse_right"))
    controls = player.screen.run.controls
    assert controls.fire and controls.held("mouse_left") and controls.pressed("bomb")
    player.send(Aim(0, 1))
    player.send(Aim(0, 0))
    assert player.screen.run.controls.aim_from(rules.center) == (0, 1)


def test_practice_opens_what_was_reached_slows_rewinds_and_is_not_ranked(at_start):
    player = at_start
    player.click("Start")
    player.wait(6)
    player.tap("escape")
    player.click("Quit")
    player.click("SWARM")
    player.click("Practice")
    assert [button.label for button in player.screen.buttons] == ["Dusk", "Night", "Back"]
    player.click("Night")
    run = player.screen.run
    player.tap("tab")
    player.wait(2)
    assert (run.rules.age, run.tick) == (300 + run.tick, pytest.approx(60, abs=2))
    player.tap("tab")
    player.wait(12)
    furthest = run.tick
    player.send(Press("backspace"))
    player.wait(6)
    assert 585 <= furthest - run.tick <= 630
    player.send(Release("backspace"))
    player.lose()
    run.verify()
    player.click("Rewind")
    assert (player.place, run.game_over) == ("Play", False)
    assert len(scores("normal")) == 1


def test_a_continue_starts_at_the_place_reached_and_is_not_ranked(player):
    player.start(Swarm)
    player.lose()
    player.click("Continue")
    assert player.screen.run.rules.age == 600
    player.lose()
    player.tap("r")
    assert (scores("easy"), player.screen.attempt.ranked) == ([1200], True)


def test_game_over_reports_the_run_and_shows_its_last_ten_seconds(player):
    player.start(Swarm)
    player.tap("x")
    player.lose()
    assert player.screen._facts == {"Reached": "Dawn", "Bombs used": "1"}
    player.click("Last 10 seconds")
    player.tap("p")
    while player.screen.run.tick < 600:
        player.send()
    assert player.screen.run.tick <= 601
    player.tap("p")
    player.wait(11)
    assert player.screen.run.game_over and not player.app.notices.waiting


def test_a_replay_seeks_both_ways(player):
    player.start(Swarm)
    player.lose()
    player.click("Last 10 seconds")
    player.tap("p")
    screen = player.screen
    for x, tick in ((180, 300), (460, 900), (40, 0)):
        player.click_at(x, 427)
        while screen.run.tick != tick:
            assert screen.run.tick < tick
            player.send()
        assert screen.run.rules.age == tick


def test_a_ranked_run_restarts_only_when_the_key_is_held(player):
    player.start("laser")
    run = player.screen.run
    player.tap("r")
    player.wait(1)
    assert player.screen.run is run
    player.send(Press("r"))
    player.wait(0.6)
    assert player.screen.run is not run


def test_play_resumes_after_a_countdown(player):
    rules = player.start("laser")
    player.wait(0.5)
    player.tap("p", "p")
    tick = rules.tick
    player.wait(1)
    assert rules.tick == tick
    player.wait(0.5)
    assert rules.tick > tick


class Unlucky(Swarm):
    lasts = 30

    def step(self, controls, feedback):
        super().step(controls, feedback)
        self.luck = random.random()


def test_a_run_that_does_not_replay_is_explained_unverified_and_not_sent(player, home, capsys):
    with scripted_server() as server:
        player.app.change(server=server.address)
        player.start(Unlucky)
        player.lose()
        player.app.keeper.checker.settle()
        player.wait(10)
        assert "first differ at tick 1, in luck" in capsys.readouterr().err
        player.click("Name")
        player.send(Typed("Ann"))
        player.tap("enter", "escape")
        (entry,) = top_of(Store(), catalog.load("swarm"))
        assert (entry.name, entry.score, entry.verified) == ("Ann", 30, False)
        assert (list(home.glob("outbox/*/*")), server.received) == ([], [])


@pytest.mark.parametrize(("practice", "label"), [(True, "Rewind"), (False, "Last 10 seconds")])
def test_a_game_that_cannot_be_taken_back_says_so_and_the_app_goes_on(
    player, capsys, practice, label
):
    class Scripted(Unlucky):
        lasts, tick_rate = 200, 10

        def __init__(self):
            super().__init__()
            self.script = (step for step in range(9))

    player.start(Scripted, practice=practice)
    player.lose()
    player.click(label)
    player.tap("backspace")
    assert "can't be copied, because of script" in capsys.readouterr().err


def test_keys_that_are_held_through_a_restart_stay_held_and_it_restarts_once(player):
    player.start(Swarm, practice=True)
    player.send(Press("left"), Press("r"))
    run = player.screen.run
    player.wait(1)
    assert player.screen.run is run and run.controls.x == -1
    player.lose()
    player.tap("r")
    player.wait(0.3)
    assert player.screen.run.controls.x == -1


def test_a_place_that_only_one_mode_has_is_not_forgotten_in_another(player):
    easy = catalog.load(Swarm)
    hard = replace(easy, mode="hard", places={**easy.places, "queen": "The queen"})
    game = with_modes(easy, hard)
    player.app.note_reached(game.in_mode("hard"), "queen")
    player.app.note_reached(game, "night")
    assert player.app.reached(game) == ["dusk", "night", "dawn"]
    assert player.app.reached(game.in_mode("hard"))[-1] == "queen"


def test_a_game_with_places_can_be_practised_before_it_has_a_name(player):
    player.app.push(StartScreen(player.app, catalog.load(type("Draft", (Swarm,), {"name": ""}))))
    player.click("Practice")
    player.click("Dusk")
    assert player.screen.attempt.practice


def test_a_game_whose_first_mode_has_no_scores_shows_those_of_the_others(player):
    swarm = catalog.load(Swarm)
    game = catalog.load(with_modes(replace(swarm, mode="zen", scored=False), swarm), "easy")
    player.start(game)
    player.lose()
    player.click("High scores")
    player.tap("right", "left")
    assert [entry.score for entry in player.screen.entries] == [1200]


def test_a_demo_that_loses_early_starts_again_only_now_and_then():
    made = []

    class Brief(Swarm):
        lasts, places = 150, {"dusk": "Dusk"}

        def __init__(self):
            super().__init__()
            made.append(self.demo)

    attract = Attract(catalog.load(Brief), pytest.fail)
    for _ in range(600):
        attract.update(1 / 60)
    assert made == [True] * 3


def test_a_game_that_is_slow_to_load_does_not_open_paused(player):
    player.start(Swarm)
    player.send(seconds=3)
    assert (player.place, player.screen.run.tick) == ("Play", 0)


def test_a_clip_is_made_of_a_game_whose_size_and_rate_are_not_whole(tmp_path, renderer):
    run = Run(type("Odd", (Swarm,), {"size": (320.0, 240.5), "tick_rate": 59.94}))
    for _ in range(6):
        run.step(run.autopilot())
    save_gif(run.replay(), tmp_path / "odd.gif", None, 1)
    assert PIL.Image.open(tmp_path / "odd.gif").height == 450
