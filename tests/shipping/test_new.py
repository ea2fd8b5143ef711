"""`arcade-gl new`, and the game that it writes."""

import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import Input, Run, catalog
from arcade_gl.cli import main
from arcade_gl.shell.front import open_game
from arcade_gl.shipping.names import file_name, game_name
from tests.shell.conftest import player  # noqa: F401


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("stage", None)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Moth & Lantern", "moth-and-lantern"),
        ("2048", "2048"),
        ("class", "class"),
        ("random", "random"),
        ("Laser", "my-laser"),
        ("Aux", "my-aux"),
        ("""L'Été "noir" {0}""", "lete-noir-0"),
        ("弾幕", game_name("弾幕")),
    ],
)
def test_any_title_makes_a_game(tmp_path, title, name):
    assert main(["new", title]) == 0
    game = catalog.load(tmp_path / name / "game.py")
    assert (game.name, game.title) == (name, title)
    assert (tmp_path / name / "README.md").read_text("utf-8").startswith(f"# {title}\n")


@given(st.text())
def test_names_suit_games_and_every_system(title):
    assert re.fullmatch("[a-z0-9][a-z0-9-]{0,31}", game_name(title))
    name = file_name(title)
    assert name == name.strip(". ") != "" and not set(name) & set('<>:"/\\|?*\0')


def test_names_that_would_clash_do_not():
    assert game_name("弾幕 2") != game_name("東方 2")
    assert file_name("Aux") == "Play Aux"


@pytest.mark.parametrize("title", ["", "..", "games/moth", "a\x1b", "long " * 9, "Moth"])
def test_a_bad_title_or_one_in_use_changes_nothing(tmp_path, capsys, title):
    (tmp_path / "moth").mkdir()
    assert main(["new", title]) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert list(tmp_path.rglob("*")) == [tmp_path / "moth"]


def test_it_passes_its_own_test_and_ruff():
    main(["new", "Night", "Moth"])
    for tool in ["pytest", "-q"], ["ruff", "check"], ["ruff", "format", "--check"]:
        subprocess.run([sys.executable, "-m", *tool], cwd="night-moth", check=True)


def test_its_title_starts_a_run_and_its_stage_can_be_cleared(player):  # noqa: F811
    main(["new", "Moth"])
    game = catalog.load("moth/game.py")
    open_game(player.app, game)
    player.app.update(0.1)
    player.app.renderer.capture((320, 240), player.app.draw)
    player.tap("enter")
    player.app.update(0.1)
    assert type(player.app.screens[-1]).__name__ == "PlayScreen"

    rules = (run := Run(game, seed=2)).rules
    rules.lives = 99
    while rules.stage == 1:
        assert run.tick < 6000
        gaps = rules.barrage.actors.position[:1, 1] - rules.plane.position[0, 1]
        run.step(Input(fire=True, y=int(np.sign(gaps.sum()))))
    assert run.score > 5000 and rules.lives < 99
