"""Carries out a canvas's calls with OpenGL or the core. Their arguments have been checked."""

import time
import weakref
from functools import cached_property
from typing import Literal

import moderngl

from arcade_gl import core
from arcade_gl.render import font, textures
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.batch import Batch, Binding, is_software, unit_quad
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import NIGHT, Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import VERTEX_FIELDS, VERTEX_FORMAT, Mesh
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.raster import Raster
from arcade_gl.render.region import Region

_LEVEL = Camera.flat(Rect(0, 0, 1, 1))


class Painter:
    """`lag` is how much of its velocity each thing is drawn behind its position."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        ctx.front_face = "cw"  # the world is left-handed
        self._quad = unit_quad(ctx)
        self._batches: dict[tuple[str, str], Batch] = {}
        self._textures = weakref.WeakKeyDictionary[Image, textures.Texture]()
        self._models = weakref.WeakKeyDictionary[Mesh, Binding]()
        self._raster = Raster()
        self._aimed = True
        self.rasters = is_software(ctx)  # whether the core draws all that it can
        # For the stress test: how this frame's last sparks were drawn, and the time that it has
        # spent sending OpenGL sparks or the core's pixels.
        self.spark_path: Literal["raster", "instanced"] | None = None
        self.upload_seconds = 0.0

    def begin(self, target: moderngl.Framebuffer, whole: Region) -> None:
        self._target, self._target_height = target, whole.pixels.height
        color = (target.color_attachments or (None,))[0]
        self._raster.begin(target if self.rasters and isinstance(color, moderngl.Texture) else None)
        self.spark_path, self.upload_seconds = None, 0.0
        target.use()
        self.enter(whole)
        if not self._raster.holds_frame:
            self._aim()
            target.clear(*NIGHT, 1)
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        for batch in self._batches.values():
            batch.begin_frame()

    def flush(self) -> None:
        """Leave all that has been drawn with OpenGL, ready for it to draw more."""
        self._aim()
        if self._raster.holds_frame:
            start = time.perf_counter()
            self._raster.hand_back()
            self.upload_seconds += time.perf_counter() - start

    def pixels(self) -> Pixels:
        """The frame that the core is working on, from its bottom row."""
        return self._raster.take()

    def enter(self, region: Region) -> None:
        self._region, self._aimed = region, False

    def _aim(self) -> None:
        """Tell OpenGL of the region, once it has something to draw there."""
        if self._aimed:
            return
        region, self._aimed = self._region, True
        self._matrix = tuple(region.camera.matrix.T.ravel().tolist())
        self._target.viewport, self._target.scissor = (
            (rect.x, self._target_height - rect.bottom, rect.width, rect.height)
            for rect in (region.pixels, region.clip)
        )

    def sprites(
        self, image: Image, things: Instances, lag: float, face: bool, additive: bool, flat: bool
    ) -> None:
        if image not in self._textures:
            self._textures[image] = textures.upload(self._ctx, image)
        texture, layout = uploaded = self._textures[image]
        plane = _LEVEL if flat else self._region.camera
        if self._raster.sprites(self._region, plane, image, uploaded, things, lag, face, additive):
            return
        texture.use()
        if layout:
            batch = self._batch("sprites", "SHEET", half_view=self._half_view, **layout)
        else:
            batch = self._batch("sprites")
            things.each.pop("frame", None)
            things.shared.pop("frame", None)
        batch.set(right=plane.right, down=plane.down, lag=lag)
        batch.set(extent=image.extent, face=face, solidity=float(not additive))
        self._quads(batch, things)

    def sparks(self, particles: core.Particles, lag: float) -> None:
        if self._raster.sparks(self._region, particles, lag):
            self.spark_path = "raster"
            return
        view, pixel = self._region.camera, 2 / self._region.pixels.height
        batch = self._batch("sparks", right=view.right, down=view.down, pixel=pixel, lag=lag)
        rows, start = particles.buffer, time.perf_counter()
        state = batch.upload("state", rows)
        self.upload_seconds += time.perf_counter() - start
        self.spark_path = "instanced"
        layout = (state, "3f 1f 3f 4f1/i", "position", "life", "velocity", "style")
        batch.draw(moderngl.TRIANGLE_STRIP, 4, len(rows), self._quad, layout)

    def meshes(self, mesh: Mesh, things: Instances, lag: float) -> None:
        if self._raster.meshes(self._region, mesh, things, lag):
            return
        batch = self._batch("meshes", lag=lag, trim_width=self._region.pixels_per_unit)
        if mesh not in self._models:
            self._models[mesh] = (self._ctx.buffer(mesh.vertices), VERTEX_FORMAT, *VERTEX_FIELDS)
        bindings = self._models[mesh], *batch.bind(things)
        self._ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        batch.draw(moderngl.TRIANGLES, len(mesh.vertices), things.total, *bindings)
        self._ctx.enable_only(moderngl.BLEND)

    def lines(self, things: Instances, glow: float) -> None:
        if self._raster.lines(self._region, things, glow):
            return
        scale = self._region.pixels_per_unit
        self._quads(self._batch("lines", half_view=self._half_view, scale=scale, glow=glow), things)

    def boxes(self, things: Instances, lag: float, line_width: float) -> None:
        if self._raster.boxes(self._region, things, lag, line_width):
            return
        scale = self._region.pixels_per_unit
        batch = self._batch("boxes", lag=lag, pixel=1 / scale, line_width=line_width * scale)
        self._quads(batch, things)

    def strip(self, vertices: Floats, beam: bool) -> None:
        """One triangle strip. A vertex is a position and a premultiplied colour."""
        if self._raster.strip(self._region, vertices, beam):
            return
        batch = self._batch("beams" if beam else "strips")
        layout = (batch.upload("vertices", vertices), "3f 4f", "position", "color")
        batch.draw(moderngl.TRIANGLE_STRIP, vertices.size // 7, 1, layout)

    def glyphs(
        self,
        glyphs: Floats,
        origin: tuple[float, float],
        size: float,
        color: Color,
        glow: float,
        slant: float,
    ) -> None:
        """Our own lettering, as `font.layout` gives it, from the top left of its capitals."""
        unit = size / font.CAP_HEIGHT
        if self._raster.glyphs(self._region, glyphs, origin, unit, color, glow, slant):
            return
        self._font_texture.use()
        batch = self._batch("text", origin=origin, unit=unit, slant=slant, glow=glow)
        batch.set(cell=font.CELL, margin=font.MARGIN, glyph_count=font.GLYPH_COUNT)
        batch.set(pixel=1 / (unit * self._region.pixels_per_unit), color=(*color, 1.0)[:4])
        self._quads(batch, Instances(len(glyphs), {"glyph": glyphs}, {}))

    def _batch(self, name: str, variant: str = "", /, **uniforms: object) -> Batch:
        self.flush()
        if (name, variant) not in self._batches:
            self._batches[name, variant] = Batch(self._ctx, name, variant)
        batch = self._batches[name, variant]
        batch.set(camera=self._matrix, **uniforms)
        return batch

    def _quads(self, batch: Batch, things: Instances) -> None:
        batch.draw(moderngl.TRIANGLE_STRIP, 4, things.total, self._quad, *batch.bind(things))

    @property
    def _half_view(self) -> tuple[float, float]:
        return self._region.pixels.width / 2, self._region.pixels.height / 2

    @cached_property
    def _font_texture(self) -> moderngl.Texture:
        distances = font.atlas()
        return self._ctx.texture(distances.shape[::-1], 1, distances)
