"""Images as OpenGL holds them."""

import math
from typing import NamedTuple

import moderngl
import numpy as np

from arcade_gl.render import mipmaps
from arcade_gl.render.image import Image
from arcade_gl.render.pixels import Pixels


class Texture(NamedTuple):
    texture: moderngl.Texture
    layout: dict[str, object]  # the uniforms that find a frame; none for one smooth picture


def upload(ctx: moderngl.Context, image: Image) -> Texture:
    """Frames lie in a grid of cells, and the shader keeps its samples inside one."""
    count, height, width, _ = image.frames.shape
    levels, _ = mipmaps.of(image)
    cell_height, cell_width = levels[0].shape[1:3]
    columns = min(math.ceil(math.sqrt(count * cell_height / cell_width)), count)
    whole, *smaller = (_grid(cells, columns) for cells in levels)
    texture = ctx.texture(whole.shape[1::-1], 4, whole)
    # That only makes room for ours, since some drivers' own mix neighbouring cells.
    texture.build_mipmaps(0, len(smaller))
    for level, pixels in enumerate(smaller, 1):
        texture.write(pixels, level=level)
    texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
    texture.repeat_x = texture.repeat_y = False
    layout: dict[str, object] = {
        "frame_size": (width, height),
        "cell_size": (cell_width, cell_height),
        "columns": columns,
        "last_level": len(smaller),
        "crisp": not image.smooth,
    }
    return Texture(texture, layout if mipmaps.is_sheet(image) else {})


def _grid(cells: Pixels, columns: int) -> Pixels:
    count, height, width, _ = cells.shape
    rows = math.ceil(count / columns)
    if missing := rows * columns - count:
        cells = np.pad(cells, ((0, missing), (0, 0), (0, 0), (0, 0)), "edge")
    grid = cells.reshape(rows, columns, height, width, 4).swapaxes(1, 2)
    return np.ascontiguousarray(grid).reshape(rows * height, columns * width, 4)
