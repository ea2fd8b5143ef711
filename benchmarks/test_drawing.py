"""The CPU's share of a frame with 100,000 moving things."""

import numpy as np
import pytest

from arcade_gl.render.batch import Batch
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.stress import StressTest

COUNT = 100_000
CELL = {"table": "drawing", "workload": "100,000 sparks or sprites"}


def test_arcade_gl(measure):
    renderer, test = Renderer.offscreen(), StressTest(COUNT)
    batch = Batch(renderer.ctx, "sparks")

    def update_and_upload():
        test.update()
        return batch.upload("state", test.sparks.buffer)

    uploaded = measure(update_and_upload, **CELL).read(32 * COUNT)
    assert uploaded == test.sparks.buffer.tobytes()
    renderer.ctx.release()


def test_arcade(measure):
    """It only moves them: Arcade is spared the respawning and the upload."""
    arcade = pytest.importorskip("arcade")
    texture = arcade.make_circle_texture(4, (255, 255, 255))
    sprites = arcade.SpriteList(lazy=True, capacity=COUNT)
    for velocity in np.random.default_rng(0).uniform(-1, 1, (COUNT, 2)).tolist():
        sprite = arcade.Sprite(texture)
        sprite.velocity = tuple(velocity)
        sprites.append(sprite)
    measure(sprites.update, contender="Arcade", target=100, **CELL)
    assert sprites[-1].position != (0, 0)
