"""`arcade-gl bench`: this machine's collision, bullet and particle throughput."""

import argparse
import itertools
import json
import math
import platform
import statistics
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from arcade_gl import __version__, core
from arcade_gl.errors import UserError

SECONDS_EACH = 0.25
FRAMES = 3  # calls take turns through several, so that the branch predictor can't learn one
SAMPLE = 100  # circles whose pairs are checked against every other circle


class Job(NamedTuple):
    name: str
    items: int
    unit: str
    call: Callable[[], object]
    correct: bool


def circles(count: int, targets: int = 0) -> Job:
    """Small circles against large targets, or with no targets against each other."""
    rng = np.random.default_rng(1)
    side = math.sqrt(math.pi * (200 * targets or 8 * count))
    frames = [rng.random((count + targets, 2), np.float32) * side for _ in range(FRAMES)]
    turns = itertools.cycle(
        (xy[:count], 2.0, xy[count:], 8.0) if targets else (xy, 2.0) for xy in frames
    )
    i, j = core.circle_pairs(*next(turns))
    x, y = frames[0].T.copy()
    correct = True
    for row in rng.integers(0, count, SAMPLE):
        others = slice(count if targets else row + 1, None)
        distance2 = (x[others] - x[row]) ** 2 + (y[others] - y[row]) ** 2
        expected = (
            np.flatnonzero(distance2 < 10**2)
            if targets
            else row + 1 + np.flatnonzero(distance2 < 4**2)
        )
        correct &= np.array_equal(np.sort(j[i == row]), expected)
    name = f"circle_pairs, {count:,} " + (f"against {targets:,}" if targets else "among themselves")
    return Job(name, count + targets, "circles", lambda: core.circle_pairs(*next(turns)), correct)


def bullets(count: int) -> Job:
    """Turning bullets, of which 1% expire and are replaced in each step."""
    rng = np.random.default_rng(1)
    pool = core.Pool(count)
    turn, lives = rng.uniform(-0.05, 0.05, count), rng.integers(1, 200, count)
    origins = np.zeros((count, 2), np.float32)

    def step() -> None:
        pool.step()
        new = slice(pool.room)
        pool.spawn(origins[new], velocity=(2, 0), turn=turn[new], lifetime=lives[new])

    step()
    step()
    expected = (2 * np.c_[np.cos(turn), np.sin(turn)])[lives > 1]
    correct = np.allclose(pool.position[pool.age > 0], expected, atol=1e-5)
    for _ in range(200):
        step()
    return Job(f"Pool step, {count:,} turning bullets", count, "bullets", step, correct)


def particles(count: int) -> Job:
    """Sparks, of which 2% expire and are replaced in each step."""
    sparks = core.Particles(count, drag=0.02)

    def step() -> None:
        sparks.step()
        sparks.burst((0, 0, 0), count - len(sparks), life=(1, 99))

    step()
    lasting = sparks.buffer[sparks.buffer[:, 3] > 1]
    sparks.step()
    expected = lasting[:, 4:7] * np.float32(0.98)
    correct = np.array_equal(np.sort(sparks.positions, axis=0), np.sort(expected, axis=0))
    for _ in range(100):
        step()
    return Job(f"Particles step, {count:,} sparks", count, "sparks", step, correct)


JOBS: list[Callable[[], Job]] = [
    lambda: circles(10_000, 1_000),
    lambda: circles(100_000, 10_000),
    lambda: circles(1_000_000, 100_000),
    lambda: circles(100_000),
    lambda: bullets(100_000),
    lambda: particles(100_000),
    lambda: particles(1_000_000),
]


def median_seconds(call: Callable[[], object]) -> float:
    times = [time.perf_counter()]
    while len(times) <= 5 or times[-1] - times[0] < SECONDS_EACH:
        call()
        times.append(time.perf_counter())
    return statistics.median(end - start for start, end in itertools.pairwise(times))


def run(args: argparse.Namespace) -> None:
    if not args.json:
        print(
            f"Arcade GL {__version__} on {platform.machine()}: {core.simd()} path, "
            f"threads for large collision calls: {core.threads()}"
        )
    results = []
    for prepare in JOBS:
        job = prepare()
        if not job.correct:
            raise UserError(f"{job.name} gave a wrong answer on the {core.simd()} path")
        seconds = median_seconds(job.call)
        ms, rate = seconds * 1000, job.items / seconds
        results.append({"name": job.name, "ms": ms, "per_second": round(rate), "unit": job.unit})
        if not args.json:
            print(f"{job.name:<42}{ms:9.3f} ms{rate / 1e6:8,.0f} million {job.unit} a second")
    if args.json:
        machine = {"machine": platform.machine(), "simd": core.simd(), "threads": core.threads()}
        print(json.dumps({"version": __version__, **machine, "results": results}))
