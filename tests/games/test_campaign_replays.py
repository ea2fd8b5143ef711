"""Whole runs of Polar Star's and Laser's campaigns, under each version of their rules."""

from pathlib import Path

import pytest

from arcade_gl import Replay
from arcade_gl.runs.playback import verify

pytestmark = pytest.mark.parametrize("game", ["polar-star", "laser"])


def recorded(game, name):
    return Replay.load(Path(__file__).parents[1] / f"replays/{game}-{name}.replay")


def played(game, name):
    run = verify(replay := recorded(game, name))
    assert run.state_hash() == replay.checkpoints[-1]
    return run


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_the_other_runs_still_reach_the_last_stage(game, name):
    rules = played(game, name).rules
    assert rules.stage == rules.sections[-1].stage
