"""Solid-looking pictures, built of bevelled plates that are lit from above."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from arcade_gl import Color, Image, art


class Plate(NamedTuple):
    outline: art.Points
    color: Color
    bevel: float = 0.2  # with none, it is a lamp


def both(half: art.Points) -> art.Points:
    """An outline that is the same above and below, from its lower half."""
    return [*half, *((x, -y) for x, y in reversed(half) if y)]


def pair(outline: art.Points, color: Color, bevel: float = 0.12) -> tuple[Plate, Plate]:
    """A plate below the middle, and its like above."""
    return Plate([(x, -y) for x, y in outline], color, bevel), Plate(outline, color, bevel)


def disc(radius: float, x: float = 0.0, y: float = 0.0) -> art.Points:
    return art.regular(14, radius, x, y)


def spiked(points: int, outer: float, inner: float) -> art.Points:
    corners = art.regular(2 * points, 1)
    radii = (outer, inner) * points
    return [(x * radius, y * radius) for (x, y), radius in zip(corners, radii, strict=True)]


def _depth(x: art.Field, y: art.Field, outline: art.Points) -> art.Field:
    """How far inside each point is; outside, less than 0."""
    loop, sign = [*outline, outline[0]], np.full(x.shape, -1, np.float32)
    for (x0, y0), (x1, y1) in pairwise(loop):
        crosses = (y0 > y) != (y1 > y)
        sign[crosses & (((x - x0) * (y1 - y0) < (y - y0) * (x1 - x0)) == (y1 > y0))] *= -1
    return sign * art.distance_to_line(x, y, loop)


def plated(*plates: Plate, reach: float = 1.4, resolution: int = 96) -> Image:
    """Each lies over the one before."""
    pixel = 2 * reach / resolution

    def shade(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        light, opacity = np.zeros((*x.shape, 3), np.float32), np.zeros(x.shape, np.float32)
        for outline, color, bevel in plates:
            depth, tint = _depth(x, y, outline), np.array(color[:3], np.float32)
            cover = art.smooth(-pixel, pixel, depth)
            if bevel:
                down, right = np.gradient(bevel * np.tanh(depth / bevel), pixel)
                facing = 0.9 * down + 0.35 * right - 0.22 * y
                gleam = art.smooth(0.55, 1.1, facing)
                face = (0.66 + 0.44 * facing)[..., None] * tint + 0.4 * gleam[..., None]
                shadow = 0.8 * art.smooth(-0.09, 0, depth)
                light *= 1 - shadow[..., None]
                opacity = np.maximum(opacity, shadow)
            else:
                face = tint + (1 - tint) * art.smooth(0, 0.16, depth)[..., None]
                light += 0.6 * art.smooth(-0.24, 0.08, depth)[..., None] * tint
            light += cover[..., None] * (face - light)
            opacity = np.maximum(opacity, cover)
        return light, opacity

    return art.painted(shade, reach, resolution)
