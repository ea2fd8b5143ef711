"""A maker's game in our window, or in a picture."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Input
from arcade_gl.runs.run import Run


def run(game: catalog.AnyGame, seed: int | None = None, mode: str | None = None) -> None:
    """Open a window with the game's first screen, and return when the player leaves."""
    if catalog.is_loading_a_file():  # a command wants the file's game, not its window
        return
    from arcade_gl.shell.front import open_game
    from arcade_gl.shell.loop import run_app

    try:
        found = catalog.load(game, mode)
        run_app(lambda app: open_game(app, found if mode else app.offered(found), seed), found)
    except UserError as error:
        raise SystemExit(str(error)) from None


def screenshot(
    game: catalog.AnyGame | Run,
    path: str | os.PathLike[str],
    ticks: int = 0,
    controls: Callable[[int], Input] = lambda tick: Input(),
) -> None:
    """With no window, play up to `ticks` ticks and save the frame as a PNG, a pixel to a unit."""
    from arcade_gl.render.renderer import Renderer
    from arcade_gl.shell.picture import save_picture
    from arcade_gl.shell.scene import Scene

    played = game if isinstance(game, Run) else Run(game, live=False)
    scene = Scene(played)
    for tick in range(ticks):
        played.step(controls(tick))
    save_picture(scene.capture(Renderer.offscreen(), round(scene.game.size[1])), Path(path))
