"""A second thread must cost next to nothing when there is no core for it."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import core
from benchmarks.workloads import frames_of

ROUNDS, SECONDS_A_TURN = 9, 0.1
CALLS = {
    "circle_pairs, 100k × 10k": ("100k × 10k", core.circle_pairs),
    "circle_pairs, 1M × 100k": ("1M × 100k", core.circle_pairs),
    "circle_pairs, self 100k": ("self 100k", core.circle_pairs),
    "nearest, 100k × 10k": ("100k × 10k", lambda a, _a, b, _b: core.nearest(a, b)),
}


def keep_threads_to(cores):
    for thread in Path("/proc/self/task").iterdir():
        with contextlib.suppress(ProcessLookupError):  # An idle helper may just have left.
            os.sched_setaffinity(int(thread.name), cores)


@contextlib.contextmanager
def second_core(state):
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        pytest.skip("needs two cores")
    with contextlib.ExitStack() as stack:
        stack.callback(keep_threads_to, cores)
        keep_threads_to(cores[: 2 if state == "busy" else 1])
        if state == "busy":
            spin = f"import os; os.sched_setaffinity(0, [{cores[1]}])\nwhile True: pass"
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", spin]))
            stack.callback(spinner.kill)
        yield


def mean_seconds(call, frames, threads):
    """The mean, since the best call would hide the stalls that are in question."""
    core.set_threads(threads)
    calls, start = 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < SECONDS_A_TURN:
        call(*frames[calls % len(frames)])
        calls += 1
    return seconds / calls


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="pins processes to cores")
@pytest.mark.parametrize("state", ["busy", "never given"])
@pytest.mark.parametrize("name", CALLS)
def test_no_spare_core(record, name, state):
    workload, call = CALLS[name]
    frames = frames_of(workload)
    expected = call(*frames[0])
    with second_core(state):
        core.set_threads(2)
        assert all(map(np.array_equal, call(*frames[0]), expected))
        turns = [[mean_seconds(call, frames, threads) for threads in (2, 1)] for _ in range(ROUNDS)]
    two, one = map(statistics.median, zip(*turns, strict=True))
    cell = {"table": "crowded-threads", "workload": f"{name}, {state}"}
    record(two, **cell)
    record(one, contender="one thread", limit=1.05, **cell)
