"""Animated GIFs, of part of a replay or of any frames."""

import io
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import PIL.Image
from numpy.typing import NDArray

from arcade_gl.errors import UserError
from arcade_gl.render.renderer import Renderer
from arcade_gl.runs.playback import Playback
from arcade_gl.runs.replay import Replay
from arcade_gl.shell.scene import Scene
from arcade_gl.storage import write_atomically

FRAME_RATE = 25  # GIF counts in hundredths of a second
_LONGER_SIDE = 600


def save_gif(replay: Replay, path: Path, start: int | None, seconds: int) -> None:
    """`seconds` of play from second `start`; with no start, the last of the run."""
    game, rate = replay.game, round(replay.game.tick_rate)
    if path.suffix.lower() != ".gif":
        raise UserError(f"A clip is a GIF file, so {path} should end in .gif.")
    first = max(replay.ticks - seconds * rate, 0) if start is None else start * rate
    if first > replay.ticks:
        raise UserError(f"This replay ends at second {replay.ticks // rate}, before {start}.")
    length = min(seconds * rate, replay.ticks - first)
    playback = Playback(replay)
    scene, renderer = Scene(playback), Renderer.offscreen(polished=True)
    height = int(_LONGER_SIDE * game.size[1] / max(game.size))

    def frame(number: int) -> NDArray[np.uint8]:
        while playback.tick < first + number * rate // FRAME_RATE:
            playback.advance()
        return scene.capture(renderer, height)

    write_gif(path, max(length * FRAME_RATE // rate, 1), frame)


def write_gif(path: Path, count: int, frame: Callable[[int], NDArray[np.uint8]]) -> None:
    frames = []
    for number in range(count):
        picture = PIL.Image.fromarray(frame(number))
        frames.append(picture.quantize(method=PIL.Image.Quantize.MAXCOVERAGE, kmeans=0))
        if sys.stderr.isatty():
            progress = f"\r{path.name}: frame {number + 1} of {count}"
            print(progress, end="\n" * (number + 1 == count), file=sys.stderr, flush=True)
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=1000 // FRAME_RATE, loop=0
    )
    write_atomically(path, file.getvalue())
