"""How bosses move: where each makes for at each age, from -1 to 1 across and about that down."""

from math import tau

from arcade_gl import core
from arcade_gl.kit.rules import Point


def drift(age: int) -> Point:
    return core.sin(age * 0.009), 0.0


def circling(age: int) -> Point:
    """A flower on an eddy."""
    return core.sin(age * 0.014), -0.55 * core.cos(age * 0.014)


def pulsing(age: int) -> Point:
    """A jellyfish: each stroke throws it up and along, and then it sinks."""
    stroke, into = divmod(age, 110)
    return (0, 1, 0, -1)[stroke % 4], -0.9 if into < 30 else -0.9 + (into - 30) / 45


def swinging(age: int) -> Point:
    """A pendulum's bob."""
    across = core.sin(age * 0.024)
    return across, 0.25 - 0.5 * across * across


def darting(age: int) -> Point:
    """From one point of a five-pointed star to the next, with a rest at each."""
    angle = age // 170 * 0.4 * tau
    return core.sin(angle), -0.45 * core.cos(angle)


def looping(age: int) -> Point:
    """The figure of eight that the sun draws in a year."""
    return core.sin(age * 0.008), 0.45 * core.sin(age * 0.016)
