"""`arcade-gl bench`: how fast the core's calls are on this machine."""

import argparse
import json
import platform
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from arcade_gl import __version__, core
from arcade_gl.cli import bench_timing as timing
from arcade_gl.cli.bench_compare import Attempt, compare, describe
from arcade_gl.cli.bench_file import FORMAT, read_baseline
from arcade_gl.cli.bench_jobs import JOBS, Job
from arcade_gl.errors import UserError

SLOWER = 3  # the exit status


def run(args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps(_report()))
        return 0
    print(
        f"Arcade GL {__version__} on {platform.machine()}: {core.simd()} path, "
        f"threads for large calls: {core.threads()}"
    )
    if args.compare:
        return _compare(args.compare)
    for job in map(_checked, JOBS):
        ms = timing.median_ms(job.call)
        millions = job.items / ms / 1000
        print(f"{job.name:<46}{ms:9.3f} ms{millions:8,.1f} million {job.unit} a second")
    return 0


def _checked(prepare: Callable[[], Job]) -> Job:
    job = prepare()
    if not job.correct:
        raise UserError(f"{job.name} gave a wrong answer on the {core.simd()} path")
    return job


def _attempt(makers: Iterable[Callable[[], Job]], threads: int = 1) -> Attempt:
    """The jobs are made anew, since where their arrays happen to lie is a part of the noise."""
    jobs, yardsticks = {job.name: job.call for job in map(_checked, makers)}, timing.yardsticks()
    rounds = timing.time_rounds({**jobs, **yardsticks}, threads)
    return Attempt(*({name: rounds[name] for name in calls} for calls in (jobs, yardsticks)))


def _report() -> dict[str, object]:
    first = _attempt(JOBS)
    medians = [(job, timing.median_ms(job.call)) for job in map(_checked, JOBS)]
    last = _attempt(JOBS)
    results = [
        {
            "name": job.name,
            "ms": ms,
            "per_second": round(job.items / ms * 1000),
            "unit": job.unit,
            "rounds_ms": first.jobs[job.name] + last.jobs[job.name],
        }
        for job, ms in medians
    ]
    return {
        "format": FORMAT,
        "version": __version__,
        "machine": platform.machine(),
        "simd": core.simd(),
        "threads": core.threads(),
        "results": results,
        "yardsticks": {name: ms + last.yardsticks[name] for name, ms in first.yardsticks.items()},
    }


def _compare(path: Path) -> int:
    old = read_baseline(path)
    first = _attempt(JOBS, old.threads)
    makers, busy = dict(zip(first.jobs, JOBS, strict=True)), []

    def time_again(names: Collection[str]) -> Attempt:
        if timing.counts_waiting(old.threads):
            busy.append(not timing.cores_are_free(old.threads))
        return _attempt([makers[name] for name in names], old.threads)

    found = compare(old, first, time_again)
    if not found.changes:
        raise UserError(f"{path} can't be compared: it has none of the jobs that are timed now.")
    print(*describe(old, found, makers), sep="\n")
    if found.slower and 2 * sum(busy) > len(busy):
        raise UserError("Other programs kept the cores busy, so that proves nothing. Try again.")
    return SLOWER if found.slower else 0
