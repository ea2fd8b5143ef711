import copy
import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core


def splitmix64(seed):
    for step in itertools.count(1):
        z = (seed + step * 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def test_the_sequence_is_the_published_one():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(itertools.islice(splitmix64(1234567), 3)) == published
    drawn = core.Rng(1234567).integers(-(2**63), 2**63 - 1, 3)
    assert [number + 2**63 for number in drawn.tolist()] == published


@given(st.integers(-(2**200), 2**200), st.floats(-1e6, 1e6), st.floats(1, 1e6))
def test_uniform_takes_the_top_53_bits(seed, low, span):
    high = low + span
    draws = itertools.islice(splitmix64(seed), 9)
    rng = core.Rng(seed)
    found = [rng.uniform(low, high), *rng.uniform(low, high, 7), rng.uniform(low, high)]
    assert found == [low + (high - low) * ((draw >> 11) / 2**53) for draw in draws]


@given(st.integers(0, 2**64), st.integers(-(2**63), 0), st.integers(1, 2**63 - 1))
def test_integers_reject_the_draws_that_would_bias_them(seed, low, high):
    span = high - low
    fair = (low + draw % span for draw in splitmix64(seed) if draw >= 2**64 % span)
    rng = core.Rng(seed)
    found = [rng.integers(low, high), *rng.integers(low, high, 20).tolist()]
    assert found == list(itertools.islice(fair, 21))


def test_uniform_never_reaches_high():
    assert set(core.Rng(1).uniform(1.0, math.nextafter(1.0, 2.0), 100)) == {1.0}
    assert core.Rng(1).uniform(3, 3) == 3


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda rng: core.Rng(rng.state)])
def test_a_sequence_can_be_resumed(twin):
    rng = core.Rng(np.int32(5))
    rng.uniform(n=50_000)
    assert twin(rng).uniform() == rng.uniform()


@pytest.mark.parametrize(
    ("method", "arguments", "error", "message"),
    [
        ("uniform", (2, 1), ValueError, "high must be at least 2"),
        ("uniform", (math.nan, 1), ValueError, "low must be finite"),
        ("uniform", (0, [1, 2]), ValueError, "high must be one number"),
        ("uniform", (0, 1, -1), ValueError, "n must be from 0"),
        ("uniform", (0, 1, 10**12), ValueError, "n must be from 0 to 100,000,000"),
        ("integers", (3, 3), ValueError, "high must be from 4"),
        ("integers", (0, 2**64), ValueError, "high must be from 1"),
        ("integers", (0.5, 3), TypeError, "low must be an integer"),
    ],
)
def test_a_bad_call_draws_nothing(method, arguments, error, message):
    rng = core.Rng(7)
    with pytest.raises(error, match=message):
        getattr(rng, method)(*arguments)
    assert rng.state == 7


@pytest.mark.parametrize("seed", [1.5, "1", None])
def test_a_seed_is_an_integer(seed):
    with pytest.raises(TypeError, match="seed must be an integer"):
        core.Rng(seed)
