"""How `arcade-gl bench` times a call, and how it tells what the machine is doing."""

import hashlib
import itertools
import statistics
import sys
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from arcade_gl import core

Calls = Mapping[str, Callable[[], object]]
Rounds = dict[str, list[float]]  # by name, the milliseconds of each round's quickest call

ROUNDS = 5
SECONDS_A_ROUND = 0.03
SECONDS_FOR_A_MEDIAN = 0.25


def _milliseconds(
    call: Callable[[], object], seconds: float, clock: Callable[[], float]
) -> list[float]:
    times = [clock()]
    while len(times) <= 3 or times[-1] - times[0] < seconds:
        call()
        times.append(clock())
    return [1000 * (end - start) for start, end in itertools.pairwise(times)]


def median_ms(call: Callable[[], object]) -> float:
    return statistics.median(_milliseconds(call, SECONDS_FOR_A_MEDIAN, time.perf_counter))


def counts_waiting(threads: int) -> bool:
    """Whether rounds must go by the wall clock. A thread's own clock ticks coarsely on Windows."""
    return threads > 1 or sys.platform == "win32"


def time_rounds(calls: Calls, threads: int) -> Rounds:
    """The calls take turns, so that a bad moment spoils only one round of each."""
    clock = time.perf_counter if counts_waiting(threads) else time.thread_time
    rounds: Rounds = {name: [] for name in calls}
    before = core.threads()
    core.set_threads(threads)
    try:
        for _ in range(ROUNDS):
            for name, call in calls.items():
                rounds[name].append(min(_milliseconds(call, SECONDS_A_ROUND, clock)))
    finally:
        core.set_threads(before)
    return rounds


def yardsticks() -> Calls:
    """Work that is none of ours, each bound by another part of the machine."""
    near = np.ones(4096, np.float32)
    table, far = np.ones(1 << 19, np.float32), np.ones((2, 1 << 22), np.float32)
    places = np.random.default_rng(1).integers(0, len(table), 100_000)
    return {
        "arithmetic": lambda: [np.multiply(near, near, out=near) for _ in range(200)],
        "cache": lambda: table.take(places),
        "memory": lambda: np.add(far[0], 0, out=far[1]),
    }


def cores_are_free(count: int) -> bool:
    block, start, used = bytes(1 << 20), time.perf_counter(), time.process_time()

    def spin() -> None:
        while time.perf_counter() - start < 0.3:
            hashlib.sha256(block)  # which lets go of the GIL

    with ThreadPoolExecutor(count) as pool:
        for _ in range(count):
            pool.submit(spin)
    return time.process_time() - used > 0.85 * count * (time.perf_counter() - start)
