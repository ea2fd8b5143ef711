"""A pool's step and its spawning patterns, against float64 and libm."""

import cmath
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core

MOTIONS = ["acceleration", "drag", "turn", "homing"]


def as_complex(xy):
    return np.asarray(xy, float) @ [1, 1j]


def random_columns(rng, count):
    columns = {
        "position": rng.uniform(-50, 50, (count, 2)),
        "velocity": rng.uniform(-3, 3, (count, 2)),
        "acceleration": rng.uniform(-1, 1, (count, 2)),
        "drag": rng.uniform(-0.1, 0.9, count),
        "turn": rng.uniform(-1, 1, count) * rng.choice([0.1, 0.8, 7, 1000]),
        "homing": rng.uniform(0, 1, count) * rng.choice([0.001, 0.5, 5]),
    }
    for name in ["velocity", *MOTIONS]:
        columns[name][rng.random(count) < 0.3] *= 0
    return {name: values.astype(np.float32) for name, values in columns.items()}


@given(
    st.sets(st.sampled_from(MOTIONS)),
    st.sampled_from([1, 7, 8, 37, 530]),
    st.sampled_from(["none", "one", "each"]),
    st.integers(0, 999),
)
def test_a_step_matches_the_model(simd_path, motions, count, aim, seed):
    rng = np.random.default_rng(seed)
    columns = random_columns(rng, count)
    target = {"none": None, "one": (3, -4), "each": rng.uniform(-50, 50, (count, 2))}[aim]
    pool = core.Pool(count)
    pool.spawn(**{name: columns[name] for name in ["position", "velocity", *motions]})
    pool.step(target)

    value = {name: columns[name].astype(float) * (name in motions) for name in MOTIONS}
    position = as_complex(columns["position"])
    velocity = as_complex(columns["velocity"]) + as_complex(value["acceleration"])
    velocity *= (1 - value["drag"]) * np.exp(1j * value["turn"])
    if target is not None:
        off = np.angle((as_complex(target) - position) * velocity.conj())
        velocity *= np.exp(1j * off.clip(-value["homing"], value["homing"]))
    np.testing.assert_allclose(as_complex(pool.velocity), velocity, atol=2e-5)
    np.testing.assert_allclose(as_complex(pool.position), position + velocity, atol=2e-5)


@given(st.sets(st.sampled_from(MOTIONS)), st.integers(0, 999))
def test_bits_depend_on_no_path_neighbour_or_unused_column(simd_path, motions, seed):
    columns = random_columns(np.random.default_rng(seed), 19)
    columns = {name: columns[name] for name in ["position", "velocity", *motions]}
    together = core.Pool(19)
    together.spawn(**{"acceleration": (0, 0), "drag": 0, "turn": 0, "homing": 0} | columns)
    together.step((1, 2))
    for row in range(19):
        alone = core.Pool(1)  # too few for a vector
        alone.spawn(**{name: values[row] for name, values in columns.items()})
        alone.step((1, 2))
        assert alone.velocity.tobytes() == together.velocity[row].tobytes()
        assert alone.position.tobytes() == together.position[row].tobytes()


@pytest.mark.parametrize("name", [*MOTIONS, "lifetime"])
def test_a_view_kept_from_earlier_switches_a_motion_on(simd_path, name):
    written, spawned = core.Pool(9), core.Pool(9)
    written.spawn_ring((0, 0), 9, 1.0)
    spawned.spawn_ring((0, 0), 9, 1.0)
    view = written[name]
    for pool in written, spawned:
        pool.step((9, 9))
    before = written.velocity.tolist()
    view[:] = 1
    spawned[name] = view.copy()
    for pool in written, spawned:
        pool.step((9, 9))
    assert before != written.velocity.tolist() == spawned.velocity.tolist()


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
@pytest.mark.parametrize("name", ["position", "velocity", "acceleration", "drag", "turn"])
def test_an_entity_that_is_no_longer_finite_is_removed(simd_path, name, bad):
    pool = core.Pool(11)
    pool.spawn_ring((0, 0), 11, 1.0, homing=0.1)
    pool[name][[2, 10]] = bad
    pool.step((5, 5))
    assert pool.id.tolist() == [0, 1, 3, 4, 5, 6, 7, 8, 9]
    assert np.isfinite(pool.position).all()


@pytest.mark.parametrize(
    ("homing", "target", "velocity"),
    [
        (math.nan, (0, 5), (2, 0)),
        (-1, (0, 5), (2, 0)),
        (1, (0, 0), (2, 0)),
        (math.pi, (5, 0), (2, 0)),
        (math.inf, (0, -5), (0, -2)),
        (9, (-5, 0), (-2, 0)),
        (math.pi / 2, (-5, 0), (0, 2)),
    ],
)
def test_the_edges_of_homing(simd_path, homing, target, velocity):
    pool = core.Pool(9)
    pool.spawn(np.zeros((9, 2)), velocity=(2, 0))
    pool.homing[:] = homing
    pool.step(target)
    np.testing.assert_allclose(pool.velocity, [velocity] * 9, atol=1e-6)


