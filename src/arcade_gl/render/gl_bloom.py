"""The steps of `bloom`, on OpenGL."""

import moderngl

from arcade_gl.render import bloom
from arcade_gl.render.batch import Batch, unit_quad


class GLBloom:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._blur = Batch(ctx, "blur")
        self._quad = unit_quad(ctx)
        self._size = (0, 0)
        self._chain: list[moderngl.Framebuffer] = []

    def add(self, scene: moderngl.Framebuffer) -> None:
        """Add the glow of `scene`, whose colour is a texture, to itself."""
        if scene.size != self._size:
            self._size = scene.size
            self._chain = [self._level(size) for size in bloom.smaller_sizes(*scene.size)]
        # What is bright already gains least, so that it keeps its colour.
        self._ctx.blend_func = moderngl.ONE_MINUS_DST_COLOR, moderngl.ONE
        for source, target, threshold, gain, adds in bloom.steps(scene, self._chain):
            self._ctx.enable_only(moderngl.BLEND if adds else moderngl.NOTHING)
            target.use()
            source.color_attachments[0].use()
            self._blur.set(threshold=threshold, gain=gain)
            self._blur.draw(moderngl.TRIANGLE_STRIP, 4, 1, self._quad)

    def _level(self, size: tuple[int, int]) -> moderngl.Framebuffer:
        texture = self._ctx.texture(size, 4, dtype="f2")
        texture.repeat_x = texture.repeat_y = False
        return self._ctx.framebuffer(texture)
