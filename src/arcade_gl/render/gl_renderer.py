"""Frames by way of OpenGL, and the choice of who draws where there is one."""

import contextlib
import sys
from functools import cached_property
from typing import Self

import moderngl
import numpy as np

from arcade_gl.errors import UserError
from arcade_gl.render.batch import Batch, is_software, unit_quad
from arcade_gl.render.gl_bloom import GLBloom
from arcade_gl.render.gl_painter import GLPainter
from arcade_gl.render.pixels import Pixels
from arcade_gl.render.presenter import Presenter
from arcade_gl.render.region import Region
from arcade_gl.render.renderer import CoreRenderer, Draw, Renderer

GL_VERSION = 330
GL_ADVICE = (
    "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri libxrender1 libxi6"
    if sys.platform == "linux"
    else "Install or update the driver for your graphics card."
)


def for_window(ctx: moderngl.Context) -> "GLRenderer | PresentedRenderer":
    return PresentedRenderer(ctx) if is_software(ctx) else GLRenderer(ctx)


def fastest_offscreen() -> Renderer:
    """On the GPU, if there is one."""
    with contextlib.suppress(UserError):
        renderer = GLRenderer.standalone()
        if not renderer.is_software:
            return renderer
        renderer.close()
    return CoreRenderer()


class PresentedRenderer(CoreRenderer):
    """The core is faster than an OpenGL that runs on the processor, which only shows its frames."""

    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx.info["GL_RENDERER"])
        self.ctx = ctx
        ctx.gc_mode = "context_gc"
        self._presenter: Presenter | None = None

    def draw_to_screen(self, size: tuple[int, int], draw: Draw) -> None:
        if not self._presenter or self._presenter.size != size:
            self._presenter = Presenter(self.ctx, size)
            self.ctx.gc()
        self._presenter.show(self.draw(size, draw))


class GLRenderer(Renderer):
    """OpenGL draws everything, even where it runs on the processor."""

    painter: GLPainter

    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        # GL objects that Python has dropped are freed between frames, on the GL thread.
        ctx.gc_mode = "context_gc"
        super().__init__(GLPainter(ctx), ctx.info["GL_RENDERER"], is_software(ctx))
        self._targets_key: object = None

    @classmethod
    def standalone(cls) -> Self:
        """One with a context of its own, which needs no display."""
        backend = {"backend": "egl"} if sys.platform == "linux" else {}
        try:
            ctx = moderngl.create_context(GL_VERSION, standalone=True, **backend)
        except Exception as error:  # glcontext raises nothing more specific
            raise UserError(f"OpenGL 3.3 didn't start ({error}).\n{GL_ADVICE}") from error
        return cls(ctx)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Give up a standalone renderer's context."""
        with self.ctx:  # releasing alone leaves EGL current, and a later window would stay black
            self.ctx.gc()
        self.ctx.release()

    def draw_to_screen(self, size: tuple[int, int], draw: Draw) -> None:
        if self.bloom or self.samples:
            frame = self.draw(size, draw)
            self.painter.target = self.ctx.screen
            self.painter.begin(Region.whole(size))
            frame.color_attachments[0].use()
            batch, quad = self._copy
            batch.draw(moderngl.TRIANGLE_STRIP, 4, 1, quad)
        else:
            self._draw(self.ctx.screen, size, draw)

    def draw(self, size: tuple[int, int], draw: Draw) -> moderngl.Framebuffer:
        self._make_targets(size)
        self._draw(self._multisampled or self._frame, size, draw)
        if self._multisampled:
            self.ctx.copy_framebuffer(self._frame, self._multisampled)
        if self.bloom:
            self._bloom.add(self._frame)
        return self._frame

    def capture(self, size: tuple[int, int], draw: Draw) -> Pixels:
        data = self.draw(size, draw).read()
        return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 3)[::-1]

    def _draw(self, target: moderngl.Framebuffer, size: tuple[int, int], draw: Draw) -> None:
        self.painter.target = target
        self.canvas.begin(size)
        draw(self.canvas)
        self.painter.end()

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
    def _bloom(self) -> GLBloom:
        return GLBloom(self.ctx)

    @cached_property
    def _copy(self) -> tuple[Batch, tuple[object, ...]]:
        return Batch(self.ctx, "copy"), unit_quad(self.ctx)
