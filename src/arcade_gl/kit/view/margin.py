"""A HUD in the margins of a wide window."""

from __future__ import annotations

import numpy as np

from arcade_gl import Canvas, Color, Image, Rect, colors


def draw_icons(
    canvas: Canvas, image: Image, first: tuple[float, float], step: float, lit: int, slots: int
) -> None:
    """A row of `slots`, `step` apart, of which those past `lit` are dim."""
    order = np.arange(slots)
    places = np.column_stack((first[0] + step * order, np.full(slots, first[1])))
    tints = colors.fades(colors.WHITE, np.where(order < lit, 1.0, 0.2))
    canvas.sprites(image, places, 0.84 * abs(step), color=tints)


class Margin:
    """One of those that `View.draw_status` gets, filled from the top. Four entries fit."""

    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self._canvas, self._unit = canvas, rect.height / 480
        self._x, self._y = rect.center[0], rect.y + 24 * self._unit
        self._width = min(rect.width - 20 * self._unit, 130 * self._unit)

    def note(self, text: str, color: Color = colors.MIST) -> None:
        size = 8 * self._unit
        self._canvas.text(text, self._x, self._y, size, color, "center", max_width=self._width)
        self._y += 19 * self._unit

    def figure(self, label: str, text: str, color: Color = colors.WHITE) -> None:
        self.note(label)
        self._canvas.text(
            text, self._x, self._y, 15 * self._unit, color, "center",
            glow=0.3, slant=0.15, max_width=self._width,
        )  # fmt: skip
        self._y += 34 * self._unit

    def icons(self, label: str, image: Image, lit: int, slots: int) -> None:
        self.note(label)
        step = min(self._width / slots, 21 * self._unit)
        first = self._x - step * (slots - 1) / 2, self._y
        draw_icons(self._canvas, image, first, step, lit, slots)
        self._y += 34 * self._unit

    def gauge(self, share: float, color: Color) -> None:
        """A thin bar under the last entry."""
        width, height = 0.8 * self._width, 2.5 * self._unit
        corner = self._x - width / 2, self._y - 20 * self._unit
        sizes, fills = [(width, height), (share * width, height)], colors.fades(color, (0.2, 1))
        self._canvas.boxes(corner, sizes, fill=fills)
