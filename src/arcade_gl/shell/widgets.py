"""The things that a menu is made of."""

from collections.abc import Callable, Sequence

from arcade_gl.render import Canvas, Color, Rect, colors
from arcade_gl.render.text import text_width
from arcade_gl.theme import Theme

TEXT_SIZE = 11
_PADDING = 14


class Button:
    """A label, or a label at the left and a changing value at the right."""

    enabled = True
    shown = True  # not scrolled out of sight
    unit = 1.0  # what its parts are measured in
    reworded = True  # its label is one of our phrases

    def __init__(
        self,
        rect: Rect,
        label: str,
        select: Callable[[], object],
        value: Callable[[], str] | None = None,
        *,
        accent: Color | None = None,
        size: float = TEXT_SIZE,
    ) -> None:
        self.rect = rect
        self.label = label
        self.select = select
        self._value = value
        self._accent = accent
        self._size = size

    def adjust(self, step: int) -> bool:
        """Answer left or right, and say whether it did."""
        return False

    def drag(self, start: float, x: float) -> None:
        """The pointer is down at `x`, having been pressed on this at `start`."""

    def draw(self, canvas: Canvas, focused: bool, theme: Theme) -> None:
        accent, ink = self._accent or theme.accent, theme.ink if focused else theme.muted
        if not self.enabled:
            accent = ink = colors.mix(theme.background, theme.ink, 0.42)
        fill = colors.fade(colors.mix(theme.background, accent, 0.3), 0.95)
        look = (fill, accent) if focused else (theme.panel, colors.fade(accent, 0.25))
        self._panel(canvas, self.rect, *look, theme.rounding)
        self._draw_content(canvas, ink, accent, theme)

    def _panel(self, canvas: Canvas, rect: Rect, fill: Color, edge: Color, radius: float) -> None:
        rounding, width = radius * self.unit, self.unit
        canvas.boxes(
            rect[:2], rect[2:], fill=fill, border=edge, rounding=rounding, line_width=width
        )

    def _label_room(self, value_width: float) -> float:
        return self.rect.width - value_width - (2 * _PADDING + 6) * self.unit

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        rect, (x, y), size = self.rect, self.rect.center, self._size * self.unit
        label = theme.say(self.label) if self.reworded else self.label
        if self._value is None:
            canvas.text(label, x, y, size, ink, "center", max_width=rect.width * 0.86)
            return
        value, room, padding = self._value(), rect.width * 0.52, _PADDING * self.unit
        left_over = self._label_room(min(text_width(value, size, font=canvas.font), room))
        canvas.text(label, rect.x + padding, y, size, ink, max_width=left_over)
        canvas.text(value, rect.right - padding, y, size, accent, "right", max_width=room)


class Switch(Button):
    def __init__(
        self, rect: Rect, label: str, get: Callable[[], bool], put: Callable[[bool], None]
    ) -> None:
        super().__init__(rect, label, lambda: put(not get()), lambda: "")
        self._get = get

    def _label_room(self, value_width: float) -> float:
        return super()._label_room(66 * self.unit)

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        super()._draw_content(canvas, ink, accent, theme)
        on, y, u = self._get(), self.rect.center[1], self.unit
        track = Rect(self.rect.right - (_PADDING + 32) * u, y - 8 * u, 32 * u, 16 * u)
        tint = accent if on else colors.fade(theme.muted, 0.6)
        knob = Rect(track.x + (3 + 16 * on) * u, y - 5 * u, 10 * u, 10 * u)
        self._panel(canvas, track, colors.fade(tint, 0.3 * on), tint, theme.rounded(8))
        self._panel(canvas, knob, tint, colors.CLEAR, theme.rounded(5))
        state = theme.say("On" if on else "Off")
        canvas.text(state, track.x - 8 * u, y, 9 * u, tint, "right", max_width=30 * u)


