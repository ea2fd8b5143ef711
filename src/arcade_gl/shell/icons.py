"""The window's icon."""

import numpy as np

from arcade_gl.render import art, colors
from arcade_gl.render.pixels import Pixels
from arcade_gl.theme import Theme

_SIDES = (16, 32, 48, 128)
_OURS = art.neon(
    art.Shape(art.regular(6, 1.05), colors.MAGENTA, 0.12, 0.12),
    art.Shape(art.mirrored([(0, -0.72), (0.55, 0.52), (0, 0.22)]), colors.CYAN, 0.7, 0.14),
    reach=1.15,
    resolution=64,
)


def icon_sizes(theme: Theme, sides: tuple[int, ...] = _SIDES) -> list[Pixels]:
    """Squares of RGBA rows from the top. A theme with no icon gets a tile of its accent."""
    if theme.is_ours:
        return [_OURS.pixels]
    if not theme.icon:
        tile = np.zeros((32, 32, 4), np.uint8)
        tile[3:-3, 3:-3] = np.clip((*theme.accent, 1), 0, 1) * 255
        return [tile]
    from PIL import Image, ImageOps  # slow to import

    height, width, _ = theme.icon.pixels.shape
    picture = Image.frombytes("RGBa", (width, height), theme.icon.pixels.tobytes()).convert("RGBA")
    # Pixel art is enlarged in blocks.
    crisp = {side: not theme.icon.smooth and side >= max(width, height) for side in sides}
    ways = {True: Image.Resampling.NEAREST, False: Image.Resampling.LANCZOS}
    return [np.asarray(ImageOps.pad(picture, (side, side), ways[crisp[side]])) for side in sides]
