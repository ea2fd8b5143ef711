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
    rows[3, 1] = rng.choice([0, 0, 0.004])
    view = np.float32([*rows.ravel(), 1, 0, 0, 0, 1, 0, 1, 0.3])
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


def sprites(frame, rng, wildness, count):
    columns, switches = sprite_columns(rng, count, 90, wildness), rng.random(5) < 0.5
    if switches[4]:
        columns["angle"] = np.zeros((), np.float32)
    batch = core._Sprites(any_view(rng, wildness), count, columns, (1, 1.2), *switches[:4])
    core._SpritePainter(frame).draw(batch, any_texture(rng))


def crowd(frame, rng, wildness, count):
    """Alike but for their places and headings, or they would have too many poses to be one."""
    count *= 3
    columns = {name: rows[0, ...] for name, rows in sprite_columns(rng, 1, 20).items()}
    columns["positions"] = numbers(rng, -20, 150, (count, 2), wildness)
    columns["velocity"] = numbers(rng, -3, 3, (count, 2), wildness)
    columns["color"] = np.ones(3, np.float32)
    smooth, face = rng.random(2) < 0.5
    batch = core._Sprites(any_view(rng, 0), count, columns, (1, 1.2), smooth, face, False, True)
    core._SpritePainter(frame).draw_layers(batch, any_texture(rng), True)


def sparks(frame, rng, wildness, count):
    count *= 20
    particles = core.Particles(count)
    particles.burst((0, 0), count)
    particles.buffer[:, :4] = numbers(rng, -20, 150, (count, 4), wildness)
    particles.buffer[:, 4:7] = numbers(rng, -3, 3, (count, 3), wildness)
    looks = particles.buffer.view(np.uint8)[:, 28:]
    looks[:] = rng.integers(0, (9, 9, 9, 255 if wildness else 110), (count, 4))
    core._SparkPainter().draw(frame, any_view(rng, wildness), particles)


def strips(frame, rng, wildness, count):
    places = numbers(rng, -20, 150, (count, 3), wildness)
    vertices = np.hstack([places, numbers(rng, 0, 0.3, (count, 4), wildness)])
    core._draw_strip(frame, any_view(rng, wildness), vertices, rng.random() < 0.5)


def lines(frame, rng, wildness, count):
    columns = {name: numbers(rng, -20, 150, (count, 2), wildness) for name in ("starts", "ends")}
    columns |= {name: numbers(rng, 0, 0.2, (count, 4), wildness) for name in ("color", "end_color")}
    columns["width"] = numbers(rng, -1, 6, count, wildness)
    core._draw_lines(frame, any_view(rng, wildness), count, columns, 1.5, 2)


def meshes(frame, rng, wildness, count):
    columns = sprite_columns(rng, count, 2, wildness)
    columns["rotation"] = numbers(rng, -4, 4, (count, 3), wildness)
    columns["color"] = numbers(rng, 0, 1, (count, 3), wildness)
    columns["heat"] = numbers(rng, 0, 0.3, count, wildness)
    reach = rng.choice([40, 40, 8000])
    points = numbers(rng, -reach, reach, (12, 3), wildness)
    vertices = np.hstack([points, numbers(rng, 0, 1, (12, 12), wildness)])
    core._draw_meshes(frame, any_view(rng, wildness), vertices, count, columns, 1.5)


def boxes(frame, rng, wildness, count):
    columns = {name: numbers(rng, 0, 1, (count, 4), wildness) for name in ("fill", "border")}
    for name in "corners", "size", "velocity":
        columns[name] = numbers(rng, -20, 120, (count, 2), wildness)
    columns["rounding"] = numbers(rng, -5, 40, count, wildness)
    core._draw_boxes(frame, any_view(rng, wildness), count, columns, 1.5, 2)


def glyphs(frame, rng, wildness, count):
    atlas = rng.integers(0, 256, (76, 192), np.uint8)
    rows = numbers(
        rng, (-20, -5, 0, 0, -9, -9, 0), (90, 5, 20, 20, 200, 80, 5), (count, 7), wildness
    )
    look = np.float32([9, rng.uniform(-20, 90), 1.5, 0.2, 0.5, 0.1, 0, 1, 1, 0, 1])
    look[[4, 6]] = rng.integers(0, 2, 2)  # glow and crisp
    look += numbers(rng, 0, 0, look.shape, wildness / 2)
    core._draw_glyphs(frame, any_view(rng, wildness), atlas, rows, look)


def drawn(draw, seed, wildness, count):
    """The pixels, having checked that none changed outside the part that was entered."""
    whole, frame = np.empty((HEIGHT + 2 * MARGIN, WIDTH + 2 * MARGIN, 4), np.uint8), core._Frame()
    frame.begin(whole, bytes([7] * 4))
    frame.enter(MARGIN, MARGIN, WIDTH, HEIGHT)
    draw(frame, np.random.default_rng(seed), wildness, count)
    frame.finish()
    result = whole[MARGIN:-MARGIN, MARGIN:-MARGIN].copy()
    whole[MARGIN:-MARGIN, MARGIN:-MARGIN] = 7
    assert (whole == 7).all()
    return result


@pytest.mark.parametrize("draw", [sprites, crowd, sparks, strips, lines, meshes, boxes, glyphs])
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


@pytest.mark.parametrize("draw", [sprites, crowd, sparks, strips, lines, meshes, boxes, glyphs])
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
    rng, frame = np.random.default_rng(1), core._Frame()
    view = np.float32([*np.eye(4).ravel(), 1, 0, 0, 0, 1, 0, 1, 0])
    view[10], texture, painter = 0, any_texture(rng), core._SpritePainter(frame)
    columns = sprite_columns(rng, count, largest)
    columns["stretch"] = 1 + columns["stretch"] / 10
    columns["color"][:, 3] /= 20  # so that those far underneath still count

    def draw(painter, starts, size, finishing=False):
        pixels = np.empty((HEIGHT, WIDTH, 4), np.uint8)
        frame.begin(pixels, bytes(4))
        for first in starts:
            some = {name: values[first : first + size] for name, values in columns.items()}
            switches = {"smooth": True, "face": False, "additive": False, "posed": True}
            painter.draw(core._Sprites(view, len(some["size"]), some, (1, 1), **switches), texture)
            if finishing:
                frame.finish()
        frame.finish()
        return pixels

    np.testing.assert_array_equal(
        draw(painter, range(0, count, batch), batch),
        draw(core._SpritePainter(frame), range(0, count, 30), 30, finishing=True),
    )
    for first in range(0, count, count // 10):
        fresh = core._SpritePainter(frame)
        np.testing.assert_array_equal(draw(painter, [first], 30), draw(fresh, [first], 30))


@pytest.mark.parametrize("shape", [(1, 1), (2, 7), (9, 2), (5, 3), (64, 1031)])
def test_halving_and_blurring_keep_an_even_picture_even(shape):
    larger, half = np.full((*shape, 4), 51, np.uint8), [max(side // 2, 1) for side in shape]
    halved, blurred = np.empty((*half, 4), np.uint8), np.empty((*half, 4), np.float32)
    core._halve(larger, halved)
    core._blur(larger, blurred, 0, 1, False)
    core._blur(blurred, larger, 0, 1, True)
    assert (halved == 51).all() and np.allclose(blurred, 0.2) and (larger == 92).all()
