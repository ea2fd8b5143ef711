"""Drawing: `stamp` beside pygame-ce, and a Canvas with no GPU beside OpenGL's own drawing."""

import itertools
import json
import math
import time

import numpy as np
import PIL.Image
import pygame
import pytest

from arcade_gl import Image, art, core
from arcade_gl.render.batch import Batch
from arcade_gl.render.gl_renderer import GLRenderer
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell import stress_scenery
from arcade_gl.shell.stress import SparkTest
from tests.support import arcade_gl

SIZE = (640, 480)
THREADS = core.threads()
BULLET = art.ship((1.0, 0.3, 0.8))


@pytest.fixture
def renderer():
    with GLRenderer.standalone() as renderer:
        yield renderer


@pytest.fixture
def software(renderer):
    if not renderer.is_software:
        pytest.skip("needs a software renderer; with Mesa, set LIBGL_ALWAYS_SOFTWARE=1")
    return renderer


def disc(side):
    """Soft at its rim, with straight alpha."""
    x, y = np.mgrid[:side, :side] - (side - 1) / 2
    pixels = np.full((side, side, 4), (250, 90, 200, 0), np.uint8)
    pixels[..., 3] = 255 * (2 - 4 * np.hypot(x, y) / side).clip(0, 1)
    return pixels


@pytest.mark.gate
@pytest.mark.parametrize("contender", ["core", "pygame-ce", "its list ready"])
@pytest.mark.parametrize("additive", [False, True], ids=["alpha", "additive"])
@pytest.mark.parametrize("side", [8, 16])
def test_stamp(measure, side, additive, contender):
    """For alpha, pygame-ce gets the straight image: its premultiplied blend is the slower."""
    image = Image(disc(side)).pixels
    straight = (image if additive else disc(side))[..., [2, 1, 0, 3]]
    sprite = pygame.image.frombytes(straight.tobytes(), (side, side), "BGRA")
    flags = pygame.BLEND_RGB_ADD if additive else 0
    frames = np.random.default_rng(1).integers(0, SIZE, (4, 1, 20_000, 2)).astype(np.float32)
    ours, theirs = (pygame.Surface(SIZE, depth=32) for _ in range(2))

    def stamp(positions):
        core.stamp(ours, image, positions, additive=additive)

    def listed(positions):
        return zip(itertools.repeat(sprite), (positions - side / 2).tolist())

    def blit(pairs):
        theirs.fblits(pairs, flags)

    stamp(*frames[0])
    blit(listed(*frames[0]))
    assert (
        abs(pygame.surfarray.array3d(ours) - pygame.surfarray.array3d(theirs).astype(int)).max() < 9
    )
    cell = {"table": "stamp", "workload": f"{side} pixels, {'additive' if additive else 'alpha'}"}
    aims = {"target": 6, "floor": 3} if side == 8 else {"target": 3, "floor": 1.5}
    if contender == "core":
        measure(stamp, frames=frames, **cell)
    elif contender == "pygame-ce":
        if (side, additive) == (8, False):
            aims["headline"] = "Draw 20,000 sprites of 8 pixels into a pygame Surface"
        measure(lambda at: blit(listed(at)), frames=frames, contender=contender, **aims, **cell)
    else:
        ready = [(list(listed(*at)),) for at in frames]
        measure(blit, frames=ready, contender=contender, **aims, **cell)


