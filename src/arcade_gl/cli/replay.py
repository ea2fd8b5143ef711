"""`arcade-gl replay`: show, check or export a recorded run."""

import argparse

from arcade_gl import games
from arcade_gl.cli.outcome import print_outcome
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay


def run(args: argparse.Namespace) -> None:
    if args.game:
        games.load(args.game)
    replay = Replay.load(args.file)
    if args.verify or args.json:
        print_outcome(verify(replay, explain=replay.game.name not in games.NAMES), args.json)
        if not args.json:
            print(f"Verified: all {len(replay.checkpoints)} checkpoints and the score match.")
    if args.gif:
        from arcade_gl.shell.clip import save_gif

        save_gif(replay, args.gif, args.start, args.seconds)
    elif not (args.verify or args.json):
        from arcade_gl.shell.loop import run_app
        from arcade_gl.shell.screens.replay import ReplayScreen

        run_app(lambda app: app.push(ReplayScreen(app, replay)))
