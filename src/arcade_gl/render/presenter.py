"""Puts a finished frame in the window on a software renderer."""

import moderngl

from arcade_gl.render.pixels import Pixels


class Presenter:
    """Mesa runs a shader for each pixel of a copy, unless both sides lie alike in memory. A window
    has blue first and its top row first, so going by way of such a texture is five times as fast.

    moderngl can neither ask for that order of bytes nor turn a copy over, so pyglet's GL does.
    """

    def __init__(self, ctx: moderngl.Context, size: tuple[int, int]) -> None:
        from pyglet import gl  # a window has loaded it, and nothing off screen needs it

        self.size = width, height = size
        self._ctx, self._gl = ctx, gl
        self._texture = ctx.texture(size, 4)
        self._texture.use()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        self._source = ctx.framebuffer(self._texture)

    def show(self, rows: Pixels) -> None:
        """`rows` start at the top."""
        gl, screen, (width, height) = self._gl, self._ctx.screen, self.size
        self._texture.write(rows)
        screen.use()
        screen.scissor = 0, 0, width, height
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._source.glo)
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, screen.glo)
