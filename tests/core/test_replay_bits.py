"""The bits that replays rest on. If a digest here changes, every recorded replay may break."""

import hashlib

import numpy as np

from arcade_gl import core


def digest(*arrays):
    data = b"".join(np.asarray(array, "<f8").tobytes() for array in arrays)
    return hashlib.sha256(data).hexdigest()[:16]


def test_random_numbers():
    rng = core.Rng(1983)
    assert digest(rng.uniform(-3, 7, 1000), rng.integers(-5, 576, 1000)) == "8a5e82b7ec8086d6"


def test_trigonometry_and_flight_paths():
    rng = core.Rng(1)
    angles = np.ldexp(rng.uniform(-1, 1, 20_000), rng.integers(-8, 40, 20_000).astype(np.int32))
    flights = core.formation(rng.integers(0, 4, 2000), rng.uniform(-100, 400, 2000))
    assert digest(core.sin(angles), core.cos(angles), *flights) == "d85123f6ab85284b"


def test_patterns_and_motion(simd_path):
    rng = core.Rng(2)
    pool = core.Pool(5000, bounds=(-200, -200, 200, 200))
    for tick in range(200):
        origin = rng.uniform(-50, 50, 4).reshape(2, 2)
        pool.spawn_ring(origin, 5, 2.5, tick * 0.37, turn=rng.uniform(-4, 4, 10), lifetime=90)
        pool.spawn_fan(origin, 3, 4.0, -tick, 0.8, drag=0.03, acceleration=(0.01, 0.05), turn=0.02)
        pool.spawn_aimed(origin, (9, 80), 3.0, 2, 0.3, homing=rng.uniform(0, 1, 4))
        pool.step((tick, -tick / 3))
    assert digest(pool.position, pool.velocity, pool.age, pool.id) == "024912a06a3885fd"
