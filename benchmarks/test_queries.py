"""Sorted pairs, `separation`, long paths, and the hardest crowd for `circle_hits`."""

import functools

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns, peers, workloads

GATED_SORTS = ["100k × 10k", "self 100k"]
CROWD = "20,000 circles, 30,000 contacts"
# Each is beams, their length, and the scene of their targets.
BEAMS = {
    "1 beam across 20,000": (1, 2000, lambda rng: workloads.uniform(rng, 20_000, 6_000)),
    "20 beams across 20,000": (20, 2000, lambda rng: workloads.uniform(rng, 20_000, 6_000)),
    "1,000 beams across 20,000": (1000, 2000, lambda rng: workloads.uniform(rng, 20_000, 6_000)),
    "10,000 bolts among 20,000": (10_000, 30, lambda rng: workloads.uniform(rng, 20_000, 6_000)),
    "200 beams in a spiral of 20,000": (200, 2000, lambda rng: patterns.spiral(rng, 20_000)),
    "200 beams in distant groups": (200, 2000, lambda rng: patterns.distant_groups(rng, 20_000)),
}
BEAM_FLOORS = {"20 beams across 20,000": 5}
# Shots that cross 2,000 targets, and how many times SciPy's speed version 0.1.0 had with them.
SHOTS = {"200 shots upward": (200, 62), "2,000 shots upward": (2000, 330)}


def gated(names, some):
    return [pytest.param(name, marks=[pytest.mark.gate] * (name in some)) for name in names]


@pytest.mark.parametrize("contender", ["Arcade GL", "unsorted", "sorted in NumPy"])
@pytest.mark.parametrize("workload", gated(workloads.WORKLOADS, GATED_SORTS))
def test_sort(measure, workload, contender):
    frames = workloads.frames_of(workload)
    cell = {"table": "sort", "workload": workload, "contender": contender, "frames": frames}
    if contender == "unsorted":
        floor = 1 / 3 if workload in GATED_SORTS else None
        measure(core.circle_pairs, limit=1.5, floor=floor, **cell)
    elif contender == "sorted in NumPy":
        measure(peers.numpy_sorted, **cell)
    else:
        found = core.circle_pairs(*frames[0], sort=True)
        np.testing.assert_array_equal(found, peers.numpy_sorted(*frames[0]))
        measure(lambda *frame: core.circle_pairs(*frame, sort=True), **cell)


@pytest.mark.gate
@pytest.mark.parametrize("contender", ["Arcade GL", "circle_pairs", "its pairs summed in NumPy"])
def test_separation(measure, contender):
    rng = np.random.default_rng(1)
    scenes = (workloads.alone(rng, 20_000) for _ in range(16))
    frames = [(points, radius * np.float32(1.23)) for points, radius in scenes]
    cell = {"table": "separation", "workload": CROWD, "contender": contender, "frames": frames}
    if contender == "circle_pairs":
        assert len(core.circle_pairs(*frames[0])[0]) == pytest.approx(30_000, rel=0.02)
        measure(core.circle_pairs, limit=2, floor=1 / 4, **cell)
    elif contender == "Arcade GL":
        expected = peers.numpy_separation(*frames[0])
        np.testing.assert_allclose(core.separation(*frames[0]), expected, atol=1e-5)
        measure(core.separation, **cell)
    else:
        measure(peers.numpy_separation, **cell)


@functools.lru_cache(maxsize=1)
def beam_frames(name):
    rng, (count, length, scene) = np.random.default_rng(1), BEAMS[name]

    def frame():
        targets = scene(rng)[:2]
        start, radius = workloads.circles(rng.choice(targets[0], count), 3)
        end = start + np.float32(patterns.polar(length, rng.uniform(0, 2 * np.pi, count)))
        return start, end, radius, *targets

    return [frame() for _ in range(4)]


@pytest.mark.parametrize("ours", [True, False], ids=["core", "scipy"])
@pytest.mark.parametrize("name", gated(BEAMS, BEAM_FLOORS))
def test_capsules(measure, name, ours):
    frames = beam_frames(name)
    cell = {"table": "capsules", "workload": name, "frames": frames}
    if ours:
        measure(core.capsule_pairs, **cell)
    else:
        peer = peers.scipy_capsules(*frames[0])
        peers.assert_same_pairs(peer(*frames[0]), core.capsule_pairs(*frames[0]))
        measure(peer, contender="SciPy", target=4, floor=BEAM_FLOORS.get(name), **cell)


def shots_frame(rng, count):
    shots = workloads.circles(np.c_[rng.uniform(0, 1920, count), np.full(count, 1080)], 2)
    moves = np.tile(np.float32([0, -1080]), (count, 1))
    targets = workloads.circles(rng.random((2000, 2)) * (1920, 1080), 8)
    return shots[0], moves, shots[1], targets[0], np.zeros_like(targets[0]), targets[1]


@pytest.mark.parametrize("ours", [True, False], ids=["core", "scipy"])
@pytest.mark.parametrize("name", gated(SHOTS, ["200 shots upward"]))
def test_long_shots(measure, name, ours):
    rng, (count, target) = np.random.default_rng(1), SHOTS[name]
    frames = [shots_frame(rng, count) for _ in range(4)]
    cell = {"table": "long-shots", "workload": name, "frames": frames}
    if ours:
        measure(core.swept_pairs, **cell)
    else:
        peer = peers.scipy_swept(*frames[0])
        peers.assert_same_pairs(peer(*frames[0]), core.swept_pairs(*frames[0])[:2])
        floor = 45 if name == "200 shots upward" else None
        measure(peer, contender="SciPy", target=target, floor=floor, **cell)


@pytest.mark.gate
@pytest.mark.parametrize("count", [40_000, 10_000])
def test_stack_in_ring(measure, count):
    """With four times the circles, linear time is 4 times as long, and quadratic 16."""
    frame = patterns.stack_in_ring(np.random.default_rng(1), count)
    overlapping = core.circle_pairs(frame[0][:1], frame[1][:1], *frame[2:], sort=True)[1]
    expected = np.arange(len(overlapping)), overlapping
    np.testing.assert_array_equal(core.circle_hits(*frame), expected)
    cell = {"table": "crowd-hits", "workload": "40,000 at one point, in a ring of 40,000"}
    if count == 10_000:
        cell |= {"contender": "a quarter as many", "limit": 6, "floor": 1 / 12}
    measure(core.circle_hits, frames=[frame], **cell)