def test_a_turning_bullet_keeps_its_speed_and_closes_its_circle():
    pool = core.Pool(1)
    pool.spawn((0, 0), velocity=(2, 0), turn=math.tau / 360)
    for _ in range(3600):
        pool.step()
    assert pool.velocity[0] == pytest.approx((2, 0), abs=1e-3)
    assert pool.position[0] == pytest.approx((0, 0), abs=0.05)


def test_drag_ends_in_a_full_stop():
    pool = core.Pool(1)
    pool.spawn((0, 0), velocity=(2, -2), drag=0.1)
    for _ in range(300):
        pool.step()
    assert pool.velocity.tolist() == [[0, 0]]


def test_bounds_include_their_edges_and_may_be_open(simd_path):
    pool = core.Pool(16, bounds=(0, -math.inf, 10, 20))
    places = [(0, 0), (10, 20), (5, -1e30), (-0.01, 0), (10.01, 0), (5, 20.01)]
    pool.spawn(places * 2, radius=5)
    pool.step()
    assert pool.id.tolist() == [0, 1, 2, 6, 7, 8]


ORIGINS = st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=1, max_size=4)


@given(ORIGINS, st.integers(0, 9), st.floats(0, 9), st.floats(-9, 9), st.floats(0, 6))
def test_patterns_match_their_formulas(origins, count, speed, angle, spread):
    offsets = np.linspace(-spread / 2, spread / 2, count) if count > 1 else np.zeros(count)
    pool = core.Pool(200)
    pool.spawn_ring(origins, count, speed, angle)
    pool.spawn_fan(origins, count, speed, angle, spread)
    pool.spawn_aimed(origins, (1, 2), speed, count, spread)
    pool.spawn_aimed(origins, origins[::-1], speed, count, spread)
    places = as_complex(origins)
    headings = np.concatenate(
        [angle + np.linspace(0, math.tau, count, endpoint=False) for _ in places]
        + [angle + offsets for _ in places]
        + [cmath.phase(line) + offsets for line in [*(1 + 2j - places), *(places[::-1] - places)]]
    )
    np.testing.assert_allclose(as_complex(pool.velocity), speed * np.exp(1j * headings), atol=1e-5)
    assert as_complex(pool.position).tolist() == places.repeat(count).tolist() * 4


def test_a_pattern_takes_one_value_or_one_for_each_origin_or_entity():
    pool = core.Pool(6, columns={"kind": "i4"})
    pool.spawn_ring([(0, 0), (1, 1)], 3, 1.0, radius=2, kind=[7, 8], lifetime=range(6))
    assert pool.radius.tolist() == [2] * 6
    assert pool["kind"].tolist() == [7, 7, 7, 8, 8, 8]
    assert pool.lifetime.tolist() == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("largest", [1e-30, 0.001, 0.0159, 0.017, 0.74, 3])
def test_a_turn_does_not_depend_on_those_of_its_neighbours(largest, simd_path):
    """Rows take a short cut together, if all of them can. A wide turn among them bars it."""
    count, rng = 20_003, np.random.default_rng(0)
    turn, velocity = rng.uniform(-largest, largest, count), rng.normal(size=(count, 2))
    turn[5000:6000], turn[7000:8000:3], velocity[::7, 0] = turn[0], 0, -0.0
    results = []
    for wide in turn[::4], 100:
        pool = core.Pool(count)
        pool.spawn((0, 0), velocity=velocity, turn=turn, lifetime=np.arange(count) % 97)
        pool.turn[::4] = wide
        pool.turn[9001] = np.nan
        for _ in range(3):
            pool.step()
        others = pool.id % 4 != 0
        results.append([pool[name][others].tobytes() for name in ("id", "velocity", "turn")])
    assert results[0] == results[1] and 9001 not in pool.id


@pytest.mark.parametrize("most_turn", [0.01, 0.5, 3])
def test_those_that_stay_move_the_same_however_many_go(simd_path, most_turn):
    rng, count = np.random.default_rng(1), 4003
    columns = {
        "velocity": rng.uniform(-1, 1, (count, 2)),
        "turn": rng.uniform(-most_turn, most_turn, count),
        "radius": rng.uniform(1, 9, count),
    }
    places = rng.uniform(10, 90, (count, 2))
    fate = np.where(
        rng.random(count) < np.sin(np.arange(count) / 700) ** 2, 1 + np.arange(count) % 3, 0
    )
    calm, crowded = (core.Pool(count, bounds=(0, 0, 100, 100)) for _ in range(2))
    calm.spawn(places, **columns)
    crowded.spawn(places + 500 * (fate == 1)[:, None], lifetime=1 * (fate == 2), **columns)
    crowded.kill(fate == 3)
    calm.step()
    crowded.step()
    for name in "position", "age", "id", *columns:
        np.testing.assert_array_equal(crowded[name], calm[name][fate == 0])
