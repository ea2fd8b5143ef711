"""Frames, with bloom and anti-aliasing. Nothing here needs OpenGL: `gl_renderer` has what does."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np

from arcade_gl import core
from arcade_gl.render.bloom import CoreBloom
from arcade_gl.render.canvas import Canvas
from arcade_gl.render.core_painter import CorePainter
from arcade_gl.render.painter import Painter
from arcade_gl.render.pixels import MAX_SIDE, Pixels

Draw = Callable[[Canvas], None]


class Renderer(ABC):
    """It has one painter for life. Bloom and anti-aliasing start on wherever there is a GPU."""

    def __init__(self, painter: Painter, name: str, is_software: bool) -> None:
        self.painter, self.name, self.is_software = painter, name, is_software
        self.canvas = Canvas(painter)
        self.bloom = not is_software
        self.set_antialiasing(None)

    @staticmethod
    def offscreen(polished: bool = False) -> "CoreRenderer":
        """One that needs no display and no OpenGL. `polished` has bloom and anti-aliasing."""
        renderer = CoreRenderer()
        renderer.bloom = polished
        renderer.set_antialiasing(polished)
        return renderer

    def set_antialiasing(self, wanted: bool | None) -> None:
        """Turn it on or off, or with None have it wherever there is a GPU."""
        self.samples = 4 if (not self.is_software if wanted is None else wanted) else 0

    @abstractmethod
    def draw(self, size: tuple[int, int], draw: Draw) -> object:
        """Make a frame off screen. A GPU may still be at work on it until `finish`."""

    @abstractmethod
    def capture(self, size: tuple[int, int], draw: Draw) -> Pixels:
        """A frame as RGB rows, from the top."""

    def finish(self) -> None:
        """Wait until all that has been asked for is drawn."""
        self.painter.finish()


class CoreRenderer(Renderer):
    """Its anti-aliasing is to draw twice as large, and halve that."""

    painter: CorePainter

    def __init__(self, name: str = "no GPU") -> None:
        super().__init__(CorePainter(), name, is_software=True)
        self._bloom = CoreBloom()
        self._pixels = self.painter.target
        self._targets_key: object = None

    def draw(self, size: tuple[int, int], draw: Draw) -> Pixels:
        """Gives RGBA rows from the top, which last until the next frame."""
        self._make_targets(size)
        self.canvas.begin(size)
        draw(self.canvas)
        self.finish()
        if self.painter.target is not self._pixels:
            core._halve(self.painter.target, self._pixels)
        if self.bloom:
            self._bloom.add(self._pixels)
        return self._pixels

    def capture(self, size: tuple[int, int], draw: Draw) -> Pixels:
        return np.take(self.draw(size, draw), (0, 1, 2), axis=2, mode="clip")

    def _make_targets(self, size: tuple[int, int]) -> None:
        if self._targets_key != (size, self.samples):
            width, height = size
            self._pixels = self.painter.target = np.empty((height, width, 4), np.uint8)
            if self.samples and max(size) <= MAX_SIDE:
                self.painter.target = np.empty((2 * height, 2 * width, 4), np.uint8)
            self._targets_key = size, self.samples
