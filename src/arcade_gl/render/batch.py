"""A shader program and the buffers that stream arrays to it."""

import reprlib
from collections.abc import Mapping
from importlib import resources
from typing import Any

import moderngl
import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl.render.colors import WHITE, check_color

Binding = tuple[Any, ...]  # a buffer, its format and the attributes' names, as moderngl takes them


_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def is_software(ctx: moderngl.Context) -> bool:
    return any(word in ctx.info["GL_RENDERER"].lower() for word in _SOFTWARE_RENDERERS)


def load_program(ctx: moderngl.Context, name: str) -> moderngl.Program:
    """Compile shaders/<name>.glsl, which holds both stages."""
    source = (resources.files(__package__) / "shaders" / f"{name}.glsl").read_text("utf-8")
    return ctx.program(
        vertex_shader=f"#version 330 core\n#define VERTEX\n#define VARYING out\n{source}",
        fragment_shader=f"#version 330 core\n#define VARYING in\n{source}",
    )


def as_floats(name: str, value: ArrayLike) -> NDArray[np.float32]:
    try:
        return np.asarray(value, np.float32, order="C")
    except (TypeError, ValueError) as error:
        raise TypeError(f"{name} must be numbers, not {reprlib.repr(value)}") from error


def unit_quad(ctx: moderngl.Context) -> Binding:
    corners = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)
    return ctx.buffer(corners), "2f", "corner"


class Batch:
    """Draws any number of instances in one call, from arrays that are uploaded as they are."""

    def __init__(self, ctx: moderngl.Context, name: str) -> None:
        self._ctx = ctx
        self._on_gpu = not is_software(ctx)
        self._program = load_program(ctx, name)
        self._buffers: dict[str, moderngl.Buffer] = {}
        self._vertex_arrays: dict[tuple[Binding, ...], moderngl.VertexArray] = {}
        self._uniforms: dict[str, object] = {}
        self._widths = {
            name: member.dimension
            for name in self._program
            if isinstance(member := self._program[name], moderngl.Attribute)
        }

    def set(self, **uniforms: object) -> None:
        for name, value in uniforms.items():
            if self._uniforms.get(name) != value:
                self._uniforms[name] = self._program[name].value = value

    def upload(self, name: str, array: NDArray[Any]) -> moderngl.Buffer:
        buffer = self._buffers.get(name)
        if buffer is None:
            buffer = self._buffers[name] = self._ctx.buffer(reserve=256, dynamic=True)
        if not array.nbytes <= buffer.size <= max(4 * array.nbytes, 1 << 16):
            buffer.orphan(max(array.nbytes * 5 // 4, 256))
        elif self._on_gpu:
            # It may still be reading the last contents. A steady size lets it recycle the memory.
            buffer.orphan()
        buffer.write(array)
        return buffer

    def bind(self, count: int, attributes: Mapping[str, ArrayLike]) -> list[Binding]:
        """Upload attributes that each have one value for all, or one for each of `count`."""
        bindings = []
        for name, value in attributes.items():
            array = as_floats(name, value)
            most = self._widths[name]
            rank = int(most > 1)
            width = array.shape[-1] if rank and array.ndim else 1
            widths = (most - 1, most) if most > 2 else (most,)
            each = array.ndim == rank + 1 and len(array) == count
            if not (each or array.ndim == rank) or width not in widths:
                one = f"{' or '.join(map(str, widths))} numbers" if rank else "a number"
                raise ValueError(
                    f"{name} has shape {array.shape}; give {one}, for all or for each of {count}"
                )
            if name == "color" and not each and value is not WHITE:
                check_color(array.tolist())
            # GL pads a short vector: z with 0 and opacity with 1.
            layout = f"{width}f/{'i' if each else 'r'}"
            bindings.append((self.upload(name, np.atleast_1d(array)), layout, name))
        return bindings

    def draw(self, mode: int, vertices: int, instances: int, *bindings: Binding) -> None:
        vertex_array = self._vertex_arrays.get(bindings)
        if vertex_array is None:
            vertex_array = self._ctx.vertex_array(self._program, bindings)
            self._vertex_arrays[bindings] = vertex_array
        vertex_array.render(mode, vertices=vertices, instances=instances)
