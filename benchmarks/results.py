"""Runs benchmarks, and reads the cells that the `measure` fixture leaves in their JSON."""

import json
import math
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
OURS = "Arcade GL"


@dataclass(frozen=True)
class Cell:
    table: str
    workload: str
    contender: str
    target: float | None
    floor: float | None
    seconds: float
    ratio: float | None  # This contender's time divided by ours, if we ran the same workload.


def rounded(number: float, digits: int) -> str:
    number = float(f"{number:.{digits}g}")
    return f"{number:,.{max(0, digits - 1 - math.floor(math.log10(number)))}f}"


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{rounded(seconds * scale, 3)}\N{NO-BREAK SPACE}{unit}"


def times(ratio: float) -> str:
    return f"{rounded(ratio, 2)}\N{MULTIPLICATION SIGN}"


def write_between(page: Path, marker: str, text: str) -> None:
    """Replaces what stands between `<!-- marker -->` and `<!-- /marker -->`."""
    start, end = f"<!-- {marker} -->", f"<!-- /{marker} -->"
    slot = re.compile(f"{re.escape(start)}.*?{re.escape(end)}", re.DOTALL)
    written, count = slot.subn(lambda _: f"{start}\n\n{text}\n\n{end}", page.read_text("utf-8"))
    if not count:
        raise SystemExit(f"{page.name} needs the markers {start} and {end}")
    page.write_text(written, "utf-8")


def write_table(page: Path, marker: str, rows: list[list[str]]) -> None:
    """The first row is the header."""
    rule = ["---"] + ["---:"] * (len(rows[0]) - 1)
    lines = (f"| {' | '.join(row)} |" for row in [rows[0], rule, *rows[1:]])
    write_between(page, marker, "\n".join(lines))


def run_benchmarks(output: Path, *options: str) -> int:
    """Returns pytest's exit status."""
    output.parent.mkdir(exist_ok=True)
    output.unlink(missing_ok=True)
    command = [sys.executable, "-m", "pytest", "benchmarks", "-q", f"--benchmark-json={output}"]
    command += ["--benchmark-quiet", "--benchmark-min-rounds=3", "--benchmark-min-time=0.001"]
    # Idle BLAS threads spin, and would take a core from whatever is being timed.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run([*command, *options], cwd=ROOT, env=environment).returncode


def read_cells(output: Path) -> list[Cell]:
    """Each time is the best round's, which other work on the machine disturbs least."""
    runs = json.loads(output.read_bytes())["benchmarks"]
    timed = [
        (run["extra_info"], run["stats"]["min"]) for run in runs if "table" in run["extra_info"]
    ]
    ours = {(x["table"], x["workload"]): seconds for x, seconds in timed if x["contender"] == OURS}
    cells = []
    for x, seconds in timed:
        our_seconds = ours.get((x["table"], x["workload"]))
        ratio = seconds / our_seconds if our_seconds else None
        cells.append(
            Cell(x["table"], x["workload"], x["contender"], x["target"], x["floor"], seconds, ratio)
        )
    return cells
