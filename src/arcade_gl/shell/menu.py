"""A screen of buttons, worked by keyboard, pointer, finger or gamepad."""

from __future__ import annotations

import contextlib
import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self, TypeVar

from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.bindings import DIRECTIONS, FIXED_IN_MENUS
from arcade_gl.shell.listing import Item, Listing
from arcade_gl.shell.screen import PAGE, Screen
from arcade_gl.shell.seat_picker import SeatPicker
from arcade_gl.shell.widgets import TEXT_SIZE, Button

if TYPE_CHECKING:
    from arcade_gl.game import Input
    from arcade_gl.shell.front import Front
    from arcade_gl.theme import Theme

T = TypeVar("T")

_REPEAT_DELAY = 0.4
_REPEAT_INTERVAL = 0.07


class Menu(Screen):
    """A screen whose `step` names its items, each tick, and is told what the player did to each.

        if self.button("Play"):
            app.play()

    They are laid out in that order. Our own screens mostly place their `buttons` by hand.
    """

    heading = ""
    area: tuple[float, float, float, float] | None = None  # for the items: x, y, width and height
    columns = 1
    text_size: float | None = None  # all else is in proportion

    accent: Color = colors.CYAN  # where there is no theme
    repeating = frozenset(DIRECTIONS)  # commands that repeat while their button is held
    buttons: list[Button]
    focus = 0
    age = 0.0  # seconds, in our own screens. In a game's, the name is the maker's to use
    _listing: Listing
    _page = PAGE
    _pressed: Button | None = None
    _pressed_at = 0.0
    _held: tuple[str, str] | None = None  # a button and its command
    _until_repeat = 0.0

    def __new__(cls, *args: object, **keywords: object) -> Self:
        made = super().__new__(cls)  # here, so that a subclass's __init__ needn't call ours
        made.buttons, made._listing = [], Listing()
        return made

    # For a subclass's `step`

    def step(self, controls: Input, app: Front) -> None:
        """Name the items."""

    def button(
        self, label: str, value: object = None, *, enabled: bool = True, hint: str = ""
    ) -> bool:
        """Whether it has just been chosen. A `value`, such as a price, shows at its right."""
        return bool(self._listing.ask(Item("button", str(label), value, enabled, hint), False))

    def switch(self, label: str, on: bool, *, enabled: bool = True, hint: str = "") -> bool:
        """Gives `on`, or what the player has just made of it. So do `slider` and `choice`."""
        return bool(self._listing.ask(Item("switch", str(label), bool(on), enabled, hint), on))

    def slider(
        self,
        label: str,
        value: int,
        low: int = 0,
        high: int = 100,
        *,
        enabled: bool = True,
        hint: str = "",
    ) -> int:
        if not all(hasattr(one, "__index__") for one in (value, low, high)) or low >= high:
            raise ValueError(
                f"a slider takes whole numbers, with low under high, not {value}, {low} and {high}"
            )
        values = range(low, high + 1, max((high - low) // 20, 1))
        item = Item("slider", str(label), value, enabled, hint, values)
        return operator.index(self._listing.ask(item, value))

    def choice(
        self, label: str, value: T, options: Iterable[T], *, enabled: bool = True, hint: str = ""
    ) -> T:
        if value not in (options := tuple(options)):
            raise ValueError(f"the choice {label!r} is {value!r}, which isn't one of {options}")
        item = Item("choice", str(label), value, enabled, hint, options)
        chosen: T = self._listing.ask(item, value)
        return chosen

    def note(self, text: str) -> None:
        """A line that is only read."""
        self._listing.ask(Item("note", str(text)), None)

    def seat_picker(self) -> int:
        """A row in which players join and leave. Gives how many `app.play()` would start with."""
        joined = len(self._shell.controls.seats.devices)
        self._listing.ask(Item("seats", "", joined), None)
        return max(joined, 1)

    # For a subclass to override

    def back(self) -> None:
        """The player has asked to go back."""
        if self.app is self._shell:
            self.app.pop(self)
        else:
            self.app.back()  # type: ignore[attr-defined]

    def draw(self, canvas: Canvas) -> None:
        """The heading, the items and the hint of the one in focus."""
        theme, listing, unit = self.theme, self._listing, self._unit
        if self.heading:
            self.draw_heading(canvas, self.heading, listing.area.y - 52 * unit, 28 * unit)
        if not listing.items:
            for index, button in enumerate(self.buttons):
                button.draw(canvas, index == self.focus, theme)
        for item in filter(listing.shows, listing.items):
            item.focused = item.widget is not None and item.widget is self.buttons[self.focus]
            self.draw_item(canvas, item)
            if item.focused and item.hint:
                x, room = listing.area.center[0], self._page.width - 32 * unit
                y = max(one.rect.bottom for one in listing.items if listing.shows(one)) + 18 * unit
                canvas.text(item.hint, x, y, 9 * unit, theme.muted, "center", max_width=room)
        for arrow in self._arrows:
            arrow.draw(canvas, False, theme)

    def draw_item(self, canvas: Canvas, item: Item) -> None:
        """One item, in `item.rect`."""
        theme, rect = self.theme, item.rect
        if item.widget:
            item.widget.draw(canvas, item.focused, theme)
        elif item.kind == "note":
            size = TEXT_SIZE * self._unit
            canvas.text(item.label, *rect.center, size, theme.ink, "center", max_width=rect.width)
        elif picker := self._seat_picker:
            picker.draw(canvas, theme)

    # Layout

    @property
    def theme(self) -> Theme:
        return self._shell.theme.accented(self.accent)

    @property
    def _unit(self) -> float:
        _, _, width, height = self._page
        to_fit = min(math.sqrt(width * height / (PAGE.width * PAGE.height)), width / 400)
        return self.text_size / TEXT_SIZE if self.text_size else to_fit

    @contextlib.contextmanager
    def naming_items(self, page: Rect) -> Iterator[None]:
        """Around each `step`."""
        self._page = page
        self._listing.begin()
        yield
        before, self.buttons = self.buttons, self._listing.end(self.theme, self._unit)
        if self._pressed in before:
            self._pressed = next(iter(self.buttons[before.index(self._pressed) :]), None)
        self.focus = min(self.focus, max(len(self.buttons) - 1, 0))
        self._lay_out_items(follow_focus=len(before) != len(self.buttons))

    def _lay_out_items(self, follow_focus: bool) -> None:
        page, unit = self._page, self._unit
        has_seats = any(item.kind == "seats" for item in self._listing.items)
        width = min((440 if has_seats else 60 + 260 * self.columns) * unit, page.width - 72 * unit)
        top, foot = 0.3 * page.height, page.height - 36 * unit
        if self.heading:  # without one, the top may hold a picture
            top = min(top, max(foot - self._listing.height(self.columns) * unit, 84 * unit))
        area = self.area or ((page.width - width) / 2, top, width, foot - top)
        focused = self.buttons[self.focus] if follow_focus and self.buttons else None
        self._listing.lay_out(Rect(*area), unit, self.columns, focused)

    @property
    def _arrows(self) -> list[Button]:
        """Beside a list that is too long, for those who have only a pointer."""
        listing, side = self._listing, 26 * self._unit
        shown = [item.rect for item in listing.items if listing.shows(item)]
        if not any(listing.scrolls):
            return []
        x = min(listing.area.right + side / 4, self._page.right - side)
        rows = max(len(shown) // self.columns - 1, 1)
        arrows = [
            Button(Rect(x, shown[0].y, side, side), "↑", lambda: self._scroll(-rows)),
            Button(Rect(x, shown[-1].bottom - side, side, side), "↓", lambda: self._scroll(rows)),
        ]
        for arrow, more in zip(arrows, listing.scrolls, strict=True):
            arrow.unit, arrow.enabled = self._unit, more
        return arrows

    def _scroll(self, rows: int) -> None:
        self._listing.scroll(rows)
        self._lay_out_items(follow_focus=False)
        shown = [index for index, button in enumerate(self.buttons) if button.shown]
        self.focus = min(shown, key=lambda index: abs(index - self.focus), default=self.focus)

    @property
    def _seat_picker(self) -> SeatPicker | None:
        game = self._shell.keymap.game
        for item in self._listing.items:
            if item.kind == "seats" and game and self._listing.shows(item):
                return SeatPicker(self._shell, item.rect, game.seats, self._unit)
        return None

    def add(self, rects: Sequence[Rect], choices: Mapping[str, Callable[[], object]]) -> None:
        self.buttons += map(Button, rects, choices, choices.values())

    # Input

    def enter(self) -> None:
        self._pressed = self._held = None

    def focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self._shell.menu_sound("move")
            if self._listing.items and not self.buttons[index].shown:
                self._lay_out_items(follow_focus=True)

    def claims(self, button: str) -> bool:
        return button in FIXED_IN_MENUS

    def command_for(self, button: str) -> str | None:
        return self._shell.keymap.in_menus(button)

    def obey(self, command: str) -> None:
        if command == "back":
            self._shell.menu_sound("back")
            self.back()
        elif command == "select" and self.buttons:
            self._select(self.buttons[self.focus])
        elif command in DIRECTIONS and self.buttons:
            (dx, dy), button = DIRECTIONS[command], self.buttons[self.focus]
            if dx and button.enabled and button.adjust(dx):
                self._shell.menu_sound("move")
            else:
                self.focus_on(self._neighbour(dx, dy))

    def handle(self, event: events.Event) -> None:
        if (picker := self._seat_picker) and picker.handle(event):
            return
        match event:
            case events.Press(button) if command := self.command_for(button):
                self._held = (button, command) if command in self.repeating else None
                self._until_repeat = _REPEAT_DELAY
                self.obey(command)
            case events.Release(button) if self._held and self._held[0] == button:
                self._held = None
            case events.FocusLost():
                self._pressed = self._held = None
            case events.Scroll(rows) if self._listing.items:
                self._scroll(rows)
            case events.Pointer():
                self._point(event)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._repeat_held(seconds)

    def _repeat_held(self, seconds: float) -> None:
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat = _REPEAT_INTERVAL
            self.obey(self._held[1])

    def _select(self, button: Button) -> None:
        self._shell.menu_sound("choose" if button.enabled else "back")
        if button.enabled:
            button.select()

    def _point(self, event: events.Pointer) -> None:
        x, y = event.x, event.y
        under = next((one for one in self.buttons if one.shown and one.rect.holds(x, y)), None)
        if under and not self._pressed:
            self.focus_on(self.buttons.index(under))
        if isinstance(event, events.PointerDown):
            self._pressed, self._pressed_at = under, x
            for arrow in (one for one in self._arrows if one.rect.holds(x, y)):
                self._pressed = None
                self._select(arrow)
        if self._pressed and self._pressed.enabled:
            self._pressed.drag(self._pressed_at, x)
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

    # Drawing

    def draw_heading(self, canvas: Canvas, text: str, y: float, size: float = 24) -> None:
        theme, unit = self.theme, self._unit
        middle = self._listing.area.center[0] if self._listing.items else self._page.center[0]
        x = middle - 24 * max(1 - 5 * self.age, 0) ** 2 if theme.is_ours else middle  # it slides in
        room = min(450 * unit, 2 * middle - 16 * unit, 2 * (self._page.width - middle) - 16 * unit)
        text, glow, slant = theme.shout(text), theme.glow, theme.slant
        canvas.text(
            text, x, y, size, theme.accent, "center", glow=glow, slant=slant, max_width=room
        )

    def draw_line(self, canvas: Canvas, text: str, y: float, size: float, ink: Color) -> None:
        canvas.text(text, PAGE.center[0], y, size, ink, "center", max_width=PAGE.width - 24)

    def dim(self, canvas: Canvas, opacity: float = 0.94) -> None:
        shade = colors.fade(self.theme.background, opacity * min(0.4 + 5 * self.age, 1))
        canvas.gradient(canvas.area, shade)
