"""Nothing that Python does to a pool, sparks or a generator may crash or corrupt them."""

import copy
import gc
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from arcade_gl import core

LARGE = 40_000  # enough for a call to release the GIL


def in_threads(job, count=4):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(job, range(count)))


def test_views_outlive_their_owners():
    pool, sparks = core.Pool(LARGE, columns={"hp": "i4"}), core.Particles(LARGE)
    pool.spawn(np.ones((LARGE, 2)), hp=1)
    sparks.burst((1, 1, 1), LARGE)
    views = pool.position, pool["hp"][::2], sparks.positions
    del pool, sparks
    gc.collect()
    for _ in range(4):
        core.Pool(LARGE, columns={"hp": "i4"}).spawn(np.zeros((LARGE, 2)))
        core.Particles(LARGE).burst((0, 0, 0), LARGE)
    assert all((view == 1).all() for view in views)


def test_memory_goes_with_the_last_view():
    tracemalloc.start()
    view = core.Pool(LARGE).position
    held, _ = tracemalloc.get_traced_memory()
    del view
    left, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert left < 1000 < 8 * LARGE < held


def test_a_view_cannot_move_or_reshape_its_column():
    pool = core.Pool(4)
    pool.spawn(np.ones((4, 2)))
    with pytest.raises(ValueError, match="does not own its data"):
        pool.position.resize(100, refcheck=False)
    pool.position.resize(8)
    assert not isinstance(pool.position.base, np.ndarray)
    assert pool.position.tolist() == [[1, 1]] * 4


@pytest.mark.parametrize("kind", [core.Pool, core.Particles, core.Rng])
def test_objects_are_made_once_and_whole(kind):
    with pytest.raises(TypeError):
        kind.__new__(kind)
    with pytest.raises(TypeError):
        type("Child", (kind,), {})
    made = kind.__new__(kind, 5)
    made.__init__(500)
    assert (made.state if kind is core.Rng else made.capacity) == 5


class Meddler:
    """An argument that changes the pool while it is being read."""

    def __init__(self, meddle, values):
        self.meddle, self.values = meddle, values

    def __array__(self, dtype=None, copy=None):
        self.meddle()
        return np.array(self.values)


def test_an_argument_that_fills_the_pool_cannot_overflow_it():
    pool = core.Pool(4)
    filler = Meddler(lambda: pool.spawn(np.ones((3, 2))), [1, 2])
    with pytest.raises(ValueError, match="room for 1"):
        pool.spawn(np.zeros((2, 2)), radius=filler)
    assert pool.position.tolist() == [[1, 1]] * 3


@pytest.mark.parametrize(
    ("call", "values"),
    [
        (core.Pool.kill, [1]),
        (core.Pool.kill, [True, True]),
        (core.Pool.step, [(0, 0), (1, 1)]),
        (lambda pool, values: setattr(pool, "radius", values), [1, 2]),
    ],
)
def test_an_argument_that_empties_the_pool_is_checked_against_what_is_left(call, values):
    pool = core.Pool(2)
    pool.spawn(np.zeros((2, 2)))
    with pytest.raises((ValueError, IndexError), match=r"holds 0|one value or 0"):
        call(pool, Meddler(pool.clear, values))


def test_threads_share_a_pool():
    pool = core.Pool(5 * LARGE)
    pool.spawn(np.zeros((LARGE, 2)), velocity=(1, 0))

    def play(_):
        for _ in range(25):
            pool.spawn(np.zeros((LARGE, 2)), lifetime=1, turn=0.1)
            pool.step()

    in_threads(play)
    assert (pool.position == (100, 0)).all()
    pool.spawn((0, 0))
    assert pool.id.tolist() == [*range(LARGE), 101 * LARGE]


def test_threads_share_sparks():
    sparks = core.Particles(5 * LARGE)
    sparks.burst((0, 0), LARGE, life=(101, 101))

    def play(_):
        for _ in range(25):
            sparks.burst((0, 0), LARGE, life=(1, 1))
            sparks.step()

    in_threads(play)
    assert (sparks.buffer[:, 3].tolist(), sparks.dropped) == ([1] * LARGE, 0)


def test_threads_share_a_generator_without_repeating_it():
    rng = core.Rng(1)
    drawn = in_threads(lambda _: [np.append(rng.uniform(n=LARGE), rng.uniform()) for _ in range(5)])
    expected = core.Rng(1).uniform(n=20 * (LARGE + 1))
    assert np.array_equal(np.sort(drawn, axis=None), np.sort(expected))


def large_pool():
    pool = core.Pool(LARGE, bounds=(-99, -99, 99, 99), columns={"hp": "i4"})
    pool.spawn_ring((0, 0), LARGE, 1.0, turn=0.1, drag=0.01, homing=0.01, hp=1)
    return pool


def large_sparks():
    sparks = core.Particles(LARGE)
    sparks.burst((0, 0), LARGE, life=(60_000, 60_000))
    return sparks


@pytest.mark.parametrize("make", [large_pool, large_sparks])
def test_other_threads_run_during_a_long_step(make):
    system, go, ran = make(), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that only a release lets the other thread in
    try:
        other.start()
        go.set()
        assert any(system.step() or ran for _ in range(20_000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_steady_steps_allocate_nothing(simd_path):
    pool, sparks = large_pool(), large_sparks()
    pool.lifetime = np.arange(LARGE) % 50
    sparks.buffer[:, 3] = np.arange(LARGE) % 50
    # Bound beforehand, so that the loop itself makes no objects.
    calls = iter([pool.step, sparks.step] * 20)
    tracemalloc.start()
    for call in calls:
        call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak == 0
    assert 0 < len(pool) < LARGE and 0 < len(sparks) < LARGE


def test_copies_taken_while_another_thread_steps_are_whole():
    pool = large_pool()

    def play(worker):
        return [pool.step() if worker % 2 else copy.copy(pool).age for _ in range(20)]

    assert all(np.ptp(ages) == 0 for copies in in_threads(play)[::2] for ages in copies)


POINTS = np.float32([(0, 0), (1, 1)])


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("position", lambda xy: core.Pool(2).spawn(xy)),
        ("speed", lambda xy: core.Pool(2).spawn_ring(POINTS, 1, xy[:, 0])),
        ("which", lambda xy: large_pool().kill(xy[:, 0].astype(int))),
        ("origins", lambda xy: core.Particles(2).burst(xy, 1)),
        ("angle", core.sin),
        ("x", lambda xy: core.atan2(1, xy)),
        ("b", lambda xy: core.nearest(POINTS, xy)),
        ("a_radius", lambda xy: core.circle_pairs(POINTS, xy[:, 0])),
    ],
)
def test_a_mask_is_never_ignored(name, call):
    call(np.ma.array(POINTS, mask=False))
    with pytest.raises(ValueError, match=f"^{name} has masked values"):
        call(np.ma.masked_equal(POINTS, 1))
