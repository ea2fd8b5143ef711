"""`arcade-gl bench`: how fast the core's calls are on this machine."""

import argparse
import itertools
import json
import platform
import statistics
import time
from collections.abc import Callable

from arcade_gl import __version__, core
from arcade_gl.cli.bench_jobs import JOBS
from arcade_gl.errors import UserError

SECONDS_EACH = 0.25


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
            f"threads for large calls: {core.threads()}"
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
            print(f"{job.name:<46}{ms:9.3f} ms{rate / 1e6:8,.1f} million {job.unit} a second")
    if args.json:
        machine = {"machine": platform.machine(), "simd": core.simd(), "threads": core.threads()}
        print(json.dumps({"version": __version__, **machine, "results": results}))
