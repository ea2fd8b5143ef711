"""Draws large batches with the core's kernels, where OpenGL itself runs on the processor.

There a frame is ordinary memory, and copying it out and back costs a fiftieth of what laying a
texture over it does. So a large batch is drawn straight onto a copy of the frame, as are any that
follow it, and the part that they touched goes back before OpenGL next draws. That keeps the order
of layers. Depth needs no care, since only meshes test or write it.
"""

import weakref
from functools import cached_property, lru_cache

import moderngl
import numpy as np

from arcade_gl import core
from arcade_gl.render import textures
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.image import Image
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.region import Region

Edges = tuple[int, int, int, int]  # least x and y, then most, from the frame's bottom left corner

# Rough nanoseconds: what the core saves on one thing and on a pixel of it, and what it costs to
# take the frame over, and for each of the frame's pixels.
_SAVED_A_THING, _SAVED_A_PIXEL = 800, 14
_TAKING_OVER, _TAKING_A_PIXEL = 50_000, 0.25
_FEWEST_POSED = 48  # fewer are worth drawing exactly
_SURVEYED = 64
_MOST_TEXELS = 1 << 22  # a larger image isn't worth a second copy
_MOST_LEVEL_REACH = 16  # pixels within which perspective doesn't visibly bend a level sprite


class Raster:
    def __init__(self) -> None:
        self._textures = weakref.WeakKeyDictionary[Image, core._Texture]()
        self._sparks = core._SparkPainter()
        self._pixels: Pixels = np.empty((0, 0, 4), np.uint8)
        self._frame: moderngl.Framebuffer | None = None
        self.holds_frame = False
        self._touched: Edges | None = None

    def begin(self, frame: moderngl.Framebuffer | None) -> None:
        """Work on `frame`, whose colour is a texture, or with None leave everything to OpenGL."""
        self._frame, self.holds_frame, self._touched = frame, False, None
        if frame and self._pixels.shape[1::-1] != frame.size:
            self._pixels = np.empty((frame.height, frame.width, 4), np.uint8)

    def hand_back(self) -> None:
        """Bring the frame up to date, for OpenGL to draw on or read."""
        if self._frame and self._touched:
            left, low, right, high = self._touched
            part = np.ascontiguousarray(self._pixels[low:high, left:right])
            self._frame.color_attachments[0].write(part, (left, low, right - left, high - low))
        self.holds_frame, self._touched = False, None

    def sparks(self, region: Region, particles: core.Particles, lag: float) -> bool:
        """Draw them if that is quicker than OpenGL would be, and say whether it was."""
        if not self._pays_for(len(particles), 0):
            return False
        self._fetch()
        view = _view(region, region.camera, lag)
        self._touch(region, self._sparks.draw(self._inside(region), view, particles))
        return True

    def sprites(
        self,
        region: Region,
        plane: Camera,
        image: Image,
        texture: textures.Texture,
        things: Instances,
        lag: float,
        face: bool,
        additive: bool,
    ) -> bool:
        """As `sparks`. They lie in the plane of that camera's screen."""
        if self._frame is None or image.frames.size > 4 * _MOST_TEXELS:
            return False
        batch = core._Sprites(
            self._inside(region),
            _view(region, plane, lag),
            things.total,
            things.each | things.shared,
            image.extent,
            image.smooth,
            face,
            additive,
            things.total >= _FEWEST_POSED,
        )
        bends = plane is not region.camera and region.camera.has_perspective
        apart = 1 if bends else max(things.total // _SURVEYED, 1)
        pixels, reach = batch.survey(apart)
        # The core goes by a sprite's centre, so it can't tell a lone floor from one out of sight.
        if bends and (reach > _MOST_LEVEL_REACH or things.total < _FEWEST_POSED):
            return False
        if not self._pays_for(things.total, pixels):
            return False
        if image not in self._textures:
            self._textures[image] = core._Texture(*textures.read(texture, image), image.smooth)
        self._fetch()
        self._touch(region, self._sprites.draw(batch, self._textures[image]))
        return True

    def strip(self, region: Region, vertices: Floats, beam: bool) -> bool:
        """As `sparks`."""
        if self._frame is None or (beam and region.camera.has_perspective):
            return False
        view, rows = _view(region, region.camera, 0), vertices.reshape(-1, 7)
        return self._ribbons(region, core._Ribbons.of_strip(self._inside(region), view, rows, beam))

    def lines(self, region: Region, things: Instances, glow: float) -> bool:
        """As `sparks`."""
        if self._frame is None:
            return False
        ribbons = core._Ribbons.of_lines(
            self._inside(region),
            _view(region, region.camera, 0),
            things.total,
            things.each | things.shared,
            region.pixels_per_unit,
            glow,
        )
        return self._ribbons(region, ribbons, things.total)

    def _ribbons(self, region: Region, ribbons: core._Ribbons | None, things: int = 0) -> bool:
        if ribbons is None or not self._pays_for(things, ribbons.area):
            return False
        self._fetch()
        self._touch(region, ribbons.draw())
        return True

    def _pays_for(self, things: int, pixels: float) -> bool:
        if self._frame is None:
            return False
        taking = _TAKING_OVER + _TAKING_A_PIXEL * self._pixels.size / 4
        return self.holds_frame or _SAVED_A_THING * things + _SAVED_A_PIXEL * pixels >= taking

    def _fetch(self) -> None:
        if self._frame and not self.holds_frame:
            self._frame.read_into(self._pixels, (0, 0, *self._frame.size), components=4)
            self.holds_frame = True

    def _corner(self, region: Region) -> tuple[int, int]:
        return int(region.visible.x), len(self._pixels) - int(region.visible.bottom)

    def _inside(self, region: Region) -> Pixels:
        x, y = self._corner(region)
        return self._pixels[y : y + int(region.visible.height), x : x + int(region.visible.width)]

    def _touch(self, region: Region, edges: Edges) -> None:
        (left, low, right, high), (x, y) = edges, self._corner(region)
        if left < right and low < high:
            new = x + left, y + low, x + right, y + high
            old = self._touched or new
            self._touched = (
                min(old[0], new[0]),
                min(old[1], new[1]),
                max(old[2], new[2]),
                max(old[3], new[3]),
            )

    @cached_property
    def _sprites(self) -> core._SpritePainter:
        return core._SpritePainter()


def _view(region: Region, plane: Camera, lag: float) -> Floats:
    """The numbers of the core's agl_view, for pixels counted from the visible bottom left."""
    rows = _rows_to_pixels(region.camera, region.pixels, region.visible)
    return np.array((*rows, *plane.right, *plane.down, lag), np.float32)


@lru_cache(maxsize=16)
def _rows_to_pixels(camera: Camera, pixels: Rect, visible: Rect) -> tuple[float, ...]:
    x, y = pixels.center
    to_pixels: list[list[float]] = [
        [pixels.width / 2, 0, 0, x - visible.x],
        [0, pixels.height / 2, 0, visible.bottom - y],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
    return tuple(np.dot(to_pixels, camera.matrix).ravel().tolist())
