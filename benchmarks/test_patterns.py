"""No cliffs: every query on scenes that are far from uniform, against SciPy."""

import functools

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns, peers

COUNT = 100_000
TWO_SETS = [name for name in patterns.PATTERNS if not name.endswith("self")]
MOVING = [name for name in TWO_SETS if "crowds" not in name]  # Moving, those would all meet.
LONG_MOVES = {"long beams": patterns.beams, "fast convoy": patterns.convoy}
# The gate's rows. Each floor is about a third of the usual ratio.
FLOORS = {
    ("patterns", "diagonal, self"): 5.5,
    ("patterns", "far halo, self"): 5.5,
    ("patterns", "distant groups"): 8,
    ("patterns", "outlier at 1e12"): 10,
    ("patterns", "crowds that just miss"): 4,
    ("pattern-boxes", "rings"): 6,
    ("pattern-swept", "spiral"): 4,
    ("pattern-swept", "long beams"): 20,
}

both_sides = pytest.mark.parametrize("ours", [True, False], ids=["core", "scipy"])


def rows(table, names):
    marked = [pytest.param(x, marks=[pytest.mark.gate] * ((table, x) in FLOORS)) for x in names]
    return pytest.mark.parametrize("name", marked)


@functools.lru_cache(maxsize=1)
def frames_of(name):
    rng = np.random.default_rng(1)
    return [(patterns.PATTERNS | LONG_MOVES)[name](rng, COUNT) for _ in range(2)]


@pytest.fixture
def compare(measure, name, ours):
    def run(table, target, query, frames, peer, peer_frames):
        cell = {"table": table, "workload": name}
        if ours:
            measure(query, frames=frames, **cell)
        else:
            peers.assert_same_pairs(peer(*peer_frames[0])[:2], query(*frames[0])[:2])
            aims = {"target": target, "floor": FLOORS.get((table, name))}
            measure(peer, frames=peer_frames, contender="SciPy", **aims, **cell)

    return run


@both_sides
@rows("patterns", patterns.PATTERNS)
def test_circles(compare, name):
    frames, target = frames_of(name), 12 if name in patterns.FIGURES else 7
    compare("patterns", target, core.circle_pairs, frames, peers.scipy_tree(*frames[0]), frames)


@pytest.mark.parametrize("name", patterns.FIGURES)
def test_hashed_grid(measure, name):
    frames = frames_of(name)
    peer = peers.numba_hashed_grid(*frames[0])
    peers.assert_same_pairs(peer(*frames[0]), core.circle_pairs(*frames[0]))
    cell = {"table": "patterns", "workload": name, "contender": "hashed Numba grid"}
    measure(peer, frames=frames, target=1, **cell)


@both_sides
@rows("pattern-hits", TWO_SETS)
def test_hits(measure, ours, name):
    """SciPy is timed on the pairs alone, as it has no way to match them."""
    frames = frames_of(name)
    cell = {"table": "pattern-hits", "workload": name, "frames": frames}
    if ours:
        expected = peers.one_to_one(*core.circle_pairs(*frames[0]))
        np.testing.assert_array_equal(core.circle_hits(*frames[0]), expected)
        measure(core.circle_hits, **cell)
    else:
        measure(peers.scipy_tree(*frames[0]), contender="SciPy", target=7, **cell)


@both_sides
@rows("pattern-boxes", patterns.PATTERNS)
def test_boxes(compare, name):
    frames = frames_of(name)
    boxes = [patterns.as_boxes(*frame) for frame in frames]
    peer = peers.scipy_tree(*frames[0], norm=np.inf)
    compare("pattern-boxes", 4, core.box_pairs, boxes, peer, frames)


@pytest.mark.parametrize("name", patterns.PATTERNS)
def test_float64_boxes(measure, name):
    frames = frames_of(name)
    boxes = [patterns.as_boxes(*(column.astype(float) for column in frame)) for frame in frames]
    expected = core.box_pairs(*patterns.as_boxes(*frames[0]))
    peers.assert_same_pairs(core.box_pairs(*boxes[0]), expected)
    cell = {"table": "pattern-boxes", "workload": name, "contender": "in float64"}
    measure(core.box_pairs, frames=boxes, **cell)


@both_sides
@rows("pattern-swept", [*MOVING, *LONG_MOVES])
def test_swept(compare, name):
    frames, rng = frames_of(name), np.random.default_rng(1)
    if name not in LONG_MOVES:
        frames = [patterns.as_movers(rng, *frame) for frame in frames]
    compare("pattern-swept", 4, core.swept_pairs, frames, peers.scipy_swept(*frames[0]), frames)
