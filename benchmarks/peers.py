"""The other ways to find overlapping circles from Python, each used as well as we know how.

Every peer takes a scene, does whatever a game would do only once, and returns a function that
takes one frame of that scene and gives `(i, j)`.
"""

import math
import weakref

import numpy as np
import pytest
from scipy.spatial import cKDTree

from arcade_gl import core


def numpy_broadcast(*scene):
    def pairs(a, a_radius, b=None, b_radius=None):
        alone = b is None
        b, b_radius = (a, a_radius) if alone else (b, b_radius)
        x, y = np.ascontiguousarray(b.T)
        rows = max(1, 100_000 // len(b))  # Blocks that fit the cache.
        found = []
        for first in range(0, len(a), rows):
            block, start = slice(first, first + rows), first if alone else 0
            dx, dy = a[block, :1] - x[start:], a[block, 1:] - y[start:]
            reach = a_radius[block, None] + b_radius[start:]
            dx *= dx
            dy *= dy
            dx += dy
            reach *= reach
            i, j = divmod(np.flatnonzero(dx < reach), len(b) - start)
            found.append((i + first, j + start))
        i, j = found[0] if len(found) == 1 else np.concatenate(found, axis=1)
        return (i[i < j], j[i < j]) if alone else (i, j)

    return pairs


def kd_tree(points):
    return cKDTree(points, leafsize=16, balanced_tree=False, compact_nodes=False)


def near_pairs(a_tree, b_tree, reach, norm=2):
    reach = float(reach) * (1 - 1e-12)  # SciPy would count shapes that only touch.
    if a_tree is b_tree:
        return a_tree.query_pairs(reach, norm, output_type="ndarray").T
    found = a_tree.sparse_distance_matrix(b_tree, reach, norm, output_type="ndarray")
    return found["i"], found["j"]


def size_classes(points, radius):
    """The rows, tree and largest radius of each class; radii within one differ up to six-fold."""
    level = np.log(radius / radius.min()) // np.log(6)
    members = [np.flatnonzero(level == k) for k in range(int(level.max()) + 1)]
    return [(rows, kd_tree(points[rows]), radius[rows].max()) for rows in members if len(rows)]


def scipy_tree(*scene, norm=2):
    """With `norm=inf` it finds the overlapping squares around the circles."""

    def same_sizes(a, a_radius, b=None, b_radius=None):
        a_tree = kd_tree(a)
        if b is None:
            return near_pairs(a_tree, a_tree, 2 * a_radius[0], norm)
        return near_pairs(a_tree, kd_tree(b), a_radius[0] + b_radius[0], norm)

    def mixed_sizes(a, a_radius, b=None, b_radius=None):
        alone = b is None
        a_classes = size_classes(a, a_radius)
        b_classes = a_classes if alone else size_classes(b, b_radius)
        b, b_radius = (a, a_radius) if alone else (b, b_radius)
        found = []
        for k, (a_rows, a_tree, a_most) in enumerate(a_classes):
            for b_rows, b_tree, b_most in b_classes[k if alone else 0 :]:
                i, j = near_pairs(a_tree, b_tree, a_most + b_most, norm)
                i, j = a_rows[i], b_rows[j]
                if a_radius[a_rows].min() < a_most or b_radius[b_rows].min() < b_most:
                    dx, dy = abs(a.take(i, axis=0) - b.take(j, axis=0)).T
                    distance = np.sqrt(dx * dx + dy * dy) if norm == 2 else np.maximum(dx, dy)
                    hit = distance < a_radius[i] + b_radius[j]
                    i, j = i[hit], j[hit]
                found.append((np.minimum(i, j), np.maximum(i, j)) if alone else (i, j))
        return np.concatenate(found, axis=1)

    return mixed_sizes if any(np.ptp(radius) for radius in scene[1::2]) else same_sizes


def scipy_swept(*scene):
    """Covers each path with circles, finds those that overlap, then tests the paths exactly."""

    def cover(points, move, radius, pieces):
        along = (np.arange(pieces) + 0.5)[:, None] / pieces
        centres = (points[:, None] + along * move[:, None]).reshape(-1, 2)
        return centres, np.repeat(1.001 * (radius + np.hypot(*move.T) / (2 * pieces)), pieces)

    def covers(a, a_move, a_radius, b, b_move, b_radius):
        drift = b_move.mean(axis=0)
        return *cover(a, a_move - drift, a_radius, pieces), *cover(b, b_move - drift, b_radius, 1)

    def pairs(*frame):
        a, a_move, a_radius, b, b_move, b_radius = frame = [x.astype(float) for x in frame]
        i, j = near(*covers(*frame))
        if pieces > 1:
            i, j = divmod(np.unique(i // pieces * len(b) + j), len(b))
        offset, move = (
            q.view(complex)[j, 0] - p.view(complex)[i, 0] for p, q in ((a, b), (a_move, b_move))
        )
        nearest = np.clip(-(offset / np.where(move == 0, 1, move)).real, 0, 1)
        hit = abs(offset + nearest * move) <= a_radius[i] + b_radius[j]
        return i[hit], j[hit]

    pieces = 1 + int(np.median(np.hypot(*(scene[1] - scene[4].mean(axis=0)).T)) / 200)
    near = scipy_tree(*covers(*scene))
    return pairs


def scipy_capsules(start, end, radius, b, b_radius):
    """Each capsule as a circle that moves past the still ones."""
    still = np.zeros_like(b)
    swept = scipy_swept(start, end - start, radius, b, still, b_radius)
    return lambda start, end, radius, b, b_radius: swept(
        start, end - start, radius, b, still, b_radius
    )


def numpy_sorted(*frame):
    """The core's pairs, put in order afterward."""
    i, j = core.circle_pairs(*frame)
    keys = np.sort(i.astype(np.int64) << 32 | j)
    return keys >> 32, keys & 0xFFFFFFFF


def numpy_separation(position, radius):
    """The core's pairs, with their pushes added up afterward."""
    i, j = core.circle_pairs(position, radius)
    offset = position.take(j, axis=0) - position.take(i, axis=0)
    distance = np.sqrt(offset[:, 0] ** 2 + offset[:, 1] ** 2)
    share = (radius.take(i) + radius.take(j) - distance) / (2 * distance)
    pushes, count = offset.T * share, len(position)
    return np.column_stack([np.bincount(j, p, count) - np.bincount(i, p, count) for p in pushes])


def numba_grid(*scene):
    pytest.importorskip("numba")
    from benchmarks.numba_grid import grid_pairs

    out = np.empty((2, 2_000_000), np.int32)
    if len(scene) == 2:
        return lambda a, a_radius: grid_pairs(a, a_radius, a, a_radius, True, out)
    return lambda *frame: grid_pairs(*frame, False, out)


def numba_hashed_grid(a, a_radius):
    pytest.importorskip("numba")
    from benchmarks.numba_grid import hashed_pairs

    out = np.empty((2, 2_000_000), np.int32)
    return lambda a, a_radius: hashed_pairs(a, a_radius, out)


def pygame_circles(a, a_radius, b, b_radius):
    geometry = pytest.importorskip("pygame.geometry")
    shots, targets = (
        [geometry.Circle(0, 0, r) for r in radii.tolist()] for radii in (a_radius, b_radius)
    )

    def pairs(a, a_radius, b, b_radius):
        for circles, points in (shots, a), (targets, b):
            for circle, point in zip(circles, points.tolist(), strict=True):
                circle.center = point
        i, j = [], []
        for row, target in enumerate(targets):
            hits = target.collidelistall(shots)
            i += hits
            j += [row] * len(hits)
        return i, j

    return pairs


def pymunk_space(*scene):
    """Only collision detection matters here, so the shapes are sensors and move in one batch."""
    pymunk = pytest.importorskip("pymunk")
    batch = pytest.importorskip("pymunk.batch")
    alone, space, bodies = len(scene) == 2, pymunk.Space(), []
    space.iterations, space.collision_persistence = 1, 1
    for side, (points, radii) in enumerate(zip(scene[::2], scene[1::2], strict=True)):
        for point, radius in zip(points.tolist(), radii.tolist(), strict=True):
            body = pymunk.Body(1, 1)
            body.position = point
            shape = pymunk.Circle(body, radius)
            shape.sensor, shape.filter = True, pymunk.ShapeFilter(group=0 if alone else side + 1)
            bodies += body, shape
    space.use_spatial_hash(2 * max(np.median(radii) for radii in scene[1::2]), 5 * len(bodies))
    space.add(*bodies)
    ids = np.array([body.id for body in bodies[::2]], np.uintp)
    by_id = np.argsort(ids)
    positions, contacts = batch.Buffer(), batch.Buffer()
    fields = batch.ArbiterFields.BODY_A_ID | batch.ArbiterFields.BODY_B_ID

    def step_to(points):
        positions.set_float_buf(points.ravel())
        batch.set_space_bodies(space, batch.BodyFields.POSITION, positions)
        space.step(1)

    def pairs(*frame):
        step_to(np.concatenate(frame[::2], dtype=np.float64))
        contacts.clear()
        batch.get_space_arbiters(space, fields, contacts)
        found = np.frombuffer(contacts.int_buf(), np.uintp)
        i, j = np.sort(by_id[np.searchsorted(ids, found, sorter=by_id)].reshape(-1, 2)).T
        return i, j if alone else j - len(frame[0])

    # Freeing a shape searches all contacts, which would take half a minute, so part them first.
    weakref.finalize(pairs, step_to, np.arange(2.0 * len(ids)) * 1000)
    return pairs


def arcade_sprites(a, a_radius, b, b_radius):
    """Its hit boxes are polygons, which are slow, so only its spatial hash is used."""
    arcade = pytest.importorskip("arcade")
    shots, targets = (
        [arcade.SpriteSolidColor(2 * r, 2 * r) for r in radii.tolist()]
        for radii in (a_radius, b_radius)
    )
    rows = {target: row for row, target in enumerate(targets)}

    def pairs(a, a_radius, b, b_radius):
        cells = arcade.SpatialHash(32)
        for target, point in zip(targets, b.tolist(), strict=True):
            target.position = tuple(point)
            cells.add(target)
        i, j = [], []
        for row, (shot, (x, y)) in enumerate(zip(shots, a.tolist(), strict=True)):
            shot.position = x, y
            for target in cells.get_sprites_near_sprite(shot):
                if math.dist((x, y), target.position) < (shot.width + target.width) / 2:
                    i.append(row)
                    j.append(rows[target])
        return i, j

    return pairs


def one_to_one(i, j):
    """What `circle_hits` makes of these pairs."""
    partners, taken = {}, set()
    for shot, target in sorted(zip(i.tolist(), j.tolist(), strict=True)):
        if shot not in partners and target not in taken:
            partners[shot] = target
            taken.add(target)
    return list(partners), list(partners.values())


def assert_same_pairs(found, expected):
    """Peers that work in float64 may differ on the few pairs that touch to within rounding."""
    found, expected = (
        np.asarray(i, np.int64) << 32 | np.asarray(j, np.int64) for i, j in (found, expected)
    )
    assert len(np.unique(found)) == len(found)
    assert len(np.setxor1d(found, expected)) <= len(expected) // 2_000
