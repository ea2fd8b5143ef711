"""Stage 2, the Hollow: a cave whose walls do the lining up."""

from math import cos, sin, tau

from arcade_gl.games.side.campaign.cast import ENTRY, MIDDLE
from arcade_gl.games.side.campaign.scripts import paths
from arcade_gl.games.side.campaign.scripts.bodies import boss, reach, swell
from arcade_gl.games.side.campaign.scripts.flights import (
    boulder,
    escort,
    land,
    squad,
    turret,
    twins,
)
from arcade_gl.games.side.campaign.scripts.guns import LEFT, burst, by_mode, every, fan, petal, ring
from arcade_gl.kit.rules import Point
from arcade_gl.patterns import Me, Ticks, script

ROOF, FLOOR = 44, 430


@script
def narrows(me: Me) -> Ticks:
    """Each swarm is sent just as a neck has scrolled in, and is squeezed through it."""
    for neck in 240, 170, 310, 220:
        land(me, neck - 52, neck + 52)
        yield 170
        squad(me, 16, "drone", paths.swarm, neck, every(150, fan(1, 1, 1), ripple=9))
        land(me, ROOF + 20, FLOOR - 20)
        yield 110
        for on_roof in True, False:
            turret(me, every(70, fan(1, 3, 5)), on_roof)
        yield 30
        escort(me, 6, "bulwark", neck, every(80, ring(10, 18, 28)))
        yield 50


@script
def eddies(me: Me) -> Ticks:
    """The looping paths, among boulders that stop lasers."""
    land(me, ROOF + 16, FLOOR - 10)
    for path in paths.spiral, paths.figure_eight:
        for lane in 170, 310, 150, 330:
            twins(me, 7, "spinner", path, lane, every(110, ring(3, 6, 9), ripple=15))
            yield 80
            boulder(me, 2 * MIDDLE - lane + me.random(-40, 40))
            turret(me, every(80, fan(1, 2, 3)), on_roof=lane < MIDDLE)
            yield 90


@script
def spores(me: Me) -> Ticks:
    """Lines that burst unless they are shot, and rows that overtake from behind."""
    for lane in 130, 350, 240, 150, 330:
        land(me, me.random(ROOF, 100), me.random(380, FLOOR))
        for _ in range(4):
            y = me.random(130, 350)
            for k in range(6):
                bursts = burst(150 + 12 * k, ring(6, 12, 18))
                me.spawn(ENTRY + 30 * k, y, angle=LEFT, speed=2.1, label="spore", run=bursts)
            yield 50
        squad(me, 7, "dart", paths.ambush, lane, every(90, fan(1, 1, 2), ripple=8))
        yield 50
    land(me, ROOF, FLOOR)


# Siphon


def trailing(t: float, limb: int, link: int) -> Point:
    ripple = 3 * sin(t / 20 - link / 1.6 + limb)
    spread = (limb - 2) * min(link, 1) * 11 + swell(t) * link * (12 * (limb - 2) + ripple)
    return 500 + reach(link, 26) + 30 * sin(t / 45), MIDDLE + 70 * sin(t / 115) + spread


@script
def hang(me: Me) -> Ticks:
    me.speed_to(0.2, 45)
    yield 65
    me.speed_to(2 + me.rank, 40)


@script
def pulse(me: Me) -> Ticks:
    """Rings that hang for a moment, in which to choose a gap."""
    count = by_mode(me, 22, 38, 50)
    while True:
        first = me.random(0, tau)
        for layer in range(by_mode(me, 1, 2, 3)):
            for k in range(count):
                angle = first + tau * (k + layer / 2) / count
                me.fire(angle, 6.5 - 1.3 * layer, label="diamond", run=hang())
        yield 35
        yield from fan(1, 1, 1)
        yield 35


@script
def tendrils(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(
        me, trailing, (3, 8), 85, head=pulse(), joint=every(170, fan(0, 1, 1, speed=2.8), ripple=6)
    )


def turning(t: float, limb: int, link: int) -> Point:
    """It slows as each pair of arms comes level, and the arms curl in between."""
    turn = t / 105
    angle = turn - sin(4 * turn) / 4 + tau * limb / 4 - link * (1 - cos(4 * turn)) / 22
    out = reach(link, 22)
    return 590 + out * cos(angle), MIDDLE + 30 * sin(t / 150) + out * sin(angle)


@script
def whirl(me: Me) -> Ticks:
    arms = by_mode(me, 5, 8, 11)
    me.start(every(77, fan(1, 3, 3, speed=3.2)))
    while True:
        for _ in range(7):
            for k in range(arms):
                petal(me, me.age / 41 + tau * k / arms, 2.2, "petal", -0.7)
            yield 3
        yield 9


@script
def carousel(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, turning, (4, 7), 58, head=whirl(), joint=every(190, ring(1, 3, 5), ripple=25))


def embracing(t: float, limb: int, link: int) -> Point:
    side = 2 * limb - 3
    bow = (13 * min(link, 1) + 135 * swell(t) * sin(link / 5.6)) * side
    return 730 - reach(link, 25), MIDDLE + 45 * sin(t / 95) + bow


@script
def crossfire(me: Me) -> Ticks:
    for _ in range(by_mode(me, 1, 2, 3)):
        me.fire(LEFT + (2 * me.limb - 3) * 0.42, 2.1, label="bead")
        yield 4


@script
def sow(me: Me) -> Ticks:
    while True:
        me.fire(me.aim + me.random(-0.4, 0.4), 3, label="seed", run=burst(110, ring(10, 20, 32)))
        yield 32
        yield from fan(1, 3, 5, speed=3.2)
        yield 35


@script
def embrace(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, embracing, (2, 12), 55, head=sow(), joint=every(90, crossfire(), ripple=9))
