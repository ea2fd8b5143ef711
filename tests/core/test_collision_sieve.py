"""Many shots against few targets, where most shots are dropped before the search."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core
from tests.core import brute_force


@given(
    targets=st.sampled_from([4, 13, 60]),
    unit=st.sampled_from([1e-20, 1e-12, 1e-3, 1, 1e11, 1e19]),
    side=st.sampled_from([200, 5000]),
    offset=st.sampled_from([0, -1e3, 1e6, 5e6, 1e9]),
    touching=st.booleans(),
    seed=st.integers(0, 99),
)
def test_grazing_shots_are_never_dropped(simd_path, targets, unit, side, offset, touching, seed):
    rng = np.random.default_rng(seed)
    b, b_radius = rng.uniform(0, side, (targets, 2)), rng.uniform(0, 3, targets)
    a, a_radius = rng.uniform(0, side, (3001, 2)), rng.choice([0.0, 1.0], 3001)
    grazed = rng.integers(0, targets, 600)
    ways = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])[rng.integers(0, 4, 600)]
    a[-600:] = b[grazed] + ways * (a_radius[-600:] + b_radius[grazed])[:, None]
    a[0] = 1e18
    scene = [
        (column * unit).astype(np.float32)
        for column in (a + offset, a_radius, b + offset, b_radius)
    ]
    for sets in scene, scene[2:] + scene[:2]:
        expected = brute_force.circle_pairs(*sets, touching)
        brute_force.assert_same_pairs(core.circle_pairs(*sets, touching), expected)


@pytest.mark.parametrize("far", [100, 1e30])
def test_every_shot_may_miss(far):
    shots, targets = np.full((5000, 2), far, np.float32), np.float32([(0, 0), (9, 9)] * 3)
    for query in core.circle_pairs, core.circle_hits:
        assert [len(side) for side in query(shots, 1, targets, 1)] == [0, 0]