@pytest.mark.gate
@pytest.mark.parametrize("contender", ["core", "pygame-ce", "its list ready"])
def test_stamp_turned(measure, contender):
    """We turn the Surface anew in each call. In each frame, pygame-ce picks one of its ready
    rotations for each angle, takes half its size from the position, and lists the two."""
    picture = disc(16)
    picture[:, 8:, 1] = 220
    sprite = pygame.image.frombytes(picture[..., [2, 1, 0, 3]].tobytes(), (16, 16), "BGRA")
    rotations = np.array([pygame.transform.rotate(sprite, -step * 360 / 64) for step in range(64)])
    halves = np.float32([rotation.get_size() for rotation in rotations]) / 2
    rng = np.random.default_rng(1)
    frames = [
        (np.float32(rng.random((10_000, 2)) * SIZE), np.float32(rng.uniform(-np.pi, np.pi, 10_000)))
        for _ in range(4)
    ]
    ours, theirs = (pygame.Surface(SIZE, depth=32) for _ in range(2))

    def stamp(positions, angles):
        core.stamp(ours, sprite, positions, angle=angles)

    def listed(positions, angles):
        steps = np.rint(angles * (64 / math.tau)).astype(int) & 63
        corners = (positions - halves[steps] + 0.5).T.tolist()
        return zip(rotations[steps].tolist(), zip(*corners, strict=True), strict=True)

    stamp(*frames[0])
    theirs.fblits(listed(*frames[0]))
    apart = abs(pygame.surfarray.array3d(ours) - pygame.surfarray.array3d(theirs).astype(int))
    assert apart[..., 1].mean() < 15
    cell = {"table": "stamp", "workload": "10,000 of 16 pixels, turned"}
    if contender == "core":
        measure(stamp, frames=frames, **cell)
        return
    cell |= {"contender": contender, "target": 3, "floor": 1.5}
    if contender == "pygame-ce":
        measure(lambda *frame: theirs.fblits(listed(*frame)), frames=frames, **cell)
    else:
        measure(theirs.fblits, frames=[(list(listed(*frame)),) for frame in frames], **cell)


def frame_seconds(renderer, draw, count):
    seconds = []
    for _ in range(count):
        start = time.perf_counter()
        renderer.draw(SIZE, draw)
        renderer.finish()
        seconds.append(time.perf_counter() - start)
    return seconds


@pytest.mark.gate
def test_each_further_spark(software, record):
    """What the stress test's frame with 100,000 takes over the same frame with the first 5,000."""
    many, few = SparkTest(100_000).sparks, core.Particles(5000)
    few.burst((0, 0), 5000)
    few.buffer[:] = many.buffer[:5000]

    def drawing(sparks):
        def draw(canvas):
            with canvas.region(canvas.area, camera=stress_scenery.CAMERA):
                canvas.sparks(sparks)

        return draw

    pictures, cell = [], {"table": "canvas", "workload": "each further spark"}
    peer = {"contender": "OpenGL", "target": 20, "floor": 8}
    for renderer, rounds, aims in (Renderer.offscreen(), 40, {}), (software, 5, peer):
        pictures.append(renderer.capture(SIZE, drawing(many)).astype(int))
        more, less = (min(frame_seconds(renderer, drawing(some), rounds)) for some in (many, few))
        record((more - less) / (len(many) - len(few)), **aims, **cell)
    assert abs(pictures[0] - pictures[1]).mean() < 0.5


class Bullets:
    """Moving every way and turning, all over the screen, in front of the stress test's scenery."""

    def __init__(self, count):
        rng = np.random.default_rng(1)
        self.pool = core.Pool(count, columns={"look": "f4", "tint": "3f4"})
        self.pool.spawn(
            rng.uniform(0, SIZE, (count, 2)),
            velocity=rng.normal(0, 1, (count, 2)),
            turn=rng.uniform(-0.05, 0.05, count),
            look=rng.integers(0, 16, count),
            tint=rng.uniform(0.3, 1, (count, 3)),
        )
        hues = [art.ship(tuple(hue)).pixels for hue in rng.uniform(0.2, 1, (16, 3))]
        cells = [PIL.Image.fromarray(hue).resize((32, 32)) for hue in hues]
        self.sheet = Image(np.hstack(cells), frame=(32, 32))

    def frame(self, canvas, draw):
        self.pool.step()
        position = self.pool.position
        position += np.float32(SIZE) * ((position < 0).view(np.int8) - (position > SIZE))
        stress_scenery.draw(canvas, 0)
        draw(self, canvas)

    def facing(self, canvas, **style):
        pool = self.pool
        canvas.sprites(BULLET, pool.position, 8, velocity=pool.velocity, face=True, **style)

    def tinted(self, canvas):
        self.facing(canvas, color=self.pool["tint"])

    def from_a_sheet(self, canvas):
        for turn, size in enumerate((8, 12, 16, 24)):
            pool, rows = self.pool, slice(turn, None, 4)
            style = {"frame": pool["look"][rows], "velocity": pool.velocity[rows], "face": True}
            canvas.sprites(self.sheet, pool.position[rows], size, **style)

    def in_3d(self, canvas):
        places = np.c_[self.pool.position / (4, 3), 4 * self.pool["look"]]
        with canvas.region(canvas.area, camera=stress_scenery.CAMERA):
            canvas.sprites(BULLET, places, 3, velocity=self.pool.velocity / 4, face=True)


