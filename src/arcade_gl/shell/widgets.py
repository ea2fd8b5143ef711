"""The things that a menu is made of."""

from collections.abc import Callable, Sequence

from arcade_gl.render import Canvas, Color, Rect, colors

_TEXT_SIZE = 11
_PADDING = 14
_IDLE_FILL = (0.07, 0.09, 0.19, 0.85)


class Button:
    """A label, or a label at the left and a changing value at the right."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        select: Callable[[], object],
        value: Callable[[], str] | None = None,
        *,
        accent: Color | None = None,
        size: float = _TEXT_SIZE,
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

    def draw(self, canvas: Canvas, focused: bool, accent: Color) -> None:
        rect, accent = self.rect, self._accent or accent
        fill = colors.fade(colors.mix(colors.NIGHT, accent, 0.3), 0.95) if focused else _IDLE_FILL
        canvas.panel(rect, fill, accent if focused else colors.fade(accent, 0.25), 7)
        self._draw_content(canvas, colors.WHITE if focused else colors.MIST, accent)

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color) -> None:
        rect, (x, y) = self.rect, self.rect.center
        if self._value is None:
            canvas.text(self.label, x, y, self._size, ink, "center", max_width=rect.width * 0.86)
        else:
            canvas.text(self.label, rect.x + _PADDING, y, self._size, ink)
            room, right = rect.width * 0.52, rect.right - _PADDING
            canvas.text(self._value(), right, y, self._size, accent, "right", max_width=room)


class Switch(Button):
    def __init__(
        self, rect: Rect, label: str, get: Callable[[], bool], put: Callable[[bool], None]
    ) -> None:
        super().__init__(rect, label, lambda: put(not get()), lambda: "")
        self._get = get

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color) -> None:
        super()._draw_content(canvas, ink, accent)
        on, y = self._get(), self.rect.center[1]
        track = Rect(self.rect.right - _PADDING - 32, y - 8, 32, 16)
        tint = accent if on else colors.fade(colors.MIST, 0.6)
        canvas.panel(track, colors.fade(tint, 0.3 * on), tint, 8)
        canvas.panel(Rect(track.x + 3 + 16 * on, y - 5, 10, 10), tint, rounding=5)
        canvas.text("On" if on else "Off", track.x - 8, y, 9, tint, "right")


class Slider(Button):
    """A whole number from 0 to 100."""

    def __init__(
        self, rect: Rect, label: str, get: Callable[[], int], put: Callable[[int], None]
    ) -> None:
        super().__init__(rect, label, lambda: None, lambda: str(get()))
        self._get, self._put = get, put
        self.track = Rect(rect.x + 96, rect.center[1] - 2, rect.width - 152, 4)

    def adjust(self, step: int) -> bool:
        self._put(min(max(self._get() + 5 * step, 0), 100))
        return True

    def drag(self, start: float, x: float) -> None:
        if self.track.x - 8 <= start <= self.track.right + 8:
            self._put(min(max(round(100 * (x - self.track.x) / self.track.width), 0), 100))

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color) -> None:
        super()._draw_content(canvas, ink, accent)
        track = self.track
        filled = track._replace(width=track.width * self._get() / 100)
        canvas.panel(track, colors.fade(colors.MIST, 0.3))
        canvas.panel(filled, accent)
        canvas.panel(Rect(filled.right - 6, track.y - 4, 12, 12), colors.WHITE)


class Choice(Button):
    """One of a few words, side by side."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        words: Sequence[str],
        get: Callable[[], str],
        put: Callable[[str], None],
    ) -> None:
        super().__init__(rect, label, self._select)
        self._words, self._get, self._put = words, get, put
        self._clicked = False
        self.cells = dict(zip(words, row(rect.grown(-4), len(words), 4), strict=True))

    def _select(self) -> None:
        if not self._clicked:
            self.adjust(1)
        self._clicked = False

    def adjust(self, step: int) -> bool:
        self._put(self._words[(self._words.index(self._get()) + step) % len(self._words)])
        return True

    def drag(self, start: float, x: float) -> None:
        self._clicked = True
        word = min(self.cells, key=lambda word: abs(self.cells[word].center[0] - x))
        if word != self._get():
            self._put(word)

    def _draw_content(self, canvas: Canvas, ink: Color, accent: Color) -> None:
        for word, cell in self.cells.items():
            if chosen := word == self._get():
                canvas.panel(cell, accent, rounding=5)
            color = colors.NIGHT if chosen else ink
            canvas.text(word.upper(), *cell.center, 9, color, "center", max_width=0.9 * cell.width)


def row(area: Rect, count: int, gap: float = 8) -> list[Rect]:
    """`area` cut into equal parts, side by side."""
    width = (area.width - gap * (count - 1)) / count
    return [Rect(area.x + k * (width + gap), area.y, width, area.height) for k in range(count)]


def column(first: Rect, count: int, gap: float = 8) -> list[Rect]:
    return [first._replace(y=first.y + k * (first.height + gap)) for k in range(count)]
