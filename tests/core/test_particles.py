import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from arcade_gl import core


def thrown(count=20_000, origin=(0, 0, 0), seed=0, **options):
    sparks = core.Particles(count, seed)
    sparks.burst(origin, count, **options)
    return sparks.buffer


def as_set(rows):
    return sorted(row.tobytes() for row in rows)


@given(st.lists(st.integers(0, 40), max_size=12), st.floats(0, 1), st.floats(-1, 1))
def test_steps_match_numpy_to_the_bit(simd_path, bursts, drag, fall):
    sparks = core.Particles(100, drag=drag, gravity=(0.25, fall, 0))
    for count in bursts:
        # This colour and size, read as a float, are a signalling NaN.
        sparks.burst((1, 2, 3), count, life=(1, 6), color=(1, 1, 0.6), size=2 ** (31 / 16))
        rows = sparks.buffer.copy()
        rows[:, 4:7] = rows[:, 4:7] * np.float32(1 - drag) + np.float32([0.25, fall, 0])
        rows[:, :3] += rows[:, 4:7]
        rows[:, 3] -= 1
        sparks.step()
        assert as_set(sparks.buffer) == as_set(rows[rows[:, 3] > 0])


@pytest.mark.parametrize("plane", [None, "xy", "xz", "yz"])
def test_every_path_gives_the_same_sparks_in_the_same_order(simd_path, plane):
    def play():
        sparks = core.Particles(500, 3, gravity=(0, -0.1, 0))
        for count in range(30):
            sparks.burst([(0, 1, 2), (3, 4, 5)], count, life=(1, 20), plane=plane, drift=(1, 2, 3))
            sparks.step()
        return sparks.buffer.tobytes()

    found = play()
    core._use_simd("portable")
    assert found == play()


def test_sparks_fill_the_sphere_and_their_ranges_evenly(simd_path):
    rows = thrown(speed=(2, 3), life=(10, 13)).astype(float)
    speed = np.linalg.norm(rows[:, 4:7], axis=1)
    shares = [speed - 2, *((rows[:, 4:7].T / speed + 1) / 2)]
    assert min(stats.kstest(share, "uniform").pvalue for share in shares) > 0.001
    assert 2 - 1e-5 < speed.min() < speed.max() < 3 + 1e-5
    lives, counts = np.unique(rows[:, 3], return_counts=True)
    assert lives.tolist() == [10, 11, 12, 13]
    assert stats.chisquare(counts).pvalue > 0.001
    assert abs(np.corrcoef([*shares, rows[:, 3]]) - np.eye(5)).max() < 0.03


@pytest.mark.parametrize(
    ("origin", "plane", "flat"),
    [((0, 0, 0), "yz", 0), ((0, 0), "xz", 1), ((0, 0, 0), "xy", 2), ((0, 0), None, 2)],
)
def test_a_plane_is_filled_evenly(origin, plane, flat):
    velocity = thrown(origin=origin, plane=plane, speed=(1, 1))[:, 4:7]
    across, along = np.delete(velocity, flat, axis=1).T
    assert not velocity[:, flat].any()
    np.testing.assert_allclose(np.hypot(across, along), 1, atol=1e-5)
    assert stats.kstest(np.arctan2(across, along) / math.tau + 0.5, "uniform").pvalue > 0.001


def test_each_origin_has_its_own_place_and_colour(simd_path):
    sparks = core.Particles(99)
    colors = [(1, 0.5, 0), (-1, 0, 9)]
    sparks.burst(np.int8([(1, 2), (3, 4)]), 9, (0, 0), color=colors, size=2, drift=(5, 6, 7))
    assert sparks.positions.tolist() == [[1, 2, 0]] * 9 + [[3, 4, 0]] * 9
    assert sparks.buffer[:, 4:7].tolist() == [[5, 6, 7]] * 18
    looks = sparks.buffer.view(np.uint8)[:, 28:].tolist()
    assert looks == [[255, 128, 0, 112]] * 9 + [[0, 0, 255, 112]] * 9


def test_every_size_takes_the_nearest_code():
    for code in range(-3, 260):
        for off in -0.49, 0.49:
            look = thrown(1, size=2 ** ((code + off - 96) / 16)).view(np.uint8)
            assert look[0, 31] == np.clip(code, 0, 255)


def test_the_seed_decides_the_sparks():
    assert as_set(thrown(9, seed=1)) == as_set(thrown(9, seed=1)) != as_set(thrown(9, seed=2))


def test_a_full_system_drops_and_counts_new_sparks():
    sparks = core.Particles(10)
    sparks.burst([(1, 1), (2, 2), (3, 3)], 6)
    sparks.burst((4, 4), 10**10)
    sparks.burst([], 5)
    assert sparks.positions[:, 0].tolist() == [1] * 6 + [2] * 4
    assert sparks.dropped == 8 + 10**10
    sparks.clear()
    assert (len(sparks), sparks.capacity, sparks.buffer.shape) == (0, 10, (0, 8))


def test_the_views_are_live(simd_path):
    sparks = core.Particles(5)
    sparks.burst((0, 0), 5, speed=(0, 0))
    sparks.positions[:, 0] = range(5)
    sparks.buffer[:4, 3] = math.nan, -math.nan, -5, 0
    sparks.step()
    assert sparks.positions.tolist() == [[4, 0, 0]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"origins": [(0, 0), (0, math.nan)]}, "origins must be finite, but row 1"),
        ({"origins": (0, 0, 0, 0)}, "origins must have shape"),
        ({"origins": 1}, "origins must have shape"),
        ({"count": -1}, "count must be from 0"),
        ({"speed": (2, 1)}, r"speed must be \(least, most\)"),
        ({"speed": 1}, "speed must be 2 numbers"),
        ({"life": (0, 5)}, "life must be at least 1"),
        ({"life": (1, 10**6)}, "life must be at most 65536"),
        ({"color": [(1, 1, 1)] * 2}, "color must have one value or 1"),
        ({"color": (1, math.nan, 1)}, "color must be finite"),
        ({"size": -1}, "size must be at least 0"),
        ({"plane": "zx"}, "plane must be 'xy', 'xz', 'yz' or None"),
        ({"drift": (1, 2, 3, 4)}, "drift must be 3 numbers"),
    ],
)
def test_a_bad_burst_is_named_and_changes_nothing(options, message):
    sparks = core.Particles(9)
    with pytest.raises(ValueError, match=message):
        sparks.burst(**{"origins": (0, 0, 0), "count": 20} | options)
    sparks.burst((0, 0, 0), 9)
    assert (as_set(sparks.buffer), sparks.dropped) == (as_set(thrown(9)), 0)


@pytest.mark.parametrize(
    "options", [{"capacity": 10**12}, {"drag": 1.5}, {"gravity": (0, math.inf, 0)}]
)
def test_a_bad_system_is_refused(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be"):
        core.Particles(**{"capacity": 1} | options)


def test_gravity_and_drift_may_be_flat():
    sparks = core.Particles(1, drag=0, gravity=(0, 2))
    sparks.burst((0, 0), 1, speed=(0, 0), drift=(1, 0))
    sparks.step()
    assert sparks.buffer[0, 4:7].tolist() == [1, 2, 0]
