"""Pictures and clips of patterns, with no window. Several are laid out side by side."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arcade_gl.patterns import PatternError
from arcade_gl.render import Canvas, Rect
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.clip import FRAME_RATE, write_gif
from arcade_gl.shell.workbench.drawing import draw_tile, draw_trial
from arcade_gl.shell.workbench.trial import TICK_RATE, Trial

_TILE = (210, 304)
_GAP = 6
_WIDEST = 2000

Trials = dict[Path, Trial | PatternError]


def capture(
    renderer: Renderer, trials: Trials, tick: int, widest: int = _WIDEST
) -> NDArray[np.uint8]:
    for trial in trials.values():
        if isinstance(trial, Trial):
            trial.play_to(tick)
    first = next(iter(trials.values()))
    if len(trials) == 1 and isinstance(first, Trial):
        width, height = map(int, first.layout.size)
        return renderer.capture((width, height), lambda x: _draw_alone(x, first))
    columns = min(math.ceil(math.sqrt(2 * len(trials))), len(trials))
    across, down = _TILE[0] + _GAP, _TILE[1] + _GAP
    sheet = Rect(-_GAP, -_GAP, columns * across + _GAP, -(-len(trials) // columns) * down + _GAP)

    def draw(canvas: Canvas) -> None:
        with canvas.region(canvas.area, sheet):
            for index, (path, trial) in enumerate(trials.items()):
                tile = Rect(index % columns * across, index // columns * down, *_TILE)
                if isinstance(trial, Trial):
                    draw_tile(canvas, trial, trial.error, path.stem, tile)
                else:
                    draw_tile(canvas, None, trial, path.stem, tile)

    scale = min(widest / sheet.width, 1)
    return renderer.capture((round(sheet.width * scale), round(sheet.height * scale)), draw)


def _draw_alone(canvas: Canvas, trial: Trial) -> None:
    draw_trial(canvas, trial, canvas.area)


def save_clip(renderer: Renderer, trials: Trials, ticks: int, path: Path) -> None:
    def frame(number: int) -> NDArray[np.uint8]:
        tick = min((number + 1) * TICK_RATE // FRAME_RATE, ticks)
        return capture(renderer, trials, tick, _WIDEST // 2)

    write_gif(path, max(math.ceil(ticks * FRAME_RATE / TICK_RATE), 1), frame)
