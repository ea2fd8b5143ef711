"""What the core draws, beside what OpenGL draws."""

from itertools import islice

import numpy as np
import PIL.Image
import pytest
from scipy.ndimage import uniform_filter

from arcade_gl import Run, catalog, core
from arcade_gl.render import Camera, Image, Mesh, Rect, art, mesh, mipmaps, textures
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.scene import Scene

SIZE, COUNT = (240, 180), 200
RNG = np.random.default_rng(1)
PLACES = RNG.uniform(-8, (248, 188), (COUNT, 2))
SPACE = RNG.uniform((-90, -90, 0), (90, 190, 60), (COUNT, 3))
MOVES = RNG.normal(0, 2, (COUNT, 2))
TINTS = RNG.uniform(0.2, 1.3, (COUNT, 4))
SIZES, FRAMES = RNG.uniform(5, 25, COUNT), RNG.integers(0, 3, COUNT)
PATHS = PLACES[:30, None] + RNG.normal(0, 14, (30, 8, 2)).cumsum(axis=1)
CAMERA = Camera.perspective((0, 160, 90), (0, 0, 0), 45, 4 / 3)

SHIP, ORB = art.ship((0.3, 0.9, 1)), art.orb((1, 0.3, 0.8))
SQUARE = Image(np.full((8, 8), 255, np.uint8))
CELLS = np.hstack(
    [PIL.Image.fromarray(each.pixels).resize((18, 18)) for each in (SHIP, ORB, art.ship((1, 1, 0)))]
)
SHEET, CRISP = (Image(CELLS, frame=(18, 18), smooth=smooth) for smooth in (True, False))
HUGE = Image.lazy(lambda: np.tile(SHIP.pixels.repeat(2, 0).repeat(2, 1), (12, 12, 1)), (1, 1))


NEON = mesh.Finish((0.3, 0.4, 0.9), (1, 0.5, 0.1))
TOWER = Mesh(mesh.loft([mesh.ring(5, 6, 0), mesh.ring(5, 9, 8), mesh.ring(5, 0, 20)], NEON))
# With no trim, which OpenGL may put anywhere on a face that reaches behind the eye.
FLOOR = Mesh([mesh.face(mesh.ring(6, 4000, 0), mesh.Finish((0.3, 0.4, 0.9), (0, 0, 0)))])


def towers(canvas, places):
    looks = {"color": TINTS[:40, :3], "heat": TINTS[:40, 3] / 5, "velocity": MOVES[:40]}
    canvas.meshes(TOWER, places[:40], size=SIZES[:40] / 10, rotation=SPACE[40:80], **looks)


def lettering(canvas):
    canvas.text("Small print, 0123456789 {|}", 4.3, 20, 7)
    canvas.text("GLOWING", 120, 70.6, 31, (1, 0.8, 0.2, 0.9), "center", glow=0.8, slant=0.2)
    canvas.text("off the edge", -20, 175, 18, (0.3, 1, 1))


def explosions(origins, size):
    particles = core.Particles(1000)
    particles.burst(
        origins[:12], 40, (0, 4), (5, 40), color=TINTS[: len(origins[:12]), :3], size=size
    )
    for _ in range(10):
        particles.step()
    return particles


def in_3d(draw):
    def inside(canvas):
        with canvas.region(canvas.area, camera=CAMERA):
            draw(canvas)

    return inside


def through_a_camera(draw):
    """Zoomed, shaken, between ticks, and in part of the frame with unequal scales."""

    def inside(canvas):
        canvas.blend = 0.3
        with (
            canvas.region(Rect(20, 30, 190, 130), Rect(0, 0, 200, 160)),
            canvas.shifted(3, -2),
            canvas.camera((110.3, 95.6), 1.3),
        ):
            draw(canvas)

    return inside


