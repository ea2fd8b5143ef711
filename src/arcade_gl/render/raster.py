"""Draws with the core's kernels, where OpenGL itself runs on the processor.

There a frame is ordinary memory. It starts with the core, and the part that has changed goes to
OpenGL before each call that only OpenGL can draw. Later calls take it back once that pays, which
keeps the order of layers. Only meshes test or write depth, so the core draws them all.
"""

import weakref
from functools import cached_property, lru_cache

import moderngl
import numpy as np
from numpy.typing import NDArray

from arcade_gl import core
from arcade_gl.render import font, textures
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import NIGHT, Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import Mesh
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.region import Region

Edges = tuple[int, int, int, int]  # least x and y, then most, from the frame's bottom left corner

# Rough nanoseconds: what the core saves on a call, on one thing and on a pixel of it, and what it
# costs to take the frame over, and for each of the frame's pixels.
_SAVED_A_CALL, _SAVED_A_THING, _SAVED_A_PIXEL = 60_000, 800, 14
_TAKING_OVER, _TAKING_A_PIXEL = 50_000, 0.25
_FEWEST_POSED = 48  # fewer are worth drawing exactly
_SURVEYED = 64
_REGIONS = 32  # more than a frame draws in
_MOST_TEXELS = 1 << 22  # a larger image isn't worth a second copy
_MOST_LEVEL_REACH = 16  # pixels within which perspective doesn't visibly bend a level sprite
_NIGHT = np.rint(np.multiply((*NIGHT, 1), 255)).astype(np.uint8).view(np.uint32)[0]
_DEEPEST = 0xFFFFFF


