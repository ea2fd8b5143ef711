"""Runs benchmarks, says which targets hold, and rewrites their tables."""

import argparse
import contextlib
import json
import os
import platform
import re
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, version

from cpuinfo import get_cpu_info

from arcade_gl import core
from benchmarks.chart import draw_chart
from benchmarks.results import (
    MANUAL,
    OURS,
    PAGE,
    ROOT,
    Cell,
    duration,
    read_cells,
    read_table,
    run_benchmarks,
    times,
    write_between,
    write_table,
)

OUTPUT = ROOT / "build/benchmarks.json"
CHART = ROOT / "docs/images/speed.png"
PACKAGES = ["numpy", "scipy", "numba", "pymunk", "pygame-ce", "arcade", "napf"]
PARTS = sorted(path.stem.removeprefix("test_") for path in ROOT.glob("benchmarks/test_*.py"))


def is_missed(cell: Cell) -> bool:
    return cell.has_aim and not cell.is_held


def describe(cell: Cell | None) -> str:
    if cell is None:
        return ""
    figure = f"{cell.value:,.0f} {cell.unit}" if cell.unit else duration(cell.value)
    if cell.contender == OURS:
        return f"**{figure}**"
    return figure + (f" ({times(cell.ratio)})" if cell.ratio else "")


def describe_aim(cell: Cell) -> str:
    if cell.unit:
        return f"{cell.target:,}" if cell.target else f"at most {cell.limit:,}"
    if cell.limit:
        return f"at most {cell.limit:g}× {cell.contender}"
    return f"{cell.target:.3g}× {cell.contender}"


def describe_targets(cells: list[Cell]) -> str:
    return ", ".join(describe_aim(x) + " **missed**" * is_missed(x) for x in cells if x.has_aim)


def print_verdicts(cells: list[Cell]) -> None:
    """Each target beside its peer, with the misses last, where they are seen."""
    aims = sorted((cell for cell in cells if cell.has_aim), key=is_missed)
    for cell in aims:
        if cell.unit:
            found = f"{cell.value:,.0f} {cell.unit}"
        elif cell.ratio is None:
            found = "ours was not timed"
        else:
            ratio = times(1 / cell.ratio if cell.limit else cell.ratio, 3)
            found = f"{duration(cell.ours)} beside {duration(cell.value)}, {ratio}"
        verdict, name = "held" if cell.is_held else "MISSED", f"{cell.table}: {cell.workload}"
        print(f"{verdict:7}{name:52} {found:34} target: {describe_aim(cell)}")
    print(f"{sum(cell.is_held for cell in aims)} of {len(aims)} targets held")


def headline_table(cells: list[Cell], earlier: list[list[str]]) -> list[list[str]]:
    """The `earlier` rows stay, unless these cells renew them."""
    rows = {row[0]: row for row in earlier}
    for cell in (cell for cell in cells if cell.headline):
        if cell.unit or cell.contender == OURS:
            rows[cell.headline] = [cell.headline, describe(cell), ""]
        elif cell.ours:
            peer = f"{cell.contender}, {describe(cell)}"
            rows[cell.headline] = [cell.headline, f"**{duration(cell.ours)}**", peer]
    return [["", OURS, "Beside"], *rows.values()]


def timing_table(cells: list[Cell]) -> list[list[str]]:
    contenders = sorted(dict.fromkeys(cell.contender for cell in cells), key=lambda c: c != OURS)
    # A target of 1 only says "faster", which the ratio shows.
    has_targets = any(
        cell.target not in (None, 1) or cell.limit or is_missed(cell) for cell in cells
    )
    rows = [["", *contenders, *["Target"] * has_targets]]
    for workload in dict.fromkeys(cell.workload for cell in cells):
        row = {cell.contender: cell for cell in cells if cell.workload == workload}
        targets = [describe_targets(list(row.values()))] * has_targets
        rows.append([workload, *(describe(row.get(name)) for name in contenders), *targets])
    return rows


def frame_table(cells: list[Cell]) -> list[list[str]]:
    """Each row has a peer of its own, or none."""
    rows = [["", OURS, "Beside", "Target"]]
    for workload in dict.fromkeys(cell.workload for cell in cells):
        ours, *peers = row = [cell for cell in cells if cell.workload == workload]
        beside = ", ".join(f"{peer.contender}, {describe(peer)}" for peer in peers)
        rows.append([workload, describe(ours), beside, describe_targets(row)])
    return rows


def memory_table() -> list[list[str]]:
    output = subprocess.check_output([sys.executable, "-m", "benchmarks.memory"], cwd=ROOT)
    rows = [[name, *(f"{x:.0f}" for x in row.values())] for name, row in json.loads(output).items()]
    return [["Bytes a circle", "float32", "float64"], *rows]


def describe_machine() -> str:
    packages = []
    for name in PACKAGES:
        with contextlib.suppress(PackageNotFoundError):
            packages.append(f"{name} {version(name)}")
    processor = f"{get_cpu_info().get('brand_raw', 'CPU')} ({platform.machine()}, {core.simd()})"
    system = f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"
    return f"{processor}, {system}; {', '.join(packages)}."


def rewrite_page(cells: list[Cell], whole: bool) -> None:
    tables = dict.fromkeys(cell.table for cell in cells)
    for name in tables:
        page, table = (MANUAL, frame_table) if name == "frame" else (PAGE, timing_table)
        write_table(page, name, table([cell for cell in cells if cell.table == name]))
    earlier = [] if whole else read_table(MANUAL, "headlines")
    write_table(MANUAL, "headlines", headline_table(cells, earlier))
    if "circles" in tables:
        draw_chart(cells, CHART)
    if "circles" in tables and sys.platform == "linux":
        write_table(PAGE, "memory", memory_table())
    print(f"rewrote: {', '.join(tables)}")
    if whole:
        write_between(PAGE, "machine", describe_machine())
        markers = re.findall(r"<!-- ([\w-]+) -->", PAGE.read_text("utf-8"))
        others = [x for x in markers if x not in {*tables, "machine", "memory"}]
        print(f"skipped, or left for benchmarks.play: {', '.join(others)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; or all")
    parser.add_argument("-k", metavar="WORDS", help="only what pytest's -k picks; writes nothing")
    parser.add_argument("--dry", action="store_true", help="write no table")
    parser.add_argument("--reuse", action="store_true", help="use the last run's figures")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part is called {unknown.pop()}; there are {', '.join(PARTS)}")
    options = [f"benchmarks/test_{part}.py" for part in args.parts] or ["benchmarks"]
    options += ["--benchmark-max-time=0.3", "-k", args.k or ""]
    failed = not args.reuse and run_benchmarks(OUTPUT, *options)
    cells = read_cells(OUTPUT)
    print_verdicts(cells)
    if failed:
        print("the tables are unchanged; --reuse tabulates the benchmarks that passed")
    elif not (args.dry or args.k):
        rewrite_page(cells, whole=not args.parts)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
