"""Whole runs of Laser's campaign, recorded under its first rules."""

from pathlib import Path

import pytest

from arcade_gl import Replay
from arcade_gl.runs.playback import verify


def ends_as_recorded(mode):
    replay = Replay.load(Path(__file__).parents[1] / f"replays/laser-{mode}.replay")
    run = verify(replay)
    return run.rules.cleared and run.state_hash() == replay.checkpoints[-1]


def test_a_full_hard_run_is_the_same_on_every_simd_path(simd_path):
    assert ends_as_recorded("hard")


@pytest.mark.parametrize("mode", ["easy", "normal"])
def test_so_is_a_run_on_each_other_mode(mode):
    assert ends_as_recorded(mode)
