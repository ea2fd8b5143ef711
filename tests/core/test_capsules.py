"""`capsule_pairs`, and the long paths of `swept_pairs`, which follow the grid alike."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core
from benchmarks import patterns
from tests.core import brute_force

pytestmark = pytest.mark.usefixtures("simd_path")


def listed(result):
    return list(zip(*(column.tolist() for column in result), strict=True))


def squared_distance(start, end, point):
    """From a point to a segment, all of whole numbers, with no rounding."""
    path, offset = end - start, point - start
    along = min(max(Fraction(int(offset @ path), int(path @ path) or 1), 0), 1)
    return sum((int(p) - along * int(d)) ** 2 for p, d in zip(offset, path, strict=True))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_ties_on_a_lattice_are_exact(index, dtype):
    start = np.array([(0, 0), (-30, 2), (5, 5), (-12, -9), (3, 40), (2, -7)])
    end = np.array([(8, 0), (60, 2), (5, 5), (36, 27), (3, -40), (-8, 17)])
    b = np.indices((21, 21)).reshape(2, -1).T - 10
    squares = np.array(
        [[squared_distance(*path, p) for p in b] for path in zip(start, end, strict=True)]
    )
    assert (squares == 4).any(axis=1).all()
    scene = dtype(start), dtype(end), 1.5, dtype(b), 0.5
    for touching, expected in (False, squares < 4), (True, squares <= 4):
        found = core.capsule_pairs(*scene, touching, sort=True)
        brute_force.assert_sorted_pairs(found, np.nonzero(expected))


def test_one_start_or_end_stands_for_all():
    tips, targets = [(10, 0), (0, 10), (-10, 0)], [(0, 5), (5, 0), (5, 5)]
    for ends in ((0, 0), tips), (tips, (0, 0)):
        assert listed(core.capsule_pairs(*ends, 1, targets, 1, sort=True)) == [(0, 1), (1, 0)]
    assert listed(core.capsule_pairs((0, 0), (9, 9), 1, targets, 1)) == [(0, 2)]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("length", [30, 1e3, 1e7, 1e30])
@pytest.mark.parametrize(
    "name", ["spiral", "boss among small fry", "distant groups", "outlier at 1e12"]
)
def test_beams_through_uneven_scenes(name, length, dtype):
    """A large target is near many cells of a beam, but must be reported once."""
    rng = np.random.default_rng(0)
    b, b_radius = (x.astype(dtype) for x in patterns.PATTERNS[name](rng, 8000)[2:])
    start = rng.choice(b, 37)
    end = dtype(start + patterns.polar(length, rng.uniform(0, 2 * np.pi, 37)))
    end[:3] = start[:3] + dtype([(length, 0), (0, -length), (0, 0)])
    scene = start, end, dtype(rng.uniform(0, 3, 37)), b, b_radius
    expected = brute_force.capsule_pairs(*scene)
    brute_force.assert_sorted_pairs(core.capsule_pairs(*scene, sort=True), expected)
    fan = core.capsule_pairs(start[0], *scene[1:], sort=True)
    brute_force.assert_sorted_pairs(fan, brute_force.capsule_pairs(start[[0] * 37], *scene[1:]))


@given(
    st.integers(0, 2**32),
    st.sampled_from([np.float32, np.float64]),
    st.sampled_from([(400, 400), (3000, 2), (2, 3000), (1e6, 1e6)]),
    st.sampled_from([0, -3e3, 1e6]),
    st.sampled_from([1e-3, 1, 1e4]),
)
def test_targets_that_graze_long_beams(seed, dtype, field, offset, length):
    """Rounding alone decides these, at the sides and the ends. Some beams are all but level."""
    rng = np.random.default_rng(seed)
    angle = rng.integers(0, 8, 40) * np.pi / 4 + rng.choice([0, 1e-8, 1e-5, 1], 40) * rng.random(40)
    start, radius = rng.random((40, 2)) * field + offset, rng.choice([0, 0.01], 40)
    end = start + patterns.polar(max(field) * length, angle)
    beam, along = rng.integers(0, 40, 600), rng.uniform(-0.2, 1.2, 600).clip(0, 1)
    side = np.select([along == 0, along == 1], [np.pi, 0], rng.choice([-0.5, 0.5], 600) * np.pi)
    b = start[beam] + (end - start)[beam] * along[:, None] / max(length, 1)
    b += patterns.polar(radius[beam] + 0.02, angle[beam] + side)
    scene = [dtype(column) for column in (start, end, radius, b, np.full(600, 0.02))]
    found = core.capsule_pairs(*scene, True, sort=True)
    brute_force.assert_sorted_pairs(found, brute_force.capsule_pairs(*scene, True))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_unsorted_shots_keep_their_times_on_any_threads(set_threads, dtype):
    scene = [dtype(column) for column in patterns.beams(np.random.default_rng(0), 60_000)]
    results = []
    for threads in 1, 4:
        set_threads(threads)
        results.append(core.swept_pairs(*scene))
    np.testing.assert_array_equal(*results)
    order = np.lexsort(results[0][1::-1])
    in_order = [column[order] for column in results[0]]
    np.testing.assert_array_equal(in_order, core.swept_pairs(*scene, sort=True))


def test_beams_that_miss_the_whole_field():
    targets = np.random.default_rng(0).uniform(0, 100, (2000, 2))
    assert listed(core.capsule_pairs((-50, -50), [(900, -50)] * 9, 1, targets, 1)) == []


def test_max_pairs_counts_each_pair_once():
    targets = np.c_[np.arange(500.0), np.zeros(500)]
    scene = [(0, 0)] * 9, (500, 0), 0.1, targets, np.resize([0.1] * 9 + [200], 500)
    assert len(core.capsule_pairs(*scene, max_pairs=4500)[0]) == 4500
    with pytest.raises(ValueError, match="max_pairs"):
        core.capsule_pairs(*scene, max_pairs=4499)
