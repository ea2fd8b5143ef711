"""Text entry: by keyboard, or letter by letter with the pointer or a gamepad."""

from collections.abc import Callable
from functools import partial

from arcade_gl.errors import UserError
from arcade_gl.records.names import ANONYMOUS, MAX_NAME, characters, check_name
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import text_width, wrap
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import FIXED_IN_MENUS
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.widgets import Button, row

MAX_TYPED = 200
_LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789.:-/")
_FIELD = Rect(86, 96, 468, 42)


class TextEntryScreen(Menu):
    see_through = takes_text = True
    repeating = Menu.repeating | {"erase"}

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        check: Callable[[str], str],
        accept: Callable[[str], None],
    ) -> None:
        """`check` gives the text to accept, or raises the reason to show."""
        super().__init__(app)
        self.caption = title
        self.text = "" if text == ANONYMOUS else text
        self.problem = ""
        self._check, self._accept = check, accept
        self._longest = MAX_NAME if check is check_name else MAX_TYPED
        self.add(
            row(Rect(86, 386, 468, 34), 4),
            {
                "OK": self._finish,
                "Space": partial(self._type, " "),
                "Erase": partial(self.obey, "erase"),
                "Cancel": self.back,
            },
        )
        for line, phrase in enumerate(_LETTERS):
            letters = characters(self.theme.say(phrase))
            rects = row(Rect(86, 196 + 36 * line, 468, 31), len(letters) or 1, 5)
            self.buttons += (
                Button(rect, letter, partial(self._type, letter))
                for rect, letter in zip(rects, letters, strict=False)
            )

    def claims(self, button: str) -> bool:
        return True

    def command_for(self, button: str) -> str | None:
        return "erase" if button in ("backspace", "pad x") else FIXED_IN_MENUS.get(button)

    def obey(self, command: str) -> None:
        if command == "erase":
            self._edit("".join(characters(self.text)[:-1]))
        super().obey(command)

    def handle(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            event = events.Typed(event.read().strip("\r\n"))
        # The key that opened this screen also types, in the same frame.
        if isinstance(event, events.Typed) and self.age:
            self._type(event.text)
            self.focus = 0  # so that Enter means OK
        super().handle(event)

    def _type(self, text: str) -> None:
        typed = self.text + text
        if len(typed) > MAX_TYPED or len(characters(typed)) > self._longest:
            self.problem = f"There is room for {self._longest} characters."
        elif any(letter < " " for letter in text):
            self.problem = "That has control characters, such as tabs or line breaks."
        else:
            self._edit(typed)

    def _edit(self, text: str) -> None:
        self.text, self.problem = text, ""
        try:
            self._check(text)
        except UserError as error:
            self.problem = str(error)

    def _finish(self) -> None:
        self._edit(self.text)
        if not self.problem:
            self._accept(self._check(self.text))
            self.back()

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        self.dim(canvas)
        self.draw_heading(canvas, theme.say(self.caption), 56)
        edge = colors.RED if self.problem and theme.is_ours else theme.accent
        canvas.panel(_FIELD, theme.background, edge, theme.rounded(8))
        left, y, room = _FIELD.x + 14, _FIELD.center[1], _FIELD.width - 36
        canvas.text(self.text, left, y, 16, theme.ink, max_width=room)
        if self.age % 1 < 0.6:
            x = left + min(text_width(self.text, 16, font=canvas.font), room) + 4
            if theme.is_ours:
                canvas.lines((x, y - 12), (x, y + 12), 1.5, theme.accent)
            else:  # a line is light, which can't be seen on white
                canvas.boxes((x, y - 12), (1.5, 24), fill=theme.accent)
        ink = (colors.ORANGE if theme.is_ours else theme.accent) if self.problem else theme.muted
        advice = self.app.reword(self.problem) or theme.say("Type, or pick letters below.")
        for line, text in enumerate(wrap(advice, 9, _FIELD.width, font=canvas.font)):
            canvas.text(text, 320, 157 + 16 * line, 9, ink, "center")
        super().draw(canvas)
