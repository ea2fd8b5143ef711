"""`Canvas.bullets`, against `Canvas.sprites` of what NumPy picks out, and against OpenGL."""

import numpy as np
import pytest

from arcade_gl import Camera, Image, Rect, core
from arcade_gl.render import core_painter

SIZE = (300, 200)
ALL = (0, 1, 2, 3)
core_only = pytest.mark.parametrize("renderer", ["core"], indirect=True)
GROWTH = (0.5, 0.5, 0.8, 1.5)


@pytest.fixture(autouse=True)
def few_sprites_are_posed_as_few_bullets_are(monkeypatch):
    monkeypatch.setattr(core_painter, "_FEWEST_POSED", 1)


def blob(color, frames):
    """Off centre, with a soft edge, and smaller in each frame."""
    y, x = np.mgrid[-1:1:32j, -1:1:32j]
    pixels = np.full((frames, 32, 32, 4), (*color, 0.0))
    for frame, picture in enumerate(pixels):
        picture[..., :3] *= (frame + 1) / frames
        picture[..., 3] = (3 - 3.2 * (frame + 1) * np.hypot(1.5 * x + 0.3 * y, y)).clip(0, 1)
    return Image(pixels)


IMAGES = {"c": blob((1, 0.2, 0), 2), "unused": blob((1, 1, 1), 1), "": blob((0, 1, 0.3), 3)}
IMAGES["a"] = blob((0.2, 0.4, 1), 1)


def barrage_of(count, labels=ALL, radii=(2, 3, 5), run=1):
    """Some cross each edge. The label "b" has no image, and comes before "c"."""
    rng = np.random.default_rng(count)
    barrage = core.Barrage(count, labels={"a": {}, "b": {}, "c": {}})
    barrage.bullets.spawn(
        rng.uniform(-20, np.add(SIZE, 20), (count, 2)),
        velocity=rng.integers(-2, 3, (count, 2)),
        radius=rng.choice(radii, count),
        age=np.arange(count)[::-1] // 20,
        label=rng.choice(labels, count).repeat(run)[:count],
    )
    return barrage


def in_the_core(canvas, barrage, shown):
    canvas.bullets(barrage, IMAGES, face={"c", "a"}, scale=GROWTH, shown=shown)


def by_numpy(canvas, barrage, shown):
    pool = barrage.bullets
    position, velocity = shown or (pool.position, pool.velocity)
    size = 2 * pool.radius * np.take(np.float32(GROWTH), pool.age, mode="clip")
    for label, image in IMAGES.items():
        if label in barrage.labels:
            own = pool["label"] == barrage.labels.index(label)
            for frame in range(len(image.frames)):
                look = {"frame": frame, "velocity": velocity[own], "face": label in ("c", "a")}
                canvas.sprites(image, position[own], size[own], **look)


def picture(renderer, way, barrage, shown=None, camera=None, area=None):
    def draw(canvas):
        canvas.gradient(canvas.area, (0.9, 0.8, 1), (0, 0.1, 0))
        canvas.blend = 0.25
        with canvas.region(area or canvas.area, camera=camera):
            way(canvas, barrage, shown)
        canvas.blend = 1.0
        canvas.panel(Rect(100, 80, 50, 30), (0, 0, 0, 0.5))

    return renderer.capture(SIZE, draw).astype(int)


def difference(renderer, barrage, **how):
    ours, expected = (picture(renderer, way, barrage, **how) for way in (in_the_core, by_numpy))
    return abs(ours - expected)


@pytest.mark.parametrize(
    ("count", "labels", "run"),
    [
        (0, [0], 1),
        (1, [3], 1),
        (700, [3], 1),
        (700, [2], 1),
        (900, range(4), 1),
        (1500, range(4), 300),
    ],
)
def test_it_draws_what_sprites_would_for_each_label_in_turn(renderer, count, labels, run):
    assert not difference(renderer, barrage_of(count, labels, run=run)).any()


