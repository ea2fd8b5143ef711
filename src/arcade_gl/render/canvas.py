"""The drawing calls. Each is one draw call, however many things it shows."""

from __future__ import annotations

import contextlib
from collections.abc import Container, Iterator, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import core
from arcade_gl.render import ribbons
from arcade_gl.render.arguments import NUMBER, PAIR, POINT, RGB, RGBA, Instances, instances, one
from arcade_gl.render.bullets import BulletSorter
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import CLEAR, WHITE, Color, check_color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import Mesh
from arcade_gl.render.painter import Painter
from arcade_gl.render.region import Lens, Region
from arcade_gl.render.text import Font, atlas, face_of, line_length
from arcade_gl.render.text.face import CAP_HEIGHT
from arcade_gl.render.text.layout import lay_out
from arcade_gl.shared import Shared

Align = Literal["left", "center", "right"]
Block = contextlib.AbstractContextManager[None]
_ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}
_STILL = (0.0, 0.0)


class Canvas(Shared):
    """Draws in field units, from the top left corner with y downward, later over earlier.

    Every argument is one value for all or an array with one for each. Points have 2 or 3 numbers,
    and colours are RGB or RGBA from 0 to 1. Whatever is given its `velocity` is drawn between its
    last two ticks, so that it moves smoothly on any display.
    """

    def __init__(self, painter: Painter) -> None:
        self.blend = 1.0  # how far this frame is from the last tick but one (0) to the last (1)
        self.font: Font | None = None  # for text that names none; None is our own lettering
        self.settings: Mapping[str, Any] = {}  # the player's, of those that a theme adds
        self._painter = painter
        self._bullets = BulletSorter()
        self._region = self._field = self._world = Region.whole((1, 1))
        self._unentered: list[str] = []  # calls whose blocks no `with` has entered yet

    # Where drawing goes

    def begin(self, size: tuple[int, int]) -> None:
        """Clear the frame to `NIGHT` and draw to the whole of it, with its pixels as units."""
        self._region, self.font = Region.whole(size), None
        self._painter.begin(self._region)

    @property
    def area(self) -> Rect:
        """All that shows of the current region or camera, in its own units."""
        return self._region.area

    def region(self, rect: Rect, area: Rect | None = None, camera: Camera | None = None) -> Block:
        """Draw only inside `rect`, which shows `area` of a field, or what a 3D camera sees."""
        rect, area = Rect(*rect), Rect(*(rect if area is None else area))
        if not (area.width > 0 and area.height > 0):
            raise ValueError(f"a region needs a width and a height, which {area} lacks")
        return self._block("region", self._region.part(rect, area, camera))

    def shifted(self, dx: float, dy: float) -> Block:
        return self._block("shifted", self._region.shifted(dx, dy))

    def camera(
        self,
        center: ArrayLike,
        zoom: float = 1.0,
        *,
        velocity: ArrayLike = _STILL,
        pointer: bool = True,
    ) -> Block:
        """Draw a world with its point `center` in the middle, `zoom` times as large.

        The pointer follows the frame's last camera, but for those with `pointer=False`.
        """
        (x, y), (dx, dy) = one("center", center, PAIR), one("velocity", velocity, PAIR)
        (zoom,) = one("zoom", zoom, NUMBER)
        if zoom <= 0:
            raise ValueError(f"zoom must be above 0, not {zoom:g}")
        if pointer:
            self._world = self._region.looking_at(x, y, zoom)
        x, y = x - dx * self._lag, y - dy * self._lag
        return self._block("camera", self._region.looking_at(x, y, zoom))

    @contextlib.contextmanager
    def field(self, rect: Rect, size: tuple[float, float]) -> Iterator[None]:
        """The region that a game draws in, whose points `lens` carries."""
        self._field = self._world = self._region.part(rect, Rect(0, 0, *size))
        self._unentered.clear()
        with self._block("field", self._field):
            yield
        for call in self._unentered:
            raise TypeError(
                f"canvas.{call}(...) does nothing alone. Draw under: with canvas.{call}(...):"
            )

    @property
    def lens(self) -> Lens:
        """The field last drawn, and its camera if it had one."""
        return Lens(self._field, self._world)

    def _block(self, call: str, region: Region) -> Block:
        self._unentered.append(call)
        return self._inside(call, region)

    @contextlib.contextmanager
    def _inside(self, call: str, region: Region) -> Iterator[None]:
        if call in self._unentered:
            self._unentered.remove(call)
        outer, self._region = self._region, region
        self._painter.enter(region)
        try:
            yield
        finally:
            self._region = outer
            self._painter.enter(outer)

    @property
    def _lag(self) -> float:
        return 1 - self.blend

    # Many things at once

    def sprites(
        self,
        image: Image,
        positions: ArrayLike,
        size: ArrayLike,
        *,
        frame: ArrayLike = 0,
        flip: ArrayLike = False,
        color: ArrayLike = WHITE,
        velocity: ArrayLike = _STILL,
        angle: ArrayLike = 0.0,
        stretch: ArrayLike = (1.0, 1.0),
        face: bool = False,
        additive: bool = False,
        flat: bool = False,
    ) -> None:
        """A `frame` of `image`, centred on each position, `size` across and times `color`.

        `flip` swaps its left and right, `angle` turns it clockwise, and `face` points its top
        along its velocity. `additive` adds its light to what is behind. In 3D it faces the camera,
        or lies level if `flat`.
        """
        if not isinstance(image, Image):
            raise TypeError(f"image must be an Image, such as Image.open(path), not {image!r}")
        if isinstance(size, tuple) and len(size) == 2 and np.size(positions) <= 3:
            raise ValueError(f"size is a width, not {size}; the image or stretch= gives the shape")
        things = instances(
            positions=(positions, POINT),
            size=(size, NUMBER),
            frame=(frame, NUMBER),
            flip=(flip, NUMBER),
            color=(color, RGBA),
            velocity=(velocity, POINT),
            angle=(angle, NUMBER),
            stretch=(stretch, PAIR),
        )
        if things.total:
            _check_frames(things, len(image.frames))
            _fold_flip_into_stretch(things)
            self._painter.sprites(image, things, self._lag, face, additive, flat)

    def bullets(
        self,
        barrage: core.Barrage,
        images: Mapping[str, Image],
        *,
        face: Container[str] = (),
        scale: ArrayLike = 1.0,
        shown: tuple[ArrayLike, ArrayLike] | None = None,
    ) -> None:
        """Each label's image on its bullets, later labels on top. Those in `face` point ahead.

        A bullet is as wide as its circle, times `scale`: one number, or one for each tick of its
        age, of which the last stays. An image's frames are layers: all bullets of the label get one
        before any gets the next. `shown` gives other positions and velocities, such as 3D ones.
        """
        if isinstance(face, str) or not isinstance(face, Container):
            raise TypeError(f"face must be the labels that point ahead, in a set, not {face!r}")
        for label, things in self._bullets.sort(barrage, images, scale, shown):
            self._painter.layers(images[label], things, self._lag, label in face)

    def sparks(self, particles: core.Particles) -> None:
        """Every particle, as a streak of light that fades over its last ticks."""
        if not isinstance(particles, core.Particles):
            raise TypeError(f"sparks draws a core.Particles, not {type(particles).__name__}")
        if len(particles):
            self._painter.sparks(particles, self._lag)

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
        if not isinstance(mesh, Mesh):
            raise TypeError(f"mesh must be a Mesh, as in Mesh(faces), not {type(mesh).__name__}")
        things = instances(
            positions=(positions, POINT),
            size=(size, NUMBER),
            rotation=(rotation, POINT),
            velocity=(velocity, POINT),
            color=(color, RGB),
            heat=(heat, NUMBER),
        )
        if things.total:
            self._painter.meshes(mesh, things, self._lag)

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
        things = instances(
            starts=(starts, POINT),
            ends=(ends, POINT),
            width=(width, NUMBER),
            color=(color, RGBA),
            end_color=(color if end_color is None else end_color, RGBA),
        )
        if things.total:
            self._painter.lines(things, glow)

    def boxes(
        self,
        corners: ArrayLike,
        size: ArrayLike,
        *,
        fill: ArrayLike | None = None,
        border: ArrayLike | None = None,
        rounding: ArrayLike = 0.0,
        line_width: float = 1.0,
        velocity: ArrayLike = _STILL,
    ) -> None:
        """Boxes that cover what is behind, from their top left corners and `(width, height)`.

        The border lies inside the edge. With neither a fill nor a border, they are solid white.
        """
        things = instances(
            corners=(corners, PAIR),
            size=(size, PAIR),
            fill=((WHITE if border is None else CLEAR) if fill is None else fill, RGBA),
            border=(CLEAR if border is None else border, RGBA),
            rounding=(rounding, NUMBER),
            velocity=(velocity, PAIR),
        )
        if things.total:
            self._painter.boxes(things, self._lag, line_width)

    def circles(
        self,
        centers: ArrayLike,
        radius: ArrayLike,
        border: ArrayLike | None = None,
        *,
        fill: ArrayLike | None = None,
        line_width: float = 1.0,
        velocity: ArrayLike = _STILL,
    ) -> None:
        """Discs or rings of exactly that radius. With no colour given, they are white rings."""
        things = instances(centers=(centers, PAIR), radius=(radius, NUMBER))
        if things.total:
            reach = np.multiply.outer(things.get("radius"), (1, 1), dtype=np.float32)
            self.boxes(
                things.get("centers") - reach,
                2 * reach,
                fill=fill,
                border=WHITE if border is None and fill is None else border,
                rounding=radius,
                line_width=line_width,
                velocity=velocity,
            )

    def strips(
        self, points: ArrayLike, color: ArrayLike, *, additive: bool = False, beam: bool = False
    ) -> None:
        """Bands with blended colours. `points` is `(bands, rungs, 2 ends, 2 or 3)`, and `color`
        has one for each point or broadcasts to that. A `beam` is light, white-hot in the middle.
        """
        vertices = ribbons.bands(points, color, additive)
        if vertices.size:
            self._painter.strip(vertices, beam)

    def trails(self, points: ArrayLike, width: ArrayLike, color: ArrayLike = WHITE) -> None:
        """Glowing ribbons through `(n, k, 2)` points, head first, that thin and fade away."""
        self.strips(*ribbons.trails(points, width, color), beam=True)

    # Single things

    def gradient(self, rect: Rect, top: Color, bottom: Color | None = None) -> None:
        """Fill `rect`, blending from top to bottom."""
        x, y, width, height = rect
        shades = top, top if bottom is None else bottom
        for shade in shades:
            check_color(shade)
        rungs = [[(x, level), (x + width, level)] for level in (y, y + height)]
        self.strips([rungs], [[(*shade, 1.0)[:4]] for shade in shades])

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
        font: Font | None = None,
        wrap: float | None = None,
        letters: float | None = None,
        glow: float = 0.0,
        slant: float = 0.0,
        max_width: float | None = None,
    ) -> None:
        """Capitals are `size` high, and those of the first line have their middle at `y`.

        Lines break at the width `wrap`, and shrink to fit `max_width`. Only the first `letters`
        show, each in its final place. `glow`, up to 1, adds a halo; `slant` 0.2 is italic.
        """
        if align not in _ALIGNMENT:
            raise ValueError(f"align must be left, center or right, not {align!r}")
        check_color(color)
        face = face_of(self.font if font is None else font)
        for row, line in enumerate(lay_out(str(text), face, line_length(wrap, size))):
            unit = size / CAP_HEIGHT
            if max_width is not None and line.width * unit > max_width:
                unit = max_width / (line.width or 1)
            if not unit > 0:
                continue
            middle = y + face.line_spacing * row * size / CAP_HEIGHT
            origin = x - line.width * unit * _ALIGNMENT[align], middle - unit * CAP_HEIGHT / 2
            for quads in atlas.quads(line, unit * self._region.pixels_per_unit):
                shown = quads if letters is None else quads.first(letters - line.start)
                if len(shown.rows):
                    corner = self._region.on_a_pixel(*origin) if quads.crisp else origin
                    self._painter.glyphs(shown, corner, unit, color, glow, slant)


def _check_frames(sprites: Instances, count: int) -> None:
    frames = sprites.get("frame")
    for frame in (frames.min(), frames.max()) if frames.ndim else (frames.item(),):
        if not 0 <= frame < count:
            advice = f"loop with % {count}" if count > 1 else "cut it with frame=(width, height)"
            raise ValueError(f"frame {frame:g} is outside the image's 0 to {count - 1}; {advice}")


def _fold_flip_into_stretch(sprites: Instances) -> None:
    flip = sprites.each.pop("flip") if "flip" in sprites.each else sprites.shared.pop("flip")
    if flip.ndim or flip:
        signs = np.ones((*flip.shape, 2), np.float32)
        signs[..., 0] -= 2 * (flip != 0)
        stretch = signs * sprites.get("stretch")
        del (sprites.each if "stretch" in sprites.each else sprites.shared)["stretch"]
        (sprites.each if stretch.ndim == 2 else sprites.shared)["stretch"] = stretch
