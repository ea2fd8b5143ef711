"""`smooth=False` has even texels and no seams, on both back ends."""

import math

import numpy as np
import pytest

from arcade_gl import Image
from arcade_gl.render.camera import Camera, Rect
from tests.render.looking import lit, shades

ART = np.random.default_rng(0).integers(128, 256, (16, 16, 3), np.uint8)
GLASS = Image(np.full((4, 4, 4), (255, 255, 255, 128), np.uint8), smooth=False)
WALL = Image(np.ones((4, 4, 3)), smooth=False)
GRID = np.mgrid[-7:8, -4:5].reshape(2, -1).T
QUARTERS = np.random.default_rng(1).integers(-9, 9, len(GRID)) * math.pi / 2


def by_area(art, width, height):
    """Each pixel is the mean of what it covers."""
    rows, columns, _ = art.shape
    art = art.repeat(height, axis=0).reshape(height, rows, columns, 3).mean(axis=1)
    return art.repeat(width, axis=1).reshape(height, width, columns, 3).mean(axis=2)


@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize("copies", [1, 60], ids=["alone", "in a crowd"])
@pytest.mark.parametrize("quarters", range(4))
@pytest.mark.parametrize("size", [16, 22, 40, 48, 51, 77])
def test_each_texel_gets_its_share_of_each_pixel(
    renderer, picture, size, quarters, copies, samples
):
    renderer.samples = samples
    image, places = Image(ART, smooth=False), [(100.3, 50.6)] * copies
    pixels = picture(lambda c: c.sprites(image, places, size, angle=quarters * math.pi / 2))
    left, top, right, bottom = lit(pixels)
    assert (right - left, bottom - top) == (size, size)
    error = abs(pixels[top:bottom, left:right] - by_area(np.rot90(ART, -quarters), size, size))
    assert error.max() <= (3.5 if size % 16 else 0)


@pytest.mark.parametrize("window", [(640, 480), (683, 384), (1280, 720)])
def test_a_game_of_256_by_224_has_no_moire_in_any_window(picture, window):
    stripes = Image(np.tile([True, False], (16, 8))[..., None] * np.ones(3), smooth=False)
    places = np.mgrid[-1:18, 0:14].reshape(2, -1).T * 16 + 8
    field = Rect(0, 0, *window).fit((256, 224))

    def draw(canvas):
        with canvas.field(field, (256, 224)), canvas.camera((131.3, 112)):
            canvas.sprites(stripes, places, 16)

    row = picture(draw, window)[window[1] // 2, round(field.x) : int(field.right), 1] / 255
    darkest = np.flatnonzero((row[1:-1] < row[2:]) & (row[1:-1] <= row[:-2])) + 1
    widths = np.add.reduceat(row, darkest)[:-1]
    assert len(widths) > 120 and np.ptp(widths) < 0.25  # whole pixels would differ by 1


@pytest.mark.parametrize("place", [0, 100_000, -3_000_000])
@pytest.mark.parametrize("angles", [0, QUARTERS], ids=["unturned", "turned"])
@pytest.mark.parametrize(("samples", "calls"), [(0, 1), (4, 1), (0, 4)])
def test_tiles_cover_each_pixel_once(renderer, picture, samples, calls, angles, place):
    renderer.samples, renderer.canvas.blend = samples, 0.3
    rng, places = np.random.default_rng(2), GRID * 16 + place
    angles = np.broadcast_to(angles, len(GRID))
    parts = np.array_split(np.arange(len(GRID)), calls)

    def draw(canvas):
        with canvas.camera(place + rng.uniform(-8, 8, 2), rng.uniform(0.95, 5)):
            for part in parts:
                canvas.sprites(GLASS, places[part], 16, angle=angles[part], velocity=(0.7, -0.1))

    for _ in range(12):
        pixels = picture(draw)
        assert (pixels == pixels[0, 0]).all() and pixels.min() > 100


@pytest.mark.parametrize("side", [16, 15.9])
def test_tiles_whose_places_floats_have_rounded_never_part(picture, side):
    """The scroll creeps over the point at which an edge moves on by a pixel."""
    for scroll in 0.493 + np.arange(-12, 12) * 2e-6:
        places = (GRID + np.array([7, 4])) * side + scroll + (0, 0.014)
        pixels = picture(lambda c, places=places: c.sprites(WALL, places, side, angle=QUARTERS))
        assert shades(pixels) == {(255, 255, 255)}


def test_the_tiles_of_a_floor_in_3d_meet(picture):
    places = np.mgrid[-30:30, -30:30].reshape(2, -1).T * 16
    camera = Camera.perspective((3, 150, 200), (0, 0, 0), 40, 2)

    def draw(canvas):
        with canvas.region(canvas.area, canvas.area, camera):
            canvas.sprites(WALL, places, 16, flat=True, angle=np.resize(QUARTERS, len(places)))

    assert np.count_nonzero(picture(draw)[..., 0] < 255) < 4  # a centre may lie just on an edge


def test_a_whole_scale_is_exact_far_from_the_origin(picture):
    image = Image(ART, smooth=False)
    for scroll in np.arange(64) / 128:

        def draw(canvas, scroll=scroll):
            with canvas.camera((100_000 + scroll, 0), 3):
                canvas.sprites(image, (100_001, 0), 16)

        left, top, right, bottom = lit(pixels := picture(draw))
        np.testing.assert_array_equal(pixels[top:bottom, left:right], by_area(ART, 48, 48))


def test_what_faces_along_an_axis_is_exact_too(picture):
    image = Image(ART[:10], smooth=False)
    pixels = picture(lambda c: c.sprites(image, (99.4, 50.3), 16, velocity=(2, 0), face=True))
    left, top, right, bottom = lit(pixels)
    np.testing.assert_array_equal(pixels[top:bottom, left:right], np.rot90(ART[:10], -1))
