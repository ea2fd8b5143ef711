"""Where the kth ship of a squad is at a time, measured from where its lane enters the field."""

from collections.abc import Callable
from math import cos, sin

from arcade_gl.kit.rules import Point

Path = Callable[[float, int], Point]
GAP = 34  # between the ships of a row


def row(t: float, k: int) -> Point:
    return GAP * k - 2.6 * t, 0


def stairs(t: float, k: int) -> Point:
    """They fold flat, and then the other way."""
    return GAP * k - 2.2 * t, (k - 3) * 34 * cos(t / 105)


def swarm(t: float, k: int) -> Point:
    return 0.7 * GAP * k - 3 * t, 130 * sin(2.4 * k + t / 60)


def ambush(t: float, k: int) -> Point:
    """In from behind, slowly at first, to hang in a row before the ship, and away."""
    late = (t - 290) / 190
    return GAP * k - 450 + 190 * late * late * late + 0.3 * (t - 290), 0


# The four of `core.formation`, turned on their sides and slowed.


def dive(t: float, k: int) -> Point:
    t = (t - 11 * k) / 3.4
    return -1.3 * (380 - abs(8 * t - 380)), 2 * t - 95


def zigzag(t: float, k: int) -> Point:
    t = t / 5
    return GAP * k - 11 * t, 114 - abs((8 * t - 9 * k) % 456 - 228)


def spiral(t: float, k: int) -> Point:
    t = t / 4.5
    return GAP * k - 80 * sin(0.12 * t) - 8 * t, 80 * cos(0.12 * t - k / 4)


def figure_eight(t: float, k: int) -> Point:
    t = t / 6
    return GAP * k - 60 * sin(0.24 * t) - 11 * t, 120 * cos(0.12 * t - k / 6)
