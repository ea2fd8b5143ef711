"""Keeps a game's own screen on the app's stack: in its field, at its tick rate, with its input."""

from __future__ import annotations

import contextlib
import dataclasses
from typing import TYPE_CHECKING

from arcade_gl.game import Game, Input, Setup
from arcade_gl.render import Canvas, Rect
from arcade_gl.runs.inputs import Codec
from arcade_gl.shell import events
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.clock import TickClock
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screen import Screen
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.widgets import Button
from arcade_gl.theme import theme_of

if TYPE_CHECKING:
    from arcade_gl.shell.app import App
    from arcade_gl.shell.front import Front

_TAPS = {"select": "choose", "back": "back", **{way: way for way in DIRECTIONS}}
_TAKEN_BY_MENUS = (
    *("buttons", "claims", "command_for", "draw_heading", "enter", "focus_on", "handle"),
    *("naming_items", "obey", "repeating", "theme", "update"),
)


class Host(Screen):
    def __init__(self, app: App, front: Front, screen: Screen, is_title: bool = False) -> None:
        super().__init__(app)
        _check_names(screen)
        self.screen, self.is_title, self._front = screen, is_title, front
        self.caption, self.see_through = screen.caption, screen.see_through and not is_title
        screen.app, screen._shell = front, app  # type: ignore[assignment]
        self._menu = screen if isinstance(screen, Menu) else None
        game = front._game
        self.song = theme_of(game).music
        self._page = Rect(0, 0, *game.size)
        self._any_input = dataclasses.replace(game, axes="xy", pointer=True)
        self._codec, self._held_for = Codec(Setup(self._any_input)), [0, 0]
        self._clock = TickClock(game.tick_rate)
        self._taps: set[str] = set()
        self._attract: Attract | None = None

    def keys_for(self) -> Game:
        return self._front._game

    def enter(self) -> None:
        """It steps at once, so that it is never drawn before it has."""
        app = self.app
        app.music(self.song)
        app.controls.begin_run(1)
        app.controls.seats.close_up()
        app.controls.forget_taps()
        self._taps.clear()
        self._front._load_profile()
        if self.screen.shows_demo and not self._attract:
            self._attract = Attract(self.keys_for(), app.report)
        if self._menu:
            self._menu.enter()
        self._step(Input())

    def claims(self, button: str) -> bool:
        return bool(self._menu and self._menu.claims(button))

    def handle(self, event: events.Event) -> None:
        self.app.controls.seats.close_up()
        match event:
            case events.Pointer(x, y, finger):
                event = type(event)(*self._in_field(x, y), finger)
                if isinstance(event, events.PointerDown):
                    self._taps.add("choose")
            case events.Press(button) if (command := self.app.keymap.in_menus(button)) in _TAPS:
                self._taps.add(_TAPS[command or ""])
        if self._menu:
            with self._front._turn(self):
                self._menu.handle(event)

    def update(self, seconds: float) -> None:
        if self._attract:
            self._attract.update(seconds)
        if self._menu:
            self._menu._repeat_held(seconds)
        for _ in range(self._clock.ticks_in(seconds)):
            if self.app.screens[-1:] == [self]:
                self._step(self._controls())

    def _step(self, controls: Input) -> None:
        naming = self._menu.naming_items(self._page) if self._menu else contextlib.nullcontext()
        with self._front._turn(self), naming:
            self.screen.step(controls, self._front)

    def _controls(self) -> Input:
        """As a run would give them, from any player, and with the taps that work our menus."""
        app = self.app
        (sampled,) = app.controls.sample(self._any_input, app.keymap)
        sampled = sampled._replace(taps=self._taps, pointer=self._in_field(*app.pointer))
        self._taps = set()
        return self._codec.unpack(self._codec.pack(sampled, sampled.buttons), self._held_for)

    def _in_field(self, x: float, y: float) -> tuple[float, float]:
        field = self.app.bounds.fit(self._page[2:])
        scale = self._page.width / field.width
        return (x - field.x) * scale, (y - field.y) * scale

    def draw(self, canvas: Canvas) -> None:
        background, field = self.app.theme.background, canvas.area.fit(self._page[2:])
        if self._attract:
            self._attract.draw(canvas, canvas.area)
        elif not self.see_through:
            canvas.gradient(field, background)
        canvas.blend = self._clock.blend
        top = self.app.screens[-1]
        # Our screens only dim what is behind them, and two menus can't be read at once.
        if top is self or isinstance(top, Host):
            with canvas.field(field, self._page[2:]):
                self.screen.draw(canvas)


def _check_names(screen: Screen) -> None:
    called, is_menu = type(screen).__name__, isinstance(screen, Menu)
    classes = type(screen).__mro__
    own = {name for cls in classes if cls not in (Screen, Menu) for name in vars(cls)}
    own |= {name for name, value in vars(screen).items() if not _holds_only_buttons(value)}
    if "update" in own and "step" not in own:
        raise TypeError(f"{called} has update, where a screen has step(self, controls, app)")
    for name in own.intersection(_TAKEN_BY_MENUS if is_menu else ()):
        raise TypeError(f"{called} has {name}, which Menu uses itself. Give yours another name")


def _holds_only_buttons(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(one, Button) for one in value)
