"""`separation`, beyond the comparison with brute force in test_collision_properties.py."""

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import workloads


def test_each_takes_half_of_the_overlap():
    push = core.separation([(0, 0), (3, 4), (50, 0), (53, 0)], [4, 3, 1, 2])
    np.testing.assert_allclose(push, [(-0.6, -0.8), (0.6, 0.8), (0, 0), (0, 0)])


def test_pushes_add_up():
    assert core.separation([(0, 0), (1, 0), (0, 1.5)], 1)[0].tolist() == [-0.5, -0.25]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("count", [0, 1, 5])
def test_the_result_is_like_the_positions(dtype, count):
    push = core.separation(np.ones((count, 2), dtype), 1)
    assert (push.shape, push.dtype) == ((count, 2), dtype)


def test_two_with_one_centre_part_until_they_touch():
    first, second = core.separation([(7, 7), (7, 7)], [1, 2])
    np.testing.assert_array_equal(first, -second)
    assert np.hypot(*(second - first)) == pytest.approx(3)


def test_a_stack_spreads_into_a_disc_and_comes_apart():
    position = np.full((400, 2), 100, np.float32)
    position += core.separation(position, 1)
    assert len(np.unique(position, axis=0)) == 400
    np.testing.assert_allclose(position.mean(axis=0), 100, atol=1e-3)
    np.testing.assert_allclose(position.std(axis=0), np.sqrt(400 / 2), rtol=0.15)
    for _ in range(500):
        position += core.separation(position, 1)
    assert len(core.circle_pairs(position, 0.99)[0]) == 0


def test_the_bits_depend_on_no_path_index_or_thread_count(simd_path, index, set_threads):
    scene = workloads.alone(np.random.default_rng(0), 110_000)
    set_threads(3)
    found = core.separation(*scene)
    set_threads(1)
    core._use_simd("portable")
    core._use_trees_only(False)
    assert found.tobytes() == core.separation(*scene).tobytes()


def test_the_bits_never_change():
    """Rules may use them, so replays depend on them."""
    position = np.float32([(0.1, 0.2), (0.1, 0.2), (1.3, 0.7), (0.1, 0.2)])
    assert core.separation(position, 1.1).tobytes().hex(" ", 8).split() == [
        "f0288c3edcd5debf",
        "c2c535bf20c136bd",
        "f9819f3f50ec043f",
        "a8524fbfbd15a23f",
    ]


@pytest.mark.parametrize(
    ("position", "radius", "message"),
    [
        ([(0, 0), (np.nan, 0)], 1, "position must be finite, but row 1"),
        ([(0, 0, 0)], 1, "position must have shape"),
        ([(0, 0)], -1, "radius must be at least 0"),
        ([(0, 0)], 1e19, "radius must be at most"),
        ([(0, 0)], [1, 1], "radius must have one value or 1"),
    ],
)
def test_bad_input_is_named(position, radius, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        core.separation(position, radius)


def test_max_pairs_is_exact():
    assert core.separation(np.zeros((4, 2)), 1, max_pairs=6).any()
    with pytest.raises(ValueError, match="max_pairs=5"):
        core.separation(np.zeros((4, 2)), 1, max_pairs=5)
