"""How bosses move: where each makes for at each age, from -1 to 1 across and about that down."""

from arcade_gl import core
from arcade_gl.kit.rules import Point


def drift(age: int) -> Point:
    return core.sin(age * 0.009), 0.0
