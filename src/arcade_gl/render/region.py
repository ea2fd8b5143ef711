"""A part of the frame, and the units that it is drawn in."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from arcade_gl.render.camera import Camera, Rect

_flat_camera = lru_cache(maxsize=16)(Camera.flat)


@dataclass(frozen=True)
class Region:
    pixels: Rect  # whole numbers, from the frame's top left corner
    clip: Rect  # the part of them that may be drawn on
    area: Rect  # the same as `pixels`, in its own units
    camera: Camera
    steady: Rect  # where `pixels` would be with no shake or rounding, for the pointer

    @classmethod
    def whole(cls, size: tuple[int, int]) -> Region:
        """The frame, with its pixels as units."""
        frame = Rect(0, 0, *size)
        return cls(frame, frame, frame, _flat_camera(frame), frame)

    @property
    def pixels_per_unit(self) -> float:
        return self.pixels.height / self.area.height

    @cached_property
    def visible(self) -> Rect:
        """A shake can move `pixels` off a part of `clip`."""
        return self.pixels.within(self.clip)

    def part(self, rect: Rect, area: Rect, camera: Camera | None = None) -> Region:
        """`rect` of this region, showing `area`."""
        pixels = self._in_pixels(rect)
        clip = pixels.within(self.clip)
        steady = rect.mapped(self.area, self.steady)
        return Region(pixels, clip, area, camera or _flat_camera(area), steady)

    def shifted(self, dx: float, dy: float) -> Region:
        moved = self.area._replace(x=self.area.x + dx, y=self.area.y + dy)
        return replace(self, pixels=self._in_pixels(moved))

    def looking_at(self, x: float, y: float, zoom: float) -> Region:
        width, height = self.area.width / zoom, self.area.height / zoom
        area = Rect(x - width / 2, y - height / 2, width, height)
        return replace(self, area=area, camera=_flat_camera(area))

    def on_a_pixel(self, x: float, y: float) -> tuple[float, float]:
        """The nearest corner of one."""
        across, down = Rect(x, y, 0, 0).mapped(self.area, self.pixels)[:2]
        return Rect((across + 0.5) // 1, (down + 0.5) // 1, 0, 0).mapped(self.pixels, self.area)[:2]

    def _in_pixels(self, rect: Rect) -> Rect:
        x, y, width, height = map(round, rect.mapped(self.area, self.pixels))
        return Rect(x, y, max(width, 1), max(height, 1))


class Lens(NamedTuple):
    """Carries points between a field and the world that its camera shows."""

    field: Region
    world: Region

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        return _carried(x, y, self.field, self.world)

    def to_field(self, x: float, y: float) -> tuple[float, float]:
        return _carried(x, y, self.world, self.field)


def _carried(x: float, y: float, source: Region, target: Region) -> tuple[float, float]:
    if source is target:
        return x, y
    in_frame = Rect(x, y, 0, 0).mapped(source.area, source.steady)
    return in_frame.mapped(target.steady, target.area)[:2]
