import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import core

DOT = np.full((2, 2, 4), 255, np.uint8)


def plainly(pixels, image, positions, frame=0, color=(1, 1, 1), additive=False):
    """The definition, a sprite at a time."""
    result, frames = pixels.astype(int), image.reshape(-1, *image.shape[-3:]).astype(int)
    count, (height, width) = len(positions), frames.shape[1:3]
    colors = np.broadcast_to(np.float32(color), (count, np.shape(color)[-1]))
    for (x, y), number, tint in zip(positions, np.broadcast_to(frame, count), colors, strict=True):
        if not (abs(x) < 1e6 and abs(y) < 1e6):
            continue
        left, top = math.floor(float(x) - width / 2 + 0.5), math.floor(float(y) - height / 2 + 0.5)
        opacity = min(tint[3], 1) if len(tint) == 4 else 1
        factors = np.floor(np.float32([*tint[:3], 1]) * np.float32(256 * opacity) + 0.5).astype(int)
        sprite = np.minimum((frames[number] * factors + 128) // 256, 255)
        if additive:
            sprite[..., 3] = 0
        under = result[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        over = sprite[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        if under.size:
            under[:] = np.minimum(over + np.rint(under * (255 - over[..., 3:]) / 255), 255)
    return result


def noise(rng, *shape):
    return rng.integers(0, 256, (*shape, 4), np.uint8)


@given(
    seed=st.integers(0, 999),
    sides=st.tuples(st.integers(1, 37), st.integers(1, 37)),
    count=st.sampled_from([1, 5, 140]),
    colors=st.sampled_from([None, (3,), (4,), (-1, 3), (-1, 4)]),
    sheet=st.booleans(),
    additive=st.booleans(),
    dtype=st.sampled_from([np.float32, np.float64, np.int16]),
)
def test_it_is_the_plain_answer(simd_path, seed, sides, count, colors, sheet, additive, dtype):
    rng = np.random.default_rng(seed)
    pixels, image = noise(rng, *rng.integers(1, 90, 2)), noise(rng, *[3] * sheet, *sides)
    positions = (rng.integers(-80, 440, (count, 2)) / 4).astype(dtype)
    if seed % 2:  # truly premultiplied, which has a quicker way
        image = np.minimum(image, image[..., 3:])
    style = {"additive": additive, "frame": rng.integers(0, 3, count) if sheet else 0}
    if colors:
        style["color"] = rng.uniform(0, 1.5, [count if side < 0 else side for side in colors])
    expected = plainly(pixels, image, positions, **style)
    core.stamp(pixels, image, positions, **style)
    np.testing.assert_array_equal(pixels, expected)


def test_a_small_image_is_rounded_to_the_nearest_over_every_level(simd_path):
    image = noise(np.random.default_rng(1), 16, 16)
    image[..., 3] = np.arange(256).reshape(16, 16)
    image = np.minimum(image, image[..., 3:])
    pixels = np.arange(256, dtype=np.uint8).repeat(16 * 16 * 4).reshape(-1, 16, 4)
    positions = [(8, 8 + 16 * level) for level in range(256)]
    expected = plainly(pixels, image, positions)
    core.stamp(pixels, image, positions)
    np.testing.assert_array_equal(pixels, expected)


def test_every_level_under_every_opacity_is_rounded_to_the_nearest(simd_path):
    levels, opacities = np.mgrid[:256, :256]
    pixels, image = np.dstack([levels] * 4).astype(np.uint8), np.zeros((256, 256, 4), np.uint8)
    image[..., 3] = opacities
    core.stamp(pixels, image, (128, 128))
    np.testing.assert_array_equal(pixels[..., 0], np.rint(levels * (255 - opacities) / 255))


@pytest.mark.parametrize("side", [3, 4])
def test_it_is_centred_as_a_pygame_rect_is(side):
    pixels, rect = np.zeros((20, 20, 4), np.uint8), pygame.Rect(0, 0, side, side)
    core.stamp(pixels, np.full((side, side, 4), 255, np.uint8), (10, 7))
    rect.center = 10, 7
    assert pixels[rect.top : rect.bottom, rect.left : rect.right].all()
    assert np.count_nonzero(pixels) == 4 * side * side


@pytest.mark.parametrize("rows", [slice(5, 35), slice(34, 4, -1), slice(4, 36, 2)])
def test_any_position_stays_inside_a_view(simd_path, rows):
    rng = np.random.default_rng(1)
    whole, image = noise(rng, 40, 60), noise(rng, 9, 11)
    far = [np.nan, np.inf, -np.inf, 1e300, -(2.0**31), 2.0**31, 2.0**32 + 5, -5.5, 0, 29, 44.5]
    positions, expected = [(x, y) for x in far for y in far], whole.copy()
    expected[rows, 10:50] = plainly(whole[rows, 10:50], image, positions)
    core.stamp(whole[rows, 10:50], image, positions)
    np.testing.assert_array_equal(whole, expected)


def test_an_image_may_have_any_layout_and_lie_in_the_pixels():
    pixels = noise(np.random.default_rng(2), 30, 30)
    image, positions = pixels[20:4:-2, 3:14, ::-1].swapaxes(0, 1), [(9, 9), (12, 14), (10, 11)]
    expected = plainly(pixels, image, positions)
    core.stamp(pixels, image, positions)
    np.testing.assert_array_equal(pixels, expected)


def test_threads_and_long_lists_change_nothing(set_threads):
    rng = np.random.default_rng(3)
    blank, image = noise(rng, 301, 400), noise(rng, 12, 12)
    positions = rng.uniform(-10, 410, (70_000, 2))
    expected, pixels = blank.copy(), blank.copy()
    for part in np.array_split(positions, 700):
        core.stamp(expected, image, part)
    set_threads(5)
    core.stamp(pixels, image, positions)
    np.testing.assert_array_equal(pixels, expected)


def rgb_of(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1)


@pytest.mark.parametrize(
    "masks", [(0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0xFF000000)]
)
@pytest.mark.parametrize("color", [(1, 0.5, 0.2), [(1, 0.5, 0.2), (0, 1, 1), (1, 0, 0)]])
def test_a_surface_gets_the_same_colours_inside_its_clip(masks, color):
    whole = pygame.Surface((50, 40), pygame.SRCALPHA * bool(masks[3]), 32, masks)
    whole.fill((10, 60, 200))
    surface, image = whole.subsurface(5, 4, 40, 30), noise(np.random.default_rng(4), 12, 12)
    surface.set_clip(3, 2, 30, 20)
    positions, expected = [(4, 3), (20, 12), (31, 20)], rgb_of(whole)
    before = np.dstack([rgb_of(surface), np.full((30, 40), 255)])
    expected[6:26, 8:38] = plainly(before, image, positions, color=color)[2:22, 3:33, :3]
    core.stamp(surface, image, positions, color=color)
    np.testing.assert_array_equal(rgb_of(whole), expected)
    assert not whole.get_locked()


@pytest.mark.parametrize("opacity", [255, 100, None])
@pytest.mark.parametrize("keyed", [False, True], ids=["plain", "keyed"])
@pytest.mark.parametrize(
    "kind",
    [
        (0, 8),
        (0, 16),
        (0, 24),
        (0, 32),
        (pygame.SRCALPHA, 16),
        (pygame.SRCALPHA, 32),
        (pygame.SRCALPHA, 32, (0xFF000000, 0xFF0000, 0xFF00, 0xFF)),
    ],
    ids=str,
)
def test_a_surface_as_the_image_is_drawn_as_pygame_blits_it(kind, keyed, opacity):
    rng = np.random.default_rng(5)
    sprite = pygame.Surface((12, 9), *kind).subsurface(1, 2, 10, 6)
    for place in np.ndindex(10, 6):
        sprite.set_at(place, rng.integers(0, 256, 4).tolist())
    sprite.fill("magenta", (0, 0, 3, 3))
    sprite.set_colorkey("magenta" if keyed else None)
    sprite.set_alpha(opacity)
    theirs = pygame.Surface((20, 20), depth=32)
    pygame.surfarray.blit_array(theirs, noise(rng, 20, 20)[..., :3])
    ours = theirs.copy()
    theirs.blit(sprite, sprite.get_rect(center=(8, 11)))
    core.stamp(ours, sprite, (8, 11))
    assert abs(rgb_of(ours).astype(int) - rgb_of(theirs)).max() <= 2


def test_a_surface_gives_an_array_its_premultiplied_rgba():
    straight, pixels = noise(np.random.default_rng(6), 16, 16), np.zeros((16, 16, 4), np.uint8)
    opacity = straight[..., 3] = np.arange(256).reshape(16, 16)
    core.stamp(pixels, pygame.image.frombytes(straight.tobytes(), (16, 16), "RGBA"), (8, 8))
    error = pixels - np.dstack([straight[..., :3] * opacity[..., None] / 255, opacity])
    assert abs(error).max() <= 2
    assert not error[0, 0].any() and not error[-1, -1].any()


@pytest.mark.parametrize("angle", [0, 1])
def test_a_changed_surface_shows_at_once_and_may_be_its_own_target(angle):
    screen, sprite = pygame.Surface((9, 9), depth=32), pygame.Surface((5, 5), depth=32)
    for color in ("red", "blue"):
        sprite.fill(color)
        core.stamp(screen, sprite, (4, 4), angle=angle)
        assert screen.get_at((4, 4)) == pygame.Color(color)
    core.stamp(screen, screen, (0, 0), angle=angle)
    assert screen.get_at((0, 0)) == pygame.Color("blue")


def test_with_nothing_to_draw_it_does_nothing():
    pixels = np.zeros((4, 4, 4), np.uint8)
    core.stamp(pixels, DOT, [])
    core.stamp(pixels, DOT, np.empty((0, 2)), frame=[], color=np.empty((0, 3)))
    core.stamp(pixels, DOT[:0], (1, 1))
    core.stamp(pixels, DOT, [], angle=[])
    core.stamp(pixels, pygame.Surface((0, 5)), (1, 1), angle=1)
    core.stamp(pixels[:, :0], DOT, (1, 1))
    core.stamp(pygame.Surface((0, 5), depth=32), DOT, (1, 1))
    assert not pixels.any()


BLANK = np.zeros((8, 8, 4), np.uint8)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"pixels": BLANK.tolist()}, "pixels must be a NumPy array"),
        ({"pixels": BLANK[..., :3]}, r"pixels must have shape \(height, width, 4\)"),
        ({"pixels": BLANK.astype(float)}, "pixels must hold bytes"),
        ({"pixels": BLANK.swapaxes(0, 1)}, "each row of pixels must lie together"),
        ({"pixels": BLANK[..., ::-1]}, "each row of pixels must lie together"),
        ({"pixels": np.broadcast_to(BLANK, BLANK.shape)}, "pixels is read-only"),
        ({"pixels": np.zeros((1, 20_000, 4), np.uint8)}, "the most is 16,384"),
        ({"pixels": pygame.Surface((8, 8), depth=24)}, "Surface of 32 bits"),
        ({"image": DOT[..., :3]}, "image must have shape"),
        ({"image": DOT / 255}, "image must hold bytes"),
        ({"image": DOT[None][:0]}, "image has no frames"),
        ({"image": [pygame.Surface((2, 2))]}, "a pygame Surface or an array .* not list"),
        ({"image": pygame.Surface((1, 20_000))}, "the most is 16,384"),
        ({"angle": [0, np.nan]}, "angle must be finite, but row 1 has nan"),
        ({"angle": [0, 0, 0]}, "angle must have one value or 2"),
        ({"angle": "left"}, "angle must hold real numbers"),
        ({"positions": [(1, 2, 3)]}, "positions must have shape"),
        ({"frame": [0, 1]}, "frame must be at most 0, but row 1 has 1"),
        ({"frame": -1}, "frame must be at least 0"),
        ({"frame": [0, 0, 0]}, "frame must have one value or 2"),
        ({"frame": 0.5, "image": np.stack([DOT, DOT])}, "frame must be a whole number"),
        ({"color": (255, 128, 0)}, "color must be from 0 to 1"),
        ({"color": [(1, 1, 1), (1, np.nan, 1)]}, "row 1 has nan"),
        ({"color": (1, 1)}, "color must have shape"),
        ({"color": "red"}, "color must hold real numbers"),
        ({"color": np.ones((3, 4))}, "color must have one value or 2"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_drawn(change, message):
    with pytest.raises((TypeError, ValueError), match=message):
        core.stamp(**{"pixels": BLANK, "image": DOT, "positions": [(1, 1), (4, 4)]} | change)
    assert not BLANK.any()
