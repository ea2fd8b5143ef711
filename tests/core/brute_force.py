"""Collision answers from testing every pair, in the arithmetic of the arrays given."""

import numpy as np

from arcade_gl import core


def as_set(i, j):
    """Pairs in a canonical order, with any duplicates kept."""
    return np.sort(np.asarray(i, np.int64) << 32 | np.asarray(j, np.int64))


def assert_same_pairs(found, expected):
    np.testing.assert_array_equal(as_set(*found), as_set(*expected))


def circle_matrix(a, a_radius, b, b_radius, touching):
    with np.errstate(over="ignore", under="ignore"):
        dx, dy = a[:, None, 0] - b[:, 0], a[:, None, 1] - b[:, 1]
        distance, limit = dx * dx + dy * dy, (a_radius[:, None] + b_radius) ** 2
    return distance <= limit if touching else distance < limit


def circle_pairs(a, a_radius, b=None, b_radius=None, touching=False):
    if b is None:
        return np.nonzero(np.triu(circle_matrix(a, a_radius, a, a_radius, touching), 1))
    return np.nonzero(circle_matrix(a, a_radius, b, b_radius, touching))


def circle_hits(a, a_radius, b, b_radius, touching=False):
    free, hits = np.ones(len(b), bool), []
    for i, row in enumerate(circle_matrix(a, a_radius, b, b_radius, touching)):
        for j in np.flatnonzero(row & free)[:1]:
            free[j] = False
            hits.append((i, j))
    return np.reshape(hits, (-1, 2)).T


def box_pairs(a, a_size, b=None, b_size=None):
    if b is None:
        i, j = box_pairs(a, a_size, a, a_size)
        return i[i < j], j[i < j]
    with np.errstate(over="ignore"):
        overlaps = (a[:, None] < b + b_size) & (b < (a + a_size)[:, None])
    return np.nonzero(overlaps[..., 0] & overlaps[..., 1])


def clearance(a, a_move, a_radius, b, b_move, b_radius):
    """The least gap between each two movers during the step; negative if they overlap."""
    offset = (b @ [1, 1j]) - (a @ [1, 1j])[:, None]
    move = (b_move @ [1, 1j]) - (a_move @ [1, 1j])[:, None]
    nearest = np.clip(-(offset / np.where(move == 0, 1, move)).real, 0, 1)
    return abs(offset + nearest * move) - a_radius[:, None] - b_radius


def assert_sorted_pairs(found, expected):
    """For `sort=True`. The functions here give their pairs in that order."""
    np.testing.assert_array_equal(found[:2], expected)


def capsule_pairs(start, end, radius, b, b_radius, touching=False):
    start, end, radius, b, b_radius = (x.astype(float) for x in (start, end, radius, b, b_radius))
    (x, y), (dx, dy) = (b - start[:, None]).transpose(2, 0, 1), (end - start).T[..., None]
    along, length, limit = x * dx + y * dy, dx * dx + dy * dy, (radius[:, None] + b_radius) ** 2
    within = np.less_equal if touching else np.less
    return np.nonzero(
        np.select(
            [along <= 0, along >= length],
            [within(x * x + y * y, limit), within((x - dx) ** 2 + (y - dy) ** 2, limit)],
            within((x * dy - y * dx) ** 2, limit * length),
        )
    )


def parting_direction(i, j):
    """The first point that the pair's own generator puts inside the unit circle, made a unit."""
    rng = core.Rng(int(i) << 32 | int(j))
    while True:
        x, y = rng.uniform(-1, 1, 2)
        if 0 < x * x + y * y < 1:
            return np.array([x, y]) / np.sqrt(x * x + y * y)


def separation(position, radius):
    """Each circle adds up its pushes in the order of its partners' rows."""
    i, j = circle_pairs(position, radius)
    offset = position[j] - position[i]
    with np.errstate(under="ignore", invalid="ignore", divide="ignore"):
        distance = np.sqrt((offset * offset).sum(axis=1))
        direction = offset / distance[:, None]
    for k in np.flatnonzero(distance == 0):
        direction[k] = parting_direction(i[k], j[k])
    push = direction * ((radius[i] + radius[j] - distance) / 2)[:, None]
    total = np.zeros_like(position)
    np.add.at(total, j, push)
    np.subtract.at(total, i, push)
    return total
