import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core

PATHS = ["dive", "zigzag", "spiral", "figure_eight"]


def by_the_rules(path, t):
    if path == "dive":
        y = 8 * t if t < 47.5 else 760 - 8 * t
        return 2 * t, y, t >= 47.5 and y < -32
    if path == "zigzag":
        return 50 + 228 - abs(abs(8 * t) % 456 - 228), 4 * t, 4 * t > 480
    if path == "spiral":
        y = 80 * math.sin(0.12 * t) + 1.5 * t
        return 164 + 80 * math.cos(0.12 * t), y, y > 560
    y = 60 * math.sin(0.24 * t) + 1.5 * t
    return 164 + 120 * math.cos(0.12 * t), y, y > 540


@pytest.mark.parametrize(
    ("path", "t", "position"),
    [
        ("dive", 100, (200, -40)),
        ("zigzag", 121, (106, 484)),
        ("spiral", 325, (185.331, 564.604)),
        ("figure_eight", 321, (245.789, 541.349)),
    ],
)
def test_the_first_whole_step_that_is_done(path, t, position):
    times = np.arange(-100, 400)
    xy, done = core.formation(path, times)
    assert times[done.argmax()] == t
    assert xy[done.argmax()] == pytest.approx(position, abs=5e-4)


@given(st.lists(st.tuples(st.integers(0, 3), st.floats(-500, 500)), max_size=30))
def test_mixed_flights_follow_the_rules(flights):
    xy, done = core.formation([path for path, _ in flights], [t for _, t in flights])
    expected = np.reshape([by_the_rules(PATHS[path], t) for path, t in flights], (-1, 3))
    np.testing.assert_allclose(xy, expected[:, :2], atol=1e-9)
    assert done.dtype == bool
    assert done.tolist() == expected[:, 2].tolist()


@pytest.mark.parametrize(
    ("path", "t", "message"),
    [
        ("loop", [1], "path must be one of dive, zigzag, spiral, figure_eight"),
        ([0, 4], [1, 2], "path must be at most 3, but row 1"),
        ([0.5], [1], "path must be a whole number"),
        ([0, 1], [1, 2, 3], "path must have one value or 3"),
        ("dive", [0, math.nan], "t must be finite, but row 1"),
        ("zigzag", [1e300], "t must be at most"),
        ("dive", [[1, 2]], "t must be a number or have shape"),
    ],
)
def test_bad_arguments_are_named(path, t, message):
    with pytest.raises(ValueError, match=message):
        core.formation(path, t)
