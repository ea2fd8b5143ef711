"""Draws sparks and sprites with the core's kernels, where OpenGL itself runs on the processor.

There a frame is ordinary memory, and copying it out and back costs a fiftieth of what laying a
texture over it does. So a large batch is drawn straight onto a copy of the frame, and the part
that it touched goes back before OpenGL next draws. That keeps the order of layers. Depth needs no
care, since only meshes test or write it.
"""

import weakref
from functools import cached_property

import moderngl
import numpy as np

from arcade_gl import core
from arcade_gl.render import textures
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.camera import Camera
from arcade_gl.render.image import Image
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.region import Region

Edges = tuple[int, int, int, int]  # least x and y, then most, from the frame's bottom left corner

# Rough nanoseconds: what the core saves on a spark or sprite and on a pixel of it, and the cost of
# taking the frame over, of each of its pixels, and of one more call once it is held.
_SAVED_A_THING, _SAVED_A_PIXEL = 800, 4
_TAKING_OVER, _TAKING_A_PIXEL, _ANOTHER_CALL = 50_000, 0.25, 40_000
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
        perspective = region.camera.matrix[3, :3].any()
        side = 0 if perspective else things.get("size").max().item() * region.pixels_per_unit
        most_pixels = things.total * side * side * image.extent[0] * image.extent[1]
        if not self._pays_for(things.total, most_pixels) or image.frames.size > 4 * _MOST_TEXELS:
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
        bends = perspective and plane is not region.camera
        apart = 1 if bends else max(things.total // _SURVEYED, 1)
        posed, upright, turned, reach = batch.survey(apart)
        # Large turned sprites are little quicker here, and OpenGL spreads them over more cores.
        if not self._pays_for(things.total, posed + upright - turned / 4):
            return False
        if bends and reach > _MOST_LEVEL_REACH:
            return False
        if image not in self._textures:
            self._textures[image] = core._Texture(*textures.read(texture, image), image.smooth)
        self._fetch()
        self._touch(region, self._sprites.draw(batch, self._textures[image]))
        return True

    def _pays_for(self, things: int, pixels: float) -> bool:
        if self._frame is None:
            return False
        taking = _TAKING_OVER + _TAKING_A_PIXEL * self._pixels.size / 4
        saved = _SAVED_A_THING * things + _SAVED_A_PIXEL * pixels
        return saved >= (_ANOTHER_CALL if self.holds_frame else taking)

    def _fetch(self) -> None:
        if self._frame and not self.holds_frame:
            self._frame.read_into(self._pixels, (0, 0, *self._frame.size), components=4)
            self.holds_frame = True

    def _corner(self, region: Region) -> tuple[int, int]:
        return int(region.clip.x), len(self._pixels) - int(region.clip.bottom)

    def _inside(self, region: Region) -> Pixels:
        x, y = self._corner(region)
        return self._pixels[y : y + int(region.clip.height), x : x + int(region.clip.width)]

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
    """The numbers of the core's agl_view, for pixels counted from the clip's bottom left."""
    pixels, clip = region.pixels, region.clip
    x, y = pixels.center
    to_pixels = [
        [pixels.width / 2, 0, 0, x - clip.x],
        [0, pixels.height / 2, 0, clip.bottom - y],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
    view = np.empty(23, np.float32)
    view[:16] = np.dot(to_pixels, region.camera.matrix).ravel()
    view[16:] = *plane.right, *plane.down, lag
    return view
