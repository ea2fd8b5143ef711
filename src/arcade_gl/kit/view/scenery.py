"""Skies for the backdrops."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, Color, Image, art, colors, core


def clouds(seed: int, side: int, roughness: float = 1.6) -> art.Field:
    """A square of fractal noise that tiles, with mean 0 and deviation 1."""
    white = core.Rng(seed).uniform(-1.0, 1.0, side * side).reshape(side, side)
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) * side
    noise = np.fft.irfft2(np.fft.rfft2(white) / np.maximum(frequency, 2) ** roughness)
    return np.asarray((noise - noise.mean()) / noise.std())


def nebula(seed: int, first: Color, second: Color, width: float = 0.75) -> Image:
    """A tile of glowing gas in two colours, `width` times as wide as high, dark at its sides."""
    side = 256

    def paint() -> NDArray[np.uint8]:
        gas, other, dust = (clouds(seed + layer, side, 1.75)[..., None] for layer in range(3))
        light = art.smooth(-1.6, 2.8, gas) * first + art.smooth(-0.4, 3.0, other) * second
        light *= 1 - 0.75 * art.smooth(-0.2, 1.6, dust)
        across = np.linspace(-1, 1, round(side * width))[:, None]
        rgba = np.zeros((side, len(across), 4))
        rgba[..., :3] = light[:, : len(across)] * art.smooth(1, 0.6, abs(across))
        return np.asarray(rgba.clip(0, 1) * 255, np.uint8)

    return Image.lazy(paint, (width, 1))


def draw_scrolling(canvas: Canvas, tile: Image, travel: float, tint: Color = colors.WHITE) -> None:
    """Repeat a tile down the middle of the field, moved `travel` down."""
    area = canvas.area
    y = travel % area.height
    centres = [(area.width / 2, y - area.height / 2), (area.width / 2, y + area.height / 2)]
    canvas.sprites(tile, centres, area.height, color=tint)


class Stars:
    """Stars at many depths: the nearer, the brighter and faster."""

    def __init__(self, size: tuple[float, float], count: int, scale: float = 1.0) -> None:
        x, y, depth, warmth = core.Rng(count).uniform(0.0, 1.0, 4 * count).reshape(4, count)
        self._size = np.array(size)
        self._home = np.column_stack((x, y)) * size
        self._nearness = 0.15 + 0.85 * depth**3
        self._phase = 60 * warmth
        self._color = np.column_stack((0.6 + 0.4 * warmth, 0.75 + 0.1 * warmth, 1 - 0.2 * warmth))
        self._scale = scale

    def draw(
        self, canvas: Canvas, travel: tuple[float, float], seconds: float, streak: float = 0.0
    ) -> None:
        """`travel` is how far the nearest have moved, and `streak` draws them out upright."""
        near = self._nearness
        twinkle = 0.8 + 0.2 * np.sin(3 * seconds + self._phase)
        canvas.sprites(
            art.GLOW,
            (self._home + near[:, None] * travel) % self._size,
            self._scale * (2.2 + 2.2 * near),
            stretch=np.column_stack((np.ones_like(near), 1 + streak * near**2)),
            color=colors.fades(self._color, (0.5 + 0.45 * near) * twinkle),
            additive=True,
        )
