"""A particle step: move in 3D, apply drag, age, replace the 2% that expire, ready to upload."""

import itertools

import numpy as np
import pytest

from arcade_gl import core

KEEP = np.float32(0.98)
KEEP_ROWS = np.tile(np.float32([KEEP, KEEP, KEEP, 1]), 250)
LIFE = (1, 99)  # 50 ticks on average
COUNTS = [10_000, 100_000, 1_000_000]
GATED = [pytest.param(n, marks=[pytest.mark.gate] if n == 100_000 else []) for n in COUNTS]


def cell(count):
    return {"table": "particles", "workload": f"{count:,} particles"}


def settled(step, state):
    """Runs `step` into its steady state, and checks one more step against the definition.

    `state()` gives rows of x, y, z, ticks left, vx, vy, vz, in any order.
    """
    for _ in range(200):
        step()
    before = np.array(state())
    step()
    after = np.array(state())
    expected = before[before[:, 3] > 1]
    expected[:, 4:] *= KEEP
    expected[:, :3] += expected[:, 4:]
    expected[:, 3] -= 1
    moved = after[after[:, :3].any(axis=1)]  # new particles are still at the origin
    np.testing.assert_allclose(np.sort(moved, axis=0), np.sort(expected, axis=0), atol=1e-4)
    assert len(after) == len(before)
    assert 0.015 < 1 - len(expected) / len(before) < 0.025
    return step


def new_particles(count):
    """Two four-float records for each. The peers copy from these, and draw no random numbers."""
    rng = np.random.default_rng(1)
    position, velocity = np.zeros((2, count, 4), np.float32)
    position[:, 3] = rng.integers(*LIFE, count, endpoint=True)
    velocity[:, :3] = rng.normal(size=(count, 3))
    velocity[:, 3] = -1
    return position, velocity


@pytest.mark.parametrize("count", GATED)
def test_core(measure, count):
    sparks = core.Particles(count)

    def step():
        sparks.step()
        sparks.burst((0, 0, 0), count - len(sparks), life=LIFE)

    measure(settled(step, lambda: sparks.buffer[:, :7]), **cell(count))


@pytest.mark.parametrize("count", GATED)
def test_memcpy(measure, count):
    source, copy = np.ones((2, count, 8), np.float32)
    ratios = {"target": 1 / 1.5, "floor": 0.4} if count >= 100_000 else {}
    measure(lambda: np.copyto(copy, source), contender="memcpy", **cell(count), **ratios)


@pytest.mark.parametrize("count", COUNTS)
def test_numpy(measure, count):
    fresh = new_particles(2 * count)
    position, velocity = (records[:count].copy() for records in fresh)
    # As 16-byte items, rows are copied without NumPy's loop over a short axis.
    rows = [array.view(np.complex128)[:, 0] for array in (position, velocity, *fresh)]
    long_rows = velocity.reshape(-1, len(KEEP_ROWS))
    used = 0

    def step():
        nonlocal used
        np.multiply(long_rows, KEEP_ROWS, out=long_rows)
        np.add(position, velocity, out=position)
        dead = np.flatnonzero(position[:, 3] <= 0)
        rows[0][dead] = rows[2][used : used + len(dead)]
        rows[1][dead] = rows[3][used : used + len(dead)]
        used = (used + len(dead)) % count

    step = settled(step, lambda: np.c_[position, velocity[:, :3]])
    measure(step, contender="NumPy", **cell(count))


@pytest.mark.parametrize("count", COUNTS)
def test_numba(measure, count):
    numba = pytest.importorskip("numba")

    # One fused loop is slower: in blocks, the arithmetic vectorises and the scan stays in cache.
    @numba.njit(fastmath=True)
    def advance(positions, velocities, fresh_position, fresh_velocity, used, keep):
        block = len(keep) // 4
        for start in range(0, len(positions), block):
            position, velocity = positions[start : start + block], velocities[start : start + block]
            flat_position, flat_velocity = position.ravel(), velocity.ravel()
            for i in range(len(flat_position)):
                move = flat_velocity[i] * keep[i]
                flat_velocity[i] = move
                flat_position[i] += move
            for i in range(len(position)):
                if position[i, 3] <= 0:
                    for k in range(4):
                        position[i, k] = fresh_position[used, k]
                        velocity[i, k] = fresh_velocity[used, k]
                    used += 1
        return used

    fresh = new_particles(2 * count)
    position, velocity = (records[:count].copy() for records in fresh)
    used = 0

    def step():
        nonlocal used
        used = advance(position, velocity, *fresh, used, KEEP_ROWS) % count

    step = settled(step, lambda: np.c_[position, velocity[:, :3]])
    measure(step, contender="Numba", **cell(count))


@pytest.mark.parametrize("count", COUNTS[:2])
def test_arcade(measure, count):
    """Its particles are flat and have no drag. Their first lives are staggered, so 2% expire."""
    particles = pytest.importorskip("arcade.particles")
    texture = pytest.importorskip("arcade").make_circle_texture(4, (255, 255, 255))
    lives = itertools.chain((1 + i % 50 for i in range(count)), itertools.repeat(50))
    emitter = particles.Emitter(
        (0, 0),
        particles.EmitMaintainCount(count),
        lambda _: particles.LifetimeParticle(texture, (0.6, 0.8), (next(lives) - 0.5) / 60),
    )
    for _ in range(2):
        emitter.update()
        assert emitter.get_count() == count - count // 50
    measure(emitter.update, contender="Arcade", **cell(count))
