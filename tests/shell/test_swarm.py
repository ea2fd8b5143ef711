import numpy as np
import pytest

from arcade_gl.custom import describe
from arcade_gl.game import Input
from arcade_gl.shell.swarm import HEIGHT, WIDTH, swarm_game


@pytest.mark.parametrize("count", [0, 1, 19, 120_007])
def test_it_starts_with_every_bullet_scripted(count):
    swarm = describe(swarm_game(count)).start(1)
    assert swarm.bullets_in_the_air() == swarm.barrage.scripted == count


def test_after_a_minute_it_still_covers_the_field_evenly_and_hits_the_ship():
    swarm, hits = describe(swarm_game(4000)).start(1), 0
    for _ in range(3600):
        swarm.step(Input(), None)
        hits += swarm.hits
    x, y = swarm.barrage.bullets.position.T
    counts, _, _ = np.histogram2d(x, y, 3, [(0, WIDTH), (0, HEIGHT)])
    assert len(x) == 4000 and counts.min() > 340 and counts.sum() > 3800 and hits > 100
