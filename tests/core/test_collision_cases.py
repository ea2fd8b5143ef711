"""Known answers, awkward inputs and refusals."""

import gc

import numpy as np
import pytest

from arcade_gl import core
from benchmarks.workloads import uniform
from tests.core import brute_force
from tests.core.brute_force import assert_same_pairs

POINTS = np.float32([[0, 0], [1, 0], [9, 9]])
ONES = np.ones(3, np.float32)
PAIRS_OF_ONES = np.ones((3, 2), np.float32)
CIRCLES = {"a": POINTS, "a_radius": ONES, "b": POINTS, "b_radius": ONES}
CALLS = {
    core.circle_pairs: CIRCLES,
    core.circle_hits: CIRCLES,
    core.box_pairs: {"a": POINTS, "a_size": PAIRS_OF_ONES, "b": POINTS, "b_size": PAIRS_OF_ONES},
    core.swept_pairs: CIRCLES | {"a_move": PAIRS_OF_ONES, "b_move": PAIRS_OF_ONES},
    core.capsule_pairs: {
        "start": POINTS,
        "end": POINTS + 1,
        "radius": ONES,
        "b": POINTS,
        "b_radius": ONES,
    },
}
ARGUMENTS = [(query, name) for query, arguments in CALLS.items() for name in arguments]


def listed(result):
    return sorted(zip(*(column.tolist() for column in result), strict=True))


@pytest.mark.parametrize("query", CALLS)
@pytest.mark.parametrize("side", "ab")
@pytest.mark.parametrize("empty", [lambda array: array[:0], lambda array: []])
def test_an_empty_set_gives_empty_integer_arrays(query, side, empty):
    arguments = CALLS[query].items()
    result = query(**{k: empty(v) if (k[0] == "b") == (side == "b") else v for k, v in arguments})
    assert [(column.shape, column.dtype) for column in result[:2]] == [((0,), np.int32)] * 2


@pytest.mark.parametrize(("query", "name"), ARGUMENTS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_bad_value_is_named_with_its_row(query, name, dtype):
    is_size = name.endswith(("radius", "size"))
    for bad in [np.nan, np.inf, -np.inf] + [-1] * is_size:
        value = CALLS[query][name].astype(dtype)
        value[2] = bad
        with pytest.raises(ValueError, match=f"^{name} must .* row 2 has {bad}"):
            query(**CALLS[query] | {name: value})


@pytest.mark.parametrize(("query", "name"), ARGUMENTS)
def test_a_bad_shape_or_type_is_named(query, name):
    good = CALLS[query][name]
    bad_values = [np.ones((3, 3)), np.ones((3, 2, 1)), None, "many", good + 1j, [[1, 2], [3]]]
    for bad in [*bad_values, good[0, :1] if name in ("a", "b", "start") else good[:1]]:
        with pytest.raises(ValueError, match=f"^{name} "):
            query(**CALLS[query] | {name: bad})


@pytest.mark.parametrize("radius", [-1, np.nan, np.inf, np.float32(-1), 1e39, 10**400])
def test_a_bad_number_as_radius(radius):
    with pytest.raises(ValueError, match=r"^a_radius must"):
        core.circle_pairs(POINTS, radius)


@pytest.mark.parametrize("count", [1, 2, 9, 32, 67])
def test_every_row_is_checked(count):
    for row in range(count):
        radius = np.ones(count, np.float32)
        radius[row] = np.nan
        with pytest.raises(ValueError, match=f"row {row} "):
            core.circle_pairs(np.zeros((count, 2), np.float32), radius)


@pytest.mark.parametrize("query", CALLS)
@pytest.mark.parametrize("point", [(1, 0), [1.0, 0.0], np.float32([1, 0]), (np.int8(1), 0)])
def test_a_bare_point_is_a_set_of_one(query, point):
    one = {k: v[1:2] if k[0] == "b" else v for k, v in CALLS[query].items()}
    assert listed(query(**one | {"b": point})) == listed(query(**one)) != []


def test_a_bare_point_takes_the_precision_of_the_arrays():
    point = (2 - 1e-12, 0)  # in float32, it only touches
    for others, hits in (np.float32([[0, 0]]), 0), (np.float64([[0, 0]]), 1), ((0, 0), 1):
        assert len(core.circle_pairs(others, 1, point, 1)[0]) == hits


def test_swept_magnitudes_have_a_limit():
    with pytest.raises(ValueError, match=r"b_move must be at most 1e\+75"):
        core.swept_pairs([[0, 0]], (0, 0), 1, [[5, 0]], (1e80, 0), 1)


@pytest.mark.parametrize(
    "disguise",
    [
        np.ndarray.tolist,
        np.asfortranarray,
        lambda array: array.astype(np.int16),
        lambda array: array.astype(">f4"),
        lambda array: np.repeat(array, 2, axis=0)[::2],
        lambda array: np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape),
        lambda array: np.frombuffer(b"." + array.tobytes(), array.dtype, offset=1).reshape(
            array.shape
        ),
    ],
    ids=["list", "fortran", "integer", "swapped", "sliced", "read-only", "unaligned"],
)
def test_any_layout_gives_the_same_answer_and_is_unchanged(disguise):
    scene = [column.round() for column in uniform(np.random.default_rng(0), 400, 150)]
    disguised = [disguise(column) for column in scene]
    assert_same_pairs(core.circle_pairs(*disguised), brute_force.circle_pairs(*scene))
    for after, before in zip(disguised, scene, strict=True):
        np.testing.assert_array_equal(after, before)


