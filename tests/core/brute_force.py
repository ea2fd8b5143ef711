"""Collision answers from testing every pair, in the arithmetic of the arrays given."""

import numpy as np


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
