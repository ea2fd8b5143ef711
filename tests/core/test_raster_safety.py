"""The kernels under a Canvas, with no OpenGL. tests/render/test_raster.py checks their picture."""

import numpy as np
import pytest

from arcade_gl import core

ODD = np.float32([np.nan, np.inf, -np.inf, 3e38, -3e38, 1e-30, 0, 2**31, 1e6, -1e5, 4000, 0.5])
HEIGHT, WIDTH, MARGIN = 90, 131, 12


def numbers(rng, low, high, shape, wildness):
    values = rng.uniform(low, high, shape).astype(np.float32)
    return np.where(rng.random(shape) < wildness, rng.choice(ODD, shape), values)


def any_view(rng, wildness):
    rows = np.diag([1, 1, 0.001, 1]) + np.outer([0, 0, 0, 1], [0, 0, rng.choice([0, 0.01]), 0])
    view = np.float32([*rows.ravel(), 1, 0, 0, 0, 1, 0, 0.3])
    return view + numbers(rng, 0, 0, view.shape, wildness / 4)


def any_texture(rng):
    height, width = rng.choice([1, 2, 7, 16], 2)
    shapes = [(3, max(height >> level, 1), max(width >> level, 1), 4) for level in range(3)]
    levels = [rng.integers(0, 256, shape, np.uint8) for shape in shapes]
    return core._Texture(levels, (1, 0.9), rng.random() < 0.7)


def sprite_columns(rng, count, largest, wildness=0):
    return {
        "positions": numbers(rng, -20, 150, (count, 3), wildness),
        "velocity": numbers(rng, -3, 3, (count, 2), wildness),
        "stretch": numbers(rng, -1.5, 1.5, (count, 2), wildness),
        "color": numbers(rng, 0, 1.2, (count, 4), wildness),
        "size": numbers(rng, 0, largest, count, wildness),
        "angle": numbers(rng, -4, 4, count, wildness),
        "frame": numbers(rng, 0, 3, count, wildness),
    }


def sprites(pixels, rng, wildness, count):
    columns, switches = sprite_columns(rng, count, 90, wildness), rng.random(5) < 0.5
    if switches[4]:
        columns["angle"] = np.zeros((), np.float32)
    batch = core._Sprites(pixels, any_view(rng, wildness), count, columns, (1, 1.2), *switches[:4])
    batch.survey(3)
    return core._SpritePainter().draw(batch, any_texture(rng))


def sparks(pixels, rng, wildness, count):
    count *= 20
    particles = core.Particles(count)
    particles.burst((0, 0), count)
    particles.buffer[:, :4] = numbers(rng, -20, 150, (count, 4), wildness)
    particles.buffer[:, 4:7] = numbers(rng, -3, 3, (count, 3), wildness)
    looks = particles.buffer.view(np.uint8)[:, 28:]
    looks[:] = rng.integers(0, (9, 9, 9, 255 if wildness else 110), (count, 4))
    return core._SparkPainter().draw(pixels, any_view(rng, wildness), particles)


def strips(pixels, rng, wildness, count):
    places = numbers(rng, -20, 150, (count, 3), wildness / count)
    vertices = np.hstack([places, numbers(rng, 0, 0.3, (count, 4), wildness)])
    ribbons = core._Ribbons.of_strip(pixels, any_view(rng, wildness), vertices, rng.random() < 0.5)
    return ribbons.draw() if ribbons else (0, 0, 0, 0)


def lines(pixels, rng, wildness, count):
    columns = {
        name: numbers(rng, -20, 150, (count, 2), wildness / count) for name in ("starts", "ends")
    }
    columns |= {name: numbers(rng, 0, 0.2, (count, 4), wildness) for name in ("color", "end_color")}
    columns["width"] = numbers(rng, -1, 6, count, wildness / count)
    ribbons = core._Ribbons.of_lines(pixels, any_view(rng, wildness), count, columns, 1.5, 2)
    return ribbons.draw() if ribbons else (0, 0, 0, 0)


