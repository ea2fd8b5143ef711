"""The `Painter` for a GPU: each call is one instanced draw of OpenGL's."""

import time
import weakref
from typing import Literal

import moderngl

from arcade_gl import core
from arcade_gl.render import textures
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.batch import Batch, Binding, unit_quad
from arcade_gl.render.colors import NIGHT, Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import VERTEX_FIELDS, VERTEX_FORMAT, Mesh
from arcade_gl.render.painter import LEVEL
from arcade_gl.render.region import Region
from arcade_gl.render.text.atlas import Atlas, Quads


class GLPainter:
    spark_path: Literal["raster", "instanced"] = "instanced"
    target: moderngl.Framebuffer  # of the next frame

    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        ctx.front_face = "cw"  # the world is left-handed
        self._quad = unit_quad(ctx)
        self._batches: dict[tuple[str, str], Batch] = {}
        self._textures = weakref.WeakKeyDictionary[Image, textures.Texture]()
        self._models = weakref.WeakKeyDictionary[Mesh, Binding]()
        self._atlases = weakref.WeakKeyDictionary[Atlas, tuple[moderngl.Texture, int]]()
        self.upload_seconds = 0.0

    def begin(self, whole: Region) -> None:
        self._ctx.gc()
        self._whole, self.upload_seconds = whole, 0.0
        self.target.use()
        self.enter(whole)
        self._aim()
        self.target.clear(*NIGHT, 1)
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        for batch in self._batches.values():
            batch.begin_frame()

    def enter(self, region: Region) -> None:
        self._region, self._aimed = region, False

    def end(self) -> None:
        """Leave the whole target in reach: OpenGL clips copies and bloom to the last region too."""
        self.enter(self._whole)
        self._aim()

    def finish(self) -> None:
        self._ctx.finish()

    def _aim(self) -> None:
        """Tell OpenGL of the region, once it has something to draw there."""
        if self._aimed:
            return
        region, self._aimed = self._region, True
        self._matrix = tuple(region.camera.matrix.T.ravel().tolist())
        self.target.viewport, self.target.scissor = (
            (rect.x, self._whole.pixels.height - rect.bottom, rect.width, rect.height)
            for rect in (region.pixels, region.clip)
        )

    def sprites(
        self, image: Image, things: Instances, lag: float, face: bool, additive: bool, flat: bool
    ) -> None:
        self._quads(self._sprite_batch(image, things, lag, face, additive, flat), things)

    def layers(self, image: Image, things: Instances, lag: float, face: bool) -> None:
        batch = self._sprite_batch(image, things, lag, face, additive=False, flat=False)
        start = time.perf_counter()
        bindings = batch.bind(things)
        self.upload_seconds += time.perf_counter() - start
        for layer in range(len(image.frames)):
            if layer:
                batch.set(layer=layer)
            batch.draw(moderngl.TRIANGLE_STRIP, 4, things.total, self._quad, *bindings)

    def _sprite_batch(
        self, image: Image, things: Instances, lag: float, face: bool, additive: bool, flat: bool
    ) -> Batch:
        if image not in self._textures:
            self._textures[image] = textures.upload(self._ctx, image)
        texture, layout = self._textures[image]
        plane = LEVEL if flat else self._region.camera
        texture.use()
        if layout:
            batch = self._batch("sprites", "SHEET", half_view=self._half_view, layer=0, **layout)
        else:
            batch = self._batch("sprites")
            things.each.pop("frame", None)
            things.shared.pop("frame", None)
        batch.set(right=plane.right, down=plane.down, lag=lag)
        batch.set(extent=image.extent, face=face, solidity=float(not additive))
        return batch

    def sparks(self, particles: core.Particles, lag: float) -> None:
        view, pixel = self._region.camera, 2 / self._region.pixels.height
        batch = self._batch("sparks", right=view.right, down=view.down, pixel=pixel, lag=lag)
        rows, start = particles.buffer, time.perf_counter()
        state = batch.upload("state", rows)
        self.upload_seconds += time.perf_counter() - start
        layout = (state, "3f 1f 3f 4f1/i", "position", "life", "velocity", "style")
        batch.draw(moderngl.TRIANGLE_STRIP, 4, len(rows), self._quad, layout)

    def meshes(self, mesh: Mesh, things: Instances, lag: float) -> None:
        batch = self._batch("meshes", lag=lag, trim_width=self._region.pixels_per_unit)
        if mesh not in self._models:
            self._models[mesh] = (self._ctx.buffer(mesh.vertices), VERTEX_FORMAT, *VERTEX_FIELDS)
        bindings = self._models[mesh], *batch.bind(things)
        self._ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        batch.draw(moderngl.TRIANGLES, len(mesh.vertices), things.total, *bindings)
        self._ctx.enable_only(moderngl.BLEND)

    def lines(self, things: Instances, glow: float) -> None:
        scale = self._region.pixels_per_unit
        self._quads(self._batch("lines", half_view=self._half_view, scale=scale, glow=glow), things)

    def boxes(self, things: Instances, lag: float, line_width: float) -> None:
        scale = self._region.pixels_per_unit
        batch = self._batch("boxes", lag=lag, pixel=1 / scale, line_width=line_width * scale)
        self._quads(batch, things)

    def strip(self, vertices: Floats, beam: bool) -> None:
        batch = self._batch("beams" if beam else "strips")
        layout = (batch.upload("vertices", vertices), "3f 4f", "position", "color")
        batch.draw(moderngl.TRIANGLE_STRIP, vertices.size // 7, 1, layout)

    def glyphs(
        self,
        quads: Quads,
        origin: tuple[float, float],
        unit: float,
        color: Color,
        glow: float,
        slant: float,
    ) -> None:
        self._glyph_texture(quads.atlas).use()
        batch = self._batch("text", origin=origin, unit=unit, slant=slant, glow=glow)
        pixel = 1 / (unit * self._region.pixels_per_unit)
        batch.set(pixel=pixel, crisp=quads.crisp, color=(*color, 1.0)[:4])
        layout = (batch.upload("glyphs", quads.rows), "4f 3f/i", "box", "texel")
        batch.draw(moderngl.TRIANGLE_STRIP, 4, len(quads.rows), self._quad, layout)

    def _glyph_texture(self, atlas: Atlas) -> moderngl.Texture:
        texture, sent = self._atlases.get(atlas, (None, 0))
        if texture is None or texture.height < len(atlas.levels):
            texture = self._ctx.texture(atlas.levels.shape[::-1], 1, atlas.levels)
        else:
            for rows, columns in atlas.painted[sent:]:
                part = atlas.levels[rows, columns]
                texture.write(part.tobytes(), (columns.start, rows.start, *part.shape[::-1]))
        self._atlases[atlas] = texture, len(atlas.painted)
        return texture

    def _batch(self, name: str, variant: str = "", /, **uniforms: object) -> Batch:
        self._aim()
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
