"""The `Painter` that needs no GPU and no OpenGL: the core's kernels draw into an array."""

import weakref
from functools import lru_cache
from typing import Literal

import numpy as np

from arcade_gl import core
from arcade_gl.render import mipmaps
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import NIGHT, Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import Mesh
from arcade_gl.render.painter import LEVEL
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.region import Region
from arcade_gl.render.text.atlas import Quads

_FEWEST_POSED = 48  # fewer are worth drawing exactly
_FEWEST_IN_A_CROWD = 2000  # fewer gain more by waiting in the frame's queue
_REGIONS = 32  # more than a frame draws in
_NIGHT = bytes(round(255 * level) for level in (*NIGHT, 1))


class CorePainter:
    spark_path: Literal["raster", "instanced"] = "raster"
    upload_seconds = 0.0

    def __init__(self) -> None:
        self.target: Pixels = np.empty((0, 0, 4), np.uint8)  # a whole multiple of the frame's size
        self._frame = core._Frame()
        self._sprites = core._SpritePainter(self._frame)
        self._sparks = core._SparkPainter()
        self._textures = weakref.WeakKeyDictionary[Image, core._Texture]()

    def begin(self, whole: Region) -> None:
        self._height = int(whole.pixels.height)
        self._fineness = len(self.target) // self._height
        self._frame.begin(self.target[::-1], _NIGHT)  # rows count from the bottom, as OpenGL's do
        self.enter(whole)

    def enter(self, region: Region) -> None:
        self._region, self._aimed = region, False

    def finish(self) -> None:
        self._frame.finish()

    def sprites(
        self, image: Image, things: Instances, lag: float, face: bool, additive: bool, flat: bool
    ) -> None:
        view, columns = self._aim(lag, LEVEL if flat else None), things.each | things.shared
        look = image.extent, image.smooth, face, additive
        # A pose is rounded and doesn't recede, which would part the tiles of a floor.
        is_floor = flat and not image.smooth and self._region.camera.has_perspective
        posed = things.total >= _FEWEST_POSED and not is_floor
        batch = core._Sprites(view, things.total, columns, *look, posed)
        self._sprites.draw(batch, self._texture(image))

    def layers(self, image: Image, things: Instances, lag: float, face: bool) -> None:
        view, columns = self._aim(lag), things.each | things.shared
        # Posed however few they are, since a barrage may have dozens of such calls.
        look = image.extent, image.smooth, face, False
        batch = core._Sprites(view, things.total, columns, *look, True)
        self._sprites.draw_layers(batch, self._texture(image), things.total >= _FEWEST_IN_A_CROWD)

    def sparks(self, particles: core.Particles, lag: float) -> None:
        self._sparks.draw(self._frame, self._aim(lag), particles)

    def meshes(self, mesh: Mesh, things: Instances, lag: float) -> None:
        view, columns = self._aim(lag), things.each | things.shared
        core._draw_meshes(self._frame, view, mesh.vertices, things.total, columns, self._scale)

    def lines(self, things: Instances, glow: float) -> None:
        view, columns = self._aim(0), things.each | things.shared
        core._draw_lines(self._frame, view, things.total, columns, self._scale, glow)

    def boxes(self, things: Instances, lag: float, line_width: float) -> None:
        view, columns = self._aim(lag), things.each | things.shared
        core._draw_boxes(self._frame, view, things.total, columns, self._scale, line_width)

    def strip(self, vertices: Floats, beam: bool) -> None:
        core._draw_strip(self._frame, self._aim(0), vertices.reshape(-1, 7), beam)

    def glyphs(
        self,
        quads: Quads,
        origin: tuple[float, float],
        unit: float,
        color: Color,
        glow: float,
        slant: float,
    ) -> None:
        view, pixel = self._aim(0), 1 / (unit * self._scale)
        look = np.array((*origin, unit, slant, glow, pixel, quads.crisp, *color, 1.0)[:11], "f4")
        core._draw_glyphs(self._frame, view, quads.atlas.levels, quads.rows, look)

    def _texture(self, image: Image) -> core._Texture:
        texture = self._textures.get(image)
        if texture is None:
            texture = self._textures[image] = core._Texture(*mipmaps.of(image), image.smooth)
        return texture

    def _aim(self, lag: float, plane: Camera | None = None) -> Floats:
        """Tell the core of the region, and give its view. Pictures lie in `plane`'s screen."""
        region, fineness = self._region, self._fineness
        visible = region.visible
        if not self._aimed:
            shows = visible.width and visible.height
            window = visible._replace(y=self._height - visible.bottom) if shows else (0, 0, 0, 0)
            self._frame.enter(*[int(length) * fineness for length in window])
            self._aimed, self._scale = True, region.pixels_per_unit * fineness
        return _view(region.camera, plane or region.camera, region.pixels, visible, fineness, lag)


@lru_cache(maxsize=_REGIONS)
def _view(
    camera: Camera, plane: Camera, pixels: Rect, visible: Rect, fineness: int, lag: float
) -> Floats:
    """The numbers of the core's agl_view, for pixels counted from the visible bottom left."""
    x, y = pixels.center
    to_pixels: list[list[float]] = [
        [fineness * pixels.width / 2, 0, 0, fineness * (x - visible.x)],
        [0, fineness * pixels.height / 2, 0, fineness * (visible.bottom - y)],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
    rows = np.dot(to_pixels, camera.matrix).ravel().tolist()
    return np.array((*rows, *plane.right, *plane.down, fineness, lag), np.float32)
