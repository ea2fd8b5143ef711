"""The top 100 of each game in each mode. Choosing an entry plays its replay."""

from collections.abc import Mapping
from functools import partial

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.names import ANONYMOUS
from arcade_gl.records.store import TOP, Entry
from arcade_gl.records.tables import Table, how_far, mode_title, scored_modes, table_key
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
_LINES_UNDER_TABS = column(Rect(40, 144, 560, 24), ROWS, 2.5)
_GAME_TABS = Rect(40, 64, 560, 26)
_MODE_TABS = Rect(40, 95, 560, 19)
_TABLE_TABS = Rect(40, 119, 560, 19)
_MODE_TAB_WIDTH, _TABLE_TAB_WIDTH = 100, 180
_MAX_TABS = 5
_QUIET_SECONDS = 0.5

_Choices = Mapping[object, tuple[str, Game, Table | None]]  # each tab's label, and what it shows


def _narrowed(area: Rect, width: float) -> Rect:
    width = min(width, area.width)
    return area._replace(x=area.center[0] - width / 2, width=width)


class _Line(Button):
    def __init__(self, screen: "ScoresScreen", rect: Rect, rank: int, entry: Entry) -> None:
        self.is_new = screen.new_id == entry.id
        accent = screen.theme.highlight if self.is_new else None
        super().__init__(rect, entry.name, partial(screen.watch, entry), accent=accent)
        self._game, self._rank, self._entry = screen.game, rank, entry

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        entry, x, y = self._entry, self.rect.x, self.rect.center[1]
        ink = theme.highlight if self.is_new else ink
        name = theme.say(ANONYMOUS) if entry.name == ANONYMOUS else entry.name
        year, month, day = f"{entry.time:%Y %m %d}".split()
        when = theme.say("{year}-{month}-{day}", year=year, month=month, day=day)
        far = how_far(self._game, entry.reach, theme.say)
        canvas.text(str(self._rank), x + 32, y, 10, accent, "right")
        canvas.text(name, x + 44, y, 11, ink, max_width=126)
        canvas.text(theme.number(entry.score), x + 266, y, 11, ink, "right", max_width=90)
        if entry.reach.cleared:
            far, glow = theme.shout(far), theme.glow / 2
            canvas.text(far, x + 280, y, 8, theme.highlight, glow=glow, max_width=140)
        else:
            canvas.text(far, x + 280, y, 8, theme.muted, max_width=140)
        canvas.text(when, x + 428, y, 7, theme.muted, max_width=62)
        mark = "NEW" if self.is_new else "replay" if entry.replay else ""
        if not entry.verified:
            mark, accent = "unverified", colors.fade(theme.muted, 0.6)
        elif entry.chosen_seed and not self.is_new:
            mark, accent = "chosen seed", theme.muted
        canvas.text(theme.say(mark), x + 553, y, 7, accent, "right", max_width=58)


