"""What each drawing call shows, on both back ends."""

import numpy as np
import PIL.Image
import pytest

from arcade_gl import core
from arcade_gl.render import Camera, Image, Mesh, Rect, art, colors
from arcade_gl.render.batch import Batch
from arcade_gl.render.mesh import Finish, loft, ring
from arcade_gl.render.renderer import Renderer
from tests.render.looking import lit

SQUARE = Image(np.ones((2, 2)))
PRISM = Mesh(loft([ring(6, 10, -10), ring(6, 10, 10)], Finish(colors.WHITE, colors.WHITE)))


def test_sprites_take_one_value_or_one_each(picture):
    tints = [(1, 0, 0), (0, 1, 0)]
    pixels = picture(lambda c: c.sprites(SQUARE, [(30, 20), (150, 70)], [20, 40], color=tints))
    assert lit(pixels[:, :100]) == (20, 10, 40, 30)
    assert lit(pixels[:, 100:]) == (30, 50, 70, 90)
    assert pixels[[20, 70], [30, 150]].tolist() == [[255, 0, 0], [0, 255, 0]]


@pytest.mark.parametrize(("blend", "left"), [(0, 55), (0.5, 75), (1, 95)])
def test_what_moves_is_drawn_between_its_last_two_ticks(renderer, picture, blend, left):
    renderer.canvas.blend = blend
    pixels = picture(lambda c: c.sprites(SQUARE, (100, 50), 10, velocity=(40, 0)))
    renderer.canvas.blend = 1
    assert lit(pixels) == (left, 45, left + 10, 55)


@pytest.mark.parametrize("turn", [{"angle": np.pi / 2}, {"velocity": (3, 0), "face": True}])
def test_a_picture_file_is_upright_keeps_its_shape_and_turns_clockwise(picture, tmp_path, turn):
    rgba = np.full((40, 20, 4), (255, 255, 255, 0), np.uint8)
    rgba[:20] = (255, 0, 0, 255)
    PIL.Image.fromarray(rgba).save(tmp_path / "top_half.png")
    image = Image.open(tmp_path / "top_half.png")
    assert lit(picture(lambda c: c.sprites(image, (100, 50), 20))) == (90, 30, 110, 50)
    assert lit(picture(lambda c: c.sprites(image, (100, 50), 20, **turn))) == (100, 40, 120, 60)


@pytest.mark.parametrize(("additive", "expected"), [(False, [0, 255, 0]), (True, [255, 255, 0])])
def test_a_sprite_covers_or_adds(picture, additive, expected):
    def draw(canvas):
        canvas.gradient(canvas.area, (1, 0, 0))
        canvas.sprites(SQUARE, (100, 50), 10, color=(0, 1, 0), additive=additive)

    assert picture(draw)[50, 100].tolist() == expected


@pytest.mark.parametrize(
    ("arguments", "culprit"),
    [
        ({"size": [1, 2]}, "size"),
        ({"size": 1, "color": (1, 0)}, "color"),
        ({"size": 1, "velocity": np.zeros((4, 2))}, "velocity"),
    ],
)
def test_an_array_of_the_wrong_shape_is_named(picture, arguments, culprit):
    with pytest.raises(ValueError, match=f"^{culprit} has shape"):
        picture(lambda c: c.sprites(SQUARE, np.zeros((3, 2)), **arguments))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda c: c.sprites("ship.png", (1, 1), 5), r"Image\.open"),
        (lambda c: Image("ship.png"), r"Image\.open"),
        (lambda c: c.sprites(SQUARE, core.Pool(1), 5), "positions must be numbers"),
        (lambda c: c.sprites(SQUARE, (1, 1), 5, stretch=2), "give 2 numbers"),
        (lambda c: c.sprites(SQUARE, (1, 1), 5, color=(0, 128, 255)), "from 0 to 1"),
        (lambda c: art.orb("red"), "from 0 to 1"),
        (lambda c: c.text("a", 1, 1, color="red"), "from 0 to 1"),
        (lambda c: c.text("a", 1, 1, align="centre"), "left, center or right"),
    ],
)
def test_a_beginners_slip_is_explained(picture, slip, message):
    with pytest.raises((TypeError, ValueError), match=message):
        picture(slip)


def test_nothing_to_draw_is_fine(picture):
    def draw(canvas):
        canvas.sprites(SQUARE, [], 4)
        canvas.lines([], [])
        canvas.meshes(PRISM, np.empty((0, 3)))
        canvas.circles([], 3)
        canvas.sparks(core.Particles(5))
        canvas.text("", 5, 5)

    assert picture(draw).max() < 20


def test_draw_calls_do_not_grow_with_the_number_of_things(gl_renderer, monkeypatch):
    calls, draw_batch = [], Batch.draw
    monkeypatch.setattr(Batch, "draw", lambda *args: calls.append(args[3]) or draw_batch(*args))
    pool, sparks = core.Pool(3000), core.Particles(3000)
    pool.spawn_ring((100, 50), 3000, 1.0)
    sparks.burst((100, 50), 3000)

    def draw(canvas):
        canvas.sprites(SQUARE, pool.position, 1, velocity=pool.velocity)
        canvas.meshes(PRISM, pool.position, size=0.01)
        canvas.lines(pool.position, pool.position + pool.velocity)
        canvas.sparks(sparks)

    gl_renderer.capture((200, 100), draw)
    assert calls == [3000] * 4


def test_a_spark_has_its_place_size_and_colour(picture):
    sparks = core.Particles(1)
    sparks.burst((60, 40), 1, speed=(0, 0), color=(0, 0, 1), size=32)
    pixels = picture(lambda c: c.sparks(sparks))
    left, top, right, bottom = lit(pixels)
    assert (left + right, top + bottom) == (120, 80) and 16 < right - left <= 32
    assert pixels[40, 66, 2] > 2 * pixels[40, 66, 0]


