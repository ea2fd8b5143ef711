"""`arcade-gl simulate`: the autopilot plays with no window."""

import argparse
import sys
from contextlib import redirect_stdout

from arcade_gl import catalog
from arcade_gl.cli.outcome import print_outcome
from arcade_gl.errors import UserError
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.runs.replay import MAX_TICKS, ReplayError
from arcade_gl.runs.run import Run

_SCREENSHOT_HEIGHT = 720


def run(args: argparse.Namespace) -> None:
    with redirect_stdout(sys.stderr):  # what a maker's game prints is no part of the answer
        played = _play(args)
    print_outcome(played, args.json)


def _play(args: argparse.Namespace) -> Run:
    played = Run(args.game, args.seed, args.mode, start_at=args.practice, live=False)
    if args.record and args.ticks > MAX_TICKS:
        raise UserError(f"A replay holds at most {MAX_TICKS:,} ticks.")
    if args.record:
        played.replay()  # a game with no name is refused now, not at the end
    if args.screenshot and args.screenshot.suffix.lower() != ".png":
        raise UserError(f"A screenshot is a PNG file, so {args.screenshot} should end in .png.")
    if args.screenshot:
        from arcade_gl.render.renderer import Renderer
        from arcade_gl.shell.picture import save_picture
        from arcade_gl.shell.scene import Scene

        renderer, scene = Renderer.offscreen(polished=True), Scene(played)

    while played.tick < args.ticks and not played.game_over:
        played.step(played.autopilot())

    if args.record:
        played.replay().save(args.record)
    if args.screenshot:
        save_picture(scene.capture(renderer, _SCREENSHOT_HEIGHT), args.screenshot)
    if played.game.name and not catalog.is_ours(played.game):
        reason = Workers().examine(played.replay())
        if reason is None:
            played.verify()
        elif reason:
            raise ReplayError(reason)
    return played
