"""Runs benchmarks, and reads the cells that their fixtures record."""

import json
import math
import os
import re
import subprocess
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE, MANUAL = ROOT / "benchmarks/README.md", ROOT / "docs/performance.md"
OURS = "Arcade GL"
CELLS_VARIABLE = "ARCADE_GL_BENCHMARK_CELLS"


@dataclass(frozen=True)
class Cell:
    """One figure: `table` names a pair of markers, `workload` a row and `contender` a column.

    A peer's cell carries the aims, about its time beside ours on the same workload. The gate runs
    the benchmarks marked `gate`, so mark both sides of a ratio that has a floor.
    """

    value: float  # in seconds, unless there is a unit
    contender: str
    table: str
    workload: str
    target: float | None = None  # We should be at least this many times as fast.
    limit: float | None = None  # We should take at most this many times as long.
    floor: float | None = None  # The gate fails unless we are this many times as fast.
    unit: str | None = None  # Of a count that stands alone. It should be `target` to `limit`.
    headline: str | None = None  # Puts the ratio, or the count, among the manual's headlines.
    ours: float | None = None  # Our seconds on the same workload, which `read_cells` fills in.

    @property
    def ratio(self) -> float | None:
        return self.value / self.ours if self.ours else None

    @property
    def has_aim(self) -> bool:
        return bool(self.target or self.limit)

    @property
    def is_held(self) -> bool:
        if self.unit:
            return (self.target or 0) <= self.value <= (self.limit or math.inf)
        return self.ratio is not None and self.ratio >= (self.target or 1 / self.limit)


def rounded(number: float, digits: int) -> str:
    number = float(f"{number:.{digits}g}")
    return f"{number:,.{max(0, digits - 1 - math.floor(math.log10(number)))}f}"


def duration(seconds: float) -> str:
    units = ("s", 1), ("ms", 1e3), ("µs", 1e6)
    unit, scale = next((pair for pair in units if seconds * pair[1] >= 1), ("ns", 1e9))
    return f"{rounded(seconds * scale, 3)}\N{NO-BREAK SPACE}{unit}"


def times(ratio: float, digits: int = 2) -> str:
    return f"{rounded(ratio, digits)}\N{MULTIPLICATION SIGN}"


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


def read_table(page: Path, marker: str) -> list[list[str]]:
    """The rows under the header."""
    text = page.read_text("utf-8").split(f"<!-- {marker} -->")[1].split(f"<!-- /{marker} -->")[0]
    return [line[2:-2].split(" | ") for line in text.strip().splitlines()[2:]]


def cells_beside(output: Path) -> Path:
    return output.with_suffix(".cells.jsonl")


def run_benchmarks(output: Path, *options: str) -> int:
    """`options` start with what to run. Returns pytest's exit status."""
    output.parent.mkdir(exist_ok=True)
    output.unlink(missing_ok=True)
    cells_beside(output).write_text("")
    command = [sys.executable, "-m", "pytest", "-q", "-rsfE", f"--benchmark-json={output}"]
    command += ["--benchmark-quiet", "--benchmark-min-rounds=3", "--benchmark-min-time=0.001"]
    # Idle BLAS threads spin, and would take a core from whatever is being timed.
    settings = {"OPENBLAS_NUM_THREADS": "1", CELLS_VARIABLE: str(cells_beside(output))}
    return subprocess.run([*command, *options], cwd=ROOT, env=os.environ | settings).returncode


def save_cell(cell: Cell) -> None:
    if path := os.environ.get(CELLS_VARIABLE):
        with Path(path).open("a") as file:
            print(json.dumps(asdict(cell)), file=file)


def read_cells(output: Path) -> list[Cell]:
    cells = [Cell(**json.loads(line)) for line in cells_beside(output).read_text().splitlines()]
    ours = {(x.table, x.workload): x.value for x in cells if x.contender == OURS and not x.unit}
    return [replace(cell, ours=ours.get((cell.table, cell.workload))) for cell in cells]
