"""The first screen: the games in a row, with the chosen one playing itself behind."""

from functools import partial

from arcade_gl import games
from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import wrap
from arcade_gl.shell.app import App
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.start import StartScreen
from arcade_gl.shell.screens.stress import StressScreen
from arcade_gl.shell.widgets import Button, row

_MENU_TOP = 372


class Launcher(Menu):
    def __init__(self, app: App, chosen: str = games.NAMES[0]) -> None:
        super().__init__(app)
        self._games = [games.load(name) for name in games.NAMES]
        cards = row(Rect(20, _MENU_TOP, 600, 44), len(self._games))
        for rect, game in zip(cards, self._games, strict=True):
            start = partial(self._start, game)
            self.buttons.append(Button(rect, game.title.upper(), start, accent=game.accent))
        self.add(
            row(Rect(60, 424, 520, 26), 4),
            {
                "High scores": lambda: app.push(ScoresScreen(app, self._games[self._chosen])),
                "Stress test": lambda: app.push(StressScreen(app)),
                "Settings": lambda: app.push(OptionsScreen(app)),
                "Quit": app.quit,
            },
        )
        self.focus = self._chosen = games.NAMES.index(chosen)
        self._attract: Attract | None = None

    @property
    def attract(self) -> Attract:
        game = self._games[self._chosen]
        if not self._attract or self._attract.game is not game:
            self._attract = Attract(game)
        return self._attract

    def _start(self, game: Game) -> None:
        self.app.push(StartScreen(self.app, game, attract=self.attract))

    def enter(self) -> None:
        super().enter()
        self.app.music("menu")

    def back(self) -> None:
        self.focus_on(len(self.buttons) - 1)  # one Escape too many shouldn't end the program

    def focus_on(self, index: int) -> None:
        super().focus_on(index)
        if index < len(self._games):
            self._chosen = index

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        bounds, game = canvas.area, self.attract.game
        upright = game.size[0] < game.size[1]
        top, bottom = (70, _MENU_TOP - 6) if upright else (44, 440)
        field = self.attract.draw(canvas, bounds._replace(y=top, height=bottom - top))
        if self.app.screens[-1] is not self:
            return
        if upright:
            self._draw_captions(canvas, field)
        else:
            night, clear = colors.fade(colors.NIGHT, 0.96), colors.fade(colors.NIGHT, 0)
            for y, height, shades in (
                (top - 6, 34, (colors.NIGHT, night)),
                (top + 28, 10, (night, clear)),
                (_MENU_TOP - 14, 34, (clear, night)),
                (_MENU_TOP + 20, bottom - _MENU_TOP - 14, (night, colors.NIGHT)),
            ):
                canvas.gradient(Rect(bounds.x, y, bounds.width, height), *shades)
        canvas.text("ARCADE", 374, 38, 36, colors.CYAN, "right", glow=0.7, slant=0.2)
        canvas.text("GL", 398, 38, 36, colors.MAGENTA, glow=0.7, slant=0.2)
        super().draw(canvas)
        hint = "← → choose   ·   Enter play   ·   or use the mouse or a gamepad"
        canvas.text(hint, 320, 466, 8, colors.MIST, "center")

    def _draw_captions(self, canvas: Canvas, field: Rect) -> None:
        """The aim and the best scores, in the room beside an upright field."""
        game, width = self.attract.game, field.x - 40
        canvas.text(
            game.title.upper(), 20, 150, 16, game.accent, glow=0.5, slant=0.2, max_width=width
        )
        for line, text in enumerate(wrap(game.aim, 8.5, width)):
            canvas.text(text, 20, 180 + 16 * line, 8.5, colors.MIST)
        left, best = field.right + 20, self.app.keeper.top(game)
        if game.scored:
            canvas.text("BEST", left, 150, 16, colors.GOLD, glow=0.5, slant=0.2)
            if best == []:
                canvas.text("No scores yet.", left, 180, 8.5, colors.MIST)
        for line, entry in enumerate((best or [])[:5]):
            y = 180 + 20 * line
            canvas.text(entry.name, left, y, 9, colors.MIST, max_width=0.58 * width)
            canvas.text(f"{entry.score:,}", 620, y, 9, align="right", max_width=0.38 * width)
