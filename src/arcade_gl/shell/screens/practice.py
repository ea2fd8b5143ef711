"""The choice of a place to practise from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arcade_gl.game import Game
from arcade_gl.records.mastery import PhaseRecord
from arcade_gl.records.tables import Table, mode_title
from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.render.text import text_width
from arcade_gl.shell.app import App
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.widgets import Button, column, row
from arcade_gl.theme import Theme

_LIST = Rect(16, 76, 608, 300)
_ROWS = 10


class _Place(Button):
    """A phase that has been tried shows its clean wins over its tries."""

    def __init__(
        self, rect: Rect, title: str, start: Callable[[], None], record: PhaseRecord
    ) -> None:
        super().__init__(rect, title, start, size=min(9, 0.45 * rect.height))
        self.record = record

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        rect, record, y, room = self.rect, self.record, self.rect.center[1], self.rect.width - 16
        if record.tries:
            share = f"{theme.number(record.clean_wins)}/{theme.number(record.tries)}"
            tint = theme.highlight if record.clean_wins else theme.muted
            size = 0.9 * self._size
            canvas.text(share, rect.right - 8, y, size, tint, "right", max_width=40)
            room -= min(text_width(share, size, font=canvas.font), 40) + 6
        canvas.text(self.label, rect.x + 8, y, self._size, ink, max_width=room)


class PracticeScreen(Menu):
    caption = "Practice"
    see_through = True

    def __init__(self, app: App, game: Game, attempt: Attempt) -> None:
        super().__init__(app)
        self.accent, self._game, self._attempt = game.accent, game, attempt
        self._table = Table(game.rules_version, attempt.seats)
        self._locked: list[Rect] = []

    def enter(self) -> None:
        """Practice may have reached further."""
        super().enter()
        self.app.music(self.theme.music)
        places, opened = self._game.places, self.app.reached(self._game)
        columns = min(-(-len(places) // _ROWS), 4)
        rows = -(-len(places) // columns)
        pitch, width = min(_LIST.height / rows, 36), min(300 * columns, _LIST.width)
        top = Rect(320 - width / 2, _LIST.y, width, pitch - 4)
        rects = [rect for first in row(top, columns) for rect in column(first, rows, 4)]
        self.buttons = [
            _Place(rect, places[place], partial(self._start, place), self._record(place))
            for rect, place in zip(rects, opened, strict=False)
        ]
        self._locked = rects[len(opened) : len(places)]
        self.buttons.append(Button(Rect(240, 428, 160, 32), "Back", self.back))

    def _record(self, place: str) -> PhaseRecord:
        game = self._game
        if not game.name:
            return PhaseRecord()
        return self.app.keeper.mastery(game).phase(game.mode, self._table, place)

    def _start(self, place: str) -> None:
        attempt = replace(self._attempt, start_at=place)
        self.app.push(PlayScreen(self.app, self._game, attempt))

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self._game
        self.dim(canvas, 0.88)
        self.draw_heading(canvas, theme.say(self.caption), 34)
        mode = mode_title(game, theme.words) * (len(game.modes) > 1)
        whose = filter(None, (mode, self._table.players(game, theme.say)))
        self.draw_line(canvas, "   ·   ".join(whose), 62, 10, theme.ink)
        for rect in self._locked:
            canvas.panel(rect, border=colors.fade(theme.muted, 0.15), rounding=theme.rounded(6))
            canvas.text("· · ·", *rect.center, 8, colors.fade(theme.muted, 0.4), "center")
        super().draw(canvas)
        if isinstance(chosen := self.buttons[self.focus], _Place) and chosen.record.tries:
            tries, clean, best = map(theme.number, chosen.record)
            parts = (
                theme.say("Tries: {count}", count=tries),
                theme.say("Clean wins: {count}", count=clean),
                theme.say("Best: {score}", score=best) * bool(chosen.record.best),
            )
            self.draw_line(canvas, "   ·   ".join(filter(None, parts)), 388, 10, theme.highlight)
        label = self.app.keymap.label
        hint = "Not ranked.  Hold {rewind} to rewind;  {slow} slows the game."
        hint = theme.say(hint, rewind=label("rewind"), slow=label("slow"))
        self.draw_line(canvas, hint, 410, 9, theme.muted)
