"""Words that are shown over the field."""

from __future__ import annotations

import re

import numpy as np

from arcade_gl import Canvas, Color, Rect, colors, text_width


def draw_pill(
    canvas: Canvas, text: str, x: float, y: float, size: float, color: Color = colors.WHITE,
    opacity: float = 1.0, max_width: float = np.inf,
) -> None:  # fmt: skip
    """A line on a dark ground, which keeps its width while a figure in it counts."""
    if text:
        width = min(text_width(re.sub("[0-9]", "0", text), size, font=canvas.font), max_width)
        pill = Rect(x - width / 2, y, width, 0).grown(1.1 * size)
        canvas.panel(pill, colors.fade(colors.NIGHT, 0.7 * opacity), rounding=1.1 * size)
        canvas.text(text, x, y, size, colors.fade(color, opacity), "center", max_width=max_width)


def entrance(age: float) -> tuple[float, float]:
    """A banner's opacity, and its slide from 1 to -1, as its age runs from 0 to 1."""
    return min(8 * age, 4 * (1 - age), 1), (1 - 2 * age) ** 7


def draw_title(
    canvas: Canvas, text: str, band: Rect, unit: float, color: Color, age: float
) -> None:
    """It slides along the foot of `band`, whose edges open out from the middle."""
    (opacity, slide), x = entrance(age), band.center[0]
    color = colors.fade(color, opacity)
    canvas.text(
        text, x + 60 * unit * slide, band.bottom - 22 * unit, 22 * unit, color, "center",
        glow=0.6, slant=0.2, max_width=band.width - 40 * unit,
    )  # fmt: skip
    middles = np.array([(x, band.y), (x, band.bottom)]).repeat(2, axis=0)
    ends = middles + np.array([(-1, 0), (1, 0)] * 2) * band.width / 2 * min(5 * age, 1)
    canvas.lines(middles, ends, unit, color, end_color=colors.CLEAR, glow=3 * unit)
