"""The swarm's worst tick in practice, with checkpoints and rewinding's snapshots."""

import json
import pickle
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from arcade_gl import Run, core
from arcade_gl.shell.screens.play import rewinder_for
from arcade_gl.shell.swarm import Swarm
from benchmarks.results import ROOT

pytestmark = pytest.mark.gate


class Recorded(Swarm):
    name = "swarm"  # so that it has checkpoints


def a_minute():
    """The seconds of each tick, and the megabytes that rewinding has added at most."""
    core.set_threads(1)
    run, memory = Run(Recorded, 1, live=False), psutil.Process().memory_info
    before, most = memory().rss, 0
    past, seconds = rewinder_for(run, practice=True), []
    for _ in range(3600):
        start = time.perf_counter()
        run.step()
        past.note(run.tick)
        seconds.append(time.perf_counter() - start)
        most = max(most, memory().rss)
    assert len(run.progress.checkpoints) == 12 and min(past.saved) <= 3000 < max(past.saved)
    return seconds, (most - before) / 1e6


def test_worst_tick(record):
    """A hitch of ours comes at the same tick in each fresh process, and the machine's don't."""
    command = [sys.executable, "-m", __name__]
    minutes = [json.loads(subprocess.check_output(command, cwd=ROOT)) for _ in range(3)]
    ticks = np.min([seconds for seconds, _ in minutes], axis=0)
    cell = {"table": "frame", "workload": "the swarm's worst tick in a minute of practice"}
    record(ticks.max(), **cell)
    record(np.median(ticks), "its median tick", limit=12, floor=1 / 12, **cell)
    megabytes = max(memory for _, memory in minutes)
    record(megabytes, table="frame", workload="memory for rewinding it", unit="MB", limit=250)


@pytest.mark.parametrize("ours", [True, False], ids=["snapshot", "memcpy"])
def test_snapshot(measure, ours):
    run = Run(Recorded, 1)
    saved, expected = run.snapshot(), run.state_hash()
    run.step()
    run.restore(saved)
    assert run.state_hash() == expected
    cell = {"table": "frame", "workload": "a snapshot of the swarm"}
    if ours:
        measure(run.snapshot, **cell)
    else:
        source, copy = np.ones((2, len(pickle.dumps(run.rules.barrage))), np.uint8)
        aims = {"limit": 2.5, "floor": 1 / 4}
        measure(np.copyto, frames=[(copy, source)], contender="memcpy", **aims, **cell)


if __name__ == "__main__":
    json.dump(a_minute(), sys.stdout)
