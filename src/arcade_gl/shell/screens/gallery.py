"""A folder of patterns, each playing in a tile that opens the workbench."""

from functools import partial
from pathlib import Path

from arcade_gl.errors import UserError
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.clock import TickClock
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.workbench import WorkbenchScreen
from arcade_gl.shell.widgets import Button, row
from arcade_gl.shell.workbench.drawing import ACCENT, draw_tile, shortened
from arcade_gl.shell.workbench.files import EXAMPLES, WatchedFile, find_files
from arcade_gl.shell.workbench.trial import TICK_RATE, Setup, Trial
from arcade_gl.theme import Theme

COLUMNS, PER_PAGE = 4, 8
_TILES = [tile for y in (40, 246) for tile in row(Rect(30, y, 580, 200), COLUMNS, 9)]
_RELOAD_SECONDS = 0.5
_SCROLL_SECONDS = 0.35  # so that one swipe of a trackpad turns one page
_MOST_TICKS_A_FRAME = 3
_PAGE_KEYS = {"pageup": -1, "pagedown": 1, "pad leftshoulder": -1, "pad rightshoulder": 1}


class _Tile(Button):
    def __init__(self, rect: Rect, path: Path, setup: Setup, app: App) -> None:
        super().__init__(rect, path.stem, lambda: app.push(WorkbenchScreen(app, path, setup)))
        self.file, self._setup = WatchedFile(path, chosen=False), setup
        self.trial = Trial(self.file.pattern, setup) if self.file.pattern else None

    def reload(self) -> None:
        if self.file.reload() and self.file.pattern:
            self.trial = Trial(self.file.pattern, self._setup)

    def draw(self, canvas: Canvas, focused: bool, theme: Theme) -> None:
        error = self.file.error or (self.trial.error if self.trial else None)
        draw_tile(canvas, self.trial, error, self.label, self.rect)
        border = theme.accent if focused else colors.fade(theme.accent, 0.25)
        canvas.boxes(self.rect[:2], self.rect[2:], border=border, line_width=1 + focused)


class GalleryScreen(Menu):
    accent = ACCENT
    caption = "Patterns"

    def __init__(self, app: App, folder: Path = EXAMPLES, setup: Setup | None = None) -> None:
        super().__init__(app)
        self._folder, self._setup = folder, setup or Setup()
        self._files = find_files(folder)
        self._clock = TickClock(TICK_RATE)
        self._next_reload = self._next_scroll = 0.0
        self.tiles: list[_Tile] = []
        self.page = 0
        self.turn(0)

    @property
    def pages(self) -> int:
        return -(-len(self._files) // PER_PAGE)

    def turn(self, pages: int) -> None:
        on_tile, from_end = self.focus < max(len(self.tiles), 1), self.focus - len(self.buttons)
        self.page = (self.page + pages) % self.pages
        files = self._files[self.page * PER_PAGE :]
        self.tiles = [_Tile(*x, self._setup, self.app) for x in zip(_TILES, files, strict=False)]
        self.buttons = [*self.tiles]
        choices = {"Previous": partial(self.turn, -1), "Next": partial(self.turn, 1)}
        rects = row(Rect(310, 452, 300, 22), 3)
        self.add(rects[: 2 * (self.pages > 1)], choices)
        self.add(rects[2:], {"Back": self.back})
        self.focus = (
            min(self.focus, len(self.tiles) - 1) if on_tile else len(self.buttons) + from_end
        )

    def enter(self) -> None:
        """Files may have come or gone meanwhile."""
        super().enter()
        try:
            files = find_files(self._folder)
        except UserError:
            return  # each tile says that its file has gone
        if files != self._files:
            self._files = files
            self.turn(0)

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Press(button) if button in _PAGE_KEYS and self.pages > 1:
                self.turn(_PAGE_KEYS[button])
            case events.Scroll(rows) if rows and self.pages > 1 and self.age >= self._next_scroll:
                self._next_scroll = self.age + _SCROLL_SECONDS
                self.turn(1 if rows > 0 else -1)
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age >= self._next_reload:
            self._next_reload = self.age + _RELOAD_SECONDS
            for tile in self.tiles:
                tile.reload()
        for _ in range(min(self._clock.ticks_in(seconds), _MOST_TICKS_A_FRAME)):
            for tile in self.tiles:
                if tile.trial:
                    tile.trial.step()

    def draw(self, canvas: Canvas) -> None:
        canvas.blend = self._clock.blend
        name = "patterns" if self._folder == EXAMPLES else self._folder.resolve().name
        self.draw_heading(canvas, shortened(name, 40), 20, 16)
        count = f"{len(self._files):,} file{'s' * (len(self._files) > 1)}"
        page = f"   ·   page {self.page + 1} of {self.pages}" * (self.pages > 1)
        canvas.text(f"{count}{page}", 30, 463, 8, colors.MIST)
        super().draw(canvas)
