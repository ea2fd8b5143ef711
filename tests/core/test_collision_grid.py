"""What a grid that wraps round, and holds only float32, could get wrong."""

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns
from tests.core import brute_force
from tests.core.brute_force import assert_same_pairs

pytestmark = pytest.mark.usefixtures("simd_path")


def check_still(points, radius):
    for scene in (points, radius), (points[::3], radius[::3], points[1::2], radius[1::2]):
        expected = brute_force.circle_pairs(*scene)
        assert len(expected[0])
        assert_same_pairs(core.circle_pairs(*scene), expected)
        boxes = patterns.as_boxes(*scene)
        assert_same_pairs(core.box_pairs(*boxes), brute_force.box_pairs(*boxes))


@pytest.mark.parametrize("size", [(900, 1), (1, 900), (60, 3), (3, 60), (900, 900), (1e38, 1e38)])
def test_a_window_may_be_wider_or_taller_than_the_table(size):
    rng = np.random.default_rng(0)
    a, b = (np.float32(rng.uniform(-300, 300, (count, 2))) for count in (900, 400))
    a_size, b_size = np.full_like(a, 2), np.full_like(b, 2)
    a_size[::30] = size
    for scene in (a, a_size, b, b_size), (a, a_size):
        assert_same_pairs(core.box_pairs(*scene), brute_force.box_pairs(*scene))


@pytest.mark.parametrize("far", [3e6, 1e9, 1e10, 1e30])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_few_pairs_far_from_the_rest(far, dtype):
    """Out there, cell numbers lose their last digits and then leave the range of int32."""
    rng = np.random.default_rng(0)
    points = rng.uniform(0, 100, (900, 2))
    points[:60] = rng.uniform(0, 4, (60, 2)) + far * rng.choice([-1, 0, 1], (60, 2))
    check_still(dtype(points), np.ones(900, dtype))


def test_rare_larger_circles_that_a_sample_misses():
    points = np.float32(np.random.default_rng(0).uniform(0, 150, (1500, 2)))
    for row in 0, 3:
        radius = np.ones(1500, np.float32)
        radius[row] = 2.9
        check_still(points, radius)


@pytest.mark.parametrize("field", [300, 1e5, 3e6])
def test_float64_grazes_that_float32_cannot_tell_apart(field):
    rng = np.random.default_rng(0)
    first, radius = rng.uniform(-field, field, (600, 2)), rng.uniform(0.5, 2, 600)
    gaps = 2 * radius + rng.choice([-1, 1], 600) * 10 ** rng.uniform(-14, 0, 600)
    angles = np.where(rng.random(600) < 0.5, 0, rng.uniform(0, 2 * np.pi, 600))
    second = first + patterns.polar(gaps, angles)
    check_still(np.r_[first, second], np.r_[radius, radius])
    scene = first, radius, second, radius
    assert_same_pairs(core.circle_pairs(*scene), brute_force.circle_pairs(*scene))


def test_lines_in_every_direction():
    """Some come round the table onto themselves, and the grid is built again."""
    along = np.sort(np.random.default_rng(0).uniform(0, 20_000, 3000))
    apart = np.subtract.outer(along, along)
    along = np.delete(along, np.nonzero(abs(apart - 4) < 0.02)[0])  # Too near to call in float32.
    expected = np.nonzero(np.triu(abs(np.subtract.outer(along, along)) < 4, 1))
    for angle in np.linspace(0, np.pi, 150):
        found = core.circle_pairs(np.float32(patterns.polar(along, angle)), 2, sort=True)
        brute_force.assert_sorted_pairs(found, expected)
