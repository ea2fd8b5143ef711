"""Scenes that are far from uniform, each of which defeats some simple index.

A pattern takes a generator and a count, and gives `(a, a_radius[, b, b_radius])`.
"""

import numpy as np

from benchmarks.workloads import SMALL, alone, circles, side_for, uniform


def polar(distance, angle):
    return np.column_stack([distance * np.cos(angle), distance * np.sin(angle)])


def with_targets(rng, points, radius):
    """Shots at `points`, and a tenth as many targets scattered a little about them."""
    points = rng.permutation(points)
    targets = points[: len(points) // 10]
    return *circles(points, radius), *circles(rng.normal(targets, 4 * radius), 2 * radius)


def rings(rng, n):
    ring = rng.integers(1, 4, n)
    return with_targets(rng, polar(ring * n / 4, rng.uniform(0, 2 * np.pi, n)), 2)


def spiral(rng, n):
    """Dense at its heart and sparse at its rim."""
    along = np.arange(n) / n
    return with_targets(rng, polar(n / 8 * along**1.5, 40 * np.pi * along), 1)


def stream(direction):
    return lambda rng, n: with_targets(rng, np.outer(rng.uniform(0, 4 * n, n), direction), 1)


def one_against_many(rng, n):
    a, a_radius, _, _ = uniform(rng, n // 2, n // 20)
    return *circles([a.mean(axis=0)], 20), a, a_radius


def boss(rng, n):
    a, a_radius, b, b_radius = uniform(rng, n, n // 10)
    b[0], b_radius[0] = side_for(n // 10) / 2, side_for(n // 10) / 5
    return a, a_radius, b, b_radius


def many_sizes(rng, n):
    """Radii spread evenly over three orders of magnitude."""
    a, b = (rng.uniform(0, 150 * np.sqrt(n), (count, 2)) for count in (n, n // 10))
    return *circles(a, 10 ** rng.uniform(-1, 2, len(a))), *circles(
        b, 10 ** rng.uniform(-1, 2, len(b))
    )


def distant_groups(rng, n):
    a, a_radius, b, b_radius = uniform(rng, n, n // 80)
    b, b_radius = np.tile(b, (8, 1)), np.tile(b_radius, 8)
    groups = rng.uniform(0, 1e6, (8, 2))
    b = b + np.repeat(groups, len(b) // 8, axis=0)
    return *circles(a + rng.choice(groups, n), a_radius), *circles(b, b_radius)


def outlier(rng, n):
    a, a_radius, b, b_radius = uniform(rng, n, n // 10)
    a[0], b[0] = 1e12, -1e12
    return a, a_radius, b, b_radius


def near_miss(rng, n):
    """Two dense crowds whose circles almost touch."""
    a, b = rng.uniform(0, 0.1, (n, 2)), rng.uniform(0, 0.1, (n // 10, 2))
    return *circles(a, 5), *circles(b + (10.2, 0), 5)


def one_ring(rng, n):
    return circles(polar(SMALL * n / np.pi, rng.uniform(0, 2 * np.pi, n)), SMALL)


def diagonal(rng, n):
    return circles(np.outer(rng.uniform(0, 2 * SMALL * n, n), np.sqrt([0.5, 0.5])), SMALL)


def islands(rng, n):
    points, radius = alone(rng, n)
    return circles(points / np.sqrt(40) + rng.choice(rng.uniform(0, 1e6, (40, 2)), n), radius)


def halo(rng, n):
    points, radius = alone(rng, n)
    far = rng.random(n) < 0.05
    points[far] = rng.uniform(-1e6, 1e6, (far.sum(), 2))
    return points, radius


def first_set(pattern):
    return lambda rng, n: pattern(rng, n)[:2]


# What bullet patterns look like. Each circle has about one pair, as in `workloads.alone`.
FIGURES = {
    "one ring, self": one_ring,
    "diagonal, self": diagonal,
    "40 islands, self": islands,
    "far halo, self": halo,
}

PATTERNS = FIGURES | {
    "rings": rings,
    "spiral": spiral,
    "level stream": stream((1, 0)),
    "upright stream": stream((0, 1)),
    "slanted stream": stream((0.6, 0.8)),
    "one against many": one_against_many,
    "boss among small fry": boss,
    "sizes 1 to 1,000": many_sizes,
    "distant groups": distant_groups,
    "outlier at 1e12": outlier,
    "crowds that just miss": near_miss,
    "rings, self": first_set(rings),
    "slanted stream, self": first_set(stream((0.6, 0.8))),
    "sizes 1 to 1,000, self": first_set(many_sizes),
    "distant groups, self": first_set(distant_groups),
}


def as_boxes(*scene):
    """The squares around a scene's circles."""
    boxes = []
    for points, radius in zip(scene[::2], scene[1::2], strict=True):
        boxes += [points - radius[:, None], np.column_stack([2 * radius] * 2)]
    return boxes


def as_movers(rng, a, a_radius, b, b_radius):
    """A scene's circles, each moving about its own radius in a random direction."""
    a_move, b_move = (
        polar(radius, rng.uniform(0, 2 * np.pi, len(radius))).astype(np.float32)
        for radius in (a_radius, b_radius)
    )
    return a, a_move, a_radius, b, b_move, b_radius


def beams(rng, n):
    """A few shots that cross the whole field in one step, among many still targets."""
    side, count = side_for(n), n // 100
    moves = polar(side, rng.uniform(0, 2 * np.pi, count)).astype(np.float32)
    a, a_radius = circles(rng.uniform(0, side, (count, 2)), 0.5)
    b, b_radius = circles(rng.uniform(0, side, (n, 2)), 0.5)
    return a, moves, a_radius, b, np.zeros_like(b), b_radius


def convoy(rng, n):
    """Everything moves far, but together."""
    a, a_move, a_radius, b, b_move, b_radius = as_movers(rng, *uniform(rng, n, n // 10))
    return a, a_move + 1e4, a_radius, b, b_move + 1e4, b_radius


def stack_in_ring(rng, n):
    """Circles at one point, and a ring of them at contact distance. Rounding lets some overlap."""
    return *circles(np.zeros((n, 2)), 4), *circles(polar(10, rng.uniform(0, 2 * np.pi, n)), 6)
