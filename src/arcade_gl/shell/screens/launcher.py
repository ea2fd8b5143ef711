"""The first screen: the games in a row, campaigns first, and the chosen one playing itself."""

import itertools
from collections.abc import Callable
from functools import partial

from arcade_gl import catalog
from arcade_gl.game import Game
from arcade_gl.records.mastery import campaign_modes
from arcade_gl.records.tables import Table, mode_title
from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.render.text import text_width, wrap
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.front import open_game
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.start import how_to_unlock
from arcade_gl.shell.widgets import Button, draw_padlock, row
from arcade_gl.theme import Theme

_CARDS = Rect(20, 350, 600, 52)
_CARDS_SHOWN = 5
_FOR_PLAYERS = Rect(20, 428, 272, 24)
_FOR_MAKERS = Rect(324, 428, 296, 24)
_PREVIEW_TOP, _PREVIEW_HEIGHT = 56, 270
_CAPTION_WIDTH = 176
_MOST_BADGES = 5


def _cleared(app: App, game: Game) -> list[str]:
    modes = campaign_modes(game) if game.name else []
    return [mode for mode in modes if mode in app.keeper.mastery(game).cleared]


def _draw_tick(canvas: Canvas, x: float, y: float, size: float) -> None:
    bends = [(x + size * dx, y + size * dy) for dx, dy in ((-0.5, 0), (-0.15, 0.35), (0.5, -0.35))]
    canvas.lines(bends[:-1], bends[1:], 0.17 * size, colors.GOLD)


class _Card(Button):
    """A campaign's has a badge for each mode, which opens it, and is ticked once it is cleared."""

    def __init__(self, app: App, game: Game, start: Callable[[], None]) -> None:
        super().__init__(_CARDS, game.title.upper(), start, accent=game.accent)
        self._app, self._game = app, game
        self._modes = campaign_modes(game)[:_MOST_BADGES] if game.name else []

    @property
    def cleared(self) -> list[str]:
        return _cleared(self._app, self._game)

    @property
    def badges(self) -> dict[str, Rect]:
        widths = [text_width(mode.upper(), 6) + 8 for mode in self._modes]
        scale = min((self.rect.width - 10) / (sum(widths) or 1), 1.3)
        x, badges = self.rect.center[0] - scale * sum(widths) / 2, {}
        for mode, width in zip(self._modes, widths, strict=True):
            badges[mode] = Rect(x + 1, self.rect.bottom - 19, scale * width - 2, 13)
            x += scale * width
        return badges

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        rect, cleared, (x, y) = self.rect, self.cleared, self.rect.center
        y -= 12 * bool(self._modes)
        room = rect.width - 16
        canvas.text(self.label, x, y, 13, accent, "center", glow=0.3, slant=0.2, max_width=room)
        for mode, badge in self.badges.items():
            won = mode in cleared
            canvas.panel(badge, colors.fade(ink, 0.1), rounding=3)
            if not won and self._app.is_locked(self._game.in_mode(mode)):
                draw_padlock(canvas, *badge.center, 8, colors.mix(colors.NIGHT, ink, 0.7))
            else:
                tint, room = colors.GOLD if won else ink, badge.width - 4
                canvas.text(mode.upper(), *badge.center, 6, tint, "center", max_width=room)
            if won:
                _draw_tick(canvas, badge.center[0], badge.y - 3.5, 8)


