"""Fails if the core has become slow: `python -m benchmarks.gate`.

Each figure is a ratio to a reference timed in the same run, so it holds on fast and slow machines.
"""

import sys

from benchmarks.results import ROOT, read_cells, run_benchmarks

OUTPUT = ROOT / "build/gate.json"


def main() -> int:
    if status := run_benchmarks(OUTPUT, "benchmarks", "-m", "gate", "--benchmark-max-time=0.5"):
        return status
    gated = [cell for cell in read_cells(OUTPUT) if cell.floor]
    failures = 0
    for cell in gated:
        slow = cell.ratio is None or cell.ratio < cell.floor
        failures += slow
        print(
            f"{'SLOW' if slow else 'ok':4} {cell.table}, {cell.workload}: "
            f"{cell.ratio or 0:.2f} times as fast as {cell.contender} (floor {cell.floor:g})"
        )
    return int(failures > 0 or not gated)


if __name__ == "__main__":
    sys.exit(main())