def meshes(pixels, rng, wildness, count):
    columns = sprite_columns(rng, count, 2, wildness)
    columns["rotation"] = numbers(rng, -4, 4, (count, 3), wildness)
    columns["color"] = numbers(rng, 0, 1, (count, 3), wildness)
    columns["heat"] = numbers(rng, 0, 0.3, count, wildness)
    reach = rng.choice([40, 40, 8000])
    points = numbers(rng, -reach, reach, (12, 3), wildness)
    vertices = np.hstack([points, numbers(rng, 0, 1, (12, 12), wildness)])
    depths = np.full(pixels.shape, (255, 255, 255, 0), np.uint8)
    return core._draw_meshes(pixels, any_view(rng, wildness), depths, vertices, count, columns, 1.5)


def boxes(pixels, rng, wildness, count):
    columns = {name: numbers(rng, 0, 1, (count, 4), wildness) for name in ("fill", "border")}
    for name in "corners", "size", "velocity":
        columns[name] = numbers(rng, -20, 120, (count, 2), wildness)
    columns["rounding"] = numbers(rng, -5, 40, count, wildness)
    return core._draw_boxes(pixels, any_view(rng, wildness), count, columns, 1.5, 2)


def glyphs(pixels, rng, wildness, count):
    atlas = rng.integers(0, 256, (76, 192), np.uint8)
    rows = numbers(rng, (-20, 0, -1), (90, 10, 4), (count, 3), wildness)
    look = np.float32([9, rng.uniform(-20, 90), 16, 19, 3, 1.5, 0.2, 0.5, 0.7, 1, 1, 0, 1])
    look += numbers(rng, 0, 0, look.shape, wildness / 2)
    return core._draw_glyphs(pixels, any_view(rng, wildness), atlas, rows, look)


def drawn(draw, seed, wildness, count):
    """The pixels, having checked that none changed outside the edges that were returned."""
    whole = np.full((HEIGHT + 2 * MARGIN, WIDTH + 2 * MARGIN, 4), 7, np.uint8)
    pixels = whole[MARGIN:-MARGIN, MARGIN:-MARGIN]
    left, top, right, bottom = draw(pixels, np.random.default_rng(seed), wildness, count)
    result = pixels.copy()
    if left < right and top < bottom:
        assert 0 <= left < right <= WIDTH and 0 <= top < bottom <= HEIGHT
        pixels[top:bottom, left:right] = 7
    assert (whole == 7).all()
    return result


@pytest.mark.parametrize("draw", [sprites, sparks, strips, lines, meshes, boxes, glyphs])
@pytest.mark.parametrize("wildness", [0, 0.1])
def test_any_numbers_stay_inside_and_give_the_same_pixels_on_every_path(draw, wildness, simd_path):
    changed = 0
    for seed in range(25):
        core._use_simd(simd_path)
        pixels = drawn(draw, seed, wildness, 1 + seed)
        core._use_simd("portable")
        np.testing.assert_array_equal(pixels, drawn(draw, seed, wildness, 1 + seed))
        changed += (pixels != 7).any()
    assert changed > 10


@pytest.mark.parametrize("draw", [sprites, sparks, strips, lines])
def test_threads_change_nothing(draw, set_threads):
    for seed in range(3):
        set_threads(1)
        expected = drawn(draw, seed, 0, 3000)
        set_threads(4)
        np.testing.assert_array_equal(drawn(draw, seed, 0, 3000), expected)


@pytest.mark.parametrize(
    ("count", "largest", "batch"),
    [(12_000, 110, 12_000), (3000, 110, 5), (150_000, 9, 150_000)],
    ids=["the ring grows", "it stays small", "slots"],
)
def test_what_has_been_kept_or_forgotten_changes_nothing(count, largest, batch):
    rng, painter = np.random.default_rng(1), core._SpritePainter()
    view, texture = any_view(rng, 0), any_texture(rng)
    columns = sprite_columns(rng, count, largest)
    columns["stretch"] = 1 + columns["stretch"] / 10

    def draw(painter, rows):
        pixels = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
        some = {name: np.ascontiguousarray(values[rows]) for name, values in columns.items()}
        switches = {"smooth": True, "face": False, "additive": False, "posed": True}
        painter.draw(
            core._Sprites(pixels, view, len(some["size"]), some, (1, 1), **switches), texture
        )
        return pixels

    for first in range(0, count, batch):
        draw(painter, slice(first, first + batch))
    for first in range(0, count, count // 10):
        rows = slice(first, first + 30)
        np.testing.assert_array_equal(draw(painter, rows), draw(core._SpritePainter(), rows))
