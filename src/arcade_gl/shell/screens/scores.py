"""The top 100 of each game. Choosing an entry plays its replay."""

from functools import partial

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.replay import Replay
from arcade_gl.records.store import TOP, Entry, Placing
from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.replay import ReplayScreen
from arcade_gl.shell.widgets import Button, column, row

ROWS = 10
_JUMPS = {"pageup": -ROWS, "pagedown": ROWS, "home": -TOP, "end": TOP}
_LINES = column(Rect(40, 116, 560, 26), ROWS, 3)


class _Line(Button):
    def __init__(self, screen: "ScoresScreen", rect: Rect, rank: int, entry: Entry) -> None:
        self.is_new = screen.new is not None and screen.new.entry.id == entry.id
        accent = colors.GOLD if self.is_new else None
        super().__init__(rect, entry.name, partial(screen.watch, entry), accent=accent)
        self._rank, self._entry = rank, entry

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color) -> None:
        entry, x, y = self._entry, self.rect.x, self.rect.center[1]
        ink = colors.GOLD if self.is_new else ink
        canvas.text(str(self._rank), x + 36, y, 10, accent, "right")
        canvas.text(entry.name, x + 52, y, 11, ink, max_width=180)
        canvas.text(f"{entry.score:,}", x + 330, y, 11, ink, "right", max_width=90)
        canvas.text(f"{entry.time:%Y-%m-%d %H:%M}", x + 352, y, 8, colors.MIST)
        mark = "NEW" if self.is_new else "replay" if entry.replay else ""
        if not entry.verified:
            mark, accent = "unverified", colors.fade(colors.MIST, 0.6)
        canvas.text(mark, x + 548, y, 8, accent, "right")


class ScoresScreen(Menu):
    caption = "High scores"
    see_through = True

    def __init__(self, app: App, game: Game, new: Placing | None = None) -> None:
        super().__init__(app)
        self.new = new
        self._games = games.scored()
        self._tabs = [
            Button(rect, one.title, partial(self.show, one), accent=one.accent, size=10)
            for rect, one in zip(
                row(Rect(40, 76, 560, 28), len(self._games)), self._games, strict=True
            )
        ]
        self.show(game if game.scored else self._games[0])

    def show(self, game: Game) -> None:
        self.game, self.accent = game, game.accent
        self.entries = self.app.keeper.top(game)
        ids = [entry.id for entry in self.entries]
        place = ids.index(self.new.entry.id) if self.new and self.new.entry.id in ids else 0
        self._scroll_to(place - ROWS // 2)
        self.focus = place - self.first

    def _scroll_to(self, first: int) -> None:
        self.first = max(min(first, len(self.entries) - ROWS), 0)
        shown = enumerate(self.entries[self.first : self.first + ROWS])
        self.buttons = [_Line(self, _LINES[k], self.first + k + 1, entry) for k, entry in shown]
        self._shown = len(self.buttons)
        self.buttons.append(Button(Rect(240, 432, 160, 30), "Back", self.back))
        self._arrows = [
            Button(Rect(606, line.y, 26, 26), label, partial(self._scroll_to, self.first + step))
            for line, label, step in ((_LINES[0], "↑", -ROWS), (_LINES[-1], "↓", ROWS))
            if len(self.entries) > ROWS
        ]

    def watch(self, entry: Entry) -> None:
        try:
            if not entry.replay:
                raise UserError("This score has no replay.")
            self.app.push(ReplayScreen(self.app, Replay.load(entry.replay)))
        except (UserError, OSError) as error:
            self.app.notices.add(str(error), urgent=True)

    def obey(self, command: str) -> None:
        dx, dy = DIRECTIONS.get(command, (0, 0))
        at_edge = self.focus == (0 if dy < 0 else self._shown - 1)
        if dx:
            self.app.play("menu_move")
            self.show(self._games[(self._games.index(self.game) + dx) % len(self._games)])
        elif dy and at_edge and 0 <= self.first + self.focus + dy < len(self.entries):
            self._scroll_to(self.first + dy)
        else:
            super().obey(command)

    def handle(self, event: events.Event) -> None:
        super().handle(event)
        match event:
            case events.Press(key) if key in _JUMPS:
                self._scroll_to(self.first + _JUMPS[key])
            case events.Scroll(rows):
                self._scroll_to(self.first + round(3 * rows))
            case events.PointerDown(x, y):
                for button in (*self._tabs, *self._arrows):
                    if button.rect.holds(x, y):
                        button.select()

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas)
        self.draw_heading(canvas, self.caption, 42)
        for button in (*self._tabs, *self._arrows):
            button.draw(canvas, button.label == self.game.title, self.accent)
        super().draw(canvas)
        if not self.entries:
            canvas.text("No scores yet. Play, and be the first.", 320, 250, 12, align="center")
        hints = ["← → other games"]
        if self.focus < self._shown:
            entry = self.entries[self.first + self.focus]
            hints.append(f"{self.first + self.focus + 1} of {len(self.entries)}")
            if entry.replay:
                hints.append("Enter or a click shows the replay")
            elif not entry.verified:
                hints.append("imported, so no replay backs it up")
        canvas.text("   ·   ".join(hints), 320, 418, 8, colors.MIST, "center")
