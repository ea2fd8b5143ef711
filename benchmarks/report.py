"""Runs every benchmark, then rewrites the tables and the chart of docs/performance.md.

    python -m benchmarks.report [--reuse]

A table goes between `<!-- table NAME -->` and `<!-- end -->`. Tables without a place of their own
go under the name `other`.
"""

import argparse
import contextlib
import json
import re
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, version

from arcade_gl import core
from benchmarks.chart import draw_chart
from benchmarks.results import OURS, ROOT, Cell, duration, read_cells, run_benchmarks, times

OUTPUT = ROOT / "build/benchmarks.json"
PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/speed.png"
SLOT = re.compile(r"(<!-- table (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
PACKAGES = ["numpy", "scipy", "numba", "pymunk", "pygame-ce", "arcade"]


def markdown(rows: list[list[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(rows[0]) - 1)
    return "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], rule, *rows[1:]])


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


def timing_table(cells: list[Cell]) -> str:
    contenders = sorted(dict.fromkeys(cell.contender for cell in cells), key=lambda c: c != OURS)
    # A target of 1 only says "faster", which the ratio shows.
    has_targets = any(cell.target not in (None, 1) or is_missed(cell) for cell in cells)
    rows = [["", *contenders, *["Target"] * has_targets]]
    for workload in dict.fromkeys(cell.workload for cell in cells):
        row = {cell.contender: cell for cell in cells if cell.workload == workload}
        targets = [describe_targets(list(row.values()))] * has_targets
        rows.append([workload, *(describe(row.get(name)) for name in contenders), *targets])
    return markdown(rows)


def memory_table() -> str:
    if sys.platform != "linux":
        return "Measured on Linux only.\n"
    output = subprocess.check_output([sys.executable, "-m", "benchmarks.memory"], cwd=ROOT)
    rows = [[name, *(f"{x:.0f}" for x in row.values())] for name, row in json.loads(output).items()]
    return markdown([["Bytes a circle", "float32", "float64"], *rows])


def describe_machine() -> str:
    machine = json.loads(OUTPUT.read_bytes())["machine_info"]
    cpu, packages = machine["cpu"], []
    for name in PACKAGES:
        with contextlib.suppress(PackageNotFoundError):
            packages.append(f"{name} {version(name)}")
    return (
        f"{cpu.get('brand_raw') or 'CPU'} ({machine['machine']}, {core.simd()}), {cpu['count']} cores, "
        f"{machine['system']}, Python {machine['python_version']}; {', '.join(packages)}.\n"
    )


def rewrite_page(cells: list[Cell]) -> None:
    page = PAGE.read_text(encoding="utf-8")
    placed = {slot[2] for slot in SLOT.finditer(page)}
    tables = {
        name: timing_table([cell for cell in cells if cell.table == name])
        for name in dict.fromkeys(cell.table for cell in cells)
    }
    tables["other"] = "\n".join(
        f"### {name.replace('-', ' ').capitalize()}\n\n{table}"
        for name, table in tables.items()
        if name not in placed
    )
    tables |= {"machine": describe_machine(), "memory": memory_table()}
    page = SLOT.sub(lambda slot: f"{slot[1]}\n{tables.get(slot[2], 'Not run.')}\n{slot[3]}", page)
    PAGE.write_text(page, encoding="utf-8")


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
        print(
            f"missed: {cell.table}, {cell.workload}: {cell.ratio:.3g} against {cell.contender}, target {cell.target:.3g}"
        )
    print(f"wrote {PAGE.relative_to(ROOT)} and {CHART.relative_to(ROOT)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
