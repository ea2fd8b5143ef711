"""Rebinds keys, mouse buttons and gamepad buttons, for one game or for all."""

from arcade_gl.render import Canvas, Rect
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import KEYS_A_COMMAND, Keymap, suits
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.widgets import Button, Tabs, column, row

_ALL = "All games"
_ROWS = Rect(170, 96, 400, 300)
_HEADINGS = {"key": "Keyboard and mouse", "key2": "Second keys", "pad": "Gamepad"}


class KeysScreen(Menu):
    caption = "Keys"
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listening = False
        self.news = ""
        self._game = self._for = app.keymap.game
        self._lay_out()

    @property
    def _keymap(self) -> Keymap:
        app = self.app
        return Keymap(app.settings.bindings, app.layout, self._for, app.controls.in_hand)

    def _lay_out(self) -> None:
        keymap = self._keymap
        self._commands = keymap.offered()
        pitch = min(_ROWS.height / len(self._commands), 30)
        self._rows = column(_ROWS._replace(height=pitch - 3), len(self._commands), 3)
        self._size = min(9, 0.45 * pitch)
        devices = ["key"] * KEYS_A_COMMAND + ["key2"] * bool(keymap.second_commands) + ["pad"]
        self._columns = list(zip(devices, row(_ROWS, len(devices), 5), strict=True))
        cells = {
            (command, device, index * (device == "key")): line._replace(x=at.x, width=at.width)
            for command, line in zip(self._commands, self._rows, strict=True)
            for index, (device, at) in enumerate(self._columns)
            if device != "key2" or command in keymap.second_commands
        }
        self._slots = list(cells)
        self.buttons = [Button(rect, "", self._listen, size=self._size) for rect in cells.values()]
        self.add(row(Rect(170, 432, 300, 30), 2), {"Back": self.back, "Defaults": self._reset})
        if self._game and not self._game.theme:
            scopes, title = (self._game.title, _ALL), self._game.title
            rect = Rect(270, 30, 300, 30)
            self.buttons.append(
                Tabs(rect, "For", scopes, lambda: title if self._for else _ALL, self._switch)
            )

    def _switch(self, scope: str) -> None:
        self._for = None if scope == _ALL else self._game
        self._lay_out()
        self.focus = len(self.buttons) - 1

    def _reset(self) -> None:
        self.app.change(bindings=self._keymap.reset())

    def claims(self, button: str) -> bool:
        return self.listening or super().claims(button)

    def _listen(self) -> None:
        self.listening, self.news = True, ""

    def handle(self, event: events.Event) -> None:
        if not self.listening:
            super().handle(event)
        elif isinstance(event, events.Press):
            self.listening, button = False, event.button
            command, device, slot = self._slots[self.focus]
            # Outside a game that uses the pointer, a left click is for the buttons on screen.
            clicks = button == "mouse_left" and not (self._for and self._for.pointer)
            if button != "escape" and suits(button, device) and not clicks:
                self._bind(command, device, slot, button)

    def _bind(self, command: str, device: str, slot: int, button: str) -> None:
        before = self._keymap
        self.app.change(bindings=before.rebound(command, slot, button, device))
        self.app.controls.release_all()
        other, its_device = before.in_play(button) or "", before.device_of(button)
        if (other, its_device) != (command, device) and button in before.buttons(other, its_device):
            theme, keys = self.theme, self._keymap.buttons(other, its_device)
            now = theme.either(map(before.name_of, keys)) or theme.say("unset")
            other = theme.mention(other)
            if its_device == "key2":
                other = theme.say("{command} on the second keys", command=other)
            news = "{key} was for {command}, which is now {keys}."
            self.news = theme.say(news, key=before.name_of(button), command=other, keys=now)

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas)
        keymap, theme = self._keymap, self.theme
        heading = theme.shout(theme.say(self.caption))
        canvas.text(heading, 70, 45, 24, theme.accent, glow=theme.glow, slant=theme.slant)
        for button, (command, device, slot) in zip(self.buttons, self._slots, strict=False):
            button.label = next(map(keymap.name_of, keymap.buttons(command, device)[slot:]), "-")
            button.reworded = False
        if self.listening:
            self.buttons[self.focus].label = theme.say("Press one")
        for device, heading in _HEADINGS.items():
            if places := [at.center[0] for of, at in self._columns if of == device]:
                x, room = sum(places) / len(places), 1.2 * len(places) * self._columns[0][1].width
                text = theme.shout(theme.say(heading))
                canvas.text(text, x, 82, 7, theme.muted, "center", max_width=room)
        for command, line in zip(self._commands, self._rows, strict=True):
            label, y = theme.command(command), line.center[1]
            canvas.text(label, line.x - 16, y, self._size + 1, theme.ink, "right", max_width=140)
        super().draw(canvas)
        hint = "Esc cancels." if self.listening else "Arrows, Enter and Esc always work the menus."
        ink = theme.highlight if self.news else theme.muted
        self.draw_line(canvas, self.news or theme.say(hint), 414, 9, ink)
