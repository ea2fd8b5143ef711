"""The camera. It looks level and its lens is shifted down, so that the plane is seen from well
above, for dodging, while towers stand upright and bullets stay round.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Camera
from arcade_gl.games.polar_star.campaign.rules import space
from arcade_gl.games.polar_star.scenery import SCENE

FOCAL = SCENE.width / 2 / space.WIDENING
EYE_HEIGHT = 212.0
GROUND = -3.0
_NEAR_DISTANCE = space.EYE_DEPTH - space.NEAR_EDGE
_VANISHING_Y = SCENE.height - FOCAL * EYE_HEIGHT / _NEAR_DISTANCE
# Beyond the fortress's place the world curves away, to a crest at the horizon.
_CURVE = (EYE_HEIGHT - GROUND) / (space.HORIZON * (space.HORIZON - 2 * space.EYE_DEPTH))
_LOW_EYE = 12.0
_CLIP_NEAR, _CLIP_FAR = 100.0, 1200.0


def drop(depth: Any) -> Any:
    """How far the plane has curved down there."""
    return -_CURVE * np.minimum(depth, 0) ** 2


def ground_y(depth: float) -> float:
    """Where the ground at that depth is on the screen."""
    height = EYE_HEIGHT - GROUND - drop(depth)
    return float(_VANISHING_Y + FOCAL * height / (space.EYE_DEPTH - depth))


HORIZON_Y = ground_y(space.HORIZON)


def _lens(eye: tuple[float, float, float], vanishing_y: float, zoom: float = 1.0) -> Camera:
    x, depth, height = eye
    distance = np.array([0, -1, 0, depth])
    # The near edge stays still as the eye moves sideways.
    across = np.array([1, 0, 0, -x]) * zoom + distance * x / _NEAR_DISTANCE
    down = np.array([0, 0, -1, height]) * zoom + distance * (vanishing_y - SCENE.center[1]) / FOCAL
    span = _CLIP_FAR - _CLIP_NEAR
    order = distance * (_CLIP_FAR + _CLIP_NEAR) / span - (
        0,
        0,
        0,
        2 * _CLIP_FAR * _CLIP_NEAR / span,
    )
    rows = [across * 2 * FOCAL / SCENE.width, down * -2 * FOCAL / SCENE.height, order, distance]
    return Camera(np.array(rows, np.float32), (1, 0, 0), (0, 0, -1))


def camera(eye_x: float = 0.0) -> Camera:
    return _lens((eye_x, space.EYE_DEPTH, EYE_HEIGHT), _VANISHING_Y)


def in_front(of: Camera) -> Camera:
    """The same picture, with its meshes in front of all others."""
    matrix = of.matrix.copy()
    matrix[2] = 0.1 * matrix[2] - 0.9 * matrix[3]
    return Camera(matrix, of.right, of.down)


def foot_y(distance: float) -> float:
    """Where a fortress that far off meets the ground, or the horizon."""
    return ground_y(max(-distance, space.HORIZON))


def fortress_camera(eye_x: float, distance: float) -> Camera:
    """It sees the fortress from low down, so that it looms. At distance 0 the two cameras agree
    about its face. Farther off it is put behind all else, and made smaller.
    """
    behind = min(distance, -1.5 * space.HORIZON)
    zoom = (space.EYE_DEPTH + behind) / (space.EYE_DEPTH + distance)
    foot = FOCAL * (_LOW_EYE - GROUND) / (space.EYE_DEPTH + distance)
    return _lens((eye_x, space.EYE_DEPTH + behind, _LOW_EYE), foot_y(distance) - foot, zoom)


def sky_shift(eye_x: float) -> float:
    return 0.6 * FOCAL * eye_x / _NEAR_DISTANCE


def placed(points: ArrayLike, height: ArrayLike = 0.0) -> NDArray[np.float32]:
    """Points of the plane, at a height above it, in the curved world."""
    plane = np.asarray(points).reshape(-1, 2)
    world = np.empty((len(plane), 3), np.float32)
    world[:, :2], world[:, 2] = plane, drop(plane[:, 1]) + height
    return world


_STILL = camera()


def to_field(points: ArrayLike) -> NDArray[np.float64]:
    return _STILL.project(placed(points), SCENE)
