import math
from decimal import Decimal, localcontext
from functools import cache

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from arcade_gl import core

DIGITS = 400  # enough to reduce the largest float64


@cache
def full_turn():
    """By the Gauss-Legendre iteration."""
    a, b, t = Decimal(1), Decimal("0.5").sqrt(), Decimal("0.25")
    for step in range(10):
        a, b, t = (a + b) / 2, (a * b).sqrt(), t - 2**step * ((a - b) / 2) ** 2
    return (a + b) ** 2 / (2 * t)


def errors_in_ulps(angle):
    with localcontext(prec=DIGITS) as context:
        x = Decimal(angle) % full_turn()
        context.prec = 70
        sums, term = [Decimal(0)] * 4, Decimal(1)
        for power in range(90):
            sums[power % 4] += term
            term *= x / (power + 1)
        exact = {core.cos: sums[0] - sums[2], core.sin: sums[1] - sums[3]}
        return [
            abs(Decimal(function(angle)) - value) / Decimal(math.ulp(float(value)))
            for function, value in exact.items()
        ]


@given(st.floats(allow_nan=False, allow_infinity=False))
@example(6381956970095103 * 2.0**797)  # the float64 that is nearest to a multiple of pi/2
@example(2.0**20)
@example(math.nextafter(2.0**20, 0))
def test_any_finite_angle_is_right_to_an_ulp(angle):
    assert max(errors_in_ulps(angle)) < 1


def test_every_magnitude_and_the_zeros_are_right_to_an_ulp():
    rng = np.random.default_rng(0)
    angles = [
        *rng.uniform(-7, 7, 500),
        *np.ldexp(rng.uniform(1, 2, 1054), np.arange(-30, 1024)),
        *(rng.integers(1, 10**6, 300) * math.pi / 2),
    ]
    assert max(max(errors_in_ulps(float(angle))) for angle in angles) < 1


def test_arrays_keep_their_shape_and_match_numbers():
    angles = np.linspace(-9, 9, 24, dtype=np.float32).reshape(2, 3, 4).T
    for function in core.sin, core.cos:
        values = function(angles)
        assert (values.shape, values.dtype) == (angles.shape, np.float64)
        assert values.ravel().tolist() == [function(angle) for angle in angles.ravel()]
        assert type(function(1)) is float
        assert function(np.empty((3, 0))).shape == (3, 0)


def test_the_input_is_unchanged():
    angles = np.ones(20_000)
    assert (core.sin(angles) == core.sin(1.0)).all()
    assert (angles == 1).all()


@pytest.mark.parametrize(
    ("angle", "message"),
    [
        (math.inf, "angle must be finite, not inf"),
        ([[0, 1], [2, math.nan]], "row 1 has nan"),
        ("1", "angle must hold real numbers"),
    ],
)
def test_bad_angles_are_refused(angle, message):
    with pytest.raises(ValueError, match=message):
        core.cos(angle)


def exact_atan2(y, x):
    """Halves the angle until its tangent is small, and sums the series."""
    with localcontext(prec=DIGITS):
        if x < 0:
            return (full_turn() / 2).copy_sign(Decimal(y)) - exact_atan2(y, -x)
    with localcontext(prec=50):
        y, x = Decimal(y), Decimal(x)
        for _ in range(8):
            x += (x * x + y * y).sqrt()
        return 256 * sum((-1) ** k * (y / x) ** (2 * k + 1) / (2 * k + 1) for k in range(10))


def test_atan2_is_right_to_two_ulps():
    rng = np.random.default_rng(0)
    edges = np.c_[np.arange(1, 17) / 16, np.ones(16)]
    wide = np.ldexp(rng.normal(size=(200, 2)), rng.integers(-1060, 1020, (200, 2)))
    for y, x in [*rng.normal(size=(1500, 2)), *edges, *np.nextafter(edges, 0), *wide]:
        exact = exact_atan2(y, x)
        assert abs(Decimal(core.atan2(y, x)) - exact) < 2 * Decimal(math.ulp(float(exact)))


def test_atan2_is_exact_on_axes_and_diagonals():
    numbers = [0.0, -0.0, 3.0, -3.0]
    for y in numbers:
        for x in numbers:
            assert core.atan2(y, x).hex() == math.atan2(y, x).hex()


def test_atan2_broadcasts_and_refuses_like_the_rest():
    y, x = np.float32([[1], [-2]]), [1, 0, -5]
    assert core.atan2(y, x).tolist() == [[core.atan2(a, b) for b in x] for a in (1, -2)]
    assert type(core.atan2(1, 2)) is float and core.atan2([], 1).shape == (0,)
    with pytest.raises(ValueError, match="x must be finite, but row 1 has inf"):
        core.atan2(1, [0, math.inf])
    with pytest.raises(ValueError, match=r"y and x must broadcast together, not be \(2,\) and"):
        core.atan2([1, 2], x)
