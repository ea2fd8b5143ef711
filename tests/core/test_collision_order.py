"""`sort=True`: by i, then j."""

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns, workloads
from tests.core import brute_force

pytestmark = pytest.mark.usefixtures("simd_path")


def assert_sorts(query, *scene):
    found = query(*scene)
    assert len(found[0])
    order = np.lexsort(found[1::-1])
    for column, unsorted in zip(query(*scene, sort=True), found, strict=True):
        np.testing.assert_array_equal(column, unsorted[order])


@pytest.mark.parametrize("radius", [0.3, 1, 3, 6, 12, 80])
@pytest.mark.parametrize("counts", [(700, 600), (600, 700), (3, 3000), (3000, 3), (20, 900)])
def test_runs_of_every_length(index, radius, counts):
    rng = np.random.default_rng(0)
    a, b = (rng.uniform(0, 50, (count, 2)).astype(np.float32) for count in counts)
    a_radius, b_radius = np.float32(radius * rng.random(len(a))), np.full(len(b), 0.5, np.float32)
    for scene in (a, a_radius, b, b_radius), (a[:700], a_radius[:700]):
        found = core.circle_pairs(*scene, sort=True)
        brute_force.assert_sorted_pairs(found, brute_force.circle_pairs(*scene))


@pytest.mark.parametrize("name", ["spiral", "boss among small fry", "sizes 1 to 1,000"])
def test_every_call_sorts(name):
    rng = np.random.default_rng(0)
    scene = patterns.PATTERNS[name](rng, 8000)
    for sets in scene, scene[2:] + scene[:2]:
        movers = a, a_move, a_radius, *_ = patterns.as_movers(rng, *sets)
        assert_sorts(core.circle_pairs, *sets)
        assert_sorts(core.circle_hits, *sets)
        assert_sorts(core.box_pairs, *patterns.as_boxes(*sets))
        assert_sorts(core.swept_pairs, *movers)
        assert_sorts(core.capsule_pairs, a, a + 30 * a_move, a_radius, *sets[2:])


def test_few_pairs_among_very_many_rows():
    """Then i and j take too many bits to share a key, and i takes two passes."""
    points, radius = workloads.alone(np.random.default_rng(0), 300_000)
    radius[:] = 0.02
    radius[::3000] = 6
    assert_sorts(core.circle_pairs, points, radius)


@pytest.mark.parametrize("b", [[], [(9, 9)]])
def test_no_pairs(b):
    assert [len(side) for side in core.circle_pairs([(0, 0)], 1, b, 1, sort=True)] == [0, 0]
