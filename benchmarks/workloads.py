"""The scenes that the collision benchmarks time: `(a, a_radius[, b, b_radius])` in float32."""

import functools

import numpy as np

SMALL, LARGE = 2, 8


def circles(points, radius):
    points = np.ascontiguousarray(points, np.float32)
    return points, np.broadcast_to(radius, len(points)).astype(np.float32)


def side_for(targets):
    """The side of a square in which a small circle hits half a large one on average."""
    return np.sqrt(200 * np.pi * targets)


def uniform(rng, shots, targets):
    side = side_for(targets)
    return (
        *circles(rng.uniform(0, side, (shots, 2)), SMALL),
        *circles(rng.uniform(0, side, (targets, 2)), LARGE),
    )


def alone(rng, count):
    return circles(rng.uniform(0, np.sqrt(8 * np.pi * count), (count, 2)), SMALL)


def clustered(rng):
    side = side_for(10_000)
    centres = rng.uniform(0, side, (10, 2))
    a, b = (rng.normal(rng.choice(centres, n), side / 30) for n in (100_000, 10_000))
    return *circles(a, SMALL), *circles(b, LARGE)


def mixed(rng):
    a, a_radius, b, b_radius = uniform(rng, 100_000, 10_000)
    same_rows = np.random.default_rng(0)  # A circle keeps its size from frame to frame.
    for radius in a_radius, b_radius:
        radius[same_rows.choice(len(radius), len(radius) // 100, replace=False)] *= 20
    return a, a_radius, b, b_radius


WORKLOADS = {
    "20 × 16": lambda rng: uniform(rng, 20, 16),
    "10k × 1k": lambda rng: uniform(rng, 10_000, 1_000),
    "100k × 10k": lambda rng: uniform(rng, 100_000, 10_000),
    "1M × 100k": lambda rng: uniform(rng, 1_000_000, 100_000),
    "self 100k": lambda rng: alone(rng, 100_000),
    "self 1M": lambda rng: alone(rng, 1_000_000),
    "clustered": clustered,
    "mixed": mixed,
}


@functools.lru_cache(maxsize=2)
def frames_of(name):
    """Random frames of a workload: enough of them that a branch predictor can't learn them."""
    rng = np.random.default_rng(1)
    first = WORKLOADS[name](rng)
    count = np.clip(400_000 // len(first[0]), 2, 500)
    return [first, *(WORKLOADS[name](rng) for _ in range(count - 1))]
