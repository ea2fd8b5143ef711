"""Images from arrays and from Pillow."""

import copy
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


@pytest.mark.parametrize("trailing", [0, 1])
def test_frames_are_cut_in_reading_order_past_their_spacing(trailing):
    grey = np.arange((5 + trailing) * (11 + trailing)).reshape(5 + trailing, -1)
    frames = Image(grey, frame=(3, 2), spacing=1).frames[..., 0]
    assert frames.tolist() == [
        grey[y : y + 2, x : x + 3].tolist() for y in (0, 3) for x in (0, 4, 8)
    ]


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
        (RGBA[None], {"frame": (2, 2)}, "in frames already"),
    ],
)
def test_what_is_no_picture_is_explained(source, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Image(source, **options)
