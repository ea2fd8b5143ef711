"""Arguments that are one for all or one for each origin."""

import numpy as np
import pytest

from arcade_gl import core

EACH = {
    "origin": np.float32([(0, 0), (5, -2), (1, 9)]),
    "target": np.array([(3, 3), (5, -2), (-8, 0)]),
    "speed": np.float32([1, -2.5, 0.1]),
    "angle": [0.3, -4, 1e7],
    "spread": np.array([0, 1, 7]),
}
CALLS = {
    "spawn_ring": ["origin", "speed", "angle"],
    "spawn_fan": ["origin", "speed", "angle", "spread"],
    "spawn_aimed": ["origin", "target", "speed", "spread"],
}


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("count", [0, 1, 4])
def test_many_volleys_at_once_are_those_of_one_call_each(call, count):
    names = CALLS[call]
    for choice in range(1, 2 ** len(names)):
        varied = {name: choice >> place & 1 for place, name in enumerate(names)}
        together, apart = core.Pool(12), core.Pool(12)
        arguments = {name: EACH[name] if varied[name] else EACH[name][0] for name in names}
        getattr(together, call)(count=count, radius=[1, 2, 3], **arguments)
        for row in range(3):
            arguments = {name: EACH[name][row * varied[name]] for name in names}
            getattr(apart, call)(count=count, radius=row + 1, **arguments)
        assert len(together) == 3 * count and together.state_hash() == apart.state_hash()


@pytest.mark.parametrize("position", [(1, 2), [(1, 2)]])
def test_one_position_serves_many_velocities(position):
    pool = core.Pool(9)
    pool.spawn(position, velocity=np.zeros((0, 2)))
    pool.spawn(position, radius=5, velocity=EACH["origin"], age=[1, 2, 3])
    assert pool.position.tolist() == [[1, 2]] * 3 and pool.age.tolist() == [1, 2, 3]
    assert np.array_equal(pool.velocity, EACH["origin"])


def test_a_pools_own_column_can_be_the_speed():
    pool = core.Pool(9)
    pool.spawn(EACH["origin"], radius=[1, 2, 3])
    pool.spawn_ring(pool.position, 2, pool.radius)
    assert pool.velocity[3:, 0].tolist() == [1, -1, 2, -2, 3, -3]


def test_a_keyword_that_names_a_column_sets_it():
    pool = core.Pool(9, columns={"speed": "f4", "target": "i8"})
    pool.spawn_ring((0, 0), 1, speed=[2, 3])
    pool.spawn_ring((0, 0), 1, 4, speed=9)
    pool.spawn_aimed((0, 0), (1, 0), 5, target=7)
    assert pool.velocity[:, 0].tolist() == [2, 3, 4, 5]
    assert (pool["speed"].tolist(), pool["target"].tolist()) == ([2, 3, 9, 0], [0, 0, 0, 7])
    with pytest.raises(TypeError, match=r"target is both an argument .* and a column"):
        pool.spawn_aimed((0, 0), target=(1, 0), speed=1, count=2)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda p: p.spawn_ring(EACH["origin"], 2, [1, 2]), ValueError, "speed must have one val"),
        (lambda p: p.spawn_fan((0, 0), 2, [1, 2], 0, [1]), ValueError, "spread must have one val"),
        (lambda p: p.spawn_ring((0, 0), 2, 1, [0, np.inf]), ValueError, "angle .* row 1 has inf"),
        (lambda p: p.spawn_ring((0, 0), 2, 1, age=[1, 2, 3]), ValueError, "age must have one val"),
        (lambda p: p.spawn((0, 0), age=[1, 2], drag=[0]), ValueError, "drag must have one val"),
        (lambda p: p.spawn_ring((0, 0), 2), TypeError, "spawn_ring needs the argument 'speed'"),
        (lambda p: p.spawn_ring((0, 0), 2, 1, speed=1), TypeError, "two values for 'speed'"),
        (lambda p: p.spawn_ring((0, 0), 2, 1, 0, 0), TypeError, "takes origin, count, speed"),
    ],
)
def test_arguments_that_disagree_are_named(call, error, message):
    pool = core.Pool(99)
    with pytest.raises(error, match=message):
        call(pool)
    assert len(pool) == 0
