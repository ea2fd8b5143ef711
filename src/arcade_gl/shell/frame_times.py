"""Recent frames' times, and their graph."""

from collections import deque
from collections.abc import Callable

import numpy as np

from arcade_gl.render import Canvas, Rect, colors

_FRAMES = 90
_FRAME_AT_60 = 1000 / 60
_COLORS = {
    "update": colors.GREEN,
    "collide": colors.GOLD,
    "upload": colors.MAGENTA,
    "draw": colors.CYAN,
}


class FrameTimes:
    def __init__(self, *parts: str) -> None:
        self._parts = parts
        self._starts: deque[float] = deque(maxlen=_FRAMES)
        self._milliseconds: deque[list[float]] = deque(maxlen=_FRAMES)

    def add(self, start: float, **seconds: float) -> None:
        self._starts.append(start)
        self._milliseconds.append([1000 * seconds[part] for part in self._parts])

    @property
    def rate(self) -> float:
        """Frames a second."""
        starts = self._starts
        return (len(starts) - 1) / (starts[-1] - starts[0]) if len(starts) > 1 else 0.0

    @property
    def worst_milliseconds(self) -> float:
        return max(map(sum, self._milliseconds), default=0.0)

    def draw(self, canvas: Canvas, rect: Rect, say: Callable[..., str] = str.format) -> None:
        """The frame rate, each part's median, and a stacked bar for each frame."""
        if not self._milliseconds:
            return
        times = np.array(self._milliseconds)
        canvas.text(say("{rate} frames/s", rate=round(self.rate)), rect.x, rect.y + 7, 12)
        y = rect.y + 26
        for part, median in zip(self._parts, np.median(times, axis=0), strict=True):
            canvas.text(say(part), rect.x, y, 8, _COLORS[part])
            canvas.text(
                say("{time} ms", time=f"{median:.2f}"), rect.right, y, 8, _COLORS[part], "right"
            )
            y += 14
        tops = times.cumsum(axis=1)
        scale = (rect.bottom - y) / max(tops.max(), 1.3 * _FRAME_AT_60)
        width = rect.width / _FRAMES
        x = np.broadcast_to(rect.x + width * (np.arange(len(times))[:, None] + 0.5), times.shape)
        starts, ends = (
            np.stack([x, rect.bottom - scale * height], axis=2).reshape(-1, 2)
            for height in (tops - times, tops)
        )
        tints = np.tile([_COLORS[part] for part in self._parts], (len(times), 1))
        canvas.lines(starts, ends, width, colors.fades(tints, np.full(len(tints), 0.7)))
        budget = rect.bottom - scale * _FRAME_AT_60
        canvas.lines((rect.x, budget), (rect.right, budget), 1, colors.WHITE)
        canvas.panel(Rect(rect.x, budget - 12, 56, 11), colors.fade(colors.NIGHT, 0.8), rounding=2)
        canvas.text(say("{rate} frames/s", rate=60), rect.x + 2, budget - 6, 6.5)
