import math

import numpy as np
import PIL.Image
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core
from tests.core.test_stamp import noise, plainly


def steps_for(height, width):
    """The fewest whole eighths whose half step moves a corner by at most a third of a pixel."""
    return 8 * math.ceil(3 * math.pi * math.hypot(width, height) / 2 / 8)


def turned_by_pillow(image, angle):
    """Within a margin, with sides as odd or even as those of the nearest quarter turn."""
    height, width = image.shape[:2]
    margin = max(height, width) // 2 + 2
    sides = (height, width) if math.floor(angle / (math.pi / 2) + 0.5001) % 2 else (width, height)
    size = [2 * margin + max(height, width) // 2 * 2 + side % 2 for side in sides]
    cos, sin = math.cos(angle), math.sin(angle)
    x = width / 2 + 2 - (cos * size[0] + sin * size[1]) / 2
    y = height / 2 + 2 - (cos * size[1] - sin * size[0]) / 2
    channels = [
        PIL.Image.fromarray(np.pad(np.float32(channel), 2)).transform(
            size, PIL.Image.AFFINE, (cos, sin, x, -sin, cos, y), PIL.Image.BILINEAR
        )
        for channel in np.moveaxis(image, 2, 0)
    ]
    return np.rint(np.dstack(channels)).astype(np.uint8)


@given(
    seed=st.integers(0, 999),
    sides=st.tuples(st.integers(1, 30), st.integers(1, 30)) | st.sampled_from([(9, 243), (260, 7)]),
    colors=st.sampled_from([None, (4,), (5, 3)]),
    one_angle=st.booleans(),
    additive=st.booleans(),
)
def test_it_is_the_picture_that_pillow_turns(simd_path, seed, sides, colors, one_angle, additive):
    rng = np.random.default_rng(seed)
    expected, image = noise(rng, *rng.integers(1, 120, 2)), noise(rng, 3, *sides)
    image = np.minimum(image, image[..., 3:])
    positions, frames = rng.integers(-60, 500, (5, 2)) / 4, rng.integers(0, 3, 5)
    color = rng.uniform(0, 1, colors) if colors else np.ones(3)
    steps = rng.integers(-999, 999, () if one_angle else 5)
    step = math.tau / steps_for(*sides)
    pixels, asked = expected.copy(), (steps + rng.uniform(-0.49, 0.49, steps.shape)) * step
    core.stamp(pixels, image, positions, frames, color, additive, asked)
    for i, angle in enumerate(np.broadcast_to(steps * step, 5)):
        turned, tint = turned_by_pillow(image[frames[i]], angle), np.atleast_2d(color)
        expected = plainly(expected, turned, [positions[i]], 0, tint[i % len(tint)], additive)
    assert abs(pixels - expected).max() <= 4


@pytest.mark.parametrize("sides", [(1, 1), (4, 6), (5, 8), (7, 7), (301, 200)])
@pytest.mark.parametrize("quarters", [-1, 1, 2, 3, 4])
def test_quarter_turns_are_exact_and_clockwise(simd_path, sides, quarters):
    rng = np.random.default_rng(1)
    pixels, image = noise(rng, 320, 330), noise(rng, *sides)
    positions = [(160.5, 150.25), (0, 3.75), (329.49, 319)]
    expected = plainly(pixels, np.rot90(image, -quarters), positions)
    core.stamp(pixels, image, positions, angle=np.float32(quarters * math.pi / 2))
    np.testing.assert_array_equal(pixels, expected)


@pytest.mark.parametrize("length", [17, 101, 401])
def test_a_tip_is_within_a_third_of_a_pixel_of_where_its_angle_points(length):
    needle, reach = np.zeros((3, length, 4), np.uint8), length // 2 - 1
    needle[:, -3:] = np.outer([1, 2, 1], [1, 2, 1])[..., None] * 63
    for angle in np.random.default_rng(2).uniform(-50, 50, 30):
        pixels = np.zeros((length + 8, length + 8, 4), np.uint8)
        middle = len(pixels) // 2
        core.stamp(pixels, needle, (middle, middle), angle=angle)
        rows, columns = pixels[..., 3].nonzero()
        tip = np.average([columns, rows], 1, pixels[rows, columns, 3]) - middle
        assert math.dist(tip, (reach * math.cos(angle), reach * math.sin(angle))) < 0.36


@pytest.mark.parametrize("side", [9, 200])
@pytest.mark.parametrize("rows", [slice(5, 35), slice(34, 4, -1)])
def test_any_position_and_angle_stays_inside_a_view(simd_path, rows, side):
    rng = np.random.default_rng(3)
    whole, image = noise(rng, 40, 60), noise(rng, side, side)
    far = [np.nan, np.inf, -1e300, 2.0**31, 2.0**32 + 5, -5.5, 0, 29, 44.5]
    positions, expected = [(x, y) for x in far for y in far], whole.copy()
    angles = rng.choice([1, -1e-30, 1e300, -(2.0**63), 2.5], len(positions))
    wider = np.pad(whole[rows, 10:50], ((20, 20), (20, 20), (0, 0)))
    core.stamp(wider, image, np.add(positions, 20), angle=angles)
    expected[rows, 10:50] = wider[20:-20, 20:-20]
    core.stamp(whole[rows, 10:50], image, positions, angle=angles)
    np.testing.assert_array_equal(whole, expected)


@pytest.mark.parametrize(
    ("frames", "side", "count"),
    [(1, 12, 40_000), (900, 8, 5_000), (1, 160, 700)],
    ids=["long list", "more looks than slots", "more pictures than room"],
)
def test_threads_and_long_lists_change_nothing(set_threads, frames, side, count):
    rng = np.random.default_rng(4)
    pixels, image = noise(rng, 301, 400), noise(rng, frames, side, side) // 16
    positions, angles = rng.uniform(-10, 410, (count, 2)), rng.uniform(0, 7, count)
    frame, expected = rng.integers(0, frames, count), pixels.copy()
    for part in np.array_split(np.arange(count), 350):
        core.stamp(expected, image, positions[part], frame[part], angle=angles[part])
    set_threads(5)
    core.stamp(pixels, image, positions, frame, angle=angles)
    np.testing.assert_array_equal(pixels, expected)
