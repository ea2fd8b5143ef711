"""Whole runs of the campaigns, under each version of their rules."""

import json
from pathlib import Path

import pytest

from arcade_gl import Replay
from arcade_gl.runs.playback import verify
from tests.records.serving import serving

TO_THE_ENDING = [
    ("polar-star-normal-3", 3, 1),
    ("polar-star-rush-2", 2, 1),
    ("laser-normal-3", 3, 1),
    ("laser-rush-2", 2, 1),
    ("side-hard", 1, 1),
    ("side-two", 1, 2),
]
each_whole_run = pytest.mark.parametrize(("name", "version", "seats"), TO_THE_ENDING)


def recorded(name):
    return Replay.load(Path(__file__).parents[1] / f"replays/{name}.replay")


def played(name):
    run = verify(replay := recorded(name))
    assert run.state_hash() == replay.checkpoints[-1]
    return run


@each_whole_run
def test_a_run_to_the_ending_has_one_hash_on_every_simd_path(name, version, seats, simd_path):
    run = played(name)
    assert run.rules.cleared and (run.setup.version, len(run.rules.ships)) == (version, seats)


@pytest.mark.parametrize("game", ["polar-star", "laser"])
@pytest.mark.parametrize("mode", ["easy", "normal", "hard", "normal-2", "hard-2"])
def test_the_other_runs_still_reach_the_last_stage(game, mode):
    rules = played(f"{game}-{mode}").rules
    assert rules.stage == rules.sections[-1].stage


@each_whole_run
def test_a_server_ranks_a_whole_run_in_its_own_table(name, version, seats, tmp_path):
    replay = recorded(name)
    with serving(tmp_path / "server") as server:
        assert server.submit("Ada", replay.to_bytes())[0] == 201
        tables = {
            mode: json.loads(server.ask("GET", f"/api/scores/{replay.game.name}/{mode}")[1])
            for mode in replay.game.modes
        }
    (entry,) = tables.pop(replay.game.mode)
    assert (entry["rank"], entry["score"], entry["verified"]) == (1, replay.score, True)
    assert (entry["rules_version"], entry["seats"], entry["cleared"]) == (version, seats, True)
    assert not any(tables.values())
