"""Large calls: threads, order and memory."""

import json
import os
import subprocess
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import core
from benchmarks import patterns, workloads
from tests.core import brute_force
from tests.core.brute_force import assert_same_pairs

LARGE_SCENES = {
    "uniform": lambda rng: workloads.uniform(rng, 90_000, 70_000),
    "self": lambda rng: workloads.alone(rng, 160_000),
    "few targets": lambda rng: (
        *workloads.uniform(rng, 150_000, 1500)[:2],
        *workloads.circles(rng.uniform(0, 900, (150, 2)), 8),
    ),
    "mixed": workloads.mixed,
    "boss": lambda rng: patterns.boss(rng, 150_000),
    "sizes, self": lambda rng: patterns.many_sizes(rng, 150_000)[:2],
    "groups": lambda rng: patterns.distant_groups(rng, 150_000),
    "stream, self": lambda rng: patterns.PATTERNS["slanted stream, self"](rng, 150_000),
}


@pytest.mark.parametrize("name", LARGE_SCENES)
def test_every_path_and_thread_count_gives_the_same_order(name, simd_path, set_threads):
    rng = np.random.default_rng(0)
    scene = LARGE_SCENES[name](rng)
    calls = [(core.circle_pairs, scene), (core.box_pairs, patterns.as_boxes(*scene))]
    if len(scene) == 4:
        calls += [(core.circle_hits, scene), (core.swept_pairs, patterns.as_movers(rng, *scene))]
    for query, arguments in calls:
        set_threads(3)
        core._use_simd(simd_path)
        found = query(*arguments)
        set_threads(1)
        core._use_simd("portable")
        np.testing.assert_array_equal(found, query(*arguments))


@pytest.mark.parametrize("name", LARGE_SCENES)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_large_scenes_match_the_trees_and_brute_force_on_a_sample(name, dtype):
    scene = [column.astype(dtype) for column in LARGE_SCENES[name](np.random.default_rng(0))]
    i, j = core.circle_pairs(*scene)
    sample_i, sample_j = brute_force.circle_pairs(scene[0][:40], scene[1][:40], *scene[-2:])
    wanted = (sample_i < sample_j) | (len(scene) == 4)
    assert_same_pairs((i[i < 40], j[i < 40]), (sample_i[wanted], sample_j[wanted]))
    core._use_trees_only(True)
    try:
        assert_same_pairs(core.circle_pairs(*scene), (i, j))
    finally:
        core._use_trees_only(False)


def test_max_pairs_is_exact_across_threads(set_threads):
    set_threads(3)
    scene = LARGE_SCENES["self"](np.random.default_rng(0))
    count = len(core.circle_pairs(*scene)[0])
    assert len(core.circle_pairs(*scene, max_pairs=count)[0]) == count
    with pytest.raises(ValueError, match="max_pairs"):
        core.circle_pairs(*scene, max_pairs=count - 1)


def test_the_thread_count_is_checked(set_threads):
    set_threads(5)
    for bad, error in (0, ValueError), (1.5, TypeError):
        with pytest.raises(error, match="threads"):
            set_threads(bad)
    assert core.threads() == 5


def test_calls_from_several_python_threads():
    rng = np.random.default_rng(0)
    scenes = [workloads.uniform(rng, n, n // 10) for n in (100, 5_000, 30_000, 120_000)]
    expected = [core.circle_pairs(*scene) for scene in scenes]
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda scene: core.circle_pairs(*scene), scenes * 5)
        for found, wanted in zip(results, expected * 5, strict=True):
            np.testing.assert_array_equal(found, wanted)


@pytest.mark.parametrize("name", ["self", "stream, self"])
def test_changing_the_input_during_a_call_cannot_crash_it(name):
    points, radius = LARGE_SCENES[name](np.random.default_rng(0))
    original, done = points.copy(), threading.Event()

    def scribble():
        while not done.is_set():
            points[:] = original[::-1]
            points[:] = original

    with ThreadPoolExecutor(1) as pool:
        pool.submit(scribble)
        try:
            for _ in range(5):
                i, j = core.circle_pairs(points, radius)
                assert ((i >= 0) & (j < len(points))).all()
        finally:
            done.set()


def test_float32_columns_are_not_copied():
    scene = workloads.uniform(np.random.default_rng(0), 100_000, 10)
    tracemalloc.start()
    try:
        core.circle_hits(*scene)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10_000


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.skipif("asan" in os.environ.get("LD_PRELOAD", ""), reason="ASan holds on to memory")
def test_working_memory_is_within_64_bytes_a_circle():
    command = [sys.executable, "-m", "benchmarks.memory"]
    figures = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert max(max(scene.values()) for scene in figures.values()) <= 64, figures
    assert sum(figures["outlier at 1e12"].values()) <= 3 * sum(figures["uniform"].values())
