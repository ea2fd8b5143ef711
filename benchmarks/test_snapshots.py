"""Saving a pool, restoring it and hashing it, against copying its columns once."""

import copy

import numpy as np
import pytest

from arcade_gl import core

COUNT = 20_000
COLUMNS = ["position", "velocity", "age", "id", "radius", "turn", "hp"]


def save_and_restore(pool):
    restored = copy.deepcopy(copy.deepcopy(pool))
    return restored.position  # Only now does it take memory for its whole capacity.


def copy_columns(pool):
    return [pool[name].copy() for name in COLUMNS]


WORKLOADS = {
    "snapshot and restore 20,000 entities": (COUNT, save_and_restore, 3),
    "the same, in a pool for 200,000": (10 * COUNT, save_and_restore, 3),
    "hash 20,000 entities": (COUNT, core.Pool.state_hash, None),
}


@pytest.mark.gate
@pytest.mark.parametrize("ours", [True, False], ids=["core", "numpy"])
@pytest.mark.parametrize("workload", WORKLOADS)
def test_snapshot(measure, workload, ours):
    capacity, function, limit = WORKLOADS[workload]
    pool = core.Pool(capacity, columns={"hp": "i4"})
    pool.spawn_ring((0, 0), COUNT, 2, radius=3, turn=0.01, hp=np.arange(COUNT))
    pool.step()
    assert np.array_equal(save_and_restore(pool), pool.position)
    cell = {"table": "snapshots", "workload": workload, "frames": [(pool,)]}
    if ours:
        measure(function, **cell)
    else:
        measure(copy_columns, contender="copying the columns", limit=limit, floor=0.12, **cell)
