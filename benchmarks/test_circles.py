"""`circle_pairs` against its peers, on two threads, and against `circle_hits`."""

import os
import time

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import peers
from benchmarks.workloads import WORKLOADS, frames_of

SCIPY_TARGETS = dict(zip(WORKLOADS, [8, 15, 20, 20, 15, 10, 11, 12], strict=True))
NUMBA_TARGETS = dict.fromkeys(["10k × 1k", "100k × 10k", "self 100k"], 2)
SCIPY_FLOORS = {"20 × 16": 10, "100k × 10k": 11, "self 100k": 7, "clustered": 4.5, "mixed": 7}
SHORT = ["20 × 16", "10k × 1k", "100k × 10k"]

# Each peer, with the workloads that it finishes in a few seconds.
PEERS = {
    "Arcade GL": (lambda *scene: core.circle_pairs, WORKLOADS),
    "SciPy": (peers.scipy_tree, WORKLOADS),
    "Numba grid": (peers.numba_grid, WORKLOADS),
    "NumPy": (peers.numpy_broadcast, [*SHORT, "clustered", "mixed"]),
    "pymunk": (peers.pymunk_space, [*SHORT, "self 100k", "mixed"]),
    "pygame-ce": (peers.pygame_circles, SHORT),
    "Arcade": (peers.arcade_sprites, SHORT),
}


def cases():
    """In the order of the workloads, so that the two sides of a ratio are timed close together."""
    for workload in WORKLOADS:
        for contender, (_, workloads) in PEERS.items():
            gated = workload in SCIPY_FLOORS and contender in ("Arcade GL", "SciPy")
            if workload in workloads:
                yield pytest.param(workload, contender, marks=[pytest.mark.gate] * gated)


@pytest.mark.parametrize(("workload", "contender"), list(cases()))
def test_circle_pairs(measure, workload, contender):
    frames = frames_of(workload)
    pairs = PEERS[contender][0](*frames[0])
    reference = peers.scipy_tree(*frames[0]) if contender == "Arcade GL" else core.circle_pairs
    peers.assert_same_pairs(pairs(*frames[-1]), reference(*frames[-1]))
    ratios = {
        "SciPy": {"target": SCIPY_TARGETS[workload], "floor": SCIPY_FLOORS.get(workload)},
        "Numba grid": {"target": NUMBA_TARGETS.get(workload)},
    }.get(contender, {})
    if (workload, contender) == ("100k × 10k", "SciPy"):
        ratios["headline"] = "Collide 100,000 bullets with 10,000 targets"
    measure(pairs, frames=frames, table="circles", workload=workload, contender=contender, **ratios)


@pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")
@pytest.mark.parametrize("threads", [2, 1])
@pytest.mark.parametrize("workload", ["10k × 1k", "100k × 10k", "1M × 100k", "self 1M"])
def test_second_thread(measure, workload, threads):
    frames = frames_of(workload)
    expected = core.circle_pairs(*frames[0])
    core.set_threads(threads)
    np.testing.assert_array_equal(core.circle_pairs(*frames[0]), expected)
    # A scheduler can take a second to move a new helper off its parent's core.
    settled = time.monotonic() + 2
    while threads > 1 and time.monotonic() < settled:
        core.circle_pairs(*frames[0])
    one = {"contender": "one thread", "target": 1.6 if "1M" in workload else None}
    cell = {"table": "threads", "workload": workload} | (one if threads == 1 else {})
    measure(core.circle_pairs, frames=frames, **cell)


@pytest.mark.parametrize("query", [core.circle_hits, core.circle_pairs])
@pytest.mark.parametrize("workload", [*SHORT, "1M × 100k"])
def test_circle_hits(measure, workload, query):
    frames = frames_of(workload)
    cell = {"table": "hits", "workload": workload}
    if query is core.circle_hits:
        expected = peers.one_to_one(*core.circle_pairs(*frames[0]))
        np.testing.assert_array_equal(query(*frames[0]), expected)
    else:
        cell |= {"contender": "circle_pairs", "target": 1 / 2}
    measure(query, frames=frames, **cell)
