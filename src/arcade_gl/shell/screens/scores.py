"""The top 100 of each game in each mode. Choosing an entry plays its replay."""

from collections.abc import Callable
from functools import partial

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.names import ANONYMOUS
from arcade_gl.records.store import TOP, Entry
from arcade_gl.records.tables import mode_title, table_key, tables_of
from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.runs.replay import Replay
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.keeper import Kept
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.replay import ReplayScreen
from arcade_gl.shell.widgets import Button, column, row
from arcade_gl.theme import Theme

ROWS = 10
_JUMPS = {"pageup": -ROWS, "pagedown": ROWS, "home": -TOP, "end": TOP}
_LINES = column(Rect(40, 120, 560, 26), ROWS, 3)
_GAME_TABS = Rect(40, 64, 560, 26)
_MODE_TABS = Rect(40, 95, 560, 19)
_MODE_TAB_WIDTH = 100
_MAX_TABS = 5
_QUIET_SECONDS = 0.5


class _Line(Button):
    def __init__(self, screen: "ScoresScreen", rect: Rect, rank: int, entry: Entry) -> None:
        self.is_new = screen.new_id == entry.id
        accent = screen.theme.highlight if self.is_new else None
        super().__init__(rect, entry.name, partial(screen.watch, entry), accent=accent)
        self._rank, self._entry = rank, entry

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        entry, x, y = self._entry, self.rect.x, self.rect.center[1]
        ink = theme.highlight if self.is_new else ink
        name = theme.say(ANONYMOUS) if entry.name == ANONYMOUS else entry.name
        year, month, day, time = f"{entry.time:%Y %m %d %H:%M}".split()
        when = theme.say("{year}-{month}-{day} {time}", year=year, month=month, day=day, time=time)
        canvas.text(str(self._rank), x + 36, y, 10, accent, "right")
        canvas.text(name, x + 52, y, 11, ink, max_width=180)
        canvas.text(theme.number(entry.score), x + 330, y, 11, ink, "right", max_width=90)
        canvas.text(when, x + 352, y, 8, theme.muted, max_width=120)
        mark = "NEW" if self.is_new else "replay" if entry.replay else ""
        if not entry.verified:
            mark, accent = "unverified", colors.fade(theme.muted, 0.6)
        canvas.text(theme.say(mark), x + 548, y, 8, accent, "right", max_width=72)


class ScoresScreen(Menu):
    caption = "High scores"
    see_through = True

    def __init__(self, app: App, game: Game, kept: Kept | None = None) -> None:
        super().__init__(app)
        self._kept = kept
        others = catalog.scored() if self.theme.is_ours else []
        ranked = {one.name: one for one in (*others, game) if one.scored}
        self._games = list(ranked.values())
        self._tables = [table for one in self._games for table in tables_of(one)]
        self.show(game if game.scored else self._games[0])

    @property
    def new_id(self) -> int | None:
        """The entry of the run that has just ended."""
        placing = self._kept and self._kept.placing
        return placing.entry.id if placing else None

    def show(self, game: Game) -> None:
        self.game, self.accent = game, game.accent
        titles = [game if one.name == game.name else one for one in self._games]
        ours = self.theme.is_ours
        self.tabs = self._tab_row(_GAME_TABS, titles, lambda one: one.title, 10) if ours else []
        if len(modes := tables_of(game)) > 1:
            width = min(len(modes) * _MODE_TAB_WIDTH, _MODE_TABS.width)
            area = _MODE_TABS._replace(x=_MODE_TABS.center[0] - width / 2, width=width)
            area = area if ours else area._replace(y=78, height=26)
            self.tabs += self._tab_row(area, modes, self._mode_title, 8)
        self._fill(keep_place=False)

    def _mode_title(self, game: Game) -> str:
        return self.theme.words.get(game.mode) or mode_title(game)

    def _tab_row(
        self, area: Rect, choices: list[Game], label: Callable[[Game], str], size: float
    ) -> list[tuple[Button, bool]]:
        """Tabs around the chosen one, each with whether it is that one."""
        chosen = [table_key(one) for one in choices].index(table_key(self.game))
        first = max(min(chosen - _MAX_TABS // 2, len(choices) - _MAX_TABS), 0)
        shown = choices[first : first + _MAX_TABS]
        return [
            (
                Button(
                    rect,
                    label(one),
                    partial(self.show, one),
                    accent=self._accent_of(one),
                    size=size,
                ),
                one is choices[chosen],
            )
            for rect, one in zip(row(area, len(shown)), shown, strict=True)
        ]

    def _accent_of(self, game: Game) -> Color:
        return self.theme.accented(game.accent).accent

    def _fill(self, keep_place: bool) -> None:
        self._seen = self.app.keeper.top(self.game), self.new_id
        self.entries = self._seen[0] or []
        if keep_place:
            self._scroll_to(self.first)
            self.focus = min(self.focus, self._shown)
        else:
            ids = [entry.id for entry in self.entries]
            place = ids.index(self.new_id) if self.new_id in ids else 0
            self._scroll_to(place - ROWS // 2)
            self.focus = place - self.first

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._seen != (self.app.keeper.top(self.game), self.new_id):
            self._fill(keep_place=bool(self.entries) and self._seen[1] == self.new_id)

    def _scroll_to(self, first: int) -> None:
        self.first = max(min(first, len(self.entries) - ROWS), 0)
        shown = enumerate(self.entries[self.first : self.first + ROWS])
        self.buttons = [_Line(self, _LINES[k], self.first + k + 1, entry) for k, entry in shown]
        self._shown = len(self.buttons)
        self.buttons.append(Button(Rect(240, 432, 160, 30), "Back", self.back))
        self._page_arrows = [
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
            self.app.menu_sound("move")
            place = [table_key(one) for one in self._tables].index(table_key(self.game))
            self.show(self._tables[(place + dx) % len(self._tables)])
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
                for button in (*dict(self.tabs), *self._page_arrows):
                    if button.rect.holds(x, y):
                        button.select()

    def draw(self, canvas: Canvas) -> None:
        theme, say = self.theme, self.theme.say
        self.dim(canvas)
        self.draw_heading(canvas, say(self.caption), 38)
        for tab, chosen in self.tabs:
            tab.draw(canvas, chosen, theme)
        for arrow in self._page_arrows:
            arrow.draw(canvas, False, theme)
        super().draw(canvas)
        if self._seen[0] == []:
            self.draw_line(
                canvas, say("No scores yet. Play, and be the first."), 250, 12, theme.ink
            )
        elif not self.entries and self.age > _QUIET_SECONDS:
            self.draw_line(canvas, say("Waiting for the scores file..."), 250, 12, theme.muted)
        hints = [say("← → other tables")] * (len(self._tables) > 1)
        if self.focus < self._shown:
            entry = self.entries[place := self.first + self.focus]
            hints.append(say("{place} of {count}", place=place + 1, count=len(self.entries)))
            if entry.replay:
                hints.append(say("Enter or a click shows the replay"))
            elif not entry.verified:
                hints.append(say("imported, so no replay backs it up"))
        self.draw_line(canvas, "   ·   ".join(hints), 420, 8, theme.muted)