class Launcher(Menu):
    def __init__(self, app: App, chosen: Game | None = None) -> None:
        super().__init__(app)
        every = catalog.every()
        if chosen and not chosen.name:
            every.append(chosen)
        self._games = [game for game in every if not game.viewer]
        self._cards = [_Card(app, game, partial(self._start, game)) for game in self._games]
        self.buttons += self._cards
        self._clicked_mode = ""  # while a click on its badge is being handled
        choices: dict[str, Callable[[], object]] = {
            "High scores": self._show_scores,
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Quit": app.quit,
        }
        self._add_row(_FOR_PLAYERS, choices)
        self._quit = len(self.buttons) - 1
        tools: dict[str, Callable[[], object]] = {
            **{game.title: partial(self._start, game) for game in every if game.viewer},
            "Patterns": self._show_patterns,
            "Stress test": self._show_stress_test,
        }
        self._add_row(_FOR_MAKERS, tools, colors.MAGENTA)
        names = [game.name for game in self._games]
        self.focus = self._chosen = names.index(chosen.name) if chosen and not chosen.viewer else 0
        self._first_card = 0
        self._lay_out_cards()
        self._attract: Attract | None = None

    def _add_row(
        self, area: Rect, choices: dict[str, Callable[[], object]], accent: Color | None = None
    ) -> None:
        for rect, (label, select) in zip(row(area, len(choices), 6), choices.items(), strict=True):
            self.buttons.append(Button(rect, label, select, accent=accent, size=9))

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
        for place, card in enumerate(self._cards, -self._first_card):
            card.rect = first._replace(x=first.x + place * (first.width + 8))

    def handle(self, event: events.Event) -> None:
        self._clicked_mode = ""
        if isinstance(event, events.PointerUp):
            for mode, badge in self._cards[self._chosen].badges.items():
                if badge.grown(1).holds(event.x, event.y):
                    self._clicked_mode = mode
        super().handle(event)

    def _start(self, game: Game) -> None:
        if self._clicked_mode:
            game = game.in_mode(self._clicked_mode)
            if self.app.is_locked(game):
                self.app.notices.add(how_to_unlock(self.theme), urgent=True)
                return
            self.app.remember_mode(game)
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
        self.focus_on(self._quit)  # one Escape too many shouldn't end the program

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
        whole = canvas.area
        dawn = Rect(whole.x, 200, whole.width, whole.bottom - 200)
        canvas.gradient(dawn, colors.fade(game.accent, 0), colors.fade(game.accent, 0.13))
        self.attract.draw(canvas, field)
        if self.app.screens[-1] is not self:
            return
        top = min(field.y + 10, 100)
        self._draw_captions(canvas, game, Rect(field.right + 20, top, width, 326 - top))
        canvas.text("ARCADE", 364, 28, 26, colors.CYAN, "right", glow=0.7, slant=0.2)
        canvas.text("GL", 382, 28, 26, colors.MAGENTA, glow=0.7, slant=0.2)
        super().draw(canvas)
        self._draw_groups(canvas)
        hint = "← → choose   ·   Enter play   ·   or use the mouse or a gamepad"
        canvas.text(hint, 320, 467, 8, colors.MIST, "center")

    def _draw_groups(self, canvas: Canvas) -> None:
        """A name and a line over each group of buttons."""
        leaders = len(list(itertools.takewhile(campaign_modes, self._games)))
        rects = [button.rect for button in self.buttons]
        groups = {
            "CAMPAIGNS": rects[:leaders],
            "MORE GAMES": rects[leaders : len(self._games)],
            "TOOLS FOR MAKERS": rects[self._quit + 1 :],
        }
        for name, members in groups.items():
            if shown := [rect for rect in members if _CARDS.x <= rect.center[0] <= _CARDS.right]:
                x, y = shown[0].x + 2, shown[0].y - 9
                canvas.text(name, x, y, 6.5, colors.MIST)
                ends = (x + text_width(name, 6.5) + 8, y), (shown[-1].right - 2, y)
                canvas.lines(*ends, 1, colors.fade(colors.MIST, 0.25))

    def _draw_captions(self, canvas: Canvas, game: Game, area: Rect) -> None:
        """The aim, what has been cleared, and the best scores."""
        x, y, width, _ = area
        canvas.text(game.title.upper(), x, y, 16, game.accent, glow=0.5, slant=0.2, max_width=width)
        lines = wrap(game.aim, 8, width)[:10]
        for line, text in enumerate(lines):
            canvas.text(text, x, y + 26 + 14 * line, 8, colors.MIST)
        y += 14 * len(lines)
        if cleared := _cleared(self.app, game):
            names = ", ".join(mode_title(game.in_mode(mode)) for mode in cleared)
            _draw_tick(canvas, x + 5, y + 31, 10)
            canvas.text(f"Cleared: {names}", x + 15, y + 31, 8, colors.GOLD, max_width=width - 15)
            y += 12
        if not game.scored:
            return
        y += 44
        if self.app.keeper.tables(game) == {}:
            game = next(iter(self.app.keeper.modes_with_scores(game)), game)
        heading = f"BEST ON {game.mode.upper()}" if len(game.modes) > 1 else "BEST"
        canvas.text(heading, x, y, 10, colors.GOLD, glow=0.4, slant=0.2, max_width=width)
        tables = self.app.keeper.tables(game)
        if not tables:
            canvas.text("" if tables is None else "No scores yet.", x, y + 22, 8, colors.MIST)
            return
        table, best = next(iter(tables.items()))
        if table != Table(game.rules_version):
            y += 16
            canvas.text(table.title(game), x, y + 2, 7, colors.GOLD, max_width=width)
        for line, entry in enumerate(best[: min(max(int((area.bottom - y - 5) / 17), 0), 5)]):
            level, score = y + 22 + 17 * line, f"{entry.score:,}"
            canvas.text(entry.name, x, level, 8.5, colors.MIST, max_width=0.56 * width)
            ink = colors.GOLD if entry.reach.cleared else colors.WHITE
            canvas.text(score, area.right, level, 8.5, ink, "right", max_width=0.4 * width)