class Slider(Button):
    """A whole number in a range, whose step is that of left and right."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        get: Callable[[], int],
        put: Callable[[int], None],
        values: range = range(0, 101, 5),
    ) -> None:
        super().__init__(rect, label, lambda: None, lambda: str(get()))
        self._get, self._put = get, put
        self._low, self._high, self._step = values.start, values.stop - 1, values.step

    @property
    def track(self) -> Rect:
        rect, u = self.rect, self.unit
        start = max(96 * u, rect.width - 184 * u)
        return Rect(rect.x + start, rect.center[1] - 2 * u, rect.width - start - 56 * u, 4 * u)

    def _label_room(self, value_width: float) -> float:
        return self.track.x - self.rect.x - (_PADDING + 4) * self.unit

    def adjust(self, step: int) -> bool:
        self._set(self._get() + self._step * step)
        return True

    def drag(self, start: float, x: float) -> None:
        track, slack = self.track, 8 * self.unit
        if track.x - slack <= start <= track.right + slack:
            self._set(self._low + round((self._high - self._low) * (x - track.x) / track.width))

    def _set(self, value: int) -> None:
        self._put(min(max(value, self._low), self._high))

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        super()._draw_content(canvas, ink, accent, theme)
        track, u = self.track, self.unit
        share = min(max((self._get() - self._low) / (self._high - self._low), 0), 1)
        filled = track._replace(width=track.width * share)
        knob = Rect(filled.right - 6 * u, track.y - 4 * u, 12 * u, 12 * u)
        for part, fill in (
            (track, colors.fade(theme.muted, 0.3)),
            (filled, accent),
            (knob, theme.ink),
        ):
            self._panel(canvas, part, fill, colors.CLEAR, theme.rounded(6))


class Choice(Button):
    """One of a few words, of which only the chosen one shows."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        words: Sequence[str],
        get: Callable[[], str],
        put: Callable[[str], None],
        name: Callable[[str], str] = str,
    ) -> None:
        super().__init__(rect, label, self._select, lambda: f"< {name(get())} >")
        self._words, self._get, self._put, self._name = words, get, put, name

    def _select(self) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> bool:
        self._put(self._words[(self._words.index(self._get()) + step) % len(self._words)])
        return True


class Tabs(Choice):
    """A choice whose words are side by side."""

    _clicked = False
    is_locked: Callable[[str], bool] | None = None

    @property
    def cells(self) -> dict[str, Rect]:
        return dict(zip(self._words, row(self.rect.grown(-4), len(self._words), 4), strict=True))

    def _select(self) -> None:
        if not self._clicked:
            self.adjust(1)
        self._clicked = False

    def drag(self, start: float, x: float) -> None:
        self._clicked = True
        word = min(self.cells, key=lambda word: abs(self.cells[word].center[0] - x))
        if word != self._get():
            self._put(word)

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color, theme: Theme) -> None:
        for word, cell in self.cells.items():
            if chosen := word == self._get():
                canvas.panel(cell, accent, rounding=theme.rounded(5))
            text, color = theme.shout(self._name(word)), theme.background if chosen else ink
            (x, y), room = cell.center, 0.9 * cell.width
            if self.is_locked and self.is_locked(word):
                x, room, color = (
                    x + 7,
                    room - 14,
                    color if chosen else colors.mix(theme.background, color, 0.6),
                )
                width = min(text_width(text, 9, font=canvas.font), room)
                draw_padlock(canvas, x - width / 2 - 10, y, 10, color)
            canvas.text(text, x, y, 9, color, "center", max_width=room)


def draw_padlock(canvas: Canvas, x: float, y: float, height: float, color: Color) -> None:
    u = height / 10
    shackle = (x - 3 * u, y - 5.5 * u), (6 * u, 9 * u)
    canvas.boxes(*shackle, border=color, rounding=3 * u, line_width=1.3 * u)
    canvas.panel(Rect(x - 4.2 * u, y - 1.2 * u, 8.4 * u, 6.2 * u), color, rounding=u)


def row(area: Rect, count: int, gap: float = 8) -> list[Rect]:
    """`area` cut into equal parts, side by side."""
    width = (area.width - gap * (count - 1)) / count
    return [Rect(area.x + k * (width + gap), area.y, width, area.height) for k in range(count)]


def column(first: Rect, count: int, gap: float = 8) -> list[Rect]:
    return [first._replace(y=first.y + k * (first.height + gap)) for k in range(count)]
