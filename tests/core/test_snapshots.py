"""Copies, pickles and hashes of pools, sparks and generators."""

import copy
import pickle
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest

from arcade_gl import core

OWN = {"hp": "i2", "tint": "3f4", "fuel": "f8", "shy": "?", "one": "1i8"}
NAMES = ["position", "velocity", "age", "id", "radius", "acceleration", "drag", "turn", "homing"]
NAMES += ["lifetime", *OWN]
COPIERS = [copy.copy, copy.deepcopy, core.snapshot, lambda it: pickle.loads(pickle.dumps(it))]


def busy_pool(count=101):
    pool, rng = core.Pool(4 * count, bounds=(-90, -90, 90, 90), columns=OWN), core.Rng(1)
    pool.spawn_ring((0, 0), count, 3, turn=rng.uniform(-0.1, 0.1, count), hp=7, fuel=0.1)
    pool.remove([0, count - 1])
    pool.step()
    pool.kill(5)
    return pool


def busy_sparks():
    sparks = core.Particles(150, 3, drag=0.1, gravity=(0, 0.3))
    sparks.burst([(0, 0), (5, 5)], 80, life=(1, 9))
    sparks.step()
    return sparks


def play_pool(pool):
    for tick in range(40):
        pool.spawn_fan((tick, 0), 3, 2, 0, 1, homing=0.1, lifetime=9, tint=(1, 2, tick))
        pool.step((5, 5))
    return [pool[name].tobytes() for name in NAMES], pool.room, pool.state_hash()


def play_sparks(sparks):
    for _ in range(5):
        sparks.burst((1, 2, 3), 40)
        sparks.step()
    return sparks.buffer.tobytes(), sparks.dropped, sparks.state_hash()


GAMES = [
    (busy_pool, play_pool),
    (lambda: core.Pool(200, columns=OWN), play_pool),
    (busy_sparks, play_sparks),
    (lambda: core.Particles(0), play_sparks),
    (lambda: core.Rng(2**64 - 1), lambda rng: rng.uniform(n=9).tobytes()),
]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize(("make", "play"), GAMES)
def test_a_copy_goes_on_as_its_original_does_any_number_of_times(make, play, copier):
    original = make()
    saved = copier(original)
    expected = play(original)
    assert play(copier(saved)) == play(copier(saved)) == play(saved) == expected == play(make())


@pytest.mark.parametrize(
    "change",
    [
        lambda pool: pool.position.fill(1),
        lambda pool: pool["tint"].fill(1),
        lambda pool: setattr(pool, "radius", 2),
        lambda pool: pool.spawn_ring((0, 0), pool.room, 1),
        lambda pool: pool.kill(0),
        core.Pool.sweep,
        core.Pool.step,
        core.Pool.clear,
    ],
)
def test_whatever_first_changes_a_copy_leaves_its_twin_alone(change):
    original = busy_pool()
    saved = copy.copy(original)
    restored = copy.copy(saved)
    change(restored)
    assert saved.state_hash() == original.state_hash() != restored.state_hash()
    change(original)
    assert restored.state_hash() == original.state_hash()
    assert all(np.array_equal(restored[name], original[name]) for name in NAMES)


def test_a_copy_finds_ids():
    assert copy.copy(busy_pool()).index_of([0, 1, 6, 99], missing=-1).tolist() == [-1, 0, -1, 98]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_costs_what_is_alive_and_not_the_capacity(copier):
    pool, sparks = core.Pool(1_000_000), core.Particles(1_000_000)
    pool.spawn_ring((0, 0), 100, 1)
    sparks.burst((0, 0), 100)
    tracemalloc.start()
    saved = copier(pool), copier(sparks)
    hashes = [part.state_hash() for part in saved]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000 and hashes == [pool.state_hash(), sparks.state_hash()]


@pytest.mark.parametrize("look", [*COPIERS, core.Pool.state_hash])
def test_looking_brings_no_column_into_use(look):
    pool = busy_pool()
    before = len(pickle.dumps(pool))  # which holds each column that steps must move
    look(pool)
    assert len(pickle.dumps(pool)) == before
    assert pool.drag.size and len(pickle.dumps(pool)) > before


