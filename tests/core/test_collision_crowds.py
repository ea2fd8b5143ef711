"""`circle_hits` where the pairs are too many to list, and Ctrl-C in the longest searches."""

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns
from tests.core import brute_force
from tests.core.test_processes import run_script


def discs_in_rings(count, disc):
    """Each set has a stack, or a small disc, at the middle of a ring of the other's."""
    rng = np.random.default_rng(0)
    angles = rng.uniform(0, 2 * np.pi, (2, count))
    middle = patterns.polar(disc * np.sqrt(rng.random(count)), angles[0])
    ring = patterns.polar(10 + 0.7 * disc, angles[1])
    return np.r_[middle, ring + 100], np.r_[middle + 100, ring]


@pytest.mark.parametrize("touching", [False, True])
def test_a_stack_in_a_ring(touching):
    scene = patterns.stack_in_ring(np.random.default_rng(0), 2500)
    for sets in scene, scene[2:] + scene[:2]:
        expected = brute_force.circle_hits(*sets, touching)
        np.testing.assert_array_equal(core.circle_hits(*sets, touching), expected)


@pytest.mark.parametrize("disc", [0, 1e-3])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_stacks_in_rings_both_ways_round(disc, dtype):
    a, b = (dtype(points) for points in discs_in_rings(1800, disc))
    radius = np.full(len(a), 5, dtype)
    expected = brute_force.circle_hits(a, radius, b, radius)
    np.testing.assert_array_equal(core.circle_hits(a, radius, b, radius), expected)


@pytest.mark.parametrize(
    "call",
    [
        "circle_hits(a, 5, b, 5)",
        "capsule_pairs(middle, middle, 5, ring, 5)",
    ],
)
def test_ctrl_c_ends_a_search_that_would_take_minutes(call):
    """Paths that miss by less than their bounds allow for rounding are tested one by one."""
    run_script(f"""
        from tests.core.test_collision_crowds import discs_in_rings, patterns
        a, b = discs_in_rings(400_000, 1e-3)
        middle = np.zeros((400_000, 2))
        ring = patterns.polar(10 + 1e-13, np.linspace(0, 2 * np.pi, 400_000))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        try:
            core.{call}
        except KeyboardInterrupt:
            assert len(core.circle_hits(points, 1, points, 1)[0]) == len(points)
        else:
            raise SystemExit("the call ran to its end")
    """)
