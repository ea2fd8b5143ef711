"""Short messages that show over any screen, one after another."""

from collections import deque
from collections.abc import Callable

from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import text_width, wrap
from arcade_gl.theme import Theme

_TEXT_SIZE = 9
_WIDTH = 560


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=20)
        self._shown_for = 0.0
        self._urgent = ""

    def add(self, text: str, urgent: bool = False) -> None:
        """An urgent one answers a key press, so it goes first and replaces the last such."""
        if urgent:
            if self._urgent in self.waiting:
                self.waiting.remove(self._urgent)
            self._urgent = text
            self.waiting.appendleft(text)
            self._shown_for = 0.0
        elif text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._shown_for += min(seconds, 0.1)
            if self._shown_for > 1.2 + len(self.waiting[0]) / 22:
                self.waiting.popleft()
                self._shown_for = 0.0

    def draw(self, canvas: Canvas, theme: Theme, reword: Callable[[str], str]) -> None:
        if not self.waiting:
            return
        more = theme.say("({count} more)", count=len(self.waiting) - 1)
        text = reword(self.waiting[0]) + f" {more}" * (len(self.waiting) > 1)
        lines = wrap(text, _TEXT_SIZE, _WIDTH, font=canvas.font)
        width = (
            min(max(text_width(line, _TEXT_SIZE, font=canvas.font) for line in lines), _WIDTH) + 28
        )
        middle = canvas.area.center[0]
        top = canvas.area.y + 8 - 40 * max(1 - 6 * self._shown_for, 0) ** 2
        box = Rect(middle - width / 2, top, width, 12 + 16 * len(lines))
        fill = (0.1, 0.08, 0.03) if theme.is_ours else theme.background
        canvas.panel(box, colors.fade(fill, 0.95), theme.highlight, theme.rounded(8))
        for row, line in enumerate(lines):
            y = top + 14 + 16 * row
            canvas.text(line, middle, y, _TEXT_SIZE, theme.ink, "center", max_width=_WIDTH)