SCENES = {
    "the scenery alone": (1, lambda bullets, canvas: None),
    "20,000 facing bullets of 8 pixels": (20_000, Bullets.facing),
    "the same, each with a tint": (20_000, Bullets.tinted),
    "10,000 of 8 to 24 pixels, from 16 frames": (10_000, Bullets.from_a_sheet),
    "2,000 facing billboards in 3D": (2000, Bullets.in_3d),
}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.gate] * ("20,000" in name)) for name in SCENES]
)
def test_a_frame(software, record, name):
    count, draw = SCENES[name]
    pictures, peer = [], {"contender": "OpenGL", "floor": 3 if "20,000" in name else None}
    for renderer, rounds, aims in (Renderer.offscreen(), 60, {}), (software, 7, peer):
        bullets = Bullets(count)

        def frame(canvas, bullets=bullets):
            bullets.frame(canvas, draw)

        pictures.append(renderer.capture(SIZE, frame).astype(int))
        seconds = np.median(frame_seconds(renderer, frame, rounds))
        record(seconds, table="canvas", workload=name, **aims)
    assert abs(pictures[0] - pictures[1]).mean() < 8


def test_the_most_sparks(software, record):
    report = json.loads(arcade_gl("stress", "--find-max", "--json").stdout)
    assert report["path"] == "raster"
    headline = "Sparks at 60 frames a second with no GPU"
    cell = {"table": "sixty", "workload": "sparks", "headline": headline}
    record(report["max_sparks"], unit="sparks", target=100_000, **cell)


def test_the_most_bullets(record):
    core.set_threads(THREADS)
    renderer, holds, fails = Renderer.offscreen(), 1000, 1_000_000
    while fails > 1.05 * holds:
        bullets = Bullets(round((holds * fails) ** 0.5))
        seconds = frame_seconds(renderer, lambda c, b=bullets: b.frame(c, Bullets.facing), 30)
        if np.median(seconds) <= 1 / 60:
            holds = len(bullets.pool)
        else:
            fails = len(bullets.pool)
    record(
        holds, table="sixty", workload="facing bullets of 8 pixels", unit="bullets", target=20_000
    )


UPLOAD = {"table": "drawing", "workload": "100,000 sparks or sprites"}


def test_the_processors_share_on_a_gpu(renderer, measure):
    test, batch = SparkTest(100_000), Batch(renderer.ctx, "sparks")

    def update_and_upload():
        test.update()
        return batch.upload("state", test.sparks.buffer)

    uploaded = measure(update_and_upload, **UPLOAD).read(test.sparks.buffer.nbytes)
    assert uploaded == test.sparks.buffer.tobytes()


def test_arcade(measure):
    """It only moves them: Arcade is spared the respawning and the upload."""
    arcade = pytest.importorskip("arcade")
    texture = arcade.make_circle_texture(4, (255, 255, 255))
    sprites = arcade.SpriteList(lazy=True, capacity=100_000)
    for velocity in np.random.default_rng(0).uniform(-1, 1, (100_000, 2)).tolist():
        sprite = arcade.Sprite(texture)
        sprite.velocity = tuple(velocity)
        sprites.append(sprite)
    measure(sprites.update, contender="Arcade", target=100, **UPLOAD)
    assert sprites[-1].position != (0, 0)
