"""What the window keeps of a maker's runs: the profile, and a score that waits for its check."""

import inspect
import json
import os
import signal
import subprocess
import sys
import textwrap
import threading

import pytest

import arcade_gl
from arcade_gl import catalog
from arcade_gl.records import profiles
from arcade_gl.records.store import Store
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.shell.app import App
from arcade_gl.shell.events import Press, Release
from arcade_gl.shell.screens.launcher import Launcher
from arcade_gl.shell.screens.start import StartScreen
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.records.scripted import scripted_server
from tests.runs.makers import Swarm
from tests.shell.player import Player
from tests.support import top_of, until


class Miner(Swarm):
    name = "miner"
    profile = arcade_gl.Profile(coins=0, guns=1)
    lasts = 700

    def step(self, controls, feedback):
        super().step(controls, feedback)
        self.profile["coins"] += self.profile["guns"]


@pytest.fixture
def file(home):
    (home / "profiles").mkdir(parents=True)
    return home / "profiles/miner.json"


@pytest.fixture
def another_window(renderer):
    opened = []
    yield lambda: opened.append(App(renderer, SettingsFile(key_names()))) or Player(opened[-1])
    for app in opened:
        app.close()


def stored(file):
    return json.loads(file.read_text())["profile"]


def entries(player, name):
    player.app.keeper.checker.settle()
    player.send()
    return [(entry.score, entry.verified) for entry in top_of(Store(), catalog.load(name))]


def test_only_live_runs_are_paid_and_each_once(player, file):
    file.write_text('{"version": 1, "profile": {"coins": 5, "hat": "red"}}')
    player.app.push(StartScreen(player.app, catalog.load(Miner)))
    player.wait(1)
    player.click("Start")
    player.lose()
    assert stored(file) == {"coins": 705, "guns": 1, "hat": "red"}
    player.click("Last 10 seconds")
    player.wait(11)
    player.click("Back")
    assert entries(player, "miner") == [(700, True)]
    player.click("Continue")
    assert player.screen.run.profile["coins"] == 705
    player.lose()
    for how in ({"practice": True}, {"autopilot": True}):
        assert player.start(Miner, **how).profile["coins"] == 805
        player.lose()
    player.app.close()
    assert stored(file)["coins"] == 805


