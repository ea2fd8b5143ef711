"""Reads what `arcade-gl bench --json` has printed."""

import json
import platform
from pathlib import Path
from typing import Any, NamedTuple

from arcade_gl import core
from arcade_gl.cli.bench_timing import Rounds
from arcade_gl.errors import UserError

FORMAT = 2  # 0.2.0 wrote no number, and no rounds
_REMEDY = "Save one here with: arcade-gl bench --json > FILE"


class Baseline(NamedTuple):
    version: str
    threads: int  # that its rounds were timed with
    jobs: Rounds
    yardsticks: Rounds


def read_baseline(path: Path) -> Baseline:
    try:
        report = json.loads(path.read_bytes())
        if report.get("format", 1) > FORMAT:
            raise UserError(f"{path} is in format {report['format']}, of a later Arcade GL.")
        baseline, there = _baseline_of(report), f"{report['machine']}, {report['simd']} path"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise UserError(f"{path} is not a result of bench ({cause}).\n{_REMEDY}") from None
    here = f"{platform.machine()}, {core.simd()} path"
    if there != here:
        raise UserError(f"{path} can't be compared: it is from {there}; this is {here}.\n{_REMEDY}")
    if baseline.threads > core.threads():
        raise UserError(
            f"{path} can't be compared: it was timed with {baseline.threads} threads, "
            f"and here there are {core.threads()}.\n{_REMEDY}"
        )
    return baseline


def _baseline_of(report: dict[str, Any]) -> Baseline:
    if "format" in report:
        threads, yardsticks = 1, report["yardsticks"]
        jobs = {str(row["name"]): row["rounds_ms"] for row in report["results"]}
    else:
        jobs = {str(row["name"]): [row["ms"]] for row in report["results"]}
        threads, yardsticks = max(int(report["threads"]), 1), {}
    for name, times in (jobs | yardsticks).items():
        if not (times and all(isinstance(ms, int | float) and 1e-9 < ms < 1e9 for ms in times)):
            raise ValueError(f"the times of {name!r} aren't numbers above 0")
    return Baseline(str(report["version"]), threads, jobs, yardsticks)
