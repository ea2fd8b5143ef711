"""The vertices of bands and trails."""

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl.render.arguments import NUMBER, RGBA, Floats, as_floats, instances


def bands(points: ArrayLike, color: ArrayLike, additive: bool) -> Floats:
    """One triangle strip through all the bands, as positions and premultiplied colours."""
    corners, tints = as_floats("points", points), as_floats("color", color, RGBA)
    if not corners.size:
        return corners
    if corners.ndim != 4 or corners.shape[2:] not in ((2, 2), (2, 3)):
        raise ValueError(f"points has shape {corners.shape}; give (bands, rungs, 2 ends, 2 or 3)")
    count, rungs, _, dimensions = corners.shape
    vertices = np.zeros((count, rungs + 2, 2, 7), np.float32)
    body = vertices[:, 1:-1]
    body[..., :dimensions] = corners
    body[..., 6] = 1
    try:
        body[..., 3 : 6 if tints.shape[-1:] == (3,) else 7] = tints
    except ValueError:
        raise ValueError(
            f"color has shape {tints.shape}, which doesn't broadcast to {(count, rungs, 2, 4)}"
        ) from None
    body[..., 3:6] *= body[..., 6:]
    if additive:
        body[..., 6] = 0
    # Repeated corners join the bands with triangles of no area.
    vertices[:, 0], vertices[:, -1] = vertices[:, 1, :1], vertices[:, -2, 1:]
    return vertices


def trails(points: ArrayLike, width: ArrayLike, color: ArrayLike) -> tuple[Floats, Floats]:
    """The points and colours of bands that thin and fade along each path."""
    paths = as_floats("points", points)
    if paths.size and (paths.ndim not in (2, 3) or paths.shape[-1] != 2):
        raise ValueError(f"points has shape {paths.shape}; give (k, 2), or (n, k, 2) for n trails")
    if not paths.size or paths.shape[-2] < 2:
        return np.empty(0, np.float32), np.empty(0, np.float32)
    paths = paths.reshape(-1, *paths.shape[-2:])
    things = instances(points=(paths[:, 0, 0], NUMBER), width=(width, NUMBER), color=(color, RGBA))
    tangent = np.gradient(paths, axis=1)
    tangent /= np.linalg.norm(tangent, axis=2, keepdims=True) + 1e-6
    strength = np.linspace(1, 0, paths.shape[1], dtype=np.float32)[:, None]
    reach = things.get("width")[..., None, None] / 2 * (0.35 + 0.65 * strength)
    side = tangent[..., ::-1] * (1, -1) * reach
    corners = np.stack([paths - side, paths + side], axis=2)
    tints, given = np.ones((things.total, paths.shape[1], 1, 4), np.float32), things.get("color")
    tints[..., : given.shape[-1]] = given[..., None, None, :]
    tints[..., 3] *= strength
    return np.broadcast_to(corners, (things.total, *corners.shape[1:])), tints
