"""The choice of a place to practise from."""

from dataclasses import replace
from functools import partial

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell.app import App
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.widgets import Button, column, row

_LIST = Rect(24, 84, 592, 300)
_ROWS = 10


class PracticeScreen(Menu):
    caption = "Practice"
    see_through = True

    def __init__(self, app: App, game: Game, attempt: Attempt) -> None:
        super().__init__(app)
        self.accent, self._game, self._attempt = game.accent, game, attempt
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
            Button(rect, places[place], partial(self._start, place), size=min(9, 0.4 * pitch))
            for rect, place in zip(rects, opened, strict=False)
        ]
        self._locked = rects[len(opened) : len(places)]
        self.buttons.append(Button(Rect(240, 420, 160, 32), "Back", self.back))

    def _start(self, place: str) -> None:
        attempt = replace(self._attempt, start_at=place)
        self.app.push(PlayScreen(self.app, self._game, attempt))

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        self.dim(canvas, 0.88)
        self.draw_heading(canvas, theme.say(self.caption), 46)
        for rect in self._locked:
            canvas.panel(rect, border=colors.fade(theme.muted, 0.15), rounding=theme.rounded(6))
            canvas.text("· · ·", *rect.center, 8, colors.fade(theme.muted, 0.4), "center")
        super().draw(canvas)
        label = self.app.keymap.label
        hint = "Not ranked.  Hold {rewind} to rewind;  {slow} slows the game."
        hint = theme.say(hint, rewind=label("rewind"), slow=label("slow"))
        self.draw_line(canvas, hint, 402, 9, theme.muted)