POSED = {
    "plain": lambda c: c.sprites(ORB, PLACES, 8),
    "facing": lambda c: c.sprites(
        SHIP, PLACES, 8, velocity=MOVES * (FRAMES > 0)[:, None], face=True
    ),
    "tinted": lambda c: c.sprites(SHIP, PLACES, SIZES, angle=MOVES[:, 0], color=TINTS),
    "additive": lambda c: c.sprites(
        art.GLOW, PLACES, 14, color=TINTS, additive=True, stretch=(1, 2), angle=0.5
    ),
    "sheet": lambda c: c.sprites(SHEET, PLACES, 12, frame=FRAMES, velocity=MOVES, face=True),
    "flipped": lambda c: c.sprites(SHEET, PLACES, 20, frame=FRAMES, flip=FRAMES > 1, angle=1),
    "some large": lambda c: c.sprites(SHIP, PLACES, np.where(SIZES > 24.7, 140, 12), angle=SIZES),
}
POSED |= {f"{name}, through a camera": through_a_camera(draw) for name, draw in POSED.items()}
POSED |= {
    "billboards": in_3d(lambda c: c.sprites(SHIP, SPACE, 7, velocity=SPACE / 30, face=True)),
    "level": in_3d(lambda c: c.sprites(SHIP, SPACE[:, :2], 5, angle=SIZES, flat=True)),
}
EXACT = {
    "sparks": lambda c: c.sparks(explosions(PLACES, 4)),
    "fine sparks": lambda c: c.sparks(explosions(PLACES, 0.7)),
    "backdrop": lambda c: c.sprites(SHIP, (100.3, 90.7), 300, color=(1, 0.5, 1, 0.8)),
    "turned backdrop": lambda c: c.sprites(SHIP, (100.3, 90.7), 300, angle=0.4),
    "gradient": lambda c: c.gradient(Rect(10.5, 9.5, 200, 150), (1, 0, 0, 0.5), (0, 1, 1)),
    "strips": lambda c: c.strips(PLACES[:24].reshape(3, 4, 2, 2), TINTS[:8].reshape(4, 2, 4) / 1.3),
    "trails": lambda c: c.trails(PATHS, 12, TINTS[:30]),
    "lines": lambda c: c.lines(PLACES, PLACES + 9 * MOVES, SIZES / 8, TINTS / 2),
    "meshes": lambda c: towers(c, PLACES),
    "boxes": lambda c: c.boxes(
        PLACES[:30], 40 * MOVES[:30] + 30, fill=TINTS[:30] / 1.3, velocity=MOVES[:30]
    ),
    "panels": lambda c: c.boxes(
        PLACES[:9], (90, 50), fill=TINTS[:9] / 2, border=TINTS[9:18] / 1.3, rounding=SIZES[:9]
    ),
    "circles": lambda c: c.circles(PLACES[:40], 2 * SIZES[:40] - 9, line_width=3),
    "text": lettering,
    "glowing lines": lambda c: c.lines(PLACES, PLACES + 9 * MOVES, end_color=TINTS, glow=3),
}
EXACT |= {f"{name}, through a camera": through_a_camera(draw) for name, draw in EXACT.items()}
EXACT |= {
    "huge sparks": lambda c: c.sparks(explosions(PLACES[:4], 90)),
    "crisp": lambda c: c.sprites(CRISP, PLACES, 36, frame=FRAMES, flip=MOVES[:, 0] > 0),
    "sparks in 3D": in_3d(lambda c: c.sparks(explosions(SPACE, 2))),
    "meshes in 3D": in_3d(lambda c: towers(c, SPACE * (1, 0.5, 1))),
    "meshes past both planes": in_3d(lambda c: (towers(c, SPACE / 4), c.meshes(FLOOR, (0, 0, 9)))),
    "lines in 3D": in_3d(lambda c: c.lines(SPACE / 2, SPACE / 3, glow=2)),
}

ROAD = [[(-30, y), (30, y)] for y in (-200, 0, 400)]
EXACT |= {
    "a strip through the near plane": in_3d(lambda c: c.strips([ROAD], (1, 0, 0, 0.6))),
    "a beam through the near plane": in_3d(lambda c: c.strips([ROAD], TINTS[:3, None], beam=True)),
    "trails in 3D": in_3d(lambda c: EXACT["trails"](c)),
    "a strip far too large": lambda c: c.strips([[[(9, y), (1e7, y)] for y in (9, 99)]], (1, 1, 0)),
    "a line far too long": lambda c: c.lines((9, 20), (4e6, 2e6), 5),
    "a crisp floor behind the eye": in_3d(lambda c: c.sprites(CRISP, (0, 170), 500, flat=True)),
    "a huge image": lambda c: c.sprites(HUGE, [(-900, -900), (2000, 2100)], (2000, 4000)),
}
# OpenGL takes its slopes from squares of four pixels, so it picks a mipmap or an edge a bit apart.
WARPED = {
    "level sprites": lambda c: c.sprites(SHIP, SPACE[:, :2], 2 * SIZES, angle=SIZES, flat=True),
    "level light": lambda c: c.sprites(
        art.RING, SPACE[:9], 70, color=TINTS[:9], stretch=(1, 2), additive=True, flat=True
    ),
    "a level sheet": lambda c: c.sprites(
        SHEET, SPACE[:30], 40, frame=FRAMES[:30], velocity=MOVES[:30], face=True, flat=True
    ),
    "boxes": lambda c: c.boxes(SPACE[:20, :2], (50, 30), fill=TINTS[:20] / 2, rounding=9),
    "circles": lambda c: c.circles(SPACE[:20, :2], 30, line_width=4),
    "text": lambda c: c.text("Sign " * 30, -70, 20, 30, glow=0.5, slant=0.2),
}
QUARTER_TURN = [[0, 0.01, 0, 0], [0.0133, 0, 0, 0], [0, 0, -0.001, 0], [0, 0, 0, 1]]
CAMERAS = {
    "ahead": CAMERA,
    "askew": Camera.perspective((90, 120, 110), (0, 0, 0), 60, 4 / 3),
    "a quarter turn": Camera(np.float32(QUARTER_TURN)),
}


