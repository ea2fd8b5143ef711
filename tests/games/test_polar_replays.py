"""Whole runs of Polar Star's campaign, recorded under its first rules."""

import json
from pathlib import Path

import pytest

from arcade_gl import Replay
from arcade_gl.runs.playback import verify
from tests.records.serving import serving


def recorded(mode):
    return Replay.load(Path(__file__).parents[1] / f"replays/polar-star-{mode}.replay")


def test_a_full_normal_run_ends_in_the_same_state_on_every_simd_path(simd_path):
    run = verify(replay := recorded("normal"))
    assert run.rules.cleared and run.state_hash() == replay.checkpoints[-1]


@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_the_other_modes_still_play(mode):
    run = verify(replay := recorded(mode))
    assert (run.stage, run.state_hash()) == (4, replay.checkpoints[-1])


def test_a_server_ranks_a_full_run_in_the_table_of_its_mode(tmp_path):
    replay = recorded("normal")
    with serving(tmp_path / "server") as server:
        assert server.submit("Ada", replay.to_bytes())[0] == 201
        tables = {
            mode: json.loads(server.ask("GET", f"/api/scores/polar-star/{mode}")[1])
            for mode in replay.game.modes
        }
    (entry,) = tables.pop("normal")
    assert (entry["rank"], entry["score"], entry["verified"]) == (1, replay.score, True)
    assert tables == {"easy": [], "hard": [], "classic": []}