class Raster:
    def __init__(self) -> None:
        self._textures = weakref.WeakKeyDictionary[Image, core._Texture]()
        self._sparks = core._SparkPainter()
        self._pixels: Pixels = np.empty((0, 0, 4), np.uint8)
        self._depths: Pixels = self._pixels
        self._has_depths = False
        self._frame: moderngl.Framebuffer | None = None
        self.holds_frame = False
        self._touched: Edges | None = None
        self._savings = 0.0  # on the calls since OpenGL got the frame
        self._whole: Edges = 0, 0, 0, 0

    def begin(self, frame: moderngl.Framebuffer | None) -> None:
        """Start on `frame`, whose colour is a texture, or with None leave everything to OpenGL."""
        self._frame, self.holds_frame, self._touched = frame, frame is not None, None
        self._has_depths = False
        if frame:
            if self._pixels.shape[1::-1] != frame.size:
                self._pixels, self._depths = np.empty((2, frame.height, frame.width, 4), np.uint8)
            self._pixels.view(np.uint32).fill(_NIGHT)
            self._touched = self._whole = 0, 0, frame.width, frame.height

    def take(self) -> Pixels:
        """The frame as it stands, from its bottom row. OpenGL's copy may be behind it."""
        if self._frame and not self.holds_frame:
            self._frame.read_into(self._pixels, (0, 0, *self._frame.size), components=4)
            self.holds_frame = True
        return self._pixels

    def hand_back(self) -> None:
        """Bring the frame up to date, for OpenGL to draw on or read."""
        if self._frame and self._touched:
            left, low, right, high = self._touched
            part = np.ascontiguousarray(self._pixels[low:high, left:right])
            self._frame.color_attachments[0].write(part, (left, low, right - left, high - low))
        self.holds_frame, self._touched, self._savings = False, None, 0

    def sparks(self, region: Region, particles: core.Particles, lag: float) -> bool:
        """Draw them if that is quicker than OpenGL would be, and say whether it was."""
        if not self._pays_for(len(particles), 0):
            return False
        self.take()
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
        pixels, reach = batch.survey(apart) if bends or not self.holds_frame else (0, 0)
        # The core goes by a sprite's centre, so it can't tell a lone floor from one out of sight.
        if bends and (reach > _MOST_LEVEL_REACH or things.total < _FEWEST_POSED):
            return False
        if not self._pays_for(things.total, pixels):
            return False
        if image not in self._textures:
            self._textures[image] = core._Texture(*textures.read(texture, image), image.smooth)
        self.take()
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

    def meshes(self, region: Region, mesh: Mesh, things: Instances, lag: float) -> bool:
        """As `sparks`, however few they are."""
        if self._frame is None:
            return False
        self.take()
        if not self._has_depths:
            self._depths.view("<u4").fill(_DEEPEST)
            self._has_depths = True
        edges = core._draw_meshes(
            self._inside(region),
            _view(region, region.camera, lag),
            self._depths[self._window(region)],
            mesh.vertices,
            things.total,
            things.each | things.shared,
            region.pixels_per_unit,
        )
        self._touch(region, edges)
        return True

    def boxes(self, region: Region, things: Instances, lag: float, line_width: float) -> bool:
        """As `sparks`."""
        if not (_is_upright(region.camera) and self._pays_for(things.total, 0)):
            return False
        self.take()
        edges = core._draw_boxes(
            self._inside(region),
            _view(region, region.camera, lag),
            things.total,
            things.each | things.shared,
            region.pixels_per_unit,
            line_width,
        )
        self._touch(region, edges)
        return True

    def glyphs(
        self,
        region: Region,
        glyphs: Floats,
        origin: tuple[float, float],
        unit: float,
        color: Color,
        glow: float,
        slant: float,
    ) -> bool:
        """As `sparks`. `unit` is the size of the font's own."""
        if not (_is_upright(region.camera) and self._pays_for(len(glyphs), 0)):
            return False
        self.take()
        pixel, rgba = 1 / (unit * region.pixels_per_unit), (*color, 1.0)[:4]
        look = np.array((*origin, *font.CELL, font.MARGIN, unit, slant, glow, pixel, *rgba), "f4")
        view = _view(region, region.camera, 0)
        self._touch(
            region, core._draw_glyphs(self._inside(region), view, self._atlas, glyphs, look)
        )
        return True

    def _ribbons(self, region: Region, ribbons: core._Ribbons | None, things: int = 0) -> bool:
        if ribbons is None or not self._pays_for(things, ribbons.area):
            return False
        self.take()
        self._touch(region, ribbons.draw())
        return True

    def _pays_for(self, things: int, pixels: float) -> bool:
        """Small calls add up, so a run of them takes the frame back too."""
        if self._frame is None:
            return False
        taking = _TAKING_OVER + _TAKING_A_PIXEL * self._pixels.size / 4
        self._savings += _SAVED_A_CALL + _SAVED_A_THING * things + _SAVED_A_PIXEL * pixels
        return self.holds_frame or self._savings >= taking

    def _window(self, region: Region) -> tuple[slice, slice]:
        return _rows_and_columns(region.visible, len(self._pixels))

    def _inside(self, region: Region) -> Pixels:
        return self._pixels[self._window(region)]

    def _touch(self, region: Region, edges: Edges) -> None:
        left, low, right, high = edges
        if left < right and low < high and self._touched != self._whole:
            y, x = (part.start for part in self._window(region))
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

    @cached_property
    def _atlas(self) -> NDArray[np.uint8]:
        return font.atlas()


@lru_cache(maxsize=_REGIONS)
def _rows_and_columns(visible: Rect, frame_height: int) -> tuple[slice, slice]:
    x, y = int(visible.x), frame_height - int(visible.bottom)
    return slice(y, y + int(visible.height)), slice(x, x + int(visible.width))


@lru_cache(maxsize=_REGIONS)
def _is_upright(camera: Camera) -> bool:
    """Whether it shows the plane z = 0, and only moves and scales x and y."""
    (_, xy, _, _), (yx, _, _, _), (zx, zy, _, depth), _ = camera.matrix.tolist()
    return not (xy or yx or zx or zy or camera.has_perspective) and abs(depth) <= 1


def _view(region: Region, plane: Camera, lag: float) -> Floats:
    """The numbers of the core's agl_view, for pixels counted from the visible bottom left."""
    view = _still_view(region.camera, plane, region.pixels, region.visible).copy()
    view[-1] = lag
    return view


@lru_cache(maxsize=_REGIONS)
def _still_view(camera: Camera, plane: Camera, pixels: Rect, visible: Rect) -> Floats:
    x, y = pixels.center
    to_pixels: list[list[float]] = [
        [pixels.width / 2, 0, 0, x - visible.x],
        [0, pixels.height / 2, 0, visible.bottom - y],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
    rows = np.dot(to_pixels, camera.matrix).ravel().tolist()
    return np.array((*rows, *plane.right, *plane.down, 0), np.float32)
