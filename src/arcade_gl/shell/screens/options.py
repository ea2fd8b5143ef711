"""The settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from arcade_gl.game import Game
from arcade_gl.records.client import check_address
from arcade_gl.records.names import ANONYMOUS, check_name
from arcade_gl.render import Canvas, Rect
from arcade_gl.shell.app import App
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.keys import KeysScreen
from arcade_gl.shell.screens.text_entry import TextEntryScreen
from arcade_gl.shell.widgets import Button, Choice, Slider, Switch, column

_EXPLANATIONS = {
    "Volume": "All sound. ← and → change it.",
    "Music": "The music, as a share of the volume. ← and → change it.",
    "Test sound": "Plays an effect at this volume.",
    "Name": "Your name in the high scores.",
    "Server": "A ranking server to send scores to. With none, nothing leaves this computer.",
    "Keys": "Choose keys and gamepad buttons, for all games or for the one that is open.",
    "Auto-fire": "The gun fires by itself, in games that allow it.",
    "Focus toggles": "One press turns focus on and the next turns it off, so it needn't be held.",
    "Backdrop": "Turn it down to dim the scenery, so that ships and shots stand out.",
    "Rumble": "Explosions shake the gamepad.",
    "Screen buttons": "Buttons for a mouse or a touch screen, shown once you click or touch.",
    "Fullscreen": "Fills the screen.",
    "Flashes": "The backdrop flashes on a big hit, at most three times a second.",
    "Shake": "Explosions shake the picture.",
    "Bloom": "Bright things glow. It is slow without a graphics card.",
    "Smooth edges": "Multisampling. Turn it off if a weak graphics card is slow.",
}
_ABOUT_ONE_GAMES_KEYS = "Choose keys and gamepad buttons."
_ROWS = Rect(34, 88, 280, 280)
_SWITCHES = {
    "Auto-fire": "auto_fire",
    "Focus toggles": "focus_toggle",
    "Screen buttons": "screen_buttons",
    "Fullscreen": "fullscreen",
    "Flashes": "flashes",
    "Shake": "shake",
}


class OptionsScreen(Menu):
    caption = "Settings"
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings, say, at = app.settings, self.theme.say, _ROWS
        ask_name = partial(self._ask, "Your name", "name", check_name)
        ask_server = partial(self._ask, "Ranking server", "server", check_address)
        self.buttons = [
            Slider(at, "Volume", lambda: settings.volume, self._setter("volume")),
            Slider(at, "Music", lambda: settings.music, self._setter("music")),
            Button(at, "Test sound", self._test_sound, lambda: say("Play")),
            Button(at, "Name", ask_name, lambda: settings.name or say(ANONYMOUS)),
            Button(at, "Server", ask_server, lambda: settings.server or say("None")),
            Button(at, "Keys", lambda: app.push(KeysScreen(app)), lambda: say("Change")),
            Switch(at, "Rumble", lambda: settings.rumble, self._setter("rumble")),
            Slider(at, "Backdrop", lambda: settings.backdrop, self._setter("backdrop")),
            *(
                Switch(at, label, partial(getattr, settings, name), self._setter(name))
                for label, name in _SWITCHES.items()
            ),
            Switch(at, "Bloom", lambda: app.renderer.bloom, self._setter("bloom")),
            Switch(
                at, "Smooth edges", lambda: app.renderer.samples > 0, self._setter("antialiasing")
            ),
        ]
        if app.game and app.game.theme:
            self._suit(app.game)
        rows = -(-len(self.buttons) // 2)
        pitch = min(at.height / rows, 35)
        firsts = (at._replace(x=x, height=pitch * 29 / 35) for x in (at.x, 326))
        rects = (rect for first in firsts for rect in column(first, rows, pitch * 6 / 35))
        for button, rect in zip(self.buttons, rects, strict=False):
            button.rect, button.unit = rect, min(pitch / 26, 1)
        self.buttons.append(Button(Rect(240, 408, 160, 34), "Back", self.back))

    def _suit(self, game: Game) -> None:
        """Leave out what does nothing in this game, and add its theme's settings."""
        idle = {
            "Name": not game.scored,
            "Server": not game.scored,
            "Backdrop": game._class is not None,
            "Focus toggles": "focus" not in game.buttons,
        }
        self.buttons = [button for button in self.buttons if not idle.get(button.label)]
        self.buttons += (self._own(game, name) for name in self.theme.settings)

    def _own(self, game: Game, name: str) -> Button:
        def get() -> Any:
            return self.app.own_settings[name]

        theme, put = self.theme, partial(self.app.settings_file.set_own, game, name)
        if isinstance(kind := theme.settings[name], int):
            button: Button = (Switch if isinstance(kind, bool) else Slider)(_ROWS, "", get, put)
        else:
            button = Choice(_ROWS, "", kind, get, put, theme.name)
        button.label, button.reworded = theme.name(name), False
        return button

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change(**{name: value})

    def _ask(self, title: str, name: str, check: Callable[[str], str]) -> None:
        text = getattr(self.app.settings, name)
        self.app.push(TextEntryScreen(self.app, title, text, check, self._setter(name)))

    def _test_sound(self) -> None:
        app = self.app
        app.sound("hit" if self.theme.is_ours else self.theme.sound("choose") or "hit")
        if silence := (app.speaker and app.speaker.notice) or (app.muted and "Sound is muted."):
            app.notices.add(silence, urgent=True)

    def close(self) -> None:
        self.app.save_settings()

    def draw(self, canvas: Canvas) -> None:
        theme, focused = self.theme, self.buttons[self.focus]
        self.dim(canvas)
        self.draw_heading(canvas, theme.say(self.caption), 56)
        super().draw(canvas)
        explanation = _EXPLANATIONS.get(focused.label, "") * focused.reworded
        if focused.label == "Keys" and not theme.is_ours:
            explanation = _ABOUT_ONE_GAMES_KEYS
        self.draw_line(canvas, theme.say(explanation), 380, 9, theme.ink)
