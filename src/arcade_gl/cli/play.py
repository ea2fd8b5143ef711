"""`arcade-gl` and `arcade-gl play`: the launcher, or one game."""

import argparse

from arcade_gl import catalog
from arcade_gl.shell.loading import loading


def run(args: argparse.Namespace) -> None:
    with loading():
        chosen = None if args.game is None else catalog.load(args.game, args.mode)
        if chosen and args.practice:
            chosen.check_place(args.practice)

        from arcade_gl.shell.app import App
        from arcade_gl.shell.front import open_game
        from arcade_gl.shell.loop import run_app
        from arcade_gl.shell.screens.launcher import Launcher
        from arcade_gl.shell.screens.play import Attempt, PlayScreen

    def open_screens(app: App) -> None:
        if not (chosen and chosen.theme):
            app.push(Launcher(app, chosen))
        if not chosen:
            return
        # With a seed or the autopilot, the command stands for one run, the same in every release.
        exact = args.mode or args.autopilot or args.practice or args.seed is not None
        game = chosen if exact else app.offered(chosen)
        open_game(app, game, args.seed)
        if args.autopilot or args.practice:
            practice = bool(args.practice) and not args.autopilot
            attempt = Attempt(args.seed, args.autopilot, practice, args.practice)
            app.push(PlayScreen(app, game, attempt))

    run_app(open_screens, chosen)
