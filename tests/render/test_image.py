"""Images from arrays and from Pillow."""

import copy
import itertools
import pickle

import numpy as np
import PIL.Image
import pytest

from arcade_gl import GLOW, Image

RGBA = np.random.default_rng(0).integers(0, 256, (6, 8, 4), np.uint8)


@pytest.mark.parametrize(
    "source",
    [RGBA, RGBA.tolist(), RGBA / 255, RGBA.astype(">u2") * 257, PIL.Image.fromarray(RGBA)],
    ids=["bytes", "lists", "floats", "16 bits", "Pillow"],
)
def test_every_form_of_a_picture_gives_the_same_premultiplied_pixels(source):
    expected = np.asarray(PIL.Image.fromarray(RGBA).convert("RGBa"))
    assert (Image(source).pixels == expected).all()


@pytest.mark.parametrize(
    ("source", "pixel"),
    [
        ([[True]], [255, 255, 255, 255]),
        ([[0.5]], [128, 128, 128, 255]),
        ([[[200, 51]]], [40, 40, 40, 51]),
        ([[[1, 2, 3]]], [1, 2, 3, 255]),
    ],
)
def test_missing_channels_are_filled_in(source, pixel):
    assert Image(source).pixels.tolist() == [[pixel]]


def sheet_of(frames, columns, margin=(0, 0), spacing=(0, 0), size=None, behind=0):
    count, height, width, _ = frames.shape
    step = np.add((width, height), spacing)
    size = size or step * (columns, count // columns) - spacing + np.multiply(2, margin)
    sheet = np.full((size[1], size[0], 4), behind, np.uint8)
    for number, frame in enumerate(frames):
        x, y = margin + step * divmod(number, columns)[::-1]
        sheet[y : y + height, x : x + width] = frame
    return sheet


def art(count, side, clear_border=0):
    frames = np.random.default_rng(0).integers(1, 255, (count, *[side - 2 * clear_border] * 2, 4))
    frames[..., 3] = 255
    return np.pad(frames, [(0, 0), *[(clear_border,) * 2] * 2, (0, 0)]).astype(np.uint8)


@pytest.mark.parametrize("behind", [0, (255, 0, 255, 255)], ids=["clear", "magenta"])
@pytest.mark.parametrize(
    ("layout", "given"),
    [
        ({"margin": (1, 1), "spacing": (2, 2)}, {"margin": 1, "spacing": 2}),
        ({"margin": (1, 1), "spacing": (1, 1)}, {"margin": 1, "spacing": 1}),
        ({"margin": (3, 0), "spacing": (2, 0)}, {"margin": (3, 0), "spacing": (2, 0)}),
        ({"spacing": (1, 0)}, {"spacing": (1, 0)}),
        ({"spacing": (1, 1), "size": (125, 50)}, {"spacing": 1}),
        ({"spacing": (2, 2), "size": (130, 52)}, {"spacing": 2}),
        ({"size": (128, 64)}, {}),
        ({"margin": (2, 2), "size": (128, 64)}, {"margin": 2}),
    ],
)
def test_frames_are_cut_in_reading_order_past_margins_gaps_and_padding(layout, given, behind):
    sheet = sheet_of(art(10, 24), 5, **layout, behind=behind)
    assert np.array_equal(Image(sheet, frame=(24, 24), **given).frames, art(10, 24))


def test_a_sheet_whose_gaps_repeat_the_edges_of_its_tiles_is_cut_or_the_margin_is_named():
    sheet = sheet_of(np.pad(art(6, 16), [(0, 0), (1, 1), (1, 1), (0, 0)], "edge"), 3)
    assert np.array_equal(Image(sheet, frame=(16, 16), margin=1, spacing=2).frames, art(6, 16))
    with pytest.raises(ValueError, match=r"Is it margin=1, spacing=2\?"):
        Image(sheet, frame=(16, 16), spacing=2)


@pytest.mark.parametrize("clear_border", [0, 1, 3])
@pytest.mark.parametrize("columns", [1, 2, 4, 8])
@pytest.mark.parametrize("padded", [False, True])
def test_leaving_out_the_margin_or_spacing_never_gives_a_wrong_cut(clear_border, columns, padded):
    frames = art(columns**2, 16, clear_border)
    for margin, spacing in itertools.product(range(4), range(4)):
        sheet = sheet_of(frames, columns, (margin,) * 2, (spacing,) * 2)
        sheet = np.pad(sheet, [(0, 5 * padded), (0, 5 * padded), (0, 0)])
        whole = Image(sheet, frame=(16, 16), margin=margin, spacing=spacing)
        assert np.array_equal(whole.frames, frames)
        for given in {}, {"spacing": spacing}, {"margin": margin}:
            try:
                cut = Image(sheet, frame=(16, 16), **given)
            except ValueError as error:
                assert "margin=" in str(error)
            else:
                assert np.array_equal(cut.frames, frames), (margin, spacing, given)


def test_an_image_never_changes_so_a_copy_is_itself():
    source = RGBA.copy()
    image = Image(source)
    source[:] = 0
    assert image.pixels.any() and not image.pixels.flags.writeable
    assert copy.copy(image) is copy.deepcopy({"image": image})["image"] is image


@pytest.mark.parametrize("image", [Image(RGBA, frame=(4, 2), smooth=False), GLOW])
def test_an_image_pickles(image):
    twin = pickle.loads(pickle.dumps(image))
    assert np.array_equal(twin.frames, image.frames)
    assert (twin.extent, twin.smooth) == (image.extent, image.smooth)


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (RGBA * 1.0, {}, "float64 run from 0 to 1, not from 0 to 249"),
        ([[np.nan]], {}, "run from 0 to 1"),
        ([[300]], {}, "run from 0 to 255"),
        (np.zeros((3, 9, 9)), {}, r"not \(3, 9, 9\)"),
        (np.zeros((0, 9)), {}, "1 to 8192 pixels on a side"),
        (np.zeros((1, 8193)), {}, "1 to 8192 pixels on a side"),
        (None, {}, "array of pixels or a Pillow image"),
        (RGBA, {"frame": (3, 3)}, "8 × 6 pixels doesn't divide into frames of 3 × 3"),
        (RGBA, {"frame": (16, 6)}, "doesn't divide"),
        (RGBA, {"frame": 2}, r"frame must be \(width, height\)"),
        (RGBA, {"frame": (0, 2)}, r"frame must be \(width, height\)"),
        (RGBA, {"frame": (2, 2), "margin": -1}, "margin must be whole pixels"),
        (RGBA, {"frame": (2, 2), "spacing": (1, 2, 3)}, "spacing must be whole pixels"),
        (RGBA[None], {"frame": (2, 2)}, "in frames already"),
    ],
)
def test_what_is_no_picture_is_explained(source, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Image(source, **options)
