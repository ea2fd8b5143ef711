"""The drawing calls. Each is one draw call, however many things it shows."""

from __future__ import annotations

import contextlib
import weakref
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

import moderngl
import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import core
from arcade_gl.render import font
from arcade_gl.render.art import Image
from arcade_gl.render.batch import Batch, Binding, as_floats, unit_quad
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import CLEAR, NIGHT, WHITE, Color, check_color
from arcade_gl.render.mesh import VERTEX_FIELDS, VERTEX_FORMAT, Mesh
from arcade_gl.render.text import system_text, text_width

Align = Literal["left", "center", "right"]
_ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}
_STILL = (0.0, 0.0)
_flat_camera = lru_cache(maxsize=16)(Camera.flat)
_LEVEL = Camera.flat(Rect(0, 0, 1, 1))


@dataclass(frozen=True)
class _Region:
    pixels: Rect  # from the framebuffer's top left corner
    clip: Rect
    area: Rect  # the same in its own units
    camera: Camera


def _rows(points: ArrayLike) -> NDArray[np.float32]:
    array = as_floats("positions", points)
    return array.reshape(0, 2) if array.size == 0 else np.atleast_2d(array)


class Canvas:
    """Draws in field units, from the top left corner with y downward, later over earlier.

    Positions are one point, `(n, 2)` or `(n, 3)`. Every other argument is one value for all or an
    array with one for each. Colours are RGB or RGBA from 0 to 1. Whatever is given its `velocity`
    is drawn between its last two ticks, so that it moves smoothly on any display.
    """

    def __init__(self, ctx: moderngl.Context) -> None:
        self.blend = 1.0  # how far this frame is from the last tick but one (0) to the last (1)
        self._ctx = ctx
        ctx.front_face = "cw"  # the world is left-handed
        self._quad = unit_quad(ctx)
        self._batches: dict[str, Batch] = {}
        self._textures = weakref.WeakKeyDictionary[Image, moderngl.Texture]()
        self._models: dict[Mesh, Binding] = {}

    # Where drawing goes

    def begin(self, target: moderngl.Framebuffer, size: tuple[int, int]) -> None:
        """Clear `target` to `NIGHT` and draw to the whole of it, with its pixels as units."""
        self._target, self._target_height = target, size[1]
        whole = Rect(0, 0, *size)
        target.use()
        self._enter(_Region(whole, whole, whole, _flat_camera(whole)))
        target.clear(*NIGHT, 1)
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    @property
    def area(self) -> Rect:
        """The whole of the current region, in its own units."""
        return self._region.area

    def region(
        self, rect: Rect, area: Rect | None = None, camera: Camera | None = None
    ) -> contextlib.AbstractContextManager[None]:
        """Draw only inside `rect`, which shows `area` of a field, or what a 3D camera sees."""
        outer = self._region
        area = area or rect
        pixels = self._in_pixels(rect)
        left, top = max(pixels.x, outer.clip.x), max(pixels.y, outer.clip.y)
        right, bottom = min(pixels.right, outer.clip.right), min(pixels.bottom, outer.clip.bottom)
        clip = Rect(left, top, max(right - left, 0), max(bottom - top, 0))
        return self._inside(_Region(pixels, clip, area, camera or _flat_camera(area)))

    def shifted(self, dx: float, dy: float) -> contextlib.AbstractContextManager[None]:
        area = self.area
        pixels = self._in_pixels(area._replace(x=area.x + dx, y=area.y + dy))
        return self._inside(replace(self._region, pixels=pixels))

    def _in_pixels(self, rect: Rect) -> Rect:
        outer, (x, y, width, height) = self._region.pixels, self.area
        across, down = outer.width / width, outer.height / height
        return Rect(
            round(outer.x + (rect.x - x) * across),
            round(outer.y + (rect.y - y) * down),
            max(round(rect.width * across), 1),
            max(round(rect.height * down), 1),
        )

    @contextlib.contextmanager
    def _inside(self, region: _Region) -> Iterator[None]:
        outer = self._region
        self._enter(region)
        try:
            yield
        finally:
            self._enter(outer)

    def _enter(self, region: _Region) -> None:
        self._region = region
        self._matrix = tuple(region.camera.matrix.T.ravel().tolist())
        self._pixels_per_unit = region.pixels.height / region.area.height
        self._target.viewport, self._target.scissor = (
            (rect.x, self._target_height - rect.bottom, rect.width, rect.height)
            for rect in (region.pixels, region.clip)
        )

    def _batch(self, name: str, **uniforms: object) -> Batch:
        if name not in self._batches:
            self._batches[name] = Batch(self._ctx, name)
        batch = self._batches[name]
        batch.set(camera=self._matrix, **uniforms)
        return batch

    def _quads(self, batch: Batch, count: int, **attributes: ArrayLike) -> None:
        if count:
            bindings = batch.bind(count, attributes)
            batch.draw(moderngl.TRIANGLE_STRIP, 4, count, self._quad, *bindings)

    # Many things at once

    def sprites(
        self,
        image: Image,
        positions: ArrayLike,
        size: ArrayLike,
        *,
        color: ArrayLike = WHITE,
        velocity: ArrayLike = _STILL,
        angle: ArrayLike = 0.0,
        stretch: ArrayLike = (1.0, 1.0),
        face: bool = False,
        additive: bool = False,
        flat: bool = False,
    ) -> None:
        """`image`, centred on each position, `size` across and multiplied by `color`.

        `angle` turns it clockwise, and `face` points its top along its velocity. `additive` adds
        its light to what is behind. In 3D it faces the camera, or lies level if `flat`.
        """
        if not isinstance(image, Image):
            raise TypeError(f"image must be an Image, such as Image.open(path), not {image!r}")
        points = _rows(positions)
        if not len(points):
            return
        if image not in self._textures:
            height, width, _ = image.pixels.shape
            texture = self._textures[image] = self._ctx.texture((width, height), 4, image.pixels)
            texture.build_mipmaps()
            texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
            texture.repeat_x = texture.repeat_y = False
        self._textures[image].use()
        plane = _LEVEL if flat else self._region.camera
        batch = self._batch("sprites", right=plane.right, down=plane.down, lag=1 - self.blend)
        batch.set(extent=image.extent, face=face, solidity=float(not additive))
        self._quads(
            batch,
            len(points),
            position=points,
            velocity=velocity,
            size=size,
            stretch=stretch,
            angle=angle,
            color=color,
        )

    def sparks(self, particles: core.Particles) -> None:
        """Every particle, as a streak of light that fades over its last ticks."""
        self.draw_sparks(self.upload_sparks(particles), len(particles))

    def upload_sparks(self, particles: core.Particles) -> moderngl.Buffer:
        """The first half of `sparks`, for timing the two apart."""
        return self._batch("sparks").upload("state", particles.buffer)

    def draw_sparks(self, state: moderngl.Buffer, count: int) -> None:
        if count:
            view, pixel = self._region.camera, 2 / self._region.pixels.height
            batch = self._batch("sparks", right=view.right, down=view.down, pixel=pixel)
            batch.set(lag=1 - self.blend)
            layout = (state, "3f 1f 3f 4f1/i", "position", "life", "velocity", "style")
            batch.draw(moderngl.TRIANGLE_STRIP, 4, count, self._quad, layout)

    def meshes(
        self,
        mesh: Mesh,
        positions: ArrayLike,
        *,
        size: ArrayLike = 1.0,
        rotation: ArrayLike = (0.0, 0.0, 0.0),
        velocity: ArrayLike = _STILL,
        color: ArrayLike = WHITE,
        heat: ArrayLike = 0.0,
    ) -> None:
        """A lit model at each position, turned by (roll, pitch, yaw). `heat` whitens it."""
        points = _rows(positions)
        if not len(points):
            return
        batch = self._batch("meshes", lag=1 - self.blend, trim_width=self._pixels_per_unit)
        if mesh not in self._models:
            self._models[mesh] = (self._ctx.buffer(mesh.vertices), VERTEX_FORMAT, *VERTEX_FIELDS)
        attributes = {"position": points, "size": size, "rotation": rotation, "velocity": velocity}
        bindings = batch.bind(len(points), attributes | {"color": color, "heat": heat})
        self._ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        model = self._models[mesh]
        batch.draw(moderngl.TRIANGLES, len(mesh.vertices), len(points), model, *bindings)
        self._ctx.enable_only(moderngl.BLEND)

    def lines(
        self,
        starts: ArrayLike,
        ends: ArrayLike,
        width: ArrayLike = 1.0,
        color: ArrayLike = WHITE,
        *,
        end_color: ArrayLike | None = None,
        glow: float = 0.0,
    ) -> None:
        """Lines of light, with a halo `glow` units wide. Perspective doesn't thin them."""
        points, pixels = _rows(starts), self._region.pixels
        batch = self._batch("lines", half_view=(pixels.width / 2, pixels.height / 2))
        batch.set(scale=self._pixels_per_unit, glow=glow)
        self._quads(
            batch,
            len(points),
            start=points,
            end=ends,
            width=width,
            color=color,
            end_color=color if end_color is None else end_color,
        )

    def boxes(
        self,
        corners: ArrayLike,
        size: ArrayLike,
        *,
        fill: ArrayLike = CLEAR,
        border: ArrayLike = CLEAR,
        rounding: ArrayLike = 0.0,
        line_width: float = 1.0,
    ) -> None:
        """Rounded boxes from their top left corners and their `(width, height)`."""
        points = _rows(corners)
        batch = self._batch("boxes", line_width=line_width * self._pixels_per_unit)
        self._quads(
            batch,
            len(points),
            position=points,
            size=size,
            fill=fill,
            border=border,
            rounding=rounding,
        )

    def circles(self, centers: ArrayLike, radius: ArrayLike, color: ArrayLike = WHITE) -> None:
        """Thin outlines of exactly that radius."""
        reach = np.multiply.outer(radius, (1, 1))
        self.boxes(_rows(centers) - reach, 2 * reach, border=color, rounding=radius)

    def strips(
        self, points: ArrayLike, color: ArrayLike, *, additive: bool = False, beam: bool = False
    ) -> None:
        """Bands with blended colours. `points` is `(bands, rungs, 2 ends, 2 or 3)`, and `color`
        is RGBA for each point or broadcasts to that. A `beam` is light, white-hot in the middle.
        """
        corners = np.asarray(points, np.float32)
        bands, rungs, _, dimensions = corners.shape
        if not bands:
            return
        vertices = np.zeros((bands, rungs + 2, 2, 7), np.float32)
        body = vertices[:, 1:-1]
        body[..., :dimensions] = corners
        body[..., 3:] = color
        body[..., 3:6] *= body[..., 6:]
        if additive:
            body[..., 6] = 0
        # Repeated corners join the bands with triangles of no area.
        vertices[:, 0], vertices[:, -1] = vertices[:, 1, :1], vertices[:, -2, 1:]
        batch = self._batch("beams" if beam else "strips")
        layout = (batch.upload("vertices", vertices), "3f 4f", "position", "color")
        batch.draw(moderngl.TRIANGLE_STRIP, vertices.size // 7, 1, layout)

    def trails(self, points: ArrayLike, width: float, color: ArrayLike) -> None:
        """Glowing ribbons through `(n, k, 2)` points, head first, that thin and fade to the tail.

        `color` is RGB, or `(n, 4)` RGBA.
        """
        path = np.asarray(points, np.float32)
        tangent = np.gradient(path, axis=1)
        tangent /= np.linalg.norm(tangent, axis=2, keepdims=True) + 1e-6
        strength = np.linspace(1, 0, path.shape[1], dtype=np.float32)[:, None]
        side = tangent[..., ::-1] * (1, -1) * (width / 2 * (0.35 + 0.65 * strength))
        tint = np.ones((len(path), path.shape[1], 1, 4), np.float32)
        given = np.asarray(color, np.float32)
        tint[..., : given.shape[-1]] = given[..., None, None, :]
        tint[..., 3] *= strength
        self.strips(np.stack([path - side, path + side], axis=2), tint, beam=True)

    # Single things

    def gradient(self, rect: Rect, top: Color, bottom: Color | None = None) -> None:
        """Fill `rect`, blending from top to bottom."""
        rungs = [[(rect.x, y), (rect.right, y)] for y in (rect.y, rect.bottom)]
        self.strips([rungs], [[(*color, 1.0)[:4]] for color in (top, bottom or top)])

    def panel(
        self, rect: Rect, fill: Color = CLEAR, border: Color = CLEAR, rounding: float = 6.0
    ) -> None:
        self.boxes(rect[:2], rect[2:], fill=fill, border=border, rounding=rounding)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 12.0,
        color: Color = WHITE,
        align: Align = "left",
        *,
        glow: float = 0.0,
        slant: float = 0.0,
        max_width: float | None = None,
    ) -> None:
        """Capitals are `size` high, and those of the first line have their middle at `y`.

        It shrinks to fit `max_width`. `glow`, up to 1, adds a halo; `slant` 0.2 is italic.
        """
        if align not in _ALIGNMENT:
            raise ValueError(f"align must be left, center or right, not {align!r}")
        check_color(color)
        text, _, rest = str(text).partition("\n")
        if rest:
            style = {"glow": glow, "slant": slant}
            self.text(rest, x, y + 1.7 * size, size, color, align, max_width=max_width, **style)
        width = text_width(text, size)
        if max_width is not None and width > max_width:
            size, width = size * max_width / width, max_width
        left = x - width * _ALIGNMENT[align]
        if not font.covers(text):
            self.sprites(system_text(text), (left + width / 2, y), size, color=color)
            return
        glyphs, unit = font.layout(text)[0], size / font.CAP_HEIGHT
        self._font_texture.use()
        batch = self._batch("text", origin=(left, y - size / 2), unit=unit, slant=slant)
        batch.set(cell=font.CELL, margin=font.MARGIN, glyph_count=font.GLYPH_COUNT, glow=glow)
        batch.set(pixel=1 / (unit * self._pixels_per_unit), color=(*color, 1.0)[:4])
        self._quads(batch, len(glyphs), glyph=glyphs)

    @cached_property
    def _font_texture(self) -> moderngl.Texture:
        distances = font.atlas()
        return self._ctx.texture(distances.shape[::-1], 1, distances)
