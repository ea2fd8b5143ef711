"""Spawning, columns, ids and removal. Motion has a file of its own."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core

OWN = {"hp": "i1", "wave": "u2", "tint": "3f4", "mass": "f8", "alive": "?", "trail": "9i8"}
BUILT_IN = "position velocity radius acceleration drag turn homing lifetime age id".split()  # noqa: SIM905


def contents(pool):
    return {name: pool[name].tolist() for name in [*BUILT_IN, *OWN]}


def row_of(count, **columns):
    pool = core.Pool(count + 3, columns=OWN)
    pool.spawn(np.c_[np.arange(count), np.zeros(count)], **columns)
    return pool


ACTIONS = st.tuples(
    st.sampled_from(["spawn", "spawn", "kill", "mask", "sweep", "step", "step", "clear"]),
    st.sampled_from([0, 1, 3, 8, 50, 513, 700]),
)


@given(st.lists(ACTIONS, min_size=5, max_size=25), st.integers(0, 99))
def test_any_history_matches_a_list(simd_path, actions, seed):
    rng = np.random.default_rng(seed)
    pool = core.Pool(1500, bounds=(-100, -50, 100, 50), columns=OWN)
    blank = dict.fromkeys(["radius", "lifetime", "age", "hp", "wave", "mass", "alive"], 0)
    blank |= {"velocity": [0] * 2, "tint": [0] * 3, "trail": [0] * 9}
    model, killed, spawned = [], set(), 0
    for action, count in actions:
        if action == "spawn":
            count = min(count, pool.room)
            columns = {
                name: rng.integers(0, 2 if name == "alive" else 5, (count, *np.shape(zero)))
                for name, zero in blank.items()
                if rng.random() < 0.3
            } | {"position": rng.integers(-50, 51, (count, 2))}
            pool.spawn(**columns)
            for row in range(count):
                given_now = {name: values[row].tolist() for name, values in columns.items()}
                model.append(blank | given_now | {"id": spawned + row})
            spawned += count
        elif action in ("kill", "mask") and model:
            which = rng.integers(0, len(model), count)
            pool.kill(which if action == "kill" else np.isin(range(len(model)), which))
            killed |= {model[index]["id"] for index in which}
        elif action == "clear":
            pool.clear()
            model = []
        elif action in ("sweep", "step"):
            getattr(pool, action)()
            for entity in model if action == "step" else ():
                (x, y), (vx, vy) = entity["position"], entity["velocity"]
                entity.update(position=[x + vx, y + vy], age=entity["age"] + 1)
                if abs(x + vx) > 100 or abs(y + vy) > 50 or 0 < entity["lifetime"] <= entity["age"]:
                    killed.add(entity["id"])
            model = [entity for entity in model if entity["id"] not in killed]
        assert pool.id.tolist() == [entity["id"] for entity in model]

    for name in ["position", *blank]:
        assert pool[name].tolist() == [entity[name] for entity in model]
    places = {entity["id"]: i for i, entity in enumerate(model) if entity["id"] not in killed}
    ids = range(-1, spawned + 1)
    assert pool.index_of(ids, missing=-1).tolist() == [places.get(number, -1) for number in ids]


def test_an_index_killed_twice_is_removed_once():
    pool = row_of(5)
    pool.kill([1, 1])
    pool.kill(np.int32(1))
    pool.sweep()
    assert pool.id.tolist() == [0, 2, 3, 4]


def test_killing_while_walking_over_hits_skips_nothing():
    pool = row_of(8)
    hits, _ = core.circle_pairs(pool.position, 0.0, [(3, 0)], 2.5)
    for index in hits:
        assert pool.position[index, 0] == index
        pool.kill(index)
    pool.step()
    assert pool.id.tolist() == [0, 6, 7]


def test_an_old_id_stays_dead_however_often_its_slot_is_reused():
    pool = core.Pool(1)
    for _ in range(70_000):
        pool.spawn((0, 0), lifetime=1)
        assert pool.id[0] == 0 or pool.index_of(0, missing=-1) == -1
        pool.step()
    pool.spawn((0, 0))
    assert pool.index_of([0, 70_000 - 65_536, 70_000], missing=-1).tolist() == [-1, -1, 0]


def test_spawning_or_killing_nothing_is_fine():
    pool = core.Pool(0, columns=OWN)
    for nothing in [], np.empty((0, 2), np.float32):
        pool.spawn(nothing, velocity=nothing, hp=[], radius=1)
        pool.spawn_aimed(nothing, nothing, 1.0, count=3)
        pool.step(nothing)
    pool.spawn_ring((0, 0), 0, 1.0)
    for nothing in [], np.empty(0, bool), np.empty(0, np.int32):
        pool.kill(nothing)
    assert (len(pool), pool.room, pool.position.shape) == (0, 0, (0, 2))


@pytest.mark.parametrize(
    "form",
    [
        np.ndarray.tolist,
        np.asfortranarray,
        lambda xy: xy.astype(">f4"),
        lambda xy: xy.astype(np.uint64),
        lambda xy: xy.astype(np.float16),
        lambda xy: xy.repeat(2, axis=0)[::2],
        lambda xy: np.broadcast_to(xy, xy.shape),
        lambda xy: np.frombuffer(b"." + xy.tobytes(), offset=1).reshape(xy.shape),
    ],
)
def test_any_layout_gives_the_same_entities(form):
    xy = np.arange(6.0).reshape(3, 2)
    given_xy = form(xy)
    pool = core.Pool(3)
    pool.spawn(given_xy, velocity=given_xy, homing=1)
    pool.step(given_xy)
    assert pool.position.tolist() == (2 * xy).tolist()
    assert np.array_equal(given_xy, xy)


def test_columns_are_assigned_like_arrays():
    pool = row_of(2, hp=[5, 7])
    pool.position += (1, 2)
    pool["hp"] -= 1
    pool.radius = 3
    pool.velocity = pool.position[::-1]
    pool["trail"] = [2**62 + 1] * 9
    assert pool.position.tolist() == [[1, 2], [2, 2]]
    assert pool.velocity.tolist() == [[2, 2], [1, 2]]
    assert (pool["hp"].tolist(), pool["radius"].tolist()) == ([4, 6], [3, 3])
    assert pool["trail"].tolist() == [[2**62 + 1] * 9] * 2
    assert np.shares_memory(pool.position, pool["position"])


def test_a_pool_can_spawn_from_its_own_old_rows():
    pool = row_of(3)
    old = pool.position
    pool.clear()
    pool.spawn(np.full((3, 2), 9), velocity=old)
    assert pool.velocity.tolist() == [[0, 0], [1, 0], [2, 0]]


def test_what_an_old_view_wrote_past_the_end_is_not_inherited():
    pool = row_of(3)
    old = pool.turn
    pool.clear()
    old[:] = 1
    pool.spawn((0, 0))
    assert pool.turn.tolist() == [0]


def test_ids_cannot_be_written():
    pool = row_of(2)
    with pytest.raises(ValueError, match="read-only"):
        pool.id[0] = 5
    with pytest.raises(ValueError, match="WRITEABLE"):
        pool.id.flags.writeable = True


TWO = [(0, 0), (1, 1)]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda p: p.spawn(np.zeros((4, 2))), ValueError, "can't spawn 4: there is room for 3"),
        (lambda p: p.spawn_ring(TWO, 10**8, 1), ValueError, "can't spawn 200,000,000"),
        (lambda p: p.spawn((1, 2, 3)), ValueError, r"position must have shape \(2,\) or \(n, 2\)"),
        (lambda p: p.spawn([(0, 0), (1,)]), ValueError, "position has rows of different"),
        (lambda p: p.spawn([(0, 0), (0, math.nan)]), ValueError, "position .* row 1 has nan"),
        (lambda p: p.spawn((0, 1e39)), ValueError, "position must be at most"),
        (lambda p: p.spawn(TWO, velocity=(math.inf, 0)), ValueError, "velocity must be finite"),
        (lambda p: p.spawn(TWO, velocity=3), ValueError, "velocity must have shape"),
        (lambda p: p.spawn(TWO, radius=np.float32([1, -1])), ValueError, "radius .* 0, but row 1"),
        (lambda p: p.spawn(TWO, radius=[1, 2, 3]), ValueError, "radius must have one value or 2"),
        (lambda p: p.spawn(TWO, radius=None), ValueError, "radius is missing"),
        (lambda p: p.spawn(TWO, drag=2), ValueError, "drag must be at most 1"),
        (lambda p: p.spawn(TWO, homing=-1), ValueError, "homing must be at least 0"),
        (lambda p: p.spawn(TWO, lifetime=2**31), ValueError, "lifetime must be at most"),
        (lambda p: p.spawn(TWO, age=np.float32(2**31)), ValueError, "age must be at most"),
        (lambda p: p.spawn(TWO, hp=1.5), ValueError, "hp must be a whole number"),
        (lambda p: p.spawn(TWO, hp=[1, 128]), ValueError, "hp must be at most 127, but row 1"),
        (lambda p: p.spawn(TWO, trail=[2**63] * 9), ValueError, "trail must be a whole number"),
        (lambda p: p.spawn(TWO, speed=1), TypeError, "no column is named 'speed'; there are"),
        (lambda p: p.spawn(TWO, id=1), TypeError, "id is set by this call"),
        (lambda p: p.spawn_ring(TWO, 1, 1, velocity=(0, 0)), TypeError, "velocity is set by"),
        (lambda p: p.spawn_ring(TWO, -1, 1), ValueError, "count must be from 0"),
        (lambda p: p.spawn_ring(TWO, 1.0, 1), TypeError, "count must be an integer"),
        (lambda p: p.spawn_fan(TWO, 1, 1, math.nan, 0), ValueError, "angle must be finite"),
        (lambda p: p.spawn_aimed(TWO, TWO[:1], 1), ValueError, "target must have one value or 2"),
        (lambda p: p.step(TWO), ValueError, "target must have one value or 3"),
        (lambda p: p.step((0, math.nan)), ValueError, "target must be finite"),
        (lambda p: p.kill([0, 3]), IndexError, "index 3 in row 1, but the pool holds 3"),
        (lambda p: p.kill(-1), IndexError, "index -1"),
        (lambda p: p.kill([True, False]), ValueError, "mask of 2, but the pool holds 3"),
        (lambda p: p.kill(True), ValueError, "which must hold integers"),
        (lambda p: p.kill([0.0]), ValueError, "which must hold integers"),
        (lambda p: p.kill([[0]]), ValueError, "which must have shape"),
        (lambda p: p.index_of([0.5]), ValueError, "ids must hold integers"),
        (lambda p: p["armour"], KeyError, "no column is named 'armour'"),
        (lambda p: p.__setitem__("id", 0), ValueError, "id is read-only"),
        (lambda p: setattr(p, "position", TWO), ValueError, "position must have one value or 3"),
    ],
)
def test_a_bad_call_is_named_and_changes_nothing(call, error, message):
    pool, untouched = row_of(3, velocity=(1, 1)), row_of(3, velocity=(1, 1))
    with pytest.raises(error, match=message):
        call(pool)
    for each in pool, untouched:
        each.spawn((5, 5))
        each.step()
    assert contents(pool) == contents(untouched)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"capacity": -1}, ValueError, "capacity must be from 0 to 100,000,000"),
        ({"capacity": 10**30}, ValueError, "capacity must be from"),
        ({"capacity": 1e3}, TypeError, "capacity must be an integer"),
        ({"capacity": 10**8, "columns": {"big": "99f8"}}, ValueError, "the most is 8 GiB"),
        ({"bounds": (0, 0, 1)}, ValueError, r"bounds must be \(left, top, right, bottom\)"),
        ({"bounds": (1, 0, 0, 1)}, ValueError, "left <= right"),
        ({"bounds": (0, math.nan, 1, 1)}, ValueError, "top <= bottom"),
        ({"columns": ["hp"]}, TypeError, "columns must map names to types"),
        ({"columns": {1: "i4"}}, TypeError, "named by strings"),
        ({"columns": {"age": "i4"}}, ValueError, "can't add 'age'"),
        ({"columns": {"x": "lots"}}, ValueError, "not a NumPy type"),
        ({"columns": {"x": "(2,2)f4"}}, ValueError, "numbers in a row"),
        ({"columns": {str(n): "i4" for n in range(65)}}, ValueError, "at most 64"),
        *(
            ({"columns": {"x": kind}}, ValueError, "must hold bool, integers")
            for kind in (object, "2O", "U3", "i4,O", ">i4", np.dtypes.StringDType())
        ),
    ],
)
def test_a_bad_pool_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        core.Pool(**{"capacity": 4} | arguments)


def test_remove_takes_entities_out_at_once():
    pool = core.Pool(3)
    pool.spawn([(0, 0), (1, 0), (2, 0)])
    pool.remove([1, 1])
    assert pool.position[:, 0].tolist() == [0, 2]


def test_with_no_targets_left_nothing_homes():
    pool = core.Pool(2)
    pool.spawn([(0, 9), (5, 9)], velocity=(1, 0), homing=1)
    pool.step(np.empty((0, 2)))
    assert pool.velocity.tolist() == [[1, 0], [1, 0]]


def test_treating_a_pool_as_objects_is_explained():
    pool = core.Pool(1, columns={"hp": "i4"})
    with pytest.raises(TypeError, match="columns, not objects"):
        list(pool)
    with pytest.raises(AttributeError, match=r"pool\['hp'\]"):
        _ = pool.hp


def test_a_dead_id_cannot_stand_for_the_last_entity():
    pool = row_of(4)
    pool.remove(1)
    pool.kill(0)
    for dead in 0, 1, 9:
        with pytest.raises(KeyError, match=f"no live entity has the id {dead}"):
            pool.age[pool.index_of([3, dead])] -= 10
    assert pool.index_of([[3, 0], [1, 2]], missing=-7).tolist() == [[2, -7], [-7, 1]]
    assert not pool.age.any()


def test_an_old_view_shows_the_same_on_every_path(simd_path):
    """A game may keep one, and so have it in its state."""
    pool = row_of(50, velocity=(0, 1), turn=0.01, lifetime=np.arange(50) % 3)
    views = pool.position, pool.velocity, pool.age, pool.id, pool.turn
    pool.step()
    assert len(pool) == 33 and not any(view[33:].any() for view in views)