def test_a_run_that_is_left_or_restarted_is_paid(player, file):
    player.start(Miner)
    player.wait(1)
    first = player.screen.run.tick
    player.tap("escape", "r")
    assert player.screen.run.profile["coins"] == first > 0
    player.wait(1)
    second = player.screen.run.tick
    player.app.close()
    assert stored(file)["coins"] == first + second


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_kill_keeps_what_was_won_by_the_last_place_and_frees_the_profile(player, file):
    script = """
        import os, signal
        from arcade_gl.render.renderer import Renderer
        from tests.shell.test_keeping import *
        player = Player(App(Renderer.offscreen(), SettingsFile(key_names())))
        player.start(Miner)
        player.wait(7)
        os.kill(os.getpid(), signal.SIGKILL)
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(script)])
    assert done.returncode == -signal.SIGKILL
    assert player.start(Miner).profile["coins"] == 300


def test_a_second_window_waits_its_turn_and_then_has_what_the_first_won(
    player, file, another_window, capsys
):
    player.start(Miner)
    second = another_window()
    second.app.push(StartScreen(second.app, catalog.load(Miner)))
    second.click("Start")
    assert second.place == "Start" and "another window" in capsys.readouterr().err
    player.lose()
    second.click("Start")
    second.lose()
    assert stored(file)["coins"] == 1400


def test_a_damaged_profile_is_set_aside_and_a_newer_one_left_alone(player, file, capsys):
    player.app.push(StartScreen(player.app, catalog.load(Miner)))
    file.write_text(newer := '{"version": 2, "profile": {"coins": 9}}')
    player.click("Start")
    assert (player.place, file.read_text()) == ("Start", newer)
    assert "newer version" in capsys.readouterr().err
    file.write_text('{"version": 1, "profile": {"coins": 9')
    player.click("Start")
    player.lose()
    assert "miner-damaged.json" in capsys.readouterr().err
    assert file.with_name("miner-damaged.json").read_text().endswith("9")


def test_a_full_disk_loses_nothing_once_it_has_room(player, file, monkeypatch, capsys):
    def full(*_):
        raise OSError(28, os.strerror(28))

    with monkeypatch.context() as patch:
        patch.setattr(profiles, "write_atomically", full)
        player.start(Miner)
        player.lose()
        player.click("Play again")
        player.lose()
    assert "progress wasn't saved" in capsys.readouterr().err and not file.exists()
    player.app.close()
    player.app.keeper.settle()
    assert stored(file)["coins"] == 1400


def test_a_value_that_cannot_be_saved_is_named_and_the_rest_are_kept(player, file, capsys):
    player.start(Miner).profile["friends"] = {"owl"}
    player.lose()
    assert "profile['friends'] is a set" in capsys.readouterr().err
    assert stored(file) == {"coins": 700, "guns": 1}


def test_a_run_quit_while_paused_is_unverified_until_a_later_window_has_checked_it(
    player, another_window, monkeypatch, home
):
    with monkeypatch.context() as patch:
        closed = threading.Event()
        patch.setattr(Workers, "examine", lambda *_: closed.wait() and None)
        player.start(Swarm)
        player.wait(1)
        score = player.screen.run.score
        player.tap("escape")
        player.app.close()
        player.app.keeper.settle()
        closed.set()
    assert [entry.verified for entry in top_of(Store(), catalog.load("swarm"))] == [False]
    later = another_window()
    later.app.keeper.top(catalog.load(Swarm))
    later.send()
    assert entries(later, "swarm") == [(score, True)]
    assert not list((home / "unchecked").iterdir())


def test_a_slip_is_told_of_a_run_that_is_quit_and_it_stays_unverified(player, tmp_path, capsys):
    source = inspect.getsource(inspect.getmodule(Swarm))
    source = source.replace("self.age += 1", "self.age += 1; self.order = list({'a', 'b', 'c'})")
    (file := tmp_path / "powers.py").write_text(source)
    player.start(file)
    player.wait(1)
    player.tap("escape")
    player.click("Quit")
    assert [verified for _, verified in entries(player, "swarm")] == [False]
    assert "It has sets" in capsys.readouterr().err


@pytest.mark.parametrize("game", [Swarm, type("Local", (Swarm,), {"lasts": 90})])
def test_a_run_goes_to_the_server_once_it_has_passed(player, game):
    with scripted_server() as server:
        player.app.change(server=server.address)
        player.start(game)
        player.lose()
        player.app.keeper.checker.settle()
        until(lambda: player.send() or player.screen.ending.kept.checked)
        assert not server.received
        player.click("Quit")
        until(lambda: server.received)
    assert top_of(Store(), catalog.load(game))[0].verified


@pytest.mark.parametrize("method", ["__init__", "step", "draw", "autopilot"])
def test_a_demo_that_raises_is_named_and_the_launcher_goes_on(player, method, capsys):
    catalog.load(type("Broken", (Swarm,), {method: lambda *_: 1 / 0}))
    player.app.screens[:] = [Launcher(player.app)]
    player.tap("right", "right", "right", "right")
    player.look()
    player.wait(0.3)
    assert player.look().any() and player.app.running
    assert capsys.readouterr().err.count("Swarm raised ZeroDivisionError at line") == 1


def test_practice_ends_with_the_cause_before_the_game_writes_its_save(player, tmp_path, capsys):
    class Saver(Swarm):
        def step(self, controls, feedback):
            (tmp_path / "save").write_text("")

    player.app.push(StartScreen(player.app, catalog.load(Saver)))
    player.click("Practice")
    player.click("Dusk")
    player.wait(0.3)
    assert player.place == "Practice" and not (tmp_path / "save").exists()
    assert capsys.readouterr().err.count("`profile`") == 2


def test_a_game_that_must_be_played_again_rewinds_between_frames(player, monkeypatch, capsys):
    class Scripted(Swarm):
        def __init__(self):
            super().__init__()
            self.script = iter(range(9))

    monkeypatch.setattr("arcade_gl.shell.screens.play._REWINDING_SECONDS", 0)
    player.start(Scripted, practice=True)
    player.wait(1)
    run, frames = player.screen.run, 0
    furthest = run.tick
    player.send(Press("backspace"), Release("backspace"))
    while run.tick == furthest:
        player.send()
        frames += 1
    assert frames > 30 and run.rules.age == run.tick < furthest
    assert "rewinds slowly, because script (a range_iterator)" in capsys.readouterr().err
    player.wait(1)
    run.verify()


def test_a_camera_without_with_is_an_error(player):
    player.start(type("Shy", (Swarm,), {"draw": lambda self, canvas: canvas.camera((0, 0))}))
    with pytest.raises(TypeError, match=r"with canvas\.camera"):
        player.look()
