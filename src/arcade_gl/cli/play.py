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
        from arcade_gl.shell.screen import Screen
        from arcade_gl.shell.screens.play import Attempt, PlayScreen

    class LauncherToCome(Screen):
        """The launcher imports every game, so it is made only when it comes to the top."""

        def enter(self) -> None:
            from arcade_gl.shell.screens.launcher import Launcher

            self.app.screens.remove(self)
            self.app.push(Launcher(self.app, chosen))

    def open_screens(app: App) -> None:
        if not chosen:
            app.push(LauncherToCome(app))
            return
        if not chosen.theme:
            app.screens.append(LauncherToCome(app))
        # With a seed or the autopilot, the command stands for one run, the same in every release.
        exact = args.mode or args.autopilot or args.practice or args.seed is not None
        game = chosen if exact else app.offered(chosen)
        open_game(app, game, args.seed)
        if args.autopilot or args.practice:
            practice = bool(args.practice) and not args.autopilot
            attempt = Attempt(args.seed, args.autopilot, practice, args.practice)
            app.push(PlayScreen(app, game, attempt))

    run_app(open_screens, chosen)