@pytest.fixture
def both(gl_renderer):
    """Gives OpenGL's picture and the core's."""
    renderers = gl_renderer, Renderer.offscreen()

    def pictures(draw, size=SIZE, bloom=False, samples=0):
        for renderer in renderers:
            renderer.canvas.blend, renderer.bloom, renderer.samples = 1, bloom, samples
            yield renderer.capture(size, draw).astype(int)

    return lambda *args, **settings: tuple(pictures(*args, **settings))


@pytest.mark.parametrize("name", EXACT)
def test_the_picture_is_the_same_but_for_rounding(both, name):
    expected, drawn = both(EXACT[name])
    assert (expected > 60).mean() > 0.002
    assert (abs(drawn - expected) > 4).mean() < 0.0003


@pytest.mark.parametrize("name", POSED)
def test_small_sprites_are_within_a_fraction_of_a_pixel(both, name):
    expected, drawn = both(POSED[name])
    error = drawn - expected
    assert (expected > 60).mean() > 0.01
    assert abs(error).mean() < 0.5 * abs(np.roll(expected, 1, axis=1) - expected).mean()
    assert abs(uniform_filter(error / 1, (5, 5, 1))).max() < 30
    assert drawn.mean() == pytest.approx(expected.mean(), rel=0.04)  # Mesa rounds mipmaps down


@pytest.mark.parametrize("side", [16, 9.37, 20.8])
@pytest.mark.parametrize("angle", [0, np.pi / 2])
def test_tiles_that_touch_neither_part_nor_overlap(both, side, angle):
    grid = np.mgrid[:28, :22].reshape(2, -1).T
    for shift in (0, 0.37, 0.5, 0.62):
        places = grid * side + shift
        _, drawn = both(
            lambda c, places=places: c.sprites(
                SQUARE, places, side, angle=angle, color=(1, 1, 1, 0.5)
            )
        )
        assert (drawn == drawn[0, 0]).all() and drawn.min() > 100


def test_layers_keep_their_order_and_meshes_their_depth(both):
    def plate(z):
        corners = [(-30, -30, z), (30, -30, z), (30, 30, z), (-30, 30, z)]
        return Mesh(mesh.both_sides([mesh.face(corners, mesh.Finish((z / 20, 1, 0), (1, 1, 1)))]))

    high, low, tiles = plate(20), plate(0), np.mgrid[:20, :20].reshape(2, -1).T * 6

    def draw(canvas):
        canvas.sprites(SQUARE, tiles + 20, 6, color=(1, 0, 0))
        canvas.boxes((40, 40), (60, 60), fill=(0, 0, 1))
        canvas.meshes(high, (120, 90))
        canvas.sprites(SQUARE, tiles + 60, 4, color=(1, 1, 1, 0.5))
        canvas.meshes(low, (150, 110))
        canvas.sparks(explosions(PLACES, 4))
        canvas.text("OVER", 60, 90, 30)

    expected, drawn = both(draw)
    assert abs(drawn - expected).max() <= 4


@pytest.mark.parametrize("camera", CAMERAS)
@pytest.mark.parametrize("name", WARPED)
def test_flat_things_look_the_same_through_any_camera(both, name, camera):
    def draw(canvas):
        with canvas.region(Rect(8, 5, 220, 165), camera=CAMERAS[camera]):
            WARPED[name](canvas)

    expected, drawn = both(draw)
    assert (expected > 60).mean() > 0.01 and drawn.mean() == pytest.approx(
        expected.mean(), rel=0.04
    )
    assert abs(drawn - expected).mean() < 0.3 * abs(np.roll(expected, 1, axis=1) - expected).mean()


@pytest.mark.parametrize("size", [(128, 128), (171, 75), (1, 90)])
def test_opengl_holds_mipmaps_that_keep_a_pictures_light(gl_renderer, size):
    image = Image(PIL.Image.fromarray(SHIP.pixels).resize(size))
    texture = textures.upload(gl_renderer.ctx, image).texture
    for number, level in enumerate(mipmaps.of(image)[0]):
        assert texture.read(number) == level.tobytes()
        if size == (128, 128):
            blocks = image.pixels.reshape(128 >> number, 1 << number, 128 >> number, -1, 4)
            assert abs(level[0] - blocks.mean(axis=(1, 3))).max() <= number
    assert level.shape == (1, 1, 1, 4)


