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
FLOORS = {"slanted stream, self": 1, "distant groups": 1, "outlier at 1e12": 11}

both_sides = pytest.mark.parametrize("ours", [True, False], ids=["core", "scipy"])


@functools.lru_cache(maxsize=1)
def frames_of(name):
    rng = np.random.default_rng(1)
    return [(patterns.PATTERNS | LONG_MOVES)[name](rng, COUNT) for _ in range(2)]


@pytest.fixture
def compare(measure, ours):
    def run(table, name, query, frames, peer, peer_frames, floor=None):
        cell = {"table": table, "workload": name}
        if ours:
            measure(query, frames=frames, **cell)
        else:
            peers.assert_same_pairs(peer(*peer_frames[0])[:2], query(*frames[0])[:2])
            measure(peer, frames=peer_frames, contender="SciPy", target=1, floor=floor, **cell)

    return run


@both_sides
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.gate] * (name in FLOORS)) for name in patterns.PATTERNS],
)
def test_circles(compare, name):
    frames = frames_of(name)
    peer, floor = peers.scipy_tree(*frames[0]), FLOORS.get(name)
    compare("patterns", name, core.circle_pairs, frames, peer, frames, floor)


@both_sides
@pytest.mark.parametrize("name", TWO_SETS)
def test_hits(measure, ours, name):
    """SciPy is timed on the pairs alone, as it has no way to match them."""
    frames = frames_of(name)
    cell = {"table": "pattern-hits", "workload": name, "frames": frames}
    if ours:
        expected = peers.one_to_one(*core.circle_pairs(*frames[0]))
        np.testing.assert_array_equal(core.circle_hits(*frames[0]), expected)
        measure(core.circle_hits, **cell)
    else:
        measure(peers.scipy_tree(*frames[0]), contender="SciPy", target=1, **cell)


@both_sides
@pytest.mark.parametrize("name", patterns.PATTERNS)
def test_boxes(compare, name):
    """In float64, where a box's corners are exact, so that SciPy finds the same pairs."""
    frames = [[column.astype(float) for column in frame] for frame in frames_of(name)]
    boxes = [patterns.as_boxes(*frame) for frame in frames]
    compare(
        "pattern-boxes",
        name,
        core.box_pairs,
        boxes,
        peers.scipy_tree(*frames[0], norm=np.inf),
        frames,
    )


@both_sides
@pytest.mark.parametrize("name", [*MOVING, *LONG_MOVES])
def test_swept(compare, name):
    frames, rng = frames_of(name), np.random.default_rng(1)
    if name not in LONG_MOVES:
        frames = [patterns.as_movers(rng, *frame) for frame in frames]
    compare("pattern-swept", name, core.swept_pairs, frames, peers.scipy_swept(*frames[0]), frames)