def test_a_kept_view_follows_its_column_through_a_snapshot():
    pool, sparks, grid = busy_pool(), busy_sparks(), np.arange(12).reshape(4, 3)
    stale = pool["hp"]
    stale[-1] = 99
    pool.remove(np.arange(90, len(pool)))
    game = SimpleNamespace(x=pool.position[::-2, 0], pool=pool, ids=pool.id, stale=stale)
    game.sparks, game.z, game.grid, game.row = sparks, sparks.positions[:, 2], grid, grid[2]
    restored = core.snapshot(core.snapshot(game))
    before = pool.state_hash(), sparks.state_hash(), grid.tolist()
    for each in restored, game:
        assert (pool.state_hash(), sparks.state_hash(), grid.tolist()) == before
        each.x += 1
        each.z += 1
        each.row += 1
        each.pool.step()
    assert restored.pool.state_hash() == pool.state_hash()
    assert restored.sparks.state_hash() == sparks.state_hash()
    assert np.array_equal(restored.x, game.x) and np.array_equal(restored.grid, grid)
    assert np.array_equal(restored.stale, stale) and stale[-1] == 99
    assert not restored.ids.flags.writeable


def test_a_view_without_its_pool_is_copied_as_numbers():
    view = busy_pool().position
    saved = core.snapshot([view, np.broadcast_to(1, (2, 2)), np.array([[], None], object)])
    assert np.array_equal(saved[0], view) and not np.shares_memory(saved[0], view)


@pytest.mark.parametrize(("make", "play"), [GAMES[0], GAMES[2]])
def test_a_damaged_pickle_is_refused_or_harmless(make, play):
    load, (version, state, hashed) = make().__reduce__()
    expected = play(make())
    junk = [None, -1, 0, 7, 2**62, 2**70, 1.5, "x", b"", b"\2" * 99, (), (1, 2), {}, {"id": b""}]
    for place, good in enumerate(state):
        bad_values = [*junk]
        if isinstance(good, bytes):
            bad_values += [good[:-1], good + good, bytes(len(good)), good[::-1]]
        if isinstance(good, dict):
            bad_values += [good | {k: v} for k in good for v in [*junk, good[k][::-1], "9f8"]]
        for bad in bad_values:
            try:
                loaded = load(version, (*state[:place], bad, *state[place + 1 :]), hashed)
            except ValueError as error:
                assert "damaged" in str(error)
            else:  # only a column of zeros was described otherwise
                loaded.step()
    assert play(load(version, state, hashed)) == expected
    with pytest.raises(ValueError, match="newer release"):
        load(version + 1, state, hashed)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "id"])
def test_the_hash_sees_every_number_but_not_a_look(name):
    pool = busy_pool(40)
    seen = [pool.state_hash()]
    column = pool[name].reshape(-1)
    for index, number in enumerate(column.tolist()):
        column[index] = not number
        seen.append(pool.state_hash())
        column[index] = number
    assert pool.state_hash() == seen[0] and len(set(seen)) == len(seen)


def test_the_hash_sees_future_ids_marks_and_settings():
    pools = [core.Pool(5), core.Pool(5), core.Pool(5), core.Pool(6)]
    pools.append(core.Pool(5, bounds=(0, 0, 1, 1)))
    for pool in pools:
        pool.spawn((0, 0))
    pools[1].spawn((0, 0))
    pools[1].remove(1)
    pools[2].kill(0)
    settings = [{}, {"seed": 1}, {"drag": 0}, {"gravity": (0, 1)}]
    systems = pools + [core.Particles(5, **setting) for setting in settings]
    assert len({system.state_hash() for system in systems}) == len(systems)


def test_every_nan_hashes_alike_but_a_colour_is_not_a_nan():
    hashes = []
    for nan in np.nan, -np.nan, np.inf:
        pool = busy_pool()
        pool["tint"][:] = pool["fuel"][:] = nan
        hashes.append(pool.state_hash())
    for look in 0xFFFFFF00, 0xFFFFFF01:
        sparks = busy_sparks()
        sparks.buffer.view(np.uint32)[:, 7] = look
        hashes.append(sparks.state_hash())
    assert hashes[0] == hashes[1] and len(set(hashes)) == 4


def test_hashes_never_change(simd_path):
    """Replays store them."""
    assert busy_pool().state_hash() == 10020876039930923614
    assert busy_sparks().state_hash() == 3840921917768512742