def test_labels_that_the_barrage_lacks_are_not_drawn_and_a_negative_age_is_young(renderer):
    barrage = barrage_of(600, (-1, 0, 3, 4, 2**31 - 1))
    barrage.bullets.age[:50] = -7
    assert not difference(renderer, barrage).any()


@pytest.mark.parametrize("axes", [2, 3])
def test_they_can_be_shown_in_3d(renderer, axes):
    barrage, rng = barrage_of(500), np.random.default_rng(1)
    shown = rng.uniform(-60, 60, (500, 3)), rng.uniform(-1, 1, (500, axes))
    camera = Camera.perspective(eye=(0, 200, 60), target=(0, 0, 0), degrees=45, aspect=1.5)
    assert not difference(renderer, barrage, shown=shown, camera=camera).any()
    flat = picture(renderer, in_the_core, barrage, camera=camera)
    assert abs(picture(renderer, in_the_core, barrage, shown, camera) - flat).mean() > 5


@pytest.mark.parametrize("area", [None, Rect(31, 17, 203, 131), Rect(50, 50, 3, 2)])
@pytest.mark.parametrize("labels", [[3], ALL])
@core_only
def test_a_crowd_differs_from_sprites_only_in_rounding(renderer, simd_path, labels, area):
    errors = difference(renderer, barrage_of(9000, labels, radii=(1, 2)), area=area)
    assert errors.max() <= 3 and errors.mean() < 0.25
    assert errors.any() or area, "it wasn't drawn as a crowd"


@pytest.mark.parametrize("radii", [[2] * 50 + [30], [2] * 500 + [60], np.linspace(1, 14, 999)])
@core_only
def test_bullets_too_large_or_varied_for_a_crowd_are_drawn_all_the_same(renderer, radii):
    barrage = barrage_of(4500, [3], radii)
    barrage.bullets.velocity = np.random.default_rng(1).normal(size=(4500, 2))
    for _ in range(3):  # with more of their pictures kept each time
        assert difference(renderer, barrage).max() <= 3


@core_only
def test_a_crowd_is_the_same_on_any_number_of_threads(renderer):
    barrage, before, pictures = barrage_of(40_000, [3], (1, 2)), core.threads(), []
    core._let_helpers_rest(False)
    try:
        for threads in 4, 1, 3:
            core.set_threads(threads)
            pictures.append(picture(renderer, in_the_core, barrage))
    finally:
        core.set_threads(before)
        core._let_helpers_rest(True)
    assert (pictures[0] == pictures[1]).all() and (pictures[0] == pictures[2]).all()


@core_only
def test_a_crowd_is_as_near_to_opengls_picture_as_sprites_are(renderer, gl_renderer):
    barrage = barrage_of(core_painter._FEWEST_IN_A_CROWD, [3], (4, 5))
    ours, theirs = (picture(each, in_the_core, barrage) for each in (renderer, gl_renderer))
    as_sprites = picture(renderer, by_numpy, barrage)
    assert abs(ours - theirs).mean() < min(abs(as_sprites - theirs).mean() + 0.1, 3)


@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        ({"barrage": core.Pool(5)}, TypeError, "Barrage, not Pool"),
        ({"images": IMAGES["a"]}, TypeError, "one for each label"),
        ({"images": {"a": "bead"}}, TypeError, r"images\['a'\] must be an Image"),
        ({"face": True}, TypeError, "face must be the labels"),
        ({"scale": []}, ValueError, "one for each age"),
        ({"scale": "big"}, TypeError, "scale must be numbers"),
        ({"shown": (np.zeros((9, 3)),) * 2}, ValueError, r"10 bullets.*\(9, 3\)"),
        ({"shown": np.zeros((10, 3))}, ValueError, "positions and velocities"),
    ],
)
@core_only
def test_a_mistake_is_named(renderer, wrong, error, message):
    arguments = {"barrage": barrage_of(10, [1]), "images": IMAGES} | wrong
    with pytest.raises(error, match=message):
        renderer.capture(SIZE, lambda canvas: canvas.bullets(**arguments))
