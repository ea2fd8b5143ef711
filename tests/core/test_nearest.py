"""`nearest` against measuring every pair."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core


def by_brute_force(a, b=None, k=1, within=np.inf):
    targets = a if b is None else b
    with np.errstate(over="ignore", under="ignore"):
        dx, dy = a[:, None, 0] - targets[:, 0], a[:, None, 1] - targets[:, 1]
        distance = np.sqrt(dx * dx + dy * dy)
        distance[~(distance <= a.dtype.type(within))] = np.nan
    if b is None:
        np.fill_diagonal(distance, np.nan)
    j = np.argsort(distance, axis=1, kind="stable")[:, :k]
    distance = np.take_along_axis(distance, j, 1)
    found = ~np.isnan(distance)
    return np.nonzero(found)[0].astype(np.int32), j[found].astype(np.int32), distance[found]


def assert_exact(*arguments, **options):
    found, expected = core.nearest(*arguments, **options), by_brute_force(*arguments, **options)
    for column, wanted in zip(found, expected, strict=True):
        np.testing.assert_array_equal(column, wanted, strict=True)


def on_a_ring(rng, count):
    angle = rng.uniform(0, 7, count)
    return np.c_[np.cos(angle), np.sin(angle)] * 40


SHAPES = {
    "even": lambda rng, n: rng.uniform(-50, 50, (n, 2)),
    "lattice": lambda rng, n: rng.integers(-6, 6, (n, 2)) * 1.0,
    "tenths": lambda rng, n: rng.integers(-20, 20, (n, 2)) * 0.1,
    "one place": lambda rng, n: np.zeros((n, 2)),
    "ring": on_a_ring,
    "line": lambda rng, n: rng.uniform(-50, 50, (n, 1)) * (1, 0),
    "islands": lambda rng, n: rng.integers(-1, 2, (n, 2)) * 99 + rng.normal(0, 1e-4, (n, 2)),
    "every scale": lambda rng, n: rng.uniform(-1, 1, (n, 2)) * 10 ** rng.uniform(-30, 2, (n, 1)),
}
# Squares underflow at some of these, and at others overflow, as do differences.
SCALES = {np.float32: [1, 1, 1e-44, 1e-22, 1e18, 3e36], np.float64: [1, 1, 1e-322, 1e-162, 1.7e306]}
COUNTS = st.sampled_from([0, 1, 2, 7, 15, 16, 17, 33, 100, 256, 257, 600])


@given(st.data(), st.sampled_from(list(SCALES)), st.integers(0, 99), st.booleans())
def test_any_scene_is_exact_on_every_path(data, dtype, seed, alone):
    rng, scale = np.random.default_rng(seed), data.draw(st.sampled_from(SCALES[dtype]))
    shapes = st.sampled_from(list(SHAPES))
    sets = [SHAPES[data.draw(shapes)](rng, data.draw(COUNTS)) for _ in range(2 - alone)]
    sets = [(points * scale).astype(dtype) for points in sets]
    k = data.draw(st.sampled_from([1, 1, 1, 0, 2, 3, 8, 9, 24, 50, 64, 65, 10**9]))
    within = data.draw(st.sampled_from([np.inf, np.inf, 0, -0.0, 1, 5, 30])) * scale
    paths, before = core._simd_paths(), core.simd()
    try:
        for path in paths:
            core._use_simd(path)
            assert_exact(*sets, k=k, within=within)
    finally:
        core._use_simd(before)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("k", [1, 2, 8, 70])
def test_a_deep_tree_is_exact(shape, k):
    rng = np.random.default_rng(0)
    targets = np.float32(SHAPES[shape](rng, 4200))
    assert_exact(np.float32(SHAPES["even"](rng, 140)), targets, k=k)
    assert_exact(np.float32(SHAPES[shape](rng, 20)), targets, k=k)


@pytest.mark.parametrize("dtype", SCALES)
@pytest.mark.parametrize("within", [np.inf, 0.1, 0])
@pytest.mark.parametrize("shape", ["even", "tenths"])
def test_even_scenes_are_exact_with_their_ties_holes_and_knots(shape, within, dtype, simd_path):
    rng = np.random.default_rng(0)
    a, b = (SHAPES[shape](rng, count).astype(dtype) for count in (1501, 1200))
    b[:100] = b[100]
    b = b[abs(b).max(axis=1) > 0.2 * b.max()]
    a[::50] *= 3
    assert_exact(a, b, within=within)
    assert_exact(b, within=within)


@pytest.mark.parametrize("dtype", SCALES)
@pytest.mark.parametrize("shape", ["even", "lattice"])
def test_every_length_of_list_is_exact(shape, dtype, simd_path):
    """Each has a network of its own. A few queries take no tree."""
    points = SHAPES[shape](np.random.default_rng(0), 140).astype(dtype)
    for k in range(1, 140):
        assert_exact(points, k=k)
        assert_exact(points[:2], points, k=k)


@pytest.mark.parametrize("shape", ["even", "lattice", "islands", "one place"])
@pytest.mark.parametrize("k", [1, 2, 9])
def test_large_calls_agree_at_any_thread_count(shape, k, set_threads):
    points = np.float32(SHAPES[shape](np.random.default_rng(0), 100_000))
    set_threads(1)
    i, j, distance = alone = core.nearest(points, k=k)
    set_threads(3)
    assert all(map(np.array_equal, core.nearest(points, k=k), alone))
    for row in 0, 1, 50_000, 99_999:
        _, others, distances = by_brute_force(points[row : row + 1], points, k=k + 1)
        assert j[i == row].tolist() == others[others != row][:k].tolist()
        assert distance[i == row].tolist() == distances[others != row][:k].tolist()


def test_a_point_takes_the_precision_of_the_arrays_and_reach_is_inclusive():
    enemies = np.float32([(30, 40), (3, 4), (-3, 4)])
    i, j, distance = core.nearest((0, 0), enemies, k=5, within=5)
    assert (i.tolist(), j.tolist(), distance.tolist()) == ([0, 0], [1, 2], [5, 5])
    assert distance.dtype == np.float32 and core.nearest((0, 0), (1, 1))[2].dtype == np.float64
    assert [len(column) for column in core.nearest(enemies, [])] == [0, 0, 0]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"a": [(0, 0), (0, np.nan)]}, ValueError, "a must be finite, but row 1"),
        ({"b": np.ones((3, 3))}, ValueError, "b must have shape"),
        ({"b": 3}, ValueError, "b must have shape"),
        ({"k": -1}, ValueError, "k must be from 0"),
        ({"k": 1.5}, TypeError, "k must be an integer"),
        ({"within": -1}, ValueError, "within must be at least 0"),
        ({"within": np.nan}, ValueError, "within must be"),
        ({"within": [1, 2]}, ValueError, "within must be one number"),
        ({"a": np.zeros((20_000, 2)), "k": 10**6}, ValueError, "k asks for 399,980,000"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        core.nearest(**{"a": [(0, 0), (1, 1)]} | arguments)