class ScoresScreen(Menu):
    caption = "High scores"
    see_through = True
    tabs: list[tuple[Button, bool]]  # each with whether it is chosen

    def __init__(self, app: App, game: Game, kept: Kept | None = None) -> None:
        super().__init__(app)
        self._kept = kept
        others = catalog.scored() if self.theme.is_ours else []
        ranked = {one.name: one for one in (*others, game) if one.scored}
        self._games = list(ranked.values())
        self._modes = [mode for one in self._games for mode in scored_modes(one)]
        self.show(
            game if game.scored else self._games[0], Table.of(kept.replay.setup) if kept else None
        )

    @property
    def new_id(self) -> int | None:
        """The entry of the run that has just ended."""
        placing = self._kept and self._kept.placing
        return placing.entry.id if placing else None

    def show(self, game: Game, table: Table | None = None) -> None:
        """With no table, the first that has scores."""
        self.game, self.accent, self._wanted = game, game.accent, table
        self._fill(keep_place=False)

    def _tables_of(self, game: Game) -> list[Table]:
        """The newest is there even while it is empty."""
        tables = {Table(game.rules_version), *(self.app.keeper.tables(game) or ())}
        if game is self.game:
            tables.add(self.table)
        return sorted(tables, key=lambda table: table.order)

    def _lay_out_tabs(self) -> None:
        game, theme, self.tabs = self.game, self.theme, []
        if theme.is_ours:
            titles = [game if one.name == game.name else one for one in self._games]
            self._add_tabs(
                _GAME_TABS, {one.name: (one.title, one, None) for one in titles}, game.name, 10
            )
        if len(modes := scored_modes(game)) > 1:
            area = _MODE_TABS if theme.is_ours else _MODE_TABS._replace(y=78, height=26)
            choices: _Choices = {
                one.mode: (mode_title(one, theme.words), one, None) for one in modes
            }
            self._add_tabs(_narrowed(area, len(modes) * _MODE_TAB_WIDTH), choices, game.mode, 8)
        tables, self._lines = self._tables_of(game), _LINES
        if len(tables) > 1:
            choices = {
                one: (
                    one.title(game, theme.say) or theme.say("Rules {version}", version=1),
                    game,
                    one,
                )
                for one in tables
            }
            area = _TABLE_TABS if len(modes) > 1 else _MODE_TABS
            self._add_tabs(_narrowed(area, len(tables) * _TABLE_TAB_WIDTH), choices, self.table, 8)
            self._lines = _LINES_UNDER_TABS if len(modes) > 1 else _LINES

    def _add_tabs(self, area: Rect, choices: _Choices, chosen: object, size: float) -> None:
        """Those around the chosen one."""
        keys = list(choices)
        first = max(min(keys.index(chosen) - _MAX_TABS // 2, len(keys) - _MAX_TABS), 0)
        shown = keys[first : first + _MAX_TABS]
        for rect, key in zip(row(area, len(shown)), shown, strict=True):
            label, game, table = choices[key]
            show = partial(self.show, game, table)
            tab = Button(rect, label, show, accent=self._accent_of(game), size=size)
            self.tabs.append((tab, key == chosen))

    def _turn(self, step: int) -> None:
        """Through a mode's tables, and on to the next mode."""
        tables = self._tables_of(self.game)
        if 0 <= (place := tables.index(self.table) + step) < len(tables):
            self.show(self.game, tables[place])
        else:
            place = [table_key(one) for one in self._modes].index(table_key(self.game))
            game = self._modes[(place + step) % len(self._modes)]
            self.show(game, self._tables_of(game)[min(step, 0)])

    def _accent_of(self, game: Game) -> Color:
        return self.theme.accented(game.accent).accent

    def _fill(self, keep_place: bool) -> None:
        self._seen = self.app.keeper.tables(self.game), self.new_id
        tables = self._seen[0] or {}
        self.table = self._wanted or next(iter(tables), Table(self.game.rules_version))
        self.entries = tables.get(self.table, [])
        self._lay_out_tabs()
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
        if self._seen != (self.app.keeper.tables(self.game), self.new_id):
            self._fill(keep_place=bool(self.entries) and self._seen[1] == self.new_id)

    def _scroll_to(self, first: int) -> None:
        self.first = max(min(first, len(self.entries) - ROWS), 0)
        shown = enumerate(self.entries[self.first : self.first + ROWS])
        self.buttons = [
            _Line(self, self._lines[k], self.first + k + 1, entry) for k, entry in shown
        ]
        self._shown = len(self.buttons)
        self.buttons.append(Button(Rect(240, 432, 160, 30), "Back", self.back))
        self._page_arrows = [
            Button(Rect(606, line.y, 26, 26), label, partial(self._scroll_to, self.first + step))
            for line, label, step in ((self._lines[0], "↑", -ROWS), (self._lines[-1], "↓", ROWS))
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
            self._turn(dx)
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
        if self._seen[0] is not None and not self.entries:
            self.draw_line(
                canvas, say("No scores yet. Play, and be the first."), 250, 12, theme.ink
            )
            if not self._seen[0] and (others := self.app.keeper.modes_with_scores(self.game)):
                names = ", ".join(mode_title(one, theme.words) for one in others)
                line = say("Scores are under {modes}.", modes=names)
                self.draw_line(canvas, line, 276, 10, theme.muted)
        elif not self.entries and self.age > _QUIET_SECONDS:
            self.draw_line(canvas, say("Waiting for the scores file..."), 250, 12, theme.muted)
        hints = [say("← → other tables")] * (
            len(self._modes) > 1 or len(self._tables_of(self.game)) > 1
        )
        if self.focus < self._shown:
            entry = self.entries[place := self.first + self.focus]
            hints.append(say("{place} of {count}", place=place + 1, count=len(self.entries)))
            hints.append(say("played at {time}", time=f"{entry.time:%H:%M}"))
            if entry.chosen_seed:
                hints.append(say("chosen seed"))
            if entry.replay:
                hints.append(say("Enter or a click shows the replay"))
            elif not entry.verified:
                hints.append(say("imported, so no replay backs it up"))
        self.draw_line(canvas, "   ·   ".join(hints), 420, 8, theme.muted)
