"""What a new build does to show that it works. It is silent, and shows no window."""

import contextlib
import sys
from functools import partial
from pathlib import Path
from typing import Any

from arcade_gl import catalog, patterns, sources
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.render.renderer import Renderer
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.runs.run import Run
from arcade_gl.shell.app import App
from arcade_gl.shell.front import open_game
from arcade_gl.shell.scene import Scene
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import Window

_TICKS, _TICKS_A_FRAME = 300, 60
_READERS = sources.read.__code__, patterns.load.__code__


def try_out(file: Path, bundle: Path) -> None:
    """Its last line of output says what was done."""
    strays: list[str] = []
    sys.addaudithook(partial(_note_stray, strays, bundle))
    said = _play(catalog.load(file))
    if strays:
        sys.exit(f"It opens {strays[0]}, which players won't have. Give a path within its folder.")
    print(f"\n{' '.join(said.splitlines())}")


def _note_stray(strays: list[str], bundle: Path, event: str, details: tuple[Any, ...]) -> None:
    """A picture, sound, font or pattern that is named by its place on the maker's disk."""
    if event != "open" or not isinstance(path := details[0], str | Path):
        return
    opener = sys._getframe(1)
    while opener.f_back and str(opener.f_globals.get("__name__")).startswith("pathlib"):
        opener = opener.f_back
    if opener.f_code in _READERS and not Path(path).resolve().is_relative_to(bundle):
        strays.append(str(path))


def _play(game: Game) -> str:
    renderer: Renderer
    with contextlib.ExitStack() as cleanup:
        try:
            renderer, where = cleanup.enter_context(contextlib.closing(Window())).renderer, ""
        except UserError:
            renderer, where = Renderer.offscreen(), " (no window would open)"
        with contextlib.closing(App(renderer, SettingsFile(()), game)) as app:
            open_game(app, app.offered(game))
            app.update(0.1)
            renderer.capture(app.size, app.draw)
        run = Run(game, seed=1, live=False)
        scene = Scene(run)
        scene.capture(renderer, 240)  # as the window does, before the first step
        while run.tick < _TICKS and not run.game_over:
            run.step(run.autopilot())
            if run.tick % _TICKS_A_FRAME == 1:
                scene.capture(renderer, 240)
    verdict = ""
    if game.name and (reason := Workers().examine(run.replay())) is not None:
        verdict = f" Scores will be unverified: {reason}" if reason else " The run was verified."
    return f"The build drew its first screen and played {run.tick} ticks{where}.{verdict}"
