"""`arcade-gl` and `arcade-gl play`: the launcher, or one game."""

import argparse

from arcade_gl import games


def run(args: argparse.Namespace) -> None:
    game = None if args.game is None else games.load(args.game)

    from arcade_gl.shell.app import App
    from arcade_gl.shell.loop import run_app
    from arcade_gl.shell.screens.launcher import Launcher
    from arcade_gl.shell.screens.play import PlayScreen
    from arcade_gl.shell.screens.start import StartScreen

    def open_screens(app: App) -> None:
        app.push(Launcher(app, game.name if game else games.NAMES[0]))
        if game:
            app.push(StartScreen(app, game, args.seed))
            if args.autopilot:
                app.push(PlayScreen(app, game, args.seed, autopilot=True))

    run_app(open_screens)
