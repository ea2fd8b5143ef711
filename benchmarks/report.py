"""Runs every benchmark, then rewrites the tables and the chart of docs/performance.md.

python -m benchmarks.report [--reuse]
"""

import argparse
import contextlib
import json
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, version

from arcade_gl import core
from benchmarks.chart import draw_chart
from benchmarks.results import (
    OURS,
    ROOT,
    Cell,
    duration,
    read_cells,
    run_benchmarks,
    times,
    write_between,
    write_table,
)

OUTPUT = ROOT / "build/benchmarks.json"
PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/speed.png"
PACKAGES = ["numpy", "scipy", "numba", "pymunk", "pygame-ce", "arcade"]


def is_missed(cell: Cell) -> bool:
    return bool(cell.target and cell.ratio and cell.ratio < cell.target)


def describe(cell: Cell | None) -> str:
    if cell is None:
        return ""
    if cell.contender == OURS:
        return f"**{duration(cell.seconds)}**"
    return duration(cell.seconds) + (f" ({times(cell.ratio)})" if cell.ratio else "")


def describe_targets(cells: list[Cell]) -> str:
    aims = [cell for cell in cells if cell.target]
    return ", ".join(
        f"{times(cell.target)} {cell.contender}" + (" **missed**" if is_missed(cell) else "")
        for cell in aims
    )


def timing_table(cells: list[Cell]) -> list[list[str]]:
    contenders = sorted(dict.fromkeys(cell.contender for cell in cells), key=lambda c: c != OURS)
    # A target of 1 only says "faster", which the ratio shows.
    has_targets = any(cell.target not in (None, 1) or is_missed(cell) for cell in cells)
    rows = [["", *contenders, *["Target"] * has_targets]]
    for workload in dict.fromkeys(cell.workload for cell in cells):
        row = {cell.contender: cell for cell in cells if cell.workload == workload}
        targets = [describe_targets(list(row.values()))] * has_targets
        rows.append([workload, *(describe(row.get(name)) for name in contenders), *targets])
    return rows


def memory_table() -> list[list[str]]:
    output = subprocess.check_output([sys.executable, "-m", "benchmarks.memory"], cwd=ROOT)
    rows = [[name, *(f"{x:.0f}" for x in row.values())] for name, row in json.loads(output).items()]
    return [["Bytes a circle", "float32", "float64"], *rows]


def describe_machine() -> str:
    machine = json.loads(OUTPUT.read_bytes())["machine_info"]
    cpu, packages = machine["cpu"], []
    for name in PACKAGES:
        with contextlib.suppress(PackageNotFoundError):
            packages.append(f"{name} {version(name)}")
    processor = f"{cpu.get('brand_raw') or 'CPU'} ({machine['machine']}, {core.simd()})"
    system = f"{cpu['count']} cores, {machine['system']}, Python {machine['python_version']}"
    return f"{processor}, {system}; {', '.join(packages)}."


def rewrite_page(cells: list[Cell]) -> None:
    write_between(PAGE, "machine", describe_machine())
    for name in dict.fromkeys(cell.table for cell in cells):
        write_table(PAGE, name, timing_table([cell for cell in cells if cell.table == name]))
    if sys.platform == "linux":
        write_table(PAGE, "memory", memory_table())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reuse", action="store_true", help=f"use the last run's {OUTPUT.name}")
    if not parser.parse_args().reuse and run_benchmarks(OUTPUT, "--benchmark-max-time=0.3"):
        print(f"{PAGE.name} is unchanged; --reuse tabulates the benchmarks that passed")
        return 1
    cells = read_cells(OUTPUT)
    rewrite_page(cells)
    draw_chart(cells, CHART)
    for cell in filter(is_missed, cells):
        print(f"{cell.table}, {cell.workload}: {times(cell.ratio)}; {describe_targets([cell])}")
    print(f"wrote {PAGE.relative_to(ROOT)} and {CHART.relative_to(ROOT)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
