"""Solid-looking pictures, built of bevelled plates that are lit from above."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arcade_gl import Color, Image, art

_SHADOW, _HALO = 0.09, 0.24  # how far each spreads from an outline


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


def _span(axis: art.Field, values: Sequence[float], margin: float) -> slice:
    """The pixels within `margin` of those values, and never too few to take a slope."""
    first, last = np.searchsorted(axis, (min(values) - margin, max(values) + margin))
    return slice(max(first - 2, 0), last + 2)


def _lay(plate: Plate, x: art.Field, y: art.Field, picture: art.Field, pixel: float) -> None:
    """Paints it over `picture`, which is planes of red, green, blue and opacity."""
    (outline, color, bevel), light, opacity = plate, picture[:3], picture[3]
    tint = np.array(color[:3], np.float32)[:, None, None]
    depth = art.distance_to_line(x, y, [*outline, outline[0]])
    depth[~art.is_inside(x, y, outline)] *= -1
    cover = art.smooth(-pixel, pixel, depth)
    if bevel:
        down, right = np.gradient(bevel * np.tanh(depth / bevel), pixel)
        facing = 0.9 * down + 0.35 * right - 0.22 * y
        face = (0.66 + 0.44 * facing) * tint + 0.4 * art.smooth(0.55, 1.1, facing)
        shadow = 0.8 * art.smooth(-_SHADOW, 0, depth)
        light *= 1 - shadow
        np.maximum(opacity, shadow, out=opacity)
    else:
        face = tint + (1 - tint) * art.smooth(0, 0.16, depth)
        light += 0.6 * art.smooth(-_HALO, 0.08, depth) * tint
    light += cover * (face - light)
    np.maximum(opacity, cover, out=opacity)


def plated(*plates: Plate, reach: float = 1.4, resolution: int = 96) -> Image:
    """Each lies over the one before."""

    def shade(x: art.Field, y: art.Field) -> tuple[art.Field, art.Field]:
        picture, axis = np.zeros((4, *x.shape), np.float32), x[0]
        for plate in plates:
            margin = _SHADOW if plate.bevel else _HALO
            across, down = (_span(axis, each, margin) for each in zip(*plate.outline, strict=True))
            window = picture[:, down, across]
            _lay(plate, axis[across], axis[down, None], window, 2 * reach / resolution)
        return np.moveaxis(picture[:3], 0, -1), picture[3]

    return art.painted(shade, reach, resolution)
