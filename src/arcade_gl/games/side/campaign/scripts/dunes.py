"""Stage 1, the Dune Sea: an open sky in which to learn to wait for the line.

A volley's three counts, as in `fan(1, 3, 5)`, are for Easy, Normal and Hard.
"""

from math import sin

from arcade_gl.games.side.campaign.cast import GROUND, MIDDLE, SKY
from arcade_gl.games.side.campaign.scripts import paths
from arcade_gl.games.side.campaign.scripts.bodies import boss, reach, swell
from arcade_gl.games.side.campaign.scripts.flights import escort, land, squad, turret, twins
from arcade_gl.games.side.campaign.scripts.guns import LEFT, by_mode, every, fan, lob, ring, unarmed
from arcade_gl.kit.rules import Point
from arcade_gl.patterns import Me, Ticks, script


@script
def rows(me: Me) -> Ticks:
    """Plain rows, then rows that hide a gunner, then stairs that are a row only for a moment."""
    land(me, SKY, 410)
    yield 60
    for lane in MIDDLE, 160, 310:
        squad(me, 7, "drone", paths.row, lane, unarmed())
        yield 80
    for lane in 100, 280, 180, 340, 130, 250:
        escort(me, 6, "gunner", lane + me.random(-20, 20), every(50, fan(1, 3, 5)))
        yield 75
    for lane in 150, 190, 130:
        twins(me, 7, "drone", paths.stairs, lane, every(120, fan(1, 1, 2), ripple=9))
        yield 180


@script
def divers(me: Me) -> Ticks:
    """The first two formation paths."""
    for lane in 150, 190, 130:
        land(me, SKY, me.random(380, 430))
        twins(me, 8, "dart", paths.dive, lane, every(190, fan(1, 2, 3), ripple=22))
        yield 190
    for lane in 170, 270, 190, 250:
        squad(me, 9, "dart", paths.zigzag, lane, every(90, ring(3, 6, 9), ripple=10))
        yield 90
        escort(me, 5, "gunner", me.random(80, 360), every(55, fan(1, 3, 5)))
        yield 100


@script
def dune_guns(me: Me) -> Ticks:
    """Guns on the crests, armour above them, and rows that ride up out of the valleys."""
    for crest in 320, 280, 330, 260:
        land(me, SKY, crest)
        yield 80
        for _ in range(3):
            turret(me, every(60, lob(1, 2, 2)))
            yield 22
        escort(me, 6, "bulwark", me.random(70, 220), every(60, ring(10, 18, 26)))
        land(me, SKY, GROUND)
        yield 90
        squad(me, 8, "drone", paths.row, 400, every(150, fan(1, 1, 1), ripple=20))
        yield 70


# The Sandwyrm


def swimming(t: float, limb: int, link: int) -> Point:
    wave = 62 * swell(t) * sin(t / 22 - link / 2)
    return 430 + reach(link, 24) + 24 * sin(t / 70), MIDDLE - 10 + 95 * sin(t / 130) + wave


@script
def ribs(me: Me) -> None:
    """To both sides, and never straight ahead: the lane to shoot down is the one to hide in."""
    for side in -1, 1:
        for rib in range(1, by_mode(me, 2, 3, 5)):
            me.fire(LEFT + side * 0.21 * rib, 2.3, label="bead")


@script
def swim(me: Me) -> None:
    land(me, SKY, GROUND)
    boss(me, swimming, (1, 13), 80, head=every(64, fan(1, 3, 7)), joint=every(95, ribs(), ripple=4))


def leaping(t: float, limb: int, link: int) -> Point:
    level = 270 + 70 * sin(t / 170)
    return 430 + reach(link, 23), level - 135 * swell(t) * sin(t / 42 - link / 5.5)


@script
def roar(me: Me) -> Ticks:
    while True:
        yield from ring(16, 30, 40)
        yield 43
        yield from fan(1, 1, 3)
        yield 40


@script
def breach(me: Me) -> None:
    land(me, SKY, 400)
    boss(me, leaping, (1, 14), 75, head=roar(), joint=every(110, lob(1, 1, 2), ripple=8))
