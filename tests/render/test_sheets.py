"""Sprite sheets and pixel art, on both back ends."""

import numpy as np
import pytest

from arcade_gl import Image
from tests.render.looking import lit

NOISE = np.random.default_rng(0).integers(0, 256, (3 * 8, 4 * 6, 3), np.uint8)


def frame_of(number):
    row, column = divmod(number, 4)
    return NOISE[8 * row : 8 * row + 8, 6 * column : 6 * column + 6]


def enlarged(pixels, times):
    return pixels.repeat(times, axis=0).repeat(times, axis=1)


@pytest.mark.parametrize(("smooth", "scale"), [(True, 1), (False, 1), (False, 2)])
def test_each_sprite_shows_its_own_frame_either_way_round(picture, smooth, scale):
    sheet = Image(NOISE, frame=(6, 8), smooth=smooth)
    frames, flips = np.array([11, 0, 5, 5, 7.9, 4]), np.array([0, 1, 0, 1, 1, 0], bool)
    places = [(10 + 20 * k, 50) for k in range(6)]
    pixels = picture(lambda c: c.sprites(sheet, places, 6 * scale, frame=frames, flip=flips))
    for (x, y), frame, flip in zip(places, frames, flips, strict=True):
        drawn = pixels[y - 4 * scale : y + 4 * scale, x - 3 * scale : x + 3 * scale]
        assert (drawn == enlarged(frame_of(int(frame)), scale)[:, :: -1 if flip else 1]).all()


def test_a_flip_combines_with_stretch(picture):
    sheet = Image(NOISE, frame=(6, 8), smooth=False)
    for stretch, flip in [((2, -2), True), ([(2, -2)] * 2, True), ((2, -2), [True] * 2)]:
        pixels = picture(
            lambda c, s=stretch, f=flip: c.sprites(sheet, (6, 8), 6, stretch=s, flip=f)
        )
        assert (pixels[:16, :12] == enlarged(frame_of(0), 2)[::-1, ::-1]).all()


def test_later_sprites_cover_earlier_ones_whatever_their_frames(picture):
    sheet = Image(np.eye(3)[None], frame=(1, 1))
    places = [(20 + 10 * k, 50) for k in range(5)]
    pixels = picture(lambda c: c.sprites(sheet, places, 30, frame=[2, 0, 1, 0, 2]))
    assert pixels[50, 10:60:10].argmax(axis=1).tolist() == [2, 0, 1, 0, 2]


@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize("smooth", [True, False])
@pytest.mark.parametrize("side", [1, 16, 21, 100])
def test_no_frame_bleeds_into_another(renderer, picture, side, smooth, samples):
    renderer.samples = samples
    frames = np.full((9, side, side, 3), (255, 0, 0), np.uint8)
    frames[4] = (0, 255, 0)
    sheet, rng = Image(frames, smooth=smooth), np.random.default_rng(side)
    places, sizes = rng.uniform(0, 100, (60, 2)) * (2, 1), np.geomspace(0.5, 90, 60)
    turns = rng.uniform(0, 7, 60) * (np.arange(60) % 2)
    pixels = picture(lambda c: c.sprites(sheet, places, sizes, frame=4, angle=turns))
    assert pixels[..., 0].max() <= 4 and pixels[..., 1].max() == 255


def test_a_smooth_sheet_drawn_small_averages_its_detail(picture):
    checks = np.indices((64, 128)).sum(axis=0) % 2 == 0
    pixels = picture(lambda c: c.sprites(Image(checks, frame=(64, 64)), (50.3, 50.2), 11, frame=1))
    assert abs(pixels[46:54, 46:54] - 127).max() <= 2


def test_a_sheet_may_have_many_thousands_of_frames(picture):
    numbers = np.arange(256 * 256).reshape(256, 256)
    sheet = Image(np.dstack([numbers // 256, numbers % 256, 0 * numbers]), frame=(1, 1))
    wanted = np.random.default_rng(1).integers(0, 256 * 256, 200)
    places = np.column_stack([np.arange(200) + 0.5, np.full(200, 0.5)])
    row = picture(lambda c: c.sprites(sheet, places, 1, frame=wanted))[0]
    assert (row[:, 0] * 256 + row[:, 1] == wanted).all()


@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize("offset", [0, 0.25, 0.5, 0.8])
def test_pixel_art_keeps_even_texels_between_pixels(renderer, picture, offset, samples):
    renderer.samples = samples
    image = Image(frame_of(0) | 128, smooth=False)
    pixels = picture(lambda c: c.sprites(image, (100 + offset, 50 + offset), 18))
    left, top, right, bottom = lit(pixels)
    assert (pixels[top:bottom, left:right] == enlarged(frame_of(0) | 128, 3)).all()


@pytest.mark.parametrize("frame", [12, -1, [0, 12], float("nan")])
def test_a_frame_that_the_sheet_lacks_is_named(picture, frame):
    with pytest.raises(ValueError, match="outside the image's 0 to 11; loop with % 12"):
        picture(lambda c: c.sprites(Image(NOISE, frame=(6, 8)), (1, 1), 6, frame=frame))
