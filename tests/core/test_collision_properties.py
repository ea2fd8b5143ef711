"""Every query, on every path and index, against brute force."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core
from benchmarks import patterns
from tests.core import brute_force
from tests.core.brute_force import assert_same_pairs

pytestmark = pytest.mark.usefixtures("simd_path", "index")

COUNTS = st.sampled_from([300, 0, 1, 2, 7, 13, 40, 97, 150, 257, 500])
# Squares underflow at the first scales and overflow at the last.
SCALES = {
    np.float32: [1, 0.1, 1e-44, 1e-24, 1e-21, 1e17, 1e19, 1e35],
    np.float64: [1, 0.1, 1e-322, 1e-163, 1e-160, 1e-50, 1e50, 1e152, 1e154, 1e305],
}

PATH_SCALES = {np.float32: [1, 0.1, 1e-20, 1e30], np.float64: [1, 0.1, 1e-50, 1e60]}


@st.composite
def scenes(draw, size_shape=(), scales=SCALES):
    """Two sets as `(a, a_size, b, b_size)`. On a lattice, many shapes touch exactly."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    dtype = draw(st.sampled_from([np.float32, np.float64]))
    scale = draw(st.sampled_from(scales[dtype]))
    field = draw(st.sampled_from([(100, 100), (20, 20), (400, 0), (0, 400), (0, 0), (300, 30)]))
    far = 1 / np.finfo(dtype).eps if scale <= 1 else 0  # Out here, floats are whole numbers.
    offset = draw(st.sampled_from([0, -50, far]))
    lattice = draw(st.booleans())
    scene = []
    for _ in "ab":
        count = draw(COUNTS)
        points = rng.random((count, 2)) * field + offset
        shape = (count, *size_shape)
        sizes = draw(
            st.sampled_from(
                [
                    rng.uniform(0, 4, shape),
                    np.full(shape, 2.5),
                    np.zeros(shape),
                    10 ** rng.uniform(-1, 2, shape),
                    np.where(rng.random(shape) < 0.1, 40, 1),
                ]
            )
        )
        if lattice:
            points, sizes = points.round(), (2 * sizes).round() / 2
        points, sizes = (points * scale).astype(dtype), (sizes * scale).astype(dtype)
        if draw(st.booleans()) and scales is SCALES:
            points[:2] = rng.choice([-1, 1], points[:2].shape) * np.finfo(dtype).max
        scene += [points, sizes]
    return scene


@given(scenes(), st.booleans())
def test_circle_pairs(scene, touching):
    for sets in scene, scene[:2]:
        found = core.circle_pairs(*sets, touching=touching)
        assert_same_pairs(found, brute_force.circle_pairs(*sets, touching=touching))


@given(scenes(), st.booleans())
def test_circle_hits(scene, touching):
    found = core.circle_hits(*scene, touching)
    np.testing.assert_array_equal(found, brute_force.circle_hits(*scene, touching))


@pytest.mark.parametrize("radius", [1, 3, 6, 20])
@pytest.mark.parametrize("counts", [(900, 800), (800, 900), (2000, 100), (100, 2000)])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_circle_hits_from_sparse_to_crowded(radius, counts, dtype):
    rng = np.random.default_rng(0)
    a, b = (rng.uniform(0, 50, (count, 2)).astype(dtype) for count in counts)
    a_radius = rng.uniform(0, radius, len(a)).astype(dtype)
    expected = brute_force.circle_hits(a, a_radius, b, np.full(len(b), radius, dtype))
    np.testing.assert_array_equal(core.circle_hits(a, a_radius, b, radius), expected)


@given(scenes(size_shape=(2,)))
def test_box_pairs(scene):
    for sets in scene, scene[:2]:
        assert_same_pairs(core.box_pairs(*sets), brute_force.box_pairs(*sets))


def check_swept(*scene):
    """Grazing pairs may go either way. The rest, and the times, follow from the geometry."""
    i, j, t = core.swept_pairs(*scene)
    assert t.dtype == scene[0].dtype
    a, a_move, a_radius, b, b_move, b_radius = wide = [column.astype(float) for column in scene]
    sizes = [abs(p).sum(1) + abs(m).sum(1) + r for p, m, r in (wide[:3], wide[3:])]
    slack = 1e-14 * np.add.outer(*sizes)
    clearance = brute_force.clearance(*wide)
    found = np.zeros(clearance.shape, bool)
    found[i, j] = True
    assert found.sum() == len(i)
    assert found[clearance < -slack].all()
    assert not found[clearance > slack].any()

    move = b_move[j] - a_move[i]
    gap = np.hypot(*(b[j] - a[i] + t[:, None] * move).T) - a_radius[i] - b_radius[j]
    slack = slack[i, j] + 1e-6 * np.hypot(*move.T)
    assert ((t >= 0) & (t <= 1)).all()
    assert (np.where(t > 0, abs(gap), gap) <= slack).all()
    later = t > 0  # At a first contact, the two are still closing.
    closing = ((b[j] - a[i] + t[:, None] * move) * move).sum(axis=1)
    assert (closing <= slack * np.hypot(*move.T))[later].all()


@given(
    scenes(scales=PATH_SCALES),
    st.sampled_from([0.02, 0, 1, 10]),
    st.sampled_from([0, 0.02, 1]),
)
def test_swept_pairs(scene, a_speed, b_speed):
    a, a_radius, b, b_radius = scene
    a_move, b_move = a_speed * (a[::-1] - a), b_speed * (np.roll(b, 1, axis=0) - b)
    check_swept(a, a_move, a_radius, b, b_move, b_radius)


@given(scenes(scales=PATH_SCALES), st.sampled_from([1, 0, 0.125, 8]), st.booleans())
def test_capsule_pairs(scene, length, touching):
    start = scene[0]
    scene = start, start + length * (start[::-1] - start), *scene[1:]
    found = core.capsule_pairs(*scene, touching, sort=True)
    brute_force.assert_sorted_pairs(found, brute_force.capsule_pairs(*scene, touching))


@given(scenes(scales={np.float32: [1, 0.1, 1e-21, 1e15], np.float64: [1, 0.1, 1e-160, 1e15]}))
def test_separation(scene):
    position, radius = scene[0][:150], scene[1][:150]
    if len(np.unique(position, axis=0)) < len(position) // 4:  # Stacks are slow in Python.
        position, radius = position[:25], radius[:25]
    expected = brute_force.separation(position, radius)
    np.testing.assert_array_equal(core.separation(position, radius), expected, strict=True)


@pytest.mark.parametrize("name", patterns.PATTERNS)
def test_patterns(name):
    rng = np.random.default_rng(0)
    scene = patterns.PATTERNS[name](rng, 1200)
    assert_same_pairs(core.circle_pairs(*scene), brute_force.circle_pairs(*scene))
    boxes = patterns.as_boxes(*scene)
    assert_same_pairs(core.box_pairs(*boxes), brute_force.box_pairs(*boxes))
    if len(scene) == 4:
        np.testing.assert_array_equal(core.circle_hits(*scene), brute_force.circle_hits(*scene))
        check_swept(*patterns.as_movers(rng, *scene))


@pytest.mark.parametrize("pattern", [patterns.beams, patterns.convoy])
def test_long_moves(pattern):
    scene = pattern(np.random.default_rng(0), 2500)
    check_swept(*scene)
    check_swept(*scene[3:], *scene[:3])
