"""Picture files as programs and cameras save them."""

import numpy as np
import PIL.Image
import pytest

from arcade_gl import Image
from tests.render import png


@pytest.mark.parametrize("kind", png.KINDS, ids=str)
def test_every_kind_of_png_shows_what_it_holds(tmp_path, kind):
    data, rgba = png.sample(*kind)
    (path := tmp_path / "noise.png").write_bytes(data)
    rgba[..., :3] *= rgba[..., 3:]
    pixels = Image.open(path).pixels
    assert abs(pixels - 255 * rgba).max() < (2 if kind[1] == 16 else 0.51)
    with PIL.Image.open(path) as file:
        assert (Image(file).pixels == pixels).all()


@pytest.mark.parametrize(
    ("name", "grey"),
    [
        *((f"a.{suffix}", np.uint16(32896)) for suffix in ("png", "tiff", "pgm")),
        ("a.tiff", np.float32(0.502)),
    ],
)
def test_deep_mid_grey_is_mid_grey(tmp_path, name, grey):
    PIL.Image.fromarray(np.full((2, 2), grey)).save(tmp_path / name)
    assert Image.open(tmp_path / name).pixels[0, 0].tolist() == [128, 128, 128, 255]


@pytest.mark.parametrize("mode", ["L", "LA", "La", "P", "PA", "RGBa", "CMYK", "YCbCr", "HSV", "I"])
def test_a_pillow_image_of_any_mode_keeps_its_colour(mode):
    grey = PIL.Image.new("L", (2, 2), 102).convert({"La": "LA", "RGBa": "RGBA"}.get(mode, "RGB"))
    assert Image(grey.convert(mode)).pixels[0, 0].tolist() == [102, 102, 102, 255]


# How the upright picture is stored under each orientation.
STORED = {
    1: lambda a: a,
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: np.transpose,
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).T,
    8: lambda a: np.rot90(a, -1),
    99: lambda a: a,
}


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_photograph_stands_upright(tmp_path, orientation, suffix):
    upright = np.zeros((40, 20), np.uint8)
    upright[:16, :8] = 255
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    PIL.Image.fromarray(STORED[orientation](upright)).save(tmp_path / f"a.{suffix}", exif=exif)
    image = Image.open(tmp_path / f"a.{suffix}")
    assert image.extent == (1, 2)
    assert ((image.pixels[..., 0] > 128) == (upright > 128)).all()


def test_a_gif_keeps_its_clear_colour(tmp_path):
    PIL.Image.fromarray(np.array([[(9, 9, 9, 0), (255, 0, 0, 255)]], "u1")).save(tmp_path / "a.gif")
    assert Image.open(tmp_path / "a.gif").pixels.tolist() == [[[0, 0, 0, 0], [255, 0, 0, 255]]]


def sized(width, height):
    data = png.sample("grey", 8, False, False)[0]
    return (
        data[:8]
        + png.chunk(b"IHDR", width.to_bytes(4) + height.to_bytes(4) + data[24:29])
        + data[33:]
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "isn't a PNG"),
        (b"<svg/>", "isn't a PNG"),
        (png.sample("rgb", 8, False, False)[0][:200], "truncated"),
        (sized(8193, 1), "1 to 8192 pixels on a side"),
        (sized(10**6, 10**6), "exceeds limit"),
    ],
    ids=["empty", "drawing", "cut short", "wide", "vast"],
)
def test_a_file_that_is_no_picture_is_named(tmp_path, data, message):
    (tmp_path / "bat.png").write_bytes(data)
    with pytest.raises(ValueError, match=rf"bat\.png: .*{message}"):
        Image.open(tmp_path / "bat.png")
