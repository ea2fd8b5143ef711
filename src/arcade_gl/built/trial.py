"""What a new build does to show that it works. It is silent, and shows no window."""

import contextlib

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.render.renderer import Renderer
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.runs.run import Run
from arcade_gl.shell.scene import Scene
from arcade_gl.shell.window import Window

TICKS = 300
_TICKS_A_FRAME = 60


def try_out(game: Game) -> None:
    """Its last line of output says what was done."""
    renderer: Renderer
    with contextlib.ExitStack() as cleanup:
        try:
            renderer, where = cleanup.enter_context(contextlib.closing(Window())).renderer, ""
        except UserError:
            renderer, where = Renderer.offscreen(), ", with no window to be had"
        run = Run(game, seed=1, live=False)
        scene = Scene(run)
        while run.tick < TICKS and not run.game_over:
            run.step(run.autopilot())
            if run.tick % _TICKS_A_FRAME == 1:
                scene.capture(renderer, 240)
    checked = ""
    if game.name and (reason := Workers().examine(run.replay())) is not None:
        checked = (
            f" Its scores will be unverified: {reason}" if reason else " The run was verified."
        )
    print(f"\nIt played and drew {run.tick} ticks{where}.{' '.join(checked.splitlines())}")
