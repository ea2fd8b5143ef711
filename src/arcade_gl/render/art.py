"""Sprite images made by code: neon outlines, shots and light."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl.render.colors import WHITE, Color, check_color
from arcade_gl.render.image import Image

Field = NDArray[np.floating[Any]]
Points = Sequence[tuple[float, float]]


def painted(
    shade: Callable[[Field, Field], tuple[ArrayLike, ArrayLike]],
    reach: float = 1.0,
    resolution: int = 128,
) -> Image:
    """An image from `shade(x, y) -> (light, opacity)`, where light is grey or RGB.

    x and y run from -reach to reach, y downward; a sprite's size spans -1 to 1.
    """

    def paint() -> NDArray[np.uint8]:
        axis = np.linspace(-reach, reach, resolution, dtype=np.float32)
        light, opacity = shade(*np.meshgrid(axis, axis))
        rgba = np.empty((resolution, resolution, 4), np.float32)
        rgba[..., :3] = np.atleast_3d(light)
        rgba[..., 3] = opacity
        return np.asarray(rgba.clip(0, 1) * 255 + 0.5, np.uint8)

    return Image.lazy(paint, (reach, reach))


def smooth(low: float, high: float, value: Field) -> Field:
    """0 at `low`, 1 at `high`, and an S-curve between."""
    share: Field = ((value - low) / (high - low)).clip(0, 1)
    return share * share * (3 - 2 * share)


def distance_to_line(x: Field, y: Field, points: Points) -> Field:
    """How far each (x, y) is from the line through `points`, which may be a single point."""
    corners = np.array(points, np.float32)
    nearest: Field = np.full(np.broadcast(x, y).shape, np.inf, np.float32)
    # One leg at a time: all at once would take tens of megabytes, which malloc then keeps.
    for start, end in pairwise(corners if len(corners) > 1 else corners[[0, 0]]):
        (run_x, run_y), off_x, off_y = end - start, x - start[0], y - start[1]
        along = ((off_x * run_x + off_y * run_y) / (run_x**2 + run_y**2 + 1e-9)).clip(0, 1)
        nearest = np.minimum(nearest, (off_x - along * run_x) ** 2 + (off_y - along * run_y) ** 2)
    return np.sqrt(nearest)


def is_inside(x: Field, y: Field, outline: Points) -> NDArray[np.bool_]:
    inside = np.zeros(np.broadcast(x, y).shape, bool)
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


@dataclass(frozen=True)
class Shape:
    """One glowing outline of a neon image, with coordinates from -1 to 1 and y downward."""

    points: Points
    color: Color = WHITE
    fill: float | None = 0.25  # brightness of the opaque inside; None for an open line
    width: float = 0.07


def mirrored(half: Points) -> Points:
    """A symmetrical outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def regular(sides: int, radius: float, x: float = 0.0, y: float = 0.0) -> Points:
    """A regular polygon with a corner at the top."""
    angles = np.arange(sides) * (2 * np.pi / sides)
    return list(zip(x + radius * np.sin(angles), y - radius * np.cos(angles), strict=True))


def neon(*shapes: Shape, reach: float = 1.45, resolution: int = 128) -> Image:
    """Outlines, each over the one before, with a halo out to `reach`. Ships point up."""
    pixel = 2 * reach / resolution

    def shade(x: Field, y: Field) -> tuple[Field, Field]:
        light = np.zeros((*x.shape, 3), np.float32)
        opacity = np.zeros(x.shape, np.float32)
        for shape in shapes:
            color = np.array(shape.color[:3], np.float32)
            closing = [] if shape.fill is None else [shape.points[0]]
            distance = distance_to_line(x, y, [*shape.points, *closing])
            if shape.fill is not None:
                inside = is_inside(x, y, shape.points)
                light[inside] = (shape.fill * (1 - 0.45 * y[inside]))[:, None] * color
                opacity[inside] = 1
            halo = 0.42 * np.exp(-distance / 0.13) * smooth(reach - 1, 0, distance)
            light += halo[..., None] * color
            stroke = smooth(shape.width / 2 + pixel, shape.width / 2 - pixel, distance)
            heat = 0.55 * smooth(shape.width / 2, 0, distance)[..., None]
            light += stroke[..., None] * (color + (1 - color) * heat - light)
            opacity = np.maximum(opacity, stroke)
        return light, opacity

    return painted(shade, reach, resolution)


def orb(color: Color) -> Image:
    """A shot with a white heart, a coloured body and a dark rim that shows on any background."""
    check_color(color)

    def shade(x: Field, y: Field) -> tuple[Field, Field]:
        radius = np.hypot(x, y)
        body, halo = smooth(1.05, 0.85, radius), 0.4 * smooth(1.7, 0.8, radius) ** 2
        heart = smooth(0.7, 0.35, radius)[..., None]
        tint = np.array(color[:3])
        light = np.maximum(body, halo)[..., None] * (tint + (1 - tint) * heart)
        return light, smooth(1.6, 1.0, radius)

    return painted(shade, 1.7, 64)


def ship(color: Color) -> Image:
    """A neon fighter that points up."""
    check_color(color)
    wing = [(0, -1), (0.28, -0.1), (0.95, 0.55), (0.95, 0.9), (0.3, 0.55), (0, 0.8)]
    canopy = [(0, -0.35), (0.13, 0.15), (0, 0.35)]
    return neon(Shape(mirrored(wing), color), Shape(mirrored(canopy), fill=0.9))


def _glow(x: Field, y: Field) -> tuple[Field, float]:
    radius = np.hypot(x, y)
    return np.exp(-4 * radius**2) * smooth(1, 0.4, radius), 0


def _ring(x: Field, y: Field) -> tuple[Field, float]:
    radius = np.hypot(x, y)
    wake = 0.45 * smooth(0.45, 1, radius) ** 3 * smooth(1, 0.92, radius)
    return np.exp(-(((radius - 0.94) / 0.03) ** 2)) + wake, 0


def _flare(x: Field, y: Field) -> tuple[Field, float]:
    radius = np.hypot(x, y)
    rays = np.exp(-45 * np.minimum(abs(x), abs(y))) * (1 - radius).clip(0) ** 1.5
    return rays + 1.3 * np.exp(-9 * radius) * smooth(1, 0.3, radius), 0


# White light, to be tinted by a sprite's colour.
GLOW = painted(_glow, resolution=64)
RING = painted(_ring, resolution=192)
FLARE = painted(_flare)
