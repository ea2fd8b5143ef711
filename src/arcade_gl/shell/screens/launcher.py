"""The first screen: the games in a row, and the chosen one playing itself."""

from collections.abc import Callable
from functools import partial

from arcade_gl import catalog
from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import wrap
from arcade_gl.shell.app import App
from arcade_gl.shell.front import open_game
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.widgets import Button, row

_CARDS = Rect(20, 372, 600, 44)
_CARDS_SHOWN = 5
_PREVIEW_TOP, _PREVIEW_HEIGHT = 70, 290
_CAPTION_WIDTH = 176


class Launcher(Menu):
    def __init__(self, app: App, chosen: Game | None = None) -> None:
        super().__init__(app)
        every = catalog.every()
        if chosen and not chosen.name:
            every.append(chosen)
        self._games = [game for game in every if not game.viewer]
        for game in self._games:
            start = partial(self._start, game)
            self.buttons.append(Button(_CARDS, game.title.upper(), start, accent=game.accent))
        tools: dict[str, Callable[[], object]] = {
            "High scores": self._show_scores,
            **{game.title: partial(self._start, game) for game in every if game.viewer},
            "Patterns": self._show_patterns,
            "Stress test": self._show_stress_test,
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Quit": app.quit,
        }
        self.add(row(Rect(20, 424, 600, 26), len(tools)), tools)
        names = [game.name for game in self._games]
        self.focus = self._chosen = names.index(chosen.name) if chosen and not chosen.viewer else 0
        self._first_card = 0
        self._lay_out_cards()
        self._attract: Attract | None = None

    @property
    def attract(self) -> Attract:
        game = self.app.offered(self._games[self._chosen])
        if not self._attract or self._attract.game is not game:
            self._attract = Attract(game, self.app.report)
        return self._attract

    def _lay_out_cards(self) -> None:
        """With more games than fit, the row scrolls, and the next one peeps in at each end."""
        shown = min(len(self._games), _CARDS_SHOWN)
        self._first_card = min(max(self._first_card, self._chosen - shown + 1), self._chosen)
        first = row(_CARDS, shown)[0]
        for place, card in enumerate(self.buttons[: len(self._games)], -self._first_card):
            card.rect = first._replace(x=first.x + place * (first.width + 8))

    def _start(self, game: Game) -> None:
        attract = None if game.viewer else self.attract
        open_game(self.app, self.app.offered(game), attract=attract)

    def _show_scores(self) -> None:
        self.app.push(ScoresScreen(self.app, self.attract.game))

    def _show_patterns(self) -> None:
        from arcade_gl.shell.screens.gallery import GalleryScreen  # slow, with its workbench

        self.app.push(GalleryScreen(self.app))

    def _show_stress_test(self) -> None:
        from arcade_gl.shell.screens.stress import StressScreen

        self.app.push(StressScreen(self.app))

    def enter(self) -> None:
        super().enter()
        self.app.music("menu")

    def back(self) -> None:
        self.focus_on(len(self.buttons) - 1)  # one Escape too many shouldn't end the program

    def focus_on(self, index: int) -> None:
        super().focus_on(index)
        if index < len(self._games):
            self._chosen = index
            self._lay_out_cards()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        game = self.attract.game
        room = Rect(0, _PREVIEW_TOP, canvas.area.width - 60 - _CAPTION_WIDTH, _PREVIEW_HEIGHT)
        field = room.fit(game.size)
        width = min(canvas.area.width - 60 - field.width, 260)
        field = field._replace(x=320 - (field.width + 20 + width) / 2)
        self.attract.draw(canvas, field)
        if self.app.screens[-1] is not self:
            return
        top = min(field.y + 10, 120)
        self._draw_captions(canvas, game, Rect(field.right + 20, top, width, 354 - top))
        canvas.text("ARCADE", 374, 36, 34, colors.CYAN, "right", glow=0.7, slant=0.2)
        canvas.text("GL", 398, 36, 34, colors.MAGENTA, glow=0.7, slant=0.2)
        super().draw(canvas)
        hint = "← → choose   ·   Enter play   ·   or use the mouse or a gamepad"
        canvas.text(hint, 320, 466, 8, colors.MIST, "center")

    def _draw_captions(self, canvas: Canvas, game: Game, area: Rect) -> None:
        """The aim and the best scores."""
        x, y, width, _ = area
        canvas.text(game.title.upper(), x, y, 16, game.accent, glow=0.5, slant=0.2, max_width=width)
        lines = wrap(game.aim, 8, width)[:10]
        for line, text in enumerate(lines):
            canvas.text(text, x, y + 26 + 14 * line, 8, colors.MIST)
        if not game.scored:
            return
        y += 44 + 14 * len(lines)
        heading = f"BEST ON {game.mode.upper()}" if len(game.modes) > 1 else "BEST"
        canvas.text(heading, x, y, 10, colors.GOLD, glow=0.4, slant=0.2, max_width=width)
        best = self.app.keeper.top(game)
        if best == []:
            canvas.text("No scores yet.", x, y + 22, 8, colors.MIST)
        for line, entry in enumerate((best or [])[: min(int((area.bottom - y - 5) / 17), 5)]):
            level, score = y + 22 + 17 * line, f"{entry.score:,}"
            canvas.text(entry.name, x, level, 8.5, colors.MIST, max_width=0.56 * width)
            canvas.text(score, area.right, level, 8.5, align="right", max_width=0.4 * width)
