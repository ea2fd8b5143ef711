"""A screen of buttons, worked by keyboard, pointer or gamepad."""

from collections.abc import Callable, Mapping, Sequence

from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.app import PAGE, App, Screen
from arcade_gl.shell.bindings import DIRECTIONS, FIXED_IN_MENUS
from arcade_gl.shell.widgets import Button

_REPEAT_DELAY = 0.4
_REPEAT_INTERVAL = 0.07


class Menu(Screen):
    accent: Color = colors.CYAN
    repeating = frozenset(DIRECTIONS)  # commands that repeat while their button is held

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.buttons: list[Button] = []
        self.focus = 0
        self.age = 0.0
        self._pressed: Button | None = None
        self._pressed_at = 0.0
        self._held: tuple[str, str] | None = None  # a button and its command
        self._next_repeat = 0.0

    def add(self, rects: Sequence[Rect], choices: Mapping[str, Callable[[], object]]) -> None:
        self.buttons += map(Button, rects, choices, choices.values())

    def enter(self) -> None:
        self._pressed = self._held = None

    def back(self) -> None:
        self.app.pop(self)

    def focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.app.play("menu_move")

    def claims(self, button: str) -> bool:
        return button in FIXED_IN_MENUS

    def command_for(self, button: str) -> str | None:
        return self.app.keymap.in_menus(button)

    def obey(self, command: str) -> None:
        if command == "select":
            self._select(self.buttons[self.focus])
        elif command == "back":
            self.app.play("menu_back")
            self.back()
        elif command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            if dx and self.buttons[self.focus].adjust(dx):
                self.app.play("menu_move")
            else:
                self.focus_on(self._neighbour(dx, dy))

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Press(button) if command := self.command_for(button):
                self._held = (button, command) if command in self.repeating else None
                self._next_repeat = self.age + _REPEAT_DELAY
                self.obey(command)
            case events.Release(button) if self._held and self._held[0] == button:
                self._held = None
            case events.FocusLost():
                self._pressed = self._held = None
            case events.Pointer():
                self._point(event)

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self._held and self.age >= self._next_repeat:
            self._next_repeat = self.age + _REPEAT_INTERVAL
            self.obey(self._held[1])

    def draw(self, canvas: Canvas) -> None:
        for index, button in enumerate(self.buttons):
            button.draw(canvas, index == self.focus, self.accent)

    def draw_heading(self, canvas: Canvas, text: str, y: float, size: float = 24) -> None:
        x = PAGE.center[0] - 24 * max(1 - 5 * self.age, 0) ** 2  # it slides in
        canvas.text(
            text.upper(), x, y, size, self.accent, "center", glow=0.6, slant=0.2, max_width=450
        )

    def dim(self, canvas: Canvas, opacity: float = 0.94) -> None:
        canvas.gradient(
            canvas.area, colors.fade(colors.NIGHT, opacity * min(0.4 + 5 * self.age, 1))
        )

    def _select(self, button: Button) -> None:
        self.app.play("menu_select")
        button.select()

    def _point(self, event: events.Pointer) -> None:
        under = next((one for one in self.buttons if one.rect.holds(event.x, event.y)), None)
        if under and not self._pressed:
            self.focus_on(self.buttons.index(under))
        if isinstance(event, events.PointerDown):
            self._pressed, self._pressed_at = under, event.x
        if self._pressed:
            self._pressed.drag(self._pressed_at, event.x)
        if isinstance(event, events.PointerUp):
            pressed, self._pressed = self._pressed, None
            if under and under is pressed:
                self._held = None
                self.focus_on(self.buttons.index(under))  # a key may have moved it meanwhile
                self._select(under)

    def _neighbour(self, dx: int, dy: int) -> int:
        """The nearest button that way; past the last, the farthest the other way."""
        here = self.buttons[self.focus].rect

        def remoteness(index: int) -> tuple[bool, bool, float]:
            there = self.buttons[index].rect
            across, down = there.center[0] - here.center[0], there.center[1] - here.center[1]
            ahead, aside = (across * dx, abs(down)) if dx else (down * dy, abs(across))
            off_line = bool(dx) and aside >= (here.height + there.height) / 2
            return off_line or abs(ahead) < 1, ahead < 0, ahead + (2 if dx else 0.2) * aside

        best = min(range(len(self.buttons)), key=remoteness)
        return self.focus if remoteness(best)[0] else best
