"""A run is live once, and a maker's is verified only by a check that leaves no trace."""

import contextlib
import dataclasses
import os
import pickle
import random
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from arcade_gl import Game, Replay, ReplayError, Rules, Run, View, catalog, screenshot, text_width
from arcade_gl.runs.fresh_process import Workers
from tests.records.serving import serving
from tests.runs.makers import Swarm, fly, game_with
from tests.support import arcade_gl

GAME = """
import pathlib
import arcade_gl

SAVE = pathlib.Path(__file__).with_name("save.txt")

class Coins(arcade_gl.CustomGame):
    name = "coins"

    def __init__(self):
        self.order = []
        START

    def step(self, controls, feedback):
        self.score += 1
        self.game_over = self.score == self.seed
        STEP

    def draw(self, canvas):
        pass
"""
BANKING = """if self.game_over and WHEN:
            SAVE.write_text(str(int(SAVE.read_text()) + self.score))"""


@pytest.fixture
def written(tmp_path):
    def write(start="pass", step="pass", end=""):
        (tmp_path / "save.txt").write_text("0")
        (file := tmp_path / "coins.py").write_text(
            GAME.replace("START", start).replace("STEP", step) + end
        )
        return file

    return write


def test_a_game_that_banks_its_coins_pays_once_and_is_told_the_line(written, tmp_path):
    file = written(step=BANKING.replace("WHEN", "not self.demo"))
    fly(Run(file, 12), 99)
    run = fly(Run(file, 21), 5)
    saved = run.snapshot()
    fly(run, 99).replay().save(tmp_path / "run.replay")
    cause = r"stopped at line 18 of .*coins\.py, where it writes to .*save\.txt.*`profile`"
    with pytest.raises(ReplayError, match=cause):
        run.verify()
    assert "line 18 of" in Workers().examine(run.replay())
    done = arcade_gl("replay", tmp_path / "run.replay", "--game", file, "--verify")
    assert done.returncode == 1 and "`profile`" in done.stderr
    run.restore(saved)
    with pytest.raises(ReplayError, match=cause):
        fly(run, 99)
    assert (tmp_path / "save.txt").read_text() == "33"


def test_an_effect_under_live_happens_once_whatever_plays_the_run_again(written, tmp_path):
    file = written(step=BANKING.replace("WHEN", "feedback.live"))
    run = fly(Run(file, 21), 5)
    saved = pickle.loads(pickle.dumps(run.snapshot()))
    for detour in (5, 99, 99):
        fly(run, detour).restore(saved)
    fly(run, 99).verify()
    fly(Run(file, 4, demo=True), 9)
    assert Workers().examine(run.replay()) == ""
    assert arcade_gl("simulate", file, "--seed", 7).returncode == 0
    assert (tmp_path / "save.txt").read_text() == "21"


def careless(path):
    try:
        path.write_text("")
    except:  # noqa: E722
        return


def sends(path):
    with socket.socket(type=socket.SOCK_DGRAM) as own:
        own.bind(("127.0.0.1", 0))
        own.sendto(b"", own.getsockname())


@pytest.mark.parametrize(
    "deed",
    [
        careless,
        sends,
        os.remove,
        lambda path: path.open("a"),
        lambda path: path.rename(path.with_name("moved")),
        sqlite3.connect,
        lambda path: subprocess.run([sys.executable, "-c", ""]),
    ],
)
def test_other_traces_are_stopped_too(deed, tmp_path):
    (path := tmp_path / "save").write_text("kept")
    with pytest.raises(ReplayError, match=r"stopped at line \d+ of .*(test_checks|makers)"):
        Run(game_with(id, lambda self: deed(path)), demo=True).step()
    assert path.read_text() == "kept"
    path.write_text("and the guard is down again")


def test_reading_and_importing_are_no_trace(tmp_path, monkeypatch):
    (tmp_path / "a_late_import.py").write_text("POINTS = 3")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)

    def step(self):
        self.score = __import__("a_late_import").POINTS + len(
            next(tmp_path.glob("*.py")).read_text()
        )

    assert fly(Run(game_with(id, step), demo=True), 1).score == 13


@pytest.mark.parametrize("own_seed", ["0", "1", "2", "3"])
def test_simulate_names_a_set_whose_order_matters(written, own_seed):
    file = written(step='for power in {"spread", "laser"}: self.order.append(power)')
    done = arcade_gl("simulate", file, "--seed", 3, PYTHONHASHSEED=own_seed)
    assert done.returncode == 1 and "It has sets (line 17 of" in done.stderr


def test_a_set_whose_order_does_not_matter_passes(written, monkeypatch):
    monkeypatch.setattr("arcade_gl.runs.fresh_process._MOST_HASH_SEEDS", 3)
    file = written('self.powers = {"spread", "laser", "shield"}', 'self.powers.discard("laser")')
    assert Workers().examine(fly(Run(file, 3), 3).replay()) == ""


def test_an_unlock_that_is_read_from_a_file_is_named(written, tmp_path):
    file = written("self.guns = int(SAVE.read_text())")
    fly(Run(file, 3), 3).replay().save(tmp_path / "run.replay")
    (tmp_path / "save.txt").write_text("2")
    done = arcade_gl("replay", tmp_path / "run.replay", "--game", file, "--verify")
    assert "starts differently now, in guns" in done.stderr
    assert not any(word in done.stderr for word in ("version", "sets", "math.sin"))


