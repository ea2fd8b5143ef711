"""The fixtures through which every benchmark reaches the report and the gate."""

import itertools

import pytest

from arcade_gl import core
from benchmarks.results import OURS, Cell, save_cell


@pytest.fixture(autouse=True)
def one_thread():
    before = core.threads()
    core.set_threads(1)
    yield
    core.set_threads(before)


@pytest.fixture
def record():
    """Makes a figure one cell of a table. `Cell` has the keywords."""
    return lambda value, contender=OURS, **cell: save_cell(Cell(value, contender, **cell))


@pytest.fixture
def measure(benchmark, record):
    """Times `function`, records the best round, and returns its result. Check the answer first.

    With `frames`, calls take turns through those argument tuples, so that the branch predictor
    can't learn one. The best round is the one that other work on the machine disturbs least.
    """

    def run(function, *, frames=((),), **cell):
        benchmark.group = f"{cell['table']}: {cell['workload']}"
        benchmark.extra_info.update(cell)
        turns = itertools.cycle(frames)
        result = benchmark(lambda: function(*next(turns)))
        if benchmark.stats:
            record(benchmark.stats.stats.min, **cell)
        return result

    return run


def pytest_configure(config):
    config.addinivalue_line("markers", "gate: short enough for CI, and needs only the dev group")
