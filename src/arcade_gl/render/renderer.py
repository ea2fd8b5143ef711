"""Frames: into a window or into memory, with anti-aliasing and bloom where they are affordable."""

import contextlib
import sys
from collections.abc import Callable
from functools import cached_property
from typing import Self

import moderngl
import numpy as np
from numpy.typing import NDArray

from arcade_gl.errors import UserError
from arcade_gl.render.batch import Batch, is_software, unit_quad
from arcade_gl.render.bloom import Bloom
from arcade_gl.render.canvas import Canvas
from arcade_gl.render.painter import Painter
from arcade_gl.render.presenter import Presenter

GL_VERSION = 330
GL_ADVICE = (
    "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri libxrender1 libxi6"
    if sys.platform == "linux"
    else "Install or update the driver for your graphics card."
)

Draw = Callable[[Canvas], None]


class Renderer:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        # GL objects that Python has dropped are freed between frames, on the GL thread.
        ctx.gc_mode = "context_gc"
        self.name: str = ctx.info["GL_RENDERER"]
        self.is_software = is_software(ctx)
        self.bloom = not self.is_software
        self.set_antialiasing(None)
        self.painter = Painter(ctx)
        self.canvas = Canvas(self.painter)
        self._presenter: Presenter | None = None
        self._targets_key: object = None

    @classmethod
    def offscreen(cls) -> "Renderer":
        """A renderer that needs no display."""
        backend = {"backend": "egl"} if sys.platform == "linux" else {}
        try:
            ctx = moderngl.create_context(GL_VERSION, standalone=True, **backend)
        except Exception as error:  # glcontext raises nothing more specific
            raise UserError(
                f"Drawing off screen needs OpenGL 3.3, which didn't start ({error}).\n{GL_ADVICE}"
            ) from error
        return cls(ctx)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Give up an off-screen renderer's context."""
        with self.ctx:  # releasing alone leaves EGL current, and a later window would stay black
            self.ctx.gc()
        self.ctx.release()

    def set_antialiasing(self, wanted: bool | None) -> None:
        """Turn multisampling on or off, or with None have it wherever there is a GPU."""
        self.samples = 4 if (not self.is_software if wanted is None else wanted) else 0

    def draw_to_screen(self, size: tuple[int, int], draw: Draw) -> None:
        if self.bloom or self.samples:
            frame = self.draw_to_texture(size, draw)
            self.canvas.begin(self.ctx.screen, size)
            frame.color_attachments[0].use()
            batch, quad = self._copy
            batch.draw(moderngl.TRIANGLE_STRIP, 4, 1, quad)
        elif self.painter.rasters:
            if not self._presenter or self._presenter.size != size:
                self._presenter = Presenter(self.ctx, size)
            self._make_targets(size)
            self._draw(self._frame, size, draw)
            self._presenter.show(self.painter.pixels())
        else:
            self._draw(self.ctx.screen, size, draw)
            self.painter.flush()

    def draw_to_texture(self, size: tuple[int, int], draw: Draw) -> moderngl.Framebuffer:
        self._make_targets(size)
        self._draw(self._multisampled or self._frame, size, draw)
        self.painter.flush()
        if self._multisampled:
            self.ctx.copy_framebuffer(self._frame, self._multisampled)
        if self.bloom:
            self._bloom.add(self._frame)
        return self._frame

    def capture(self, size: tuple[int, int], draw: Draw) -> NDArray[np.uint8]:
        """A frame as RGB rows, from the top."""
        data = self.draw_to_texture(size, draw).read()
        return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 3)[::-1]

    def finish(self) -> None:
        """Wait until all that has been asked for is drawn."""
        self.painter.flush()
        self.ctx.finish()

    def _draw(self, target: moderngl.Framebuffer, size: tuple[int, int], draw: Draw) -> None:
        self.ctx.gc()
        self.canvas.begin(target, size)
        draw(self.canvas)

    def _make_targets(self, size: tuple[int, int]) -> None:
        if self._targets_key == (size, self.samples):
            return
        ctx = self.ctx
        texture = ctx.texture(size, 4)
        texture.repeat_x = texture.repeat_y = False
        self._frame = ctx.framebuffer(texture, ctx.depth_renderbuffer(size))
        self._multisampled = None
        if self.samples:
            # A driver that refuses multisampling still draws, with harder edges.
            with contextlib.suppress(moderngl.Error):
                self._multisampled = ctx.framebuffer(
                    ctx.renderbuffer(size, samples=self.samples),
                    ctx.depth_renderbuffer(size, samples=self.samples),
                )
            _ = ctx.error  # reading it clears it, or pyglet would raise it later
        self._targets_key = (size, self.samples)

    @cached_property
    def _bloom(self) -> Bloom:
        return Bloom(self.ctx)

    @cached_property
    def _copy(self) -> tuple[Batch, tuple[object, ...]]:
        return Batch(self.ctx, "copy"), unit_quad(self.ctx)
