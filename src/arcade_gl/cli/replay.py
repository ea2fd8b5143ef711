"""`arcade-gl replay`: show, check or export a recorded run."""

import argparse
import sys
from contextlib import redirect_stdout

from arcade_gl import catalog
from arcade_gl.cli.outcome import print_outcome
from arcade_gl.runs.diagnosis import examine
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay


def run(args: argparse.Namespace) -> None:
    played = None
    with redirect_stdout(sys.stderr):  # what a maker's game prints is no part of the answer
        if args.game:
            catalog.load(args.game)
        replay = Replay.load(args.file)
        if args.verify or args.json:
            played = (
                verify(replay) if catalog.is_ours(replay.game) else examine(replay, slips=False)
            )
        if args.gif:
            from arcade_gl.shell.clip import save_gif

            save_gif(replay, args.gif, args.start, args.seconds)
    if played:
        print_outcome(played, args.json)
        if not args.json:
            what = (
                f"all {len(replay.checkpoints)} checkpoints" if replay.hashes_count else "the ticks"
            )
            print(f"Verified: {what} and the score match.")
    elif not args.gif:
        from arcade_gl.shell.loop import run_app
        from arcade_gl.shell.screens.replay import ReplayScreen

        run_app(lambda app: app.push(ReplayScreen(app, replay)), replay.game)
