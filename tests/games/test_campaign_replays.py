"""Whole runs of Polar Star's and Laser's campaigns, under each version of their rules."""

import json
from pathlib import Path

import pytest

from arcade_gl import Replay
from arcade_gl.runs.playback import verify
from tests.records.serving import serving

pytestmark = pytest.mark.parametrize("game", ["polar-star", "laser"])


def recorded(game, name):
    return Replay.load(Path(__file__).parents[1] / f"replays/{game}-{name}.replay")


def played(game, name):
    run = verify(replay := recorded(game, name))
    assert run.state_hash() == replay.checkpoints[-1]
    return run


@pytest.mark.parametrize("name", ["normal-2", "rush-2"])
def test_a_run_to_the_ending_has_one_hash_on_every_simd_path(game, name, simd_path):
    run = played(game, name)
    assert run.rules.cleared and run.setup.version == 2


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "hard-2"])
def test_the_other_runs_still_reach_the_last_stage(game, name):
    rules = played(game, name).rules
    assert rules.stage == rules.sections[-1].stage


def test_a_server_ranks_a_rush_in_its_own_table(game, tmp_path):
    replay = recorded(game, "rush-2")
    with serving(tmp_path / "server") as server:
        assert server.submit("Ada", replay.to_bytes())[0] == 201
        tables = {
            mode: json.loads(server.ask("GET", f"/api/scores/{game}/{mode}")[1])
            for mode in replay.game.modes
        }
    (entry,) = tables.pop("rush")
    assert (entry["rank"], entry["score"], entry["verified"]) == (1, replay.score, True)
    assert not any(tables.values())
