"""The plane of play. x runs from the middle to the right, and depth from the fortress to us."""

from typing import Any

START = (0.0, 135.0)
SHIP_LIMITS = (-98.0, 68.0, 98.0, 158.0)
BULLET_BOUNDS = (-180.0, -45.0, 180.0, 176.0)
HORIZON = -90.0  # where enemies come from
REAR = 265.0  # or from here, behind the camera
GUN_RANGE = -6.0  # the depth at which the ship's shots end
GROUND_SPEED = 1.0
CLEARANCE = 3.0  # what flies higher can neither hit nor be hit

# What the camera sees of the plane: it is this far back, and this much wider with each unit.
EYE_DEPTH = 400.0
WIDENING = 320 / 740
NEAR_EDGE = 170.0


def in_view(x: Any, depth: Any) -> Any:
    return (depth < NEAR_EDGE) & (abs(x) < WIDENING * (EYE_DEPTH - depth))
