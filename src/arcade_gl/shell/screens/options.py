"""The settings, and the screen that rebinds keys."""

from collections.abc import Callable
from functools import partial

from arcade_gl.records.client import check_address
from arcade_gl.records.names import ANONYMOUS, check_name
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import DEFAULT_KEYS, KEYS_A_COMMAND, key_label, rebind
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.text_entry import TextEntryScreen
from arcade_gl.shell.widgets import Button, Slider, Switch, column, row

_EXPLANATIONS = {
    "Volume": "All sound. ← and → change it.",
    "Music": "The music, as a share of the volume. ← and → change it.",
    "Test sound": "Plays an effect at this volume.",
    "Name": "Your name in the high scores.",
    "Server": "A ranking server to send scores to. With none, nothing leaves this computer.",
    "Keys": "Choose the keys for moving, firing and the rest.",
    "Auto-fire": "In Polar Star and Laser, the gun fires by itself.",
    "Screen buttons": "Buttons for a mouse or a touch screen. Without them, a right click pauses.",
    "Fullscreen": "Fills the screen.",
    "Flashes": "The backdrop flashes on a big hit, at most three times a second.",
    "Shake": "Explosions shake the picture.",
    "Bloom": "Bright things glow. It is slow without a graphics card.",
}
_SWITCHES = {
    "Auto-fire": "auto_fire",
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
        settings = app.settings
        left, right = (iter(column(Rect(x, 100, 280, 36), 6)) for x in (34, 326))
        ask_name = partial(self._ask, "Your name", "name", check_name)
        ask_server = partial(self._ask, "Ranking server", "server", check_address)
        self.buttons = [
            Slider(next(left), "Volume", lambda: settings.volume, self._setter("volume")),
            Slider(next(left), "Music", lambda: settings.music, self._setter("music")),
            Button(next(left), "Test sound", self._test_sound, lambda: "Play"),
            Button(next(left), "Name", ask_name, lambda: settings.name or ANONYMOUS),
            Button(next(left), "Server", ask_server, lambda: settings.server or "None"),
            Button(next(left), "Keys", lambda: app.push(KeysScreen(app)), lambda: "Change"),
            *(
                Switch(next(right), label, partial(getattr, settings, name), self._setter(name))
                for label, name in _SWITCHES.items()
            ),
            Switch(next(right), "Bloom", lambda: app.renderer.bloom, self._setter("bloom")),
            Button(Rect(240, 408, 160, 34), "Back", self.back),
        ]

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change(**{name: value})

    def _ask(self, title: str, name: str, check: Callable[[str], str]) -> None:
        text = getattr(self.app.settings, name)
        self.app.push(TextEntryScreen(self.app, title, text, check, self._setter(name)))

    def _test_sound(self) -> None:
        app = self.app
        app.play("hit")
        if silence := (app.speaker and app.speaker.notice) or (app.muted and "Sound is muted."):
            app.notices.add(silence, urgent=True)

    def close(self) -> None:
        self.app.save_settings()

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas)
        self.draw_heading(canvas, self.caption, 56)
        super().draw(canvas)
        explanation = _EXPLANATIONS.get(self.buttons[self.focus].label, "")
        canvas.text(explanation, 320, 380, 9, colors.WHITE, "center")


class KeysScreen(Menu):
    caption = "Keys"
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listening = False
        self._rows = column(Rect(260, 84, 250, 26), len(DEFAULT_KEYS), 4)
        self._slots = [(name, slot) for name in DEFAULT_KEYS for slot in range(KEYS_A_COMMAND)]
        rects = [rect for line in self._rows for rect in row(line, KEYS_A_COMMAND)]
        self.buttons = [Button(rect, "", self._listen, size=10) for rect in rects]
        self.add(
            row(Rect(170, 420, 300, 32), 2),
            {"Back": self.back, "Defaults": lambda: app.change(keys=DEFAULT_KEYS)},
        )

    def claims(self, button: str) -> bool:
        return self.listening or super().claims(button)

    def _listen(self) -> None:
        self.listening = True

    def handle(self, event: events.Event) -> None:
        if not self.listening:
            super().handle(event)
        elif isinstance(event, events.Press | events.PointerDown):
            self.listening = False
            match event:
                case events.Press(key) if key != "escape" and not key.startswith("pad "):
                    self._bind(key)

    def _bind(self, key: str) -> None:
        app, (command, slot) = self.app, self._slots[self.focus]
        before = app.settings.keys
        app.change(keys=rebind(before, command, slot, key))
        app.controls.release_all()
        for other, keys in app.settings.keys.items():
            if other != command and keys != before[other]:
                now = " or ".join(map(key_label, keys)) or "without a key"
                app.notices.add(f"{key_label(key)} was for {other}, which is now {now}.", True)

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas)
        self.draw_heading(canvas, self.caption, 46)
        for button, (command, slot) in zip(self.buttons, self._slots, strict=False):
            keys = self.app.settings.keys[command]
            button.label = key_label(keys[slot]) if slot < len(keys) else "-"
        if self.listening:
            self.buttons[self.focus].label = "Press a key"
        for command, line in zip(DEFAULT_KEYS, self._rows, strict=True):
            canvas.text(command.title(), line.x - 20, line.center[1], 11, align="right")
        super().draw(canvas)
        hint = "Esc cancels." if self.listening else "Arrows, Enter and Esc always work the menus."
        canvas.text(hint, 320, 400, 9, colors.MIST, "center")
