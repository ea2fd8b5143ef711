"""The `measure` fixture, through which every benchmark reaches the report and the gate."""

import itertools

import pytest

from arcade_gl import core


@pytest.fixture(autouse=True)
def one_thread():
    before = core.threads()
    core.set_threads(1)
    yield
    core.set_threads(before)


@pytest.fixture
def measure(benchmark):
    """Times `function` as one cell of a table in docs/performance.md, and returns its result.

    `table` names the pair of markers that the table goes between, `workload` its row and
    `contender` its column; ours is "Arcade GL". With `frames`, calls take turns through those
    argument tuples, so that the branch predictor can't learn one. Check the answer before timing.

    The other arguments describe this contender's time divided by Arcade GL's on the same workload:
    `target` is the ratio to reach, and below `floor` the gate fails. The gate runs the benchmarks
    marked `gate`, so mark both sides of a ratio that has a floor.
    """

    def run(
        function, *, table, workload, contender="Arcade GL", frames=((),), target=None, floor=None
    ):
        benchmark.group = f"{table}: {workload}"
        benchmark.extra_info.update(
            table=table, workload=workload, contender=contender, target=target, floor=floor
        )
        turns = itertools.cycle(frames)
        return benchmark(lambda: function(*next(turns)))

    return run


def pytest_configure(config):
    config.addinivalue_line("markers", "gate: short enough for CI, and needs only the dev group")
