"""Volleys that many enemies share, and the clock that fires them."""

from math import cos, hypot, sin, tau
from typing import TypeVar

from arcade_gl.games.side.campaign.cast import HEIGHT
from arcade_gl.patterns import Call, Me, Ticks, script

LEFT, UP = tau / 2, -tau / 4
Number = TypeVar("Number", int, float)


def by_mode(me: Me, easy: Number, normal: Number, hard: Number) -> Number:
    return (easy, normal, hard)[int(2 * me.rank)]


@script
def every(me: Me, ticks: int, volley: Call, ripple: int = 0) -> Ticks:
    """Fires while in view and not too near, until it breaks. `ripple` delays it for each link."""
    yield ripple * me.link
    while me.health > 0:
        if me.seen and me.x > 270:
            me.start(volley)
        yield ticks


@script
def unarmed(me: Me) -> None:
    pass


@script
def fan(me: Me, easy: int, normal: int, hard: int, speed: float = 2.2) -> None:
    """That many needles. One is aimed, and the rest fall to each side in turn.

    A new shot is harmless, so these slow down for a ship that would hide beside the gun.
    """
    away = hypot(me.target_x - me.x, me.target_y - me.y)
    speed = min(speed + me.rank / 2, max(away / 45, 0.7))
    for k in range(by_mode(me, easy, normal, hard)):
        aside = (k + 1) // 2 * (0.17 if k % 2 else -0.17)
        me.fire(me.aim + aside, speed, label="needle")


@script
def ring(me: Me, easy: int, normal: int, hard: int, speed: float = 1.7) -> None:
    count, first = by_mode(me, easy, normal, hard), me.random(0, tau)
    for k in range(count):
        me.fire(first + tau * k / count, speed, label="bead")


@script
def curl(me: Me, by: float) -> None:
    me.turn_by(by, 150)


def petal(me: Me, angle: float, speed: float, label: str, bend: float) -> None:
    """It starts from the rim of a boss's head, so that a crowd of them leaves that in view."""
    x, y = me.x + 46 * cos(angle), me.y + 46 * sin(angle)
    me.fire(angle, speed, x=x, y=y, label=label, run=curl(bend))


@script
def fall(me: Me) -> Ticks:
    while me.vy < 1.3:
        me.vy += 0.045
        yield 1


@script
def lob(me: Me, easy: int, normal: int, hard: int) -> None:
    for _ in range(by_mode(me, easy, normal, hard)):
        me.fire(UP - me.random(0.3, 0.75), me.random(3.6, 4.8), label="star", run=fall())


@script
def burst(me: Me, fuse: int, volley: Call) -> Ticks:
    yield fuse
    me.start(volley)
    yield 2
    me.vanish()


@script
def wall(me: Me, door: float, speed: float) -> None:
    """From top to bottom, but for a door at that height. On Hard it is a wedge."""
    for y in range(8, HEIGHT, 13):
        if abs(y - door) > by_mode(me, 62, 46, 38):
            lead = by_mode(me, 0, 0, 1) * abs(y - door) / 4
            me.fire(LEFT, speed, x=me.x - lead, y=y, label="wall")