def test_level_tiles_in_perspective_neither_part_nor_overlap(both):
    places = np.mgrid[-12:12, -12:12].reshape(2, -1).T * 64
    draw = in_3d(lambda c: c.sprites(SQUARE, places, 64, color=(1, 1, 1, 0.5), flat=True))
    _, drawn = both(draw)
    assert (drawn[60:] == drawn[-1, 0]).all() and drawn[-1].min() > 100


@pytest.mark.parametrize("size", [SIZE, (777, 333), (3, 200), (200, 39)])
def test_bloom_is_the_same(both, size):
    expected, drawn = both(EXACT["panels"], size, bloom=True)
    assert abs(drawn - expected).max() <= 3


@pytest.mark.parametrize(
    "name", ["meshes", "strips", "circles", "lines", "text", "sparks", "crisp"]
)
def test_antialiasing_is_much_the_same(both, name):
    expected, drawn = both(EXACT[name], samples=4)
    assert abs(drawn - expected).mean() < 0.3 * abs(np.roll(expected, 1, axis=1) - expected).mean()


@pytest.mark.parametrize(("bloom", "samples"), [(True, 0), (False, 4), (True, 4)])
def test_bloom_and_antialiasing_reach_beyond_the_last_region(both, bloom, samples):
    def draw(canvas):
        canvas.boxes((10, 10), (40, 40))
        with canvas.region(Rect(150, 100, 40, 40)):
            canvas.boxes((160, 110), (10, 10))

    expected, drawn = both(draw, bloom=bloom, samples=samples)
    assert (expected[30, 30] == 255).all() and abs(drawn - expected).max() <= 3


@pytest.mark.parametrize("name", catalog.NAMES)
def test_each_game_looks_the_same(both, name):
    scene = Scene(Run(name, 1))
    for _ in range(3):
        for _ in range(300):
            scene.run.step(scene.run.autopilot())
        expected, drawn = both(scene.draw, (640, 480))
        assert (expected > 60).any() and abs(drawn - expected).mean() < 0.5
        assert abs(uniform_filter((drawn - expected) / 1, (5, 5, 1))).max() < 30


def test_a_frame_is_the_same_with_any_count_of_threads():
    def draw(canvas):
        with canvas.region(canvas.area, Rect(0, 0, *SIZE)):
            for each in (*EXACT.values(), *POSED.values(), *map(in_3d, WARPED.values())):
                if each is not EXACT["a huge image"]:
                    each(canvas)
                    yield

    def pictures(threads):
        core.set_threads(threads)
        renderer = Renderer.offscreen()
        renderer.bloom, renderer.samples = True, 4
        return [
            renderer.capture((500, 403), lambda c, n=n: list(islice(draw(c), n))) for n in stops
        ]

    stops, before = (2, 12, 30, 99), core.threads()
    core._let_helpers_rest(False)
    try:
        np.testing.assert_array_equal(pictures(1), pictures(5))
    finally:
        core.set_threads(before)
        core._let_helpers_rest(True)


def test_more_shapes_than_the_queue_holds_keep_their_order(both):
    cells = np.mgrid[:120, :90].reshape(2, -1).T * 2

    def draw(canvas):
        for shade in 0.2, 0.5:
            canvas.boxes(cells, (2, 2), fill=(shade, 1, 0, 0.5))
            canvas.sprites(SQUARE, cells[::2] + 1, 2, color=(1, 0, shade))

    expected, drawn = both(draw)
    assert abs(drawn - expected).max() <= 2


def test_an_image_that_is_dropped_within_the_frame_still_shows(both):
    def draw(canvas):
        for x in range(20):
            canvas.sprites(Image(np.full((300, 300), 12 * x, np.uint8)), (10 * x, 50), 10)

    expected, drawn = both(draw)
    assert (drawn == expected).all()


def test_depth_does_not_outlast_its_frame(both):
    both(lambda c: c.meshes(FLOOR, (0, 0, 500)))
    expected, drawn = both(EXACT["meshes"])
    assert abs(drawn - expected).mean() < 0.1


def test_a_floor_whose_centre_is_behind_the_camera_shows_over_a_backdrop(both):
    def draw(canvas):
        EXACT["gradient"](canvas)
        in_3d(lambda c: c.sprites(SQUARE, (0, 400), 900, flat=True))(canvas)

    expected, drawn = both(draw)
    assert (expected == 255).mean() > 0.5 and abs(drawn - expected).max() <= 1


def test_a_region_outside_the_frame_draws_nothing(both):
    def draw(canvas):
        for x, y in (300, 0), (0, 300), (-300, -300):
            with canvas.region(Rect(x, y, 50, 50), canvas.area):
                for each in EXACT["sparks"], EXACT["lines"], POSED["plain"]:
                    each(canvas)

    expected, drawn = both(draw)
    assert (drawn == expected).all()
