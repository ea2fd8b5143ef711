"""Images as OpenGL holds them."""

import math
from typing import NamedTuple

import moderngl
import numpy as np

from arcade_gl.render import mipmaps
from arcade_gl.render.image import Image


class Texture(NamedTuple):
    texture: moderngl.Texture
    layout: dict[str, object]  # the uniforms that find a frame; none for one smooth picture


def upload(ctx: moderngl.Context, image: Image) -> Texture:
    count, height, width, _ = image.frames.shape
    if not mipmaps.is_sheet(image):
        texture = ctx.texture((width, height), 4, image.frames)
        texture.build_mipmaps()
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        texture.repeat_x = texture.repeat_y = False
        return Texture(texture, {})

    # Frames lie in a grid of cells, and the shader keeps its samples inside one.
    cells, last_level = mipmaps.cells(image), mipmaps.last_level(image)
    cell_height, cell_width = cells.shape[1:3]
    columns = min(math.ceil(math.sqrt(count * cell_height / cell_width)), count)
    rows = math.ceil(count / columns)
    cells = np.pad(cells, ((0, rows * columns - count), (0, 0), (0, 0), (0, 0)), "edge")
    grid = cells.reshape(rows, columns, cell_height, cell_width, 4).swapaxes(1, 2)
    texture = ctx.texture((columns * cell_width, rows * cell_height), 4, np.ascontiguousarray(grid))
    texture.build_mipmaps(0, last_level)
    texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
    texture.repeat_x = texture.repeat_y = False
    layout: dict[str, object] = {
        "frame_size": (width, height),
        "cell_size": (cell_width, cell_height),
        "columns": columns,
        "last_level": last_level,
        "crisp": not image.smooth,
    }
    return Texture(texture, layout)