def test_lines_panels_and_circles_have_their_measurements(picture):
    assert lit(picture(lambda c: c.lines((20, 50), (120, 50), 6))) == (20, 47, 120, 53)
    assert lit(picture(lambda c: c.panel(Rect(10, 20, 50, 30), colors.WHITE))) == (10, 20, 60, 50)
    assert lit(picture(lambda c: c.circles([(100, 50)], 30))) == (70, 20, 130, 80)


def test_a_nearer_mesh_hides_a_farther_one_where_the_camera_says(picture):
    camera, screen = Camera.perspective((0, 200, 0), (0, 0, 0), 45, 2), Rect(0, 0, 200, 100)
    places = [(30, 50, 15), (40, 0, 20)]

    def draw(canvas):
        with canvas.region(screen, camera=camera):
            canvas.meshes(PRISM, places, color=[(1, 0, 0), (0, 1, 0)])

    x, y = camera.project(places, screen)[0].astype(int)
    red, green, _ = picture(draw)[y, x]
    assert x > 100 and y < 50 and red > 100 > green


def test_a_region_scales_and_clips(picture):
    def draw(canvas):
        with canvas.region(Rect(100, 0, 50, 50), Rect(0, 0, 10, 10)), canvas.shifted(1, 0):
            canvas.sprites(SQUARE, (9, 5), 4)

    assert lit(picture(draw)) == (140, 15, 150, 35)


def test_bloom_spreads_light_beyond_a_bright_thing(renderer, picture):
    plain = picture(lambda c: c.sprites(SQUARE, (100, 50), 20), (640, 480))
    renderer.bloom = True
    glowing = picture(lambda c: c.sprites(SQUARE, (100, 50), 20), (640, 480))
    assert glowing[50, 114, 0] > plain[50, 114, 0] + 10
    assert (glowing[-1, -1] == plain[-1, -1]).all()


def has_smooth_edges(renderer, samples):
    renderer.samples = samples
    red = renderer.capture((200, 100), lambda c: c.sprites(SQUARE, (100, 50), 40, angle=0.3))[
        ..., 0
    ]
    assert red.max() == 255
    return ((red > 30) & (red < 220)).any()


def test_antialiasing_smooths_edges(renderer):
    assert has_smooth_edges(renderer, 4) and not has_smooth_edges(renderer, 0)


def test_a_driver_that_refuses_multisampling_still_draws(gl_renderer):
    assert not has_smooth_edges(gl_renderer, 4096)


def test_bloom_and_antialiasing_start_on_only_with_a_gpu(gl_renderer):
    for fresh in Renderer.offscreen(), type(gl_renderer)(gl_renderer.ctx):
        assert fresh.bloom == bool(fresh.samples) == (not fresh.is_software)
        assert fresh.is_software or "llvmpipe" not in fresh.name


def test_neon_art_is_opaque_inside_with_a_halo_of_pure_light_that_ends_at_the_edge():
    pixels = art.neon(art.Shape(art.regular(4, 0.7), colors.RED)).pixels
    assert pixels[64, 64, 3] == 255
    assert pixels[64, 100, 0] > 0 == pixels[64, 100, 3]
    assert not pixels[0].any()


ROW = [(20, 50), (60, 50), (100, 50)]
BROADCASTS = {
    "one start": lambda c, one: c.lines(one((100, 5)), ROW, 3),
    "one end": lambda c, one: c.lines(ROW, one((100, 5)), one(3), one(colors.RED)),
    "one corner": lambda c, one: c.boxes(one((5, 5)), ROW, border=one(colors.RED)),
    "one centre": lambda c, one: c.circles(one((100, 50)), [10, 20, 30]),
    "one position": lambda c, one: c.sprites(SQUARE, one((100, 50)), 40, angle=[0, 0.5, 1]),
    "one model": lambda c, one: c.meshes(PRISM, one((100, 50)), size=[1, 2, 3], heat=one(0.2)),
    "one path": lambda c, one: c.trails(one(ROW), [5, 10, 20], one(colors.CYAN)),
}


@pytest.mark.parametrize("case", BROADCASTS)
def test_any_argument_may_be_the_one_that_is_many(picture, case):
    spelled_out = picture(lambda c: BROADCASTS[case](c, lambda value: [value] * 3))
    assert spelled_out.max() > 100
    for one in (lambda value: value, lambda value: [value]):
        assert (picture(lambda c, one=one: BROADCASTS[case](c, one)) == spelled_out).all()


@pytest.mark.parametrize("fill", [(0, 0, 0), (1, 0, 0)])
def test_a_box_is_opaque_to_its_edges_on_a_light_backdrop(picture, fill):
    def draw(canvas):
        canvas.gradient(canvas.area, colors.WHITE)
        canvas.boxes((8, 8), (100, 12), fill=fill)
        canvas.boxes([(8.5, 40), (8, 60)], [(0, 12), (-5, 12)], fill=fill)

    expected = np.full((100, 200, 3), 255)
    expected[8:20, 8:108] = np.multiply(fill, 255)
    assert (picture(draw) == expected).all()


def test_a_filled_circle_has_the_area_of_its_radius_and_no_border(picture):
    pixels = picture(lambda c: c.circles((100, 50), 30, fill=(1, 0, 0)))
    assert (pixels[..., 0] > 128).sum() == pytest.approx(np.pi * 30**2, rel=0.01)
    assert pixels[..., 1].max() < 20
