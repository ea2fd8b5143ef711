"""A game's start screen: its aim and its controls."""

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import wrap
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import KEYS_A_COMMAND, Bindings, key_label
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.play import PlayScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.widgets import row

_PANEL = Rect(70, 64, 500, 352)


def controls_help(game: Game, keys: Bindings) -> dict[str, str]:
    def either(*commands: str) -> str:
        sets = (
            " ".join(
                key_label(key) for command in commands for key in keys[command][slot : slot + 1]
            )
            for slot in range(KEYS_A_COMMAND)
        )
        return "  or  ".join(filter(None, sets)) or "no key is set"

    rows = {}
    if game.axes:
        ways = ("up", "left", "down", "right") if "x" in game.axes else ("up", "down")
        rows["Move"] = "Drag anywhere,  or  " * game.drags + either(*ways)
    if game.fires:
        rows["Fire"] = either("fire")
    if game.actions:
        rows["Keys"] = "  ".join(key_label(action.keys[0]) for action in game.actions)
        rows["Keys"] += "  or the buttons"
    rows["Pause"] = "  or  ".join(["Esc", *map(key_label, keys["pause"])])
    rows["Gamepad"] = "Stick or pad,  " + "A fires,  " * game.fires + "Start pauses"
    return rows


class StartScreen(Menu):
    def __init__(
        self, app: App, game: Game, seed: int | None = None, attract: Attract | None = None
    ) -> None:
        super().__init__(app)
        self.caption, self.accent = game.title, game.accent
        self._game = game
        self._attract = attract or Attract(game)
        choices = {
            "Start": lambda: app.push(PlayScreen(app, game, seed)),
            "High scores": lambda: app.push(ScoresScreen(app, game)),
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Back" if app.screens else "Quit": self.back,
        }
        if not game.scored:
            del choices["High scores"]
        self.add(row(Rect(94, 338, 452, 36), len(choices)), choices)

    def enter(self) -> None:
        super().enter()
        self.app.music("menu")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._attract.draw(canvas, canvas.area)
        if self.app.screens[-1] is not self:
            return
        canvas.panel(_PANEL, colors.fade(colors.NIGHT, 0.92), colors.fade(self.accent, 0.6), 14)
        self.draw_heading(canvas, self._game.title, 108, 32)
        aim = wrap(self._game.aim, 10, _PANEL.width - 48)
        for line, text in enumerate(aim):
            canvas.text(text, 320, 182 + 18 * (line - len(aim) / 2), 10, align="center")
        keys = self.app.settings.keys
        for line, (what, how) in enumerate(controls_help(self._game, keys).items()):
            canvas.text(what, 200, 236 + 23 * line, 10, self.accent, "right")
            canvas.text(how, 220, 236 + 23 * line, 10, colors.MIST, max_width=335)
        super().draw(canvas)
        hotkeys = ("fullscreen", "mute", "screenshot", "overlay")
        hint = "   ·   ".join(
            f"{key_label(keys[name][0])} {name}" for name in hotkeys if keys[name]
        )
        canvas.text(hint, 320, 395, 8, colors.MIST, "center", max_width=460)