def test_float64_is_never_narrowed(index):
    points = np.column_stack([1e9 + np.arange(500), np.full(500, 1e9)])
    assert listed(core.circle_pairs(points, 0.5)) == []
    assert listed(core.circle_pairs(points, 0.6)) == [(k, k + 1) for k in range(499)]


def test_only_arrays_decide_the_precision():
    points, radius = np.float32([[0, 0], [1, 0]]), 0.5 + 1e-12
    for number in radius, np.float64(radius):
        assert listed(core.circle_pairs(points, number)) == []
    for array in np.full(2, radius), [radius, radius]:
        assert listed(core.circle_pairs(points, array)) == [(0, 1)]
    assert listed(core.box_pairs(points, (2 * radius, 1))) == []
    assert listed(core.box_pairs(points, np.array([2 * radius, 1]))) == [(0, 1)]


@pytest.mark.parametrize("query", [core.circle_pairs, core.circle_hits])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_circles_that_just_touch(simd_path, index, query, dtype):
    scene = dtype([[0, 0]]), 2, dtype([[3, 4]]), 3
    assert listed(query(*scene)) == []
    assert listed(query(*scene, touching=True)) == [(0, 0)]


def test_boxes_that_just_touch_do_not_overlap():
    assert listed(core.box_pairs([[0, 0], [2, 0], [0, 1], [1.5, 0.5]], (2, 1))) == [
        (0, 3),
        (1, 3),
        (2, 3),
    ]


@pytest.mark.parametrize("spacing", [1, 0.1, 1 / 3])
def test_mixed_radii_on_cell_borders(simd_path, spacing):
    points = np.float32(np.indices((32, 32)).reshape(2, -1).T * spacing)
    radius = np.float32(np.resize([0.5, 0.5, 1, 0.5, 0, 2, 0.5, 8, 0.5], len(points)) * spacing)
    for scene in (points, radius), (points, radius, points[::3], radius[::3]):
        found = core.circle_pairs(*scene, touching=True)
        assert_same_pairs(found, brute_force.circle_pairs(*scene, touching=True))


def test_2000_circles_at_one_point(simd_path):
    found = core.circle_pairs(np.ones((2000, 2), np.float32), 1)
    assert_same_pairs(found, np.triu_indices(2000, 1))


def test_100000_circles_at_one_point():
    points = np.ones((100_000, 2), np.float32)
    with pytest.raises(ValueError, match="max_pairs"):
        core.circle_pairs(points, 1)
    np.testing.assert_array_equal(core.circle_hits(points, 1, points, 1), [np.arange(100_000)] * 2)


@pytest.mark.parametrize("query", [query for query in CALLS if query is not core.circle_hits])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_max_pairs_is_exact(query, dtype):
    arguments = {name: value.astype(dtype) for name, value in CALLS[query].items()}
    count = len(query(**arguments)[0])
    assert len(query(**arguments, max_pairs=count)[0]) == count
    for too_few in count - 1, -1:
        with pytest.raises(ValueError, match="max_pairs"):
            query(**arguments, max_pairs=too_few)


def test_a_fast_shot_meets_a_moving_target(index):
    i, j, t = core.swept_pairs([[0, 0]], (200, 0), 0, [[101, -5], [101, 0]], (0, 10), 1)
    assert listed((i, j, t)) == [(0, 0, pytest.approx(0.5))]


@pytest.mark.parametrize(
    ("start", "move", "times"),
    [
        ((1, 0), (50, 0), [0]),
        ((2, 0), (0, 0), [0]),
        ((3, 0), (1, 0), []),
        ((10, 0), (-8, 0), [1]),
        ((10, 0), (-7.9, 0), []),
        ((-4, 2), (8, 0), [0.5]),
    ],
    ids=["inside", "resting", "leaving", "arriving", "short", "grazing"],
)
def test_contact_times(index, start, move, times):
    assert core.swept_pairs([start], move, 1, [[0, 0]], (0, 0), 1)[2].tolist() == times


def test_a_result_outlives_everything_else():
    scene = uniform(np.random.default_rng(0), 20_000, 2_000)
    i, j = core.circle_pairs(*scene)
    part, expected = i[5:], i[5:].copy()
    del i, j, scene
    gc.collect()
    core.circle_pairs(*uniform(np.random.default_rng(1), 20_000, 2_000))
    np.testing.assert_array_equal(part, expected)
