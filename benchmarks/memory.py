"""Measures a call's working memory, on Linux: `python -m benchmarks.memory` prints it as JSON."""

import ctypes
import json
import re
import sys
from pathlib import Path

import numpy as np

from arcade_gl import core
from benchmarks import patterns, workloads

COUNT = 300_000
PR_SET_THP_DISABLE, M_MMAP_THRESHOLD = 41, -3
SCENES = {
    "uniform": lambda rng: workloads.uniform(rng, COUNT, COUNT // 10),
    "uniform, equal sets": lambda rng: workloads.uniform(rng, COUNT, COUNT),
    "self": lambda rng: workloads.alone(rng, COUNT),
    "self, a third as many": lambda rng: workloads.alone(rng, COUNT // 3),
    "clustered": workloads.clustered,
    "outlier at 1e12": lambda rng: patterns.outlier(rng, COUNT),
    "sizes 1 to 1,000, self": lambda rng: patterns.many_sizes(rng, COUNT)[:2],
    "distant groups, self": lambda rng: patterns.distant_groups(rng, COUNT)[:2],
}


def resident_bytes(field):
    return 1024 * int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1])


def bytes_per_circle(query, scene):
    """How far the process's resident memory rises during the call, less the result."""
    ctypes.CDLL(None).malloc_trim(0)  # Or the call could reuse pages that are resident already.
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = resident_bytes("VmRSS")
    result = query(*scene)
    rise = resident_bytes("VmHWM") - before - sum(column.nbytes for column in result)
    return rise / sum(map(len, scene[::2]))


def working_memory():
    """For each scene and type, the larger figure of `circle_pairs` and `circle_hits`."""
    # Huge pages, and freed blocks that the allocator keeps, would blur the count.
    ctypes.CDLL(None).prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0)
    ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 65_536)
    figures = {}
    for name, make in SCENES.items():
        scene = make(np.random.default_rng(1))
        queries = [core.circle_pairs, core.circle_hits][: len(scene) // 2]
        figures[name] = {
            dtype: max(
                bytes_per_circle(query, [x.astype(dtype) for x in scene]) for query in queries
            )
            for dtype in ("float32", "float64")
        }
    return figures


if __name__ == "__main__":
    json.dump(working_memory(), sys.stdout)
