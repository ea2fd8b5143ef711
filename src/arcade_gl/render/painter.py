"""What a canvas asks of a back end: `gl_painter` with a GPU, and `core_painter` without."""

from typing import Literal, Protocol

from arcade_gl import core
from arcade_gl.render.arguments import Floats, Instances
from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.colors import Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import Mesh
from arcade_gl.render.region import Region
from arcade_gl.render.text.atlas import Quads

LEVEL = Camera.flat(Rect(0, 0, 1, 1))  # its screen is the plane that flat sprites lie in


class Painter(Protocol):
    """Arguments have been checked, and may change once a call has returned.

    `lag` is how much of its velocity each thing is drawn behind its position.
    """

    # For the stress test: who draws, and the time this frame spent uploading sparks and bullets.
    spark_path: Literal["raster", "instanced"]
    upload_seconds: float

    def begin(self, whole: Region) -> None:
        """Clear the frame to `NIGHT`, and enter the whole of it."""

    def enter(self, region: Region) -> None: ...

    def finish(self) -> None:
        """Wait until all that has been asked for is drawn."""

    def sprites(
        self, image: Image, things: Instances, lag: float, face: bool, additive: bool, flat: bool
    ) -> None: ...

    def layers(self, image: Image, things: Instances, lag: float, face: bool) -> None:
        """Sprites with no tint, and each frame of the image in turn for all of them."""

    def sparks(self, particles: core.Particles, lag: float) -> None: ...

    def meshes(self, mesh: Mesh, things: Instances, lag: float) -> None: ...

    def lines(self, things: Instances, glow: float) -> None: ...

    def boxes(self, things: Instances, lag: float, line_width: float) -> None: ...

    def strip(self, vertices: Floats, beam: bool) -> None:
        """One triangle strip. A vertex is a position and a premultiplied colour."""

    def glyphs(
        self,
        quads: Quads,
        origin: tuple[float, float],
        unit: float,
        color: Color,
        glow: float,
        slant: float,
    ) -> None:
        """From the top left of the line's capitals, with each of the face's units `unit` long."""
