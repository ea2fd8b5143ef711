"""What the core draws on a software renderer, beside what OpenGL draws."""

import moderngl
import numpy as np
import PIL.Image
import pytest
from scipy.ndimage import uniform_filter

from arcade_gl import core
from arcade_gl.render import Camera, Image, Mesh, Rect, art, mesh, raster
from arcade_gl.render.batch import Batch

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


def for_opengl(canvas):
    """A speck that only OpenGL draws, which leaves the frame with it."""
    in_3d(lambda c: c.sprites(SQUARE, (0, 0), 2, flat=True))(canvas)


@pytest.fixture
def both(renderer, monkeypatch):
    """Gives OpenGL's picture, the core's, and how many draws the second left to OpenGL."""

    def picture(draw):
        renderer.canvas.blend = 1
        return renderer.capture(SIZE, draw).astype(int)

    def draw_twice(draw):
        calls, draw_batch = [], Batch.draw
        monkeypatch.setattr(renderer.painter, "rasters", False)
        expected = picture(draw)
        monkeypatch.setattr(renderer.painter, "rasters", True)
        monkeypatch.setattr(Batch, "draw", lambda *args: calls.append(1) or draw_batch(*args))
        return expected, picture(draw), len(calls)

    return draw_twice


@pytest.mark.parametrize("name", EXACT)
def test_the_picture_is_the_same_but_for_rounding(both, name):
    expected, drawn, left_to_gl = both(EXACT[name])
    assert left_to_gl == 0 and (expected > 60).mean() > 0.002
    assert (abs(drawn - expected) > 4).mean() < 0.0003


@pytest.mark.parametrize("name", POSED)
def test_small_sprites_are_within_a_fraction_of_a_pixel(both, name):
    expected, drawn, left_to_gl = both(POSED[name])
    error = drawn - expected
    assert left_to_gl == 0 and (expected > 60).mean() > 0.01
    assert abs(error).mean() < 0.5 * abs(np.roll(expected, 1, axis=1) - expected).mean()
    assert abs(uniform_filter(error / 1, (5, 5, 1))).max() < 30
    assert drawn.mean() == pytest.approx(expected.mean(), rel=0.03)


@pytest.mark.parametrize("side", [16, 9.37, 20.8])
@pytest.mark.parametrize("angle", [0, np.pi / 2])
def test_tiles_that_touch_neither_part_nor_overlap(both, side, angle):
    grid = np.mgrid[:28, :22].reshape(2, -1).T
    for shift in (0, 0.37, 0.5, 0.62):
        places = grid * side + shift
        _, drawn, left_to_gl = both(
            lambda c, places=places: c.sprites(
                SQUARE, places, side, angle=angle, color=(1, 1, 1, 0.5)
            )
        )
        assert left_to_gl == 0 and (drawn == drawn[0, 0]).all() and drawn.min() > 100


def test_layers_keep_their_order_and_meshes_their_depth(both):
    def plate(z):
        corners = [(-30, -30, z), (30, -30, z), (30, 30, z), (-30, 30, z)]
        return Mesh(mesh.both_sides([mesh.face(corners, mesh.Finish((z / 20, 1, 0), (1, 1, 1)))]))

    high, low, tiles = plate(20), plate(0), np.mgrid[:20, :20].reshape(2, -1).T * 6

    def draw(canvas):
        canvas.sprites(SQUARE, tiles + 20, 6, color=(1, 0, 0))
        for_opengl(canvas)
        canvas.boxes((40, 40), (60, 60), fill=(0, 0, 1))
        canvas.meshes(high, (120, 90))
        canvas.sprites(SQUARE, tiles + 60, 4, color=(1, 1, 1, 0.5))
        for_opengl(canvas)
        canvas.meshes(low, (150, 110))
        canvas.sparks(explosions(PLACES, 4))
        canvas.text("OVER", 60, 90, 30)

    expected, drawn, left_to_gl = both(draw)
    assert left_to_gl == 2 and abs(drawn - expected).max() <= 4


@pytest.mark.parametrize(
    "draw",
    [
        in_3d(lambda c: c.boxes((0, 0), (50, 50))),
        in_3d(lambda c: c.text("SIGN", 0, 0, 30)),
        in_3d(lambda c: c.sprites(SHIP, SPACE[:, :2], 60, flat=True)),
        in_3d(lambda c: c.strips([[[(-90, 0), (90, 0)], [(-90, 400), (90, 400)]]], (1, 0, 0))),
    ],
    ids=["boxes", "text", "bent by perspective", "through the near plane"],
)
def test_what_the_core_would_get_wrong_stays_with_opengl(both, draw):
    expected, drawn, left_to_gl = both(draw)
    assert left_to_gl == 1 and (drawn == expected).all()


@pytest.mark.parametrize(
    "small",
    [
        lambda c: c.sprites(ORB, PLACES[:3], 8),
        lambda c: c.lines((0, 0), (30, 30)),
        lambda c: c.boxes((5, 5), (9, 9)),
        lambda c: c.text("A", 50, 50),
    ],
    ids=["sprites", "lines", "boxes", "text"],
)
def test_one_small_call_does_not_take_the_frame_back_but_several_do(both, small, monkeypatch):
    monkeypatch.setattr(raster, "_TAKING_OVER", 90_000)

    def draw(canvas):
        for_opengl(canvas)
        for _ in range(5):
            small(canvas)

    expected, drawn, left_to_gl = both(draw)
    assert left_to_gl == 2 and abs(drawn - expected).mean() < 0.01


def test_depth_does_not_outlast_its_frame(both):
    both(lambda c: c.meshes(FLOOR, (0, 0, 500)))
    expected, drawn, _ = both(EXACT["meshes"])
    assert abs(drawn - expected).mean() < 0.1


def test_a_floor_whose_centre_is_behind_the_camera_shows_over_a_backdrop(both):
    def draw(canvas):
        EXACT["gradient"](canvas)
        in_3d(lambda c: c.sprites(SQUARE, (0, 400), 900, flat=True))(canvas)

    expected, drawn, _ = both(draw)
    assert (expected == 255).mean() > 0.5 and abs(drawn - expected).max() <= 1


def test_a_multisampled_frame_stays_with_opengl(both, renderer):
    renderer.samples = 4
    expected, drawn, left_to_gl = both(POSED["plain"])
    assert left_to_gl == 1 and (drawn == expected).all()


def test_a_region_outside_the_frame_draws_nothing(both):
    def draw(canvas):
        for x, y in (300, 0), (0, 300), (-300, -300):
            with canvas.region(Rect(x, y, 50, 50), canvas.area):
                for each in EXACT["sparks"], EXACT["lines"], POSED["plain"]:
                    each(canvas)

    expected, drawn, _ = both(draw)
    assert (drawn == expected).all()


def test_after_the_first_time_only_the_touched_rectangle_is_sent(both, monkeypatch):
    sent, write = [], moderngl.Texture.write
    monkeypatch.setattr(
        moderngl.Texture, "write", lambda *args: sent.append(args[2]) or write(*args)
    )

    def draw(canvas):
        for_opengl(canvas)
        canvas.sprites(SQUARE, [(54, 44)] * COUNT, 8)
        canvas.sprites(SQUARE, (74, 64), 8)

    both(draw)
    assert sent == [(0, 0, *SIZE), (50, SIZE[1] - 68, 28, 28)]
