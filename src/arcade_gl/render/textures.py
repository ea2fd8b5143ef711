"""Images as OpenGL holds them."""

import math
from typing import NamedTuple, cast

import moderngl
import numpy as np

from arcade_gl.render.image import Image
from arcade_gl.render.pixels import Pixels


class Texture(NamedTuple):
    texture: moderngl.Texture
    layout: dict[str, object]  # the uniforms that find a frame; none for one smooth picture


def upload(ctx: moderngl.Context, image: Image) -> Texture:
    count, height, width, _ = image.frames.shape
    if count == 1 and image.smooth:
        texture = ctx.texture((width, height), 4, image.frames)
        texture.build_mipmaps()
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        texture.repeat_x = texture.repeat_y = False
        return Texture(texture, {})

    # Frames lie in a grid of cells that each halve evenly down to the last mipmap, so that no
    # texel of any level mixes two frames. The shader keeps its samples inside the cell.
    last_level = _last_level_of_sheet(image)
    right, below = (-side % (1 << last_level) for side in (width, height))
    cell_width, cell_height = width + right, height + below
    columns = min(math.ceil(math.sqrt(count * cell_height / cell_width)), count)
    rows = math.ceil(count / columns)
    cells = np.pad(
        image.frames, ((0, rows * columns - count), (0, below), (0, right), (0, 0)), "edge"
    )
    grid = cells.reshape(rows, columns, cell_height, cell_width, 4).swapaxes(1, 2)
    texture = ctx.texture((columns * cell_width, rows * cell_height), 4, np.ascontiguousarray(grid))
    if image.smooth:
        texture.build_mipmaps(0, last_level)
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
    else:
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
    texture.repeat_x = texture.repeat_y = False
    layout: dict[str, object] = {
        "frame_size": (width, height),
        "cell_size": (cell_width, cell_height),
        "columns": columns,
        "last_level": last_level,
        "crisp": not image.smooth,
    }
    return Texture(texture, layout)


def read(uploaded: Texture, image: Image) -> tuple[list[Pixels], tuple[float, float]]:
    """OpenGL's own mipmaps, cut into frames, and the share of their sides that isn't padding."""
    texture, layout = uploaded
    count, height, width, _ = image.frames.shape
    last_level = _last_level_of_sheet(image) if layout else max(width, height).bit_length() - 1
    cell_width, cell_height = cast(tuple[int, int], layout.get("cell_size", (width, height)))
    rows, columns = texture.height // cell_height, texture.width // cell_width
    levels = []
    for level in range(last_level + 1):
        shape = max(cell_height >> level, 1), max(cell_width >> level, 1), 4
        grid = np.frombuffer(texture.read(level), np.uint8).reshape(rows, shape[0], columns, -1)
        levels.append(grid.swapaxes(1, 2).reshape(-1, *shape)[:count])
    return levels, (width / cell_width, height / cell_height)


def _last_level_of_sheet(image: Image) -> int:
    return max(min(image.frames.shape[1:3]).bit_length() - 3, 0) if image.smooth else 0
