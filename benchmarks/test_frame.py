"""The swarm's whole frame: the processor's share with a GPU, and all of it with none."""

import time

import moderngl
import numpy as np
import pytest

from arcade_gl import core
from arcade_gl.game import Input
from arcade_gl.kit.view import bullets
from arcade_gl.render.gl_renderer import GLRenderer
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.swarm import Swarm, swarm_game

THREADS = core.threads()
PETAL = bullets._picture(bullets.SHAPES["petal"], bullets.ROSE)


@pytest.fixture
def canvas(monkeypatch):
    """OpenGL is handed everything, and then draws nothing, as if a GPU were to do that."""
    monkeypatch.setattr(moderngl.VertexArray, "render", lambda *_, **__: None)
    with GLRenderer.standalone() as renderer:
        renderer.draw(Swarm.size, lambda _: None)
        yield renderer.canvas


def best_seconds(*sides, rounds=40, clock=time.thread_time):
    """The sides take turns, so that a slow spell falls on all."""

    def seconds(side):
        start = clock()
        side()
        return clock() - start

    return np.min([[seconds(side) for side in sides] for _ in range(rounds)], axis=0)


def as_sprites(canvas, pool):
    canvas.sprites(PETAL, pool.position, pool.radius, velocity=pool.velocity, face=True)


@pytest.mark.gate
@pytest.mark.parametrize("labels", [1, 8])
def test_handing_bullets_to_a_gpu(canvas, record, labels):
    swarm = Swarm().barrage.bullets
    looks = {f"{n}": (shape, bullets.ROSE) for n, shape in enumerate(bullets.SHAPES)}
    barrage = core.Barrage(len(swarm), labels={label: {} for label in looks})
    painter = bullets.Bullets(looks)
    columns = {name: swarm[name] for name in ("position", "velocity", "radius", "age")}
    barrage.bullets.spawn(**columns, label=1 + core.Rng(1).integers(0, labels, len(swarm)))
    ours, sprites = best_seconds(
        lambda: painter.draw(canvas, barrage), lambda: as_sprites(canvas, barrage.bullets)
    )
    what = "the swarm" if labels == 1 else "as many with eight labels, shuffled"
    cell = {"table": "frame", "workload": f"`Bullets.draw` with a GPU: {what}"}
    record(ours, **cell)
    aims = {"limit": 2, "floor": 1 / 3} if labels == 1 else {"floor": 1 / 7}
    record(sprites, "`canvas.sprites`", **aims, **cell)


@pytest.mark.gate
def test_ten_swarms_with_a_gpu(canvas, record):
    swarm = swarm_game(10 * Swarm.count)()

    def frame():
        swarm.step(Input(), None)
        swarm.draw(canvas)

    ours, step = best_seconds(frame, lambda: swarm.move(Input()))
    assert swarm.barrage.scripted == 10 * Swarm.count and swarm.hits
    cell = {"table": "frame", "workload": "ten swarms: step, collide and hand to a GPU"}
    record(ours, **cell)
    record(step, "their step alone", limit=2.3, floor=1 / 3.5, **cell)


@pytest.mark.gate
def test_the_swarm_with_no_gpu(record):
    """On default threads. The peer draws as 0.2.0 did, with a call for rims and one for bodies."""
    core.set_threads(THREADS)
    swarm, renderer = Swarm(), Renderer.offscreen()

    def in_two_calls(canvas):
        pool = swarm.barrage.bullets
        for frame in 0, 1:
            look = {"frame": frame, "velocity": pool.velocity, "face": True}
            canvas.sprites(PETAL, pool.position, 2 * pool.radius, **look)

    def playing(draw):
        return lambda: (swarm.step(Input(), None), renderer.draw(Swarm.size, draw))

    pictures = [renderer.capture(Swarm.size, draw) for draw in (swarm.draw, in_two_calls)]
    assert abs(pictures[0].astype(int) - pictures[1]).mean() < 0.5
    sides = playing(swarm.draw), playing(in_two_calls)
    ours, sprites = best_seconds(*sides, rounds=15, clock=time.perf_counter)
    cell = {"table": "frame", "workload": "the swarm's frame with no GPU, at 1920 × 1080"}
    record(ours, **cell)
    record(sprites, "`canvas.sprites`", target=2, floor=1, **cell)
