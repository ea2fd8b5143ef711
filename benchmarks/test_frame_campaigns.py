"""Each campaign's busiest phase, drawn whole with no GPU."""

import time

import numpy as np
import pytest

from arcade_gl import Run, catalog, core
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.scene import Scene, draw_field
from benchmarks.play import busiest_moment

THREADS = core.threads()
SIZE = (1920, 1080)
WARM_UP, FRAMES = 30, 120
# Frames a second: 1.6 times those of version 0.2.0 on two Cortex-A78 cores, where it had the game.
TARGETS = {"polar-star": 84, "laser": 123, "side": 60}


@pytest.mark.parametrize("name", TARGETS)
def test_the_busiest_phase(record, name):
    core.set_threads(THREADS)
    game = catalog.load(name, "hard")
    bullets, place, second = busiest_moment(game)
    run, renderer, seconds = Run(game, 1, start_at=place), Renderer.offscreen(), []
    scene = Scene(run)

    def draw(canvas):
        draw_field(canvas, scene, canvas.area.fit(game.size), 0.5, room=canvas.area)

    while run.tick < second * game.tick_rate - WARM_UP - FRAMES // 2:
        run.step(run.autopilot())
    for _ in range(WARM_UP + FRAMES):
        run.step(run.autopilot())
        start = time.perf_counter()
        pixels = renderer.draw(SIZE, draw)
        seconds.append(time.perf_counter() - start)
    assert (pixels[..., :3] > 200).mean() > 0.01
    record(
        1 / np.median(seconds[WARM_UP:]),
        table="frame",
        workload=f"{game.title}'s {bullets:,} bullets with no GPU, at 1920 × 1080",
        unit="frames a second",
        target=TARGETS[name],
    )
