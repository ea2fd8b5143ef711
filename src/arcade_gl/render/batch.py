"""A shader program and the buffers that stream arrays to it."""

from importlib import resources
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from arcade_gl.render.arguments import Instances

Binding = tuple[Any, ...]  # a buffer, its format and the attributes' names, as moderngl takes them

_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_SMALL = 2048  # bytes that are cheaper to compare than to send
_TURNS = 128  # draws in a frame that have small buffers of their own
_MAX_VERTEX_ARRAYS = 1024


def is_software(ctx: moderngl.Context) -> bool:
    return any(word in ctx.info["GL_RENDERER"].lower() for word in _SOFTWARE_RENDERERS)


def load_program(ctx: moderngl.Context, name: str, variant: str = "") -> moderngl.Program:
    """Compile shaders/<name>.glsl, which holds both stages, with `variant` defined."""
    source = (resources.files(__package__) / "shaders" / f"{name}.glsl").read_text("utf-8")
    head = "#version 330 core\n" + (f"#define {variant}\n" if variant else "")
    return ctx.program(
        vertex_shader=f"{head}#define VERTEX\n#define VARYING out\n{source}",
        fragment_shader=f"{head}#define VARYING in\n{source}",
    )


def unit_quad(ctx: moderngl.Context) -> Binding:
    corners = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)
    return ctx.buffer(corners), "2f", "corner"


class Batch:
    """Draws any number of instances in one call, from arrays that are uploaded as they are.

    A frame mostly repeats the draws of the one before. So each draw, by its turn in the frame,
    keeps its small arrays in buffers of its own, and sends only those that have changed.
    """

    def __init__(self, ctx: moderngl.Context, name: str, variant: str = "") -> None:
        self._ctx = ctx
        self._on_gpu = not is_software(ctx)
        self._program = load_program(ctx, name, variant)
        self._buffers: dict[tuple[str, int | None], moderngl.Buffer] = {}
        self._contents: dict[tuple[str, int | None], bytes] = {}
        self._vertex_arrays: dict[tuple[Binding, ...], moderngl.VertexArray] = {}
        self._uniforms: dict[str, object] = {}
        self._turn = 0

    def begin_frame(self) -> None:
        self._turn = 0

    def set(self, **uniforms: object) -> None:
        for name, value in uniforms.items():
            if self._uniforms.get(name) != value:
                self._uniforms[name] = self._program[name].value = value

    def upload(self, name: str, array: NDArray[Any]) -> moderngl.Buffer:
        if array.nbytes <= _SMALL:
            return self._upload_small(name, array.tobytes())
        return self._write((name, None), array.data)

    def _upload_small(self, name: str, contents: bytes) -> moderngl.Buffer:
        key = name, self._turn
        if self._contents.get(key) != contents:
            self._write(key, memoryview(contents))
            self._contents[key] = contents
        return self._buffers[key]

    def _write(self, key: tuple[str, int | None], data: memoryview) -> moderngl.Buffer:
        buffer = self._buffers.get(key)
        if buffer is None:
            buffer = self._buffers[key] = self._ctx.buffer(reserve=256, dynamic=True)
        if not data.nbytes <= buffer.size <= max(4 * data.nbytes, 1 << 16):
            buffer.orphan(max(data.nbytes * 5 // 4, 256))
        elif self._on_gpu:
            # It may still be reading the last contents. A steady size lets it recycle the memory.
            buffer.orphan()
        buffer.write(data)
        return buffer

    def bind(self, things: Instances) -> list[Binding]:
        # GL pads a short vector: z with 0 and opacity with 1.
        bindings: list[Binding] = [
            (self.upload(name, rows), f"{rows.size // len(rows)}f/i", name)
            for name, rows in things.each.items()
        ]
        if things.shared:
            values = things.shared.values()
            buffer = self._upload_small("shared", b"".join([value.tobytes() for value in values]))
            layout = " ".join([f"{value.size}f" for value in values])
            bindings.append((buffer, f"{layout}/r", *things.shared))
        return bindings

    def draw(self, mode: int, vertices: int, instances: int, *bindings: Binding) -> None:
        vertex_array = self._vertex_arrays.get(bindings)
        if vertex_array is None:
            if len(self._vertex_arrays) == _MAX_VERTEX_ARRAYS:
                self._vertex_arrays.clear()  # which lets go of meshes that are no longer drawn
            vertex_array = self._ctx.vertex_array(self._program, bindings)
            self._vertex_arrays[bindings] = vertex_array
        vertex_array.render(mode, vertices=vertices, instances=instances)
        self._turn = (self._turn + 1) % _TURNS
