"""A boss's pictures are slow to paint, so that is done before the fight."""

from unittest.mock import Mock, create_autospec

import numpy as np
import pytest

from arcade_gl import Canvas, Image, Run, art
from arcade_gl.games.laser.campaign.view import bosses
from arcade_gl.games.laser.campaign.view.rig import Pose
from arcade_gl.kit.view import Announcer, Billing


def paintings(place, ticks, demo=False):
    """For each tick, the stages of the pictures that were painted in it."""
    run, painted = Run("side", 1, "easy", start_at=place, demo=demo), [[]]

    def picture(stage):
        return Image.lazy(lambda: painted[-1].append(stage) or np.zeros((1, 1, 4), "u1"), (1, 1))

    billing = Billing(
        area=Mock(height=480), accent=(1, 1, 1), stages="abc", songs=["xy"] * 3, farewell=(),
        pictures=[(picture(stage), picture(stage)) for stage in (1, 2, 3)],
    )  # fmt: skip
    announcer = Announcer(run.rules, Mock(), billing)
    run.rules.safe_until = 10**9
    for tick in range(1, ticks):
        if tick == 5:
            run.rules.end_section(won=False)
        painted.append([])
        announcer.update(run.step())
    return {tick: stages for tick, stages in enumerate(painted) if stages}


def test_each_stages_pictures_are_painted_one_a_tick_as_it_opens_or_a_run_begins():
    assert paintings("breach", 400) == {1: [1], 2: [1], 365: [2], 366: [2]}


def test_a_demo_paints_nothing_that_it_may_never_show():
    assert not paintings("rows", 4, demo=True)


@pytest.mark.parametrize("figure", bosses.FIGURES)
def test_a_laser_boss_lists_all_its_own_pictures(figure):
    canvas, nought = create_autospec(Canvas, instance=True), np.zeros(2)
    for phase in range(5):
        pose = Pose(canvas, nought, 0, 0, phase, 0, 1, nought, 0, np.full(5, -1))
        figure.limbs(pose)
        figure.hull(pose)
    drawn = {call.args[0] for call in canvas.sprites.call_args_list}
    assert drawn and drawn <= {*figure.pictures, art.GLOW, art.RING, art.FLARE}