def test_a_global_that_an_earlier_run_has_changed_is_named(written):
    file = written(step="global MADE; MADE += 1; self.order.append(MADE)", end="MADE = 0")
    fly(Run(file, 3, demo=True), 3)
    assert "It changes MADE" in Workers().examine(fly(Run(file, 3), 3).replay())


def test_a_script_is_checked_without_opening_its_window_or_doing_its_chores_again(
    written, tmp_path
):
    main = """
if __name__ == "__main__":
    from arcade_gl.runs.fresh_process import Workers
    run = arcade_gl.Run(Coins, 3)
    run.step()
    print(repr(Workers().examine(run.replay())))
else:
    arcade_gl.run(Coins)
"""
    for chore, verdict in (
        ("SAVE.with_name('x').unlink(True)", "None"),
        ("SAVE.open('a+').close()", "None"),
        ("SAVE.write_text(SAVE.read_text() + '+')", "''"),
    ):
        file = written(end=chore + main)
        assert subprocess.check_output([sys.executable, file], text=True).strip() == verdict
    assert (tmp_path / "save.txt").read_text() == "0+"


def test_a_game_in_a_module_is_checked_and_one_in_no_module_is_left_to_us():
    assert Workers().examine(fly(Run(Swarm), 9).replay()) == ""
    assert Workers().examine(fly(Run(game_with(id, id)), 9).replay()) is None


def test_a_database_that_is_open_already_is_not_written_again():
    def step(self):
        bank.execute("INSERT INTO coins VALUES (12)")

    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as bank:
        bank.execute("CREATE TABLE coins (count)")
        run = fly(Run(game_with(id, step)), 1)
        with pytest.raises(ReplayError, match="where it writes to a database"):
            run.verify()
        assert bank.execute("SELECT sum(count) FROM coins").fetchone() == (12,)
        step(None)


def test_a_view_leaves_no_trace_either_and_our_own_chores_are_none(tmp_path, renderer):
    class Measuring(Rules):
        def advance(self, controls):
            self.score = round(text_width("\u0e01\u65e5", 9))  # a font is looked for by a program

    class Saving(View):
        def __init__(self, rules, feedback):
            self.update = self.draw_action

        def draw_action(self, events):
            (tmp_path / "save").touch()

    game = Game(name="saving", rules={1: Measuring}, view=Saving)
    assert fly(Run(game, demo=True), 1).score
    with pytest.raises(ReplayError, match="`profile`"):
        screenshot(game, tmp_path / "a.png", ticks=1)
    assert not (tmp_path / "save").exists()


def test_a_server_ranks_an_old_replay_once_whatever_its_hashes_say(tmp_path):
    file = Path(__file__).with_name("released") / "orchard.py"
    catalog.load(file)
    old = Replay.load(file.with_suffix(".replay"))
    twin = dataclasses.replace(old, checkpoints=(*old.checkpoints[:-1], "00" * 8))
    with serving(tmp_path, "--game", file) as server:
        assert server.submit("Ann", file.with_suffix(".replay").read_bytes())[0] == 201
        assert server.submit("Bob", twin.to_bytes())[0] == 409


def test_simulate_names_a_counter_that_would_spoil_every_run_but_the_first(written):
    file = written(
        step="self.order.append(next(IDS))", end="import itertools; IDS = itertools.count()"
    )
    done = arcade_gl("simulate", file, "--seed", 3)
    assert done.returncode == 1 and "It changes IDS" in done.stderr


def test_random_is_blamed_before_a_high_score_that_follows_from_it(written):
    step = "global BEST; self.order.append(random.random()); BEST += self.order[-1]"
    file = written(step=step, end="import random; BEST = 0")
    with pytest.raises(ReplayError, match="It uses random"):
        fly(Run(file, 3), 3).verify()


def test_drawing_that_shares_the_seeded_random_module_is_named(renderer, tmp_path):
    def step(self):
        self.score += random.randint(0, 10**9)

    run = Run(game_with(lambda self: random.seed(1), step, draw=lambda *_: random.random()))
    screenshot(run, tmp_path / "a.png", ticks=1)
    with pytest.raises(ReplayError, match="drawing takes from the random numbers of play"):
        fly(run, 1).verify()


@pytest.mark.skipif(sys.platform != "linux", reason="only there does pygame start a program")
def test_a_library_may_look_for_fonts():
    game = game_with(lambda self: setattr(self, "fonts", pygame.sysfont.initsysfonts_unix()), id)
    assert Run(game, demo=True).rules.fonts


def test_a_key_name_that_the_game_keeps_is_named():
    def step(self, controls, feedback):
        self.hint = feedback.key("fire")

    run = Run(type("Hinted", (Swarm,), {"name": "hinted", "step": step}))
    run.feedback.key = lambda command: "Space"
    with pytest.raises(ReplayError, match=r"feedback\.key.* in hint.*cosmetic"):
        fly(run, 5).verify()


def test_an_edit_within_the_second_is_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    file = tmp_path / "edited.py"
    for number in (1, 2):
        file.write_text(f"NUMBER = {number}")
        os.utime(file, (1e9, 1e9))
        assert catalog.run_file(file)["NUMBER"] == number
