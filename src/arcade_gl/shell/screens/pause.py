"""The menu over a paused run."""

from collections.abc import Callable

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell.app import App
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.widgets import column


class PauseScreen(Menu):
    caption = "Paused"
    see_through = True

    def __init__(
        self,
        app: App,
        game: Game,
        reason: str,
        restart: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.accent = game.accent
        self._reason = reason
        self._restart = restart
        choices = {
            "Resume": self.back,
            "Restart": restart,
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Quit": leave,
        }
        self.add(column(Rect(220, 190, 200, 36), len(choices)), choices)

    def obey(self, command: str) -> None:
        if command == "restart":
            self._restart()
        else:
            super().obey("back" if command == "pause" else command)

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas, 0.7)
        band = canvas.area._replace(y=96, height=64)  # over any banner of the game's own
        canvas.gradient(band, colors.fade(self.theme.background, min(5 * self.age, 0.95)))
        self.draw_heading(canvas, self.theme.say("Paused"), 128, 30)
        self.draw_line(canvas, self.theme.say(self._reason), 168, 10, self.theme.ink)
        super().draw(canvas)
