"""`nearest` against SciPy and nanoflann. All build their index in every call."""

import functools

import numpy as np
import pytest
from scipy.spatial import cKDTree

from arcade_gl import core


def even(rng, count):
    return rng.uniform(0, 1000, (count, 2))


def ring(rng, count):
    angle = rng.uniform(0, 2 * np.pi, count)
    return 500 + 400 * np.c_[np.cos(angle), np.sin(angle)]


def diagonal(rng, count):
    return rng.uniform(0, 1000, (count, 1)) * (1, 1)


def islands(rng, count):
    return rng.normal(rng.choice(even(np.random.default_rng(0), 40) * 100, count), 20)


def halo(rng, count):
    return even(rng, count) * np.where(rng.random((count, 1)) < 0.05, 1000, 1)


def swarm(rng, count):
    return rng.normal(500, 30, (count, 2))


def scene(queries, targets=None, shape=even, target_shape=None, k=1, dtype=np.float32):
    def frame(rng):
        b = (target_shape or shape)(rng, targets).astype(dtype) if targets else None
        return shape(rng, queries).astype(dtype), b, k

    return frame


SIZES = {
    "80 × 20,000": scene(80, 20_000),
    "10k × 1k": scene(10_000, 1_000),
    "100k × 200": scene(100_000, 200),
    "100k × 10k": scene(100_000, 10_000),
}
SCENES = SIZES | {
    "one point × 20,000": scene(1, 20_000),
    "self 20k": scene(20_000),
    "self 20k, k = 8": scene(20_000, k=8),
    "self 20k, k = 50": scene(20_000, k=50),
    "20k × 2k, float64": scene(20_000, 2_000, dtype=np.float64),
    "20k × 2k on a ring": scene(20_000, 2_000, ring),
    "20k × 2k on a diagonal": scene(20_000, 2_000, diagonal),
    "20k × 2k in 40 islands": scene(20_000, 2_000, islands),
    "20k × 2k with a far halo": scene(20_000, 2_000, halo),
    "20k all round a swarm of 2k": scene(20_000, 2_000, even, swarm),
    "20k all over a ring of 2k": scene(20_000, 2_000, even, ring),
}
FLOORS = {
    "80 × 20,000": 7,
    "10k × 1k": 7,
    "self 20k, k = 8": 2.2,
    "self 20k, k = 50": 2,
    "20k × 2k in 40 islands": 5,
}


@functools.lru_cache(maxsize=1)
def frames_of(name):
    rng = np.random.default_rng(1)
    return [SCENES[name](rng) for _ in range(3 if "100k" in name else 8)]


def with_scipy(a, b, k):
    """Large leaves suit few queries. Among themselves, each point first finds itself."""
    targets = a if b is None else b
    leaves = 128 if 20 * len(a) < len(targets) else 16
    tree = cKDTree(targets, leaves, balanced_tree=False, compact_nodes=False)
    return tree.query(a, range(2, k + 2) if b is None else k)[0]


@pytest.mark.parametrize("ours", [True, False], ids=["core", "scipy"])
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.gate] * (name in FLOORS)) for name in SCENES]
)
def test_nearest(measure, name, ours):
    frames = frames_of(name)
    cell = {"table": "nearest", "workload": name, "frames": frames}
    if ours:
        np.testing.assert_allclose(
            core.nearest(*frames[0])[2], with_scipy(*frames[0]).ravel(), 1e-6
        )
        measure(core.nearest, **cell)
    else:
        aims = {"target": 12 if name in SIZES else None, "floor": FLOORS.get(name)}
        if name == "100k × 10k":
            aims["headline"] = "Find the nearest of 10,000 targets for 100,000 bullets"
        measure(with_scipy, contender="SciPy", **aims, **cell)


@pytest.mark.parametrize(("name", "target"), [("self 20k, k = 8", 3), ("self 20k, k = 50", 1.5)])
def test_nanoflann(measure, name, target):
    napf = pytest.importorskip("napf")

    def squared_distances(a, b, k):
        return napf.KDT(a, leaf_size=16, nthread=1).knn_search(a, k + 1, nthread=1)[0]

    frames = frames_of(name)
    found = np.sqrt(squared_distances(*frames[0])[:, 1:])
    np.testing.assert_allclose(found.ravel(), core.nearest(*frames[0])[2], 1e-6)
    cell = {"table": "nearest", "workload": name, "contender": "nanoflann", "frames": frames}
    measure(squared_distances, target=target, **cell)
