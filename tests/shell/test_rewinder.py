import copy
import math
from types import SimpleNamespace

import numpy as np
import pytest

from arcade_gl import core
from arcade_gl.runs.replay import CHECKPOINT_TICKS
from arcade_gl.shell import rewinder


@pytest.mark.parametrize(
    ("costs", "thrift", "kept"),
    [
        ([0.001] * 99, math.inf, [70, 80, 90, 100]),
        ([0.5, 0.001, 0.001, 0.5] + [0.001] * 99, math.inf, [70, 80, 90, 100]),
        ([0.5] * 99, math.inf, [0]),
        ([0.5] * 99, 79, [40, 80]),
    ],
)
def test_costly_snapshots_are_taken_seldom(costs, thrift, kept, monkeypatch):
    clock, costs = [0.0], iter(costs)
    clocks = SimpleNamespace(perf_counter=lambda: clock[0], thread_time=lambda: 16 * clock[0])
    monkeypatch.setattr(rewinder, "time", clocks)
    past = rewinder.Rewinder(lambda: clock.append(clock.pop() + next(costs)), 10, 30, thrift)
    for tick in range(1, 102):
        past.note(tick)
    assert list(past.saved) == kept


def crowd(count):
    pool = core.Pool(count)
    pool.spawn_ring((0, 0), count, 1)
    return pool


@pytest.mark.parametrize("megabytes", [0.1, 6, 24])
@pytest.mark.parametrize("kind", ["pool", "array"])
def test_large_snapshots_are_few_and_still_reach_back(kind, megabytes, monkeypatch):
    monkeypatch.setattr(rewinder, "_BUDGET_BYTES", 60e6)
    monkeypatch.setattr(rewinder, "_CHEAP_SECONDS", math.inf)
    size = int(megabytes * 1e6)
    state = crowd(size // 29) if kind == "pool" else np.ones(size, np.uint8)
    past, most = rewinder.Rewinder(lambda: core.snapshot(state), 15, 600), 0
    for tick in range(1, 1500):
        past.note(tick)
        most = max(most, len(past.saved))
        assert min(past.saved) <= max(tick - 600, 0)
    assert most * megabytes <= 60 + 3 * megabytes
    assert most >= min(40, 50 / megabytes)


def test_no_frame_has_both_a_snapshot_and_a_checkpoint():
    for every in (1, 15, CHECKPOINT_TICKS):
        past = rewinder.Rewinder(object, every, 10_000)
        for tick in range(1, 4 * CHECKPOINT_TICKS + 10):
            past.note(tick)
        assert min(tick % CHECKPOINT_TICKS for tick in past.saved if tick > 100) > 3
        assert max(np.diff(list(past.saved))) <= every + 4


def test_snapshots_in_prepared_memory_are_exact_as_the_game_grows_and_shrinks():
    pool, reserve, kept = core.Pool(400_000), core._Reserve(), []
    for count in (10_000, 11_000, 20_000, 90_000, 40_000, 10, 30_000):
        pool.clear()
        pool.spawn_ring((count, 0), count, 1)
        reserve.prepare(count * 20)  # sometimes only a part
        with reserve:
            kept.append((copy.deepcopy(pool), pool.position.copy(), pool.state_hash()))
        assert 29 * count <= reserve.weight <= 29 * count + 8192
    del reserve
    for saved, position, state_hash in kept:
        assert saved.state_hash() == state_hash and np.array_equal(saved.position, position)
