"""Stage 3, the Foundry: gates, armour, and the machine that made it all."""

from math import cos, sin, tau

from arcade_gl.games.side.campaign.cast import ENTRY, MIDDLE, SCROLL
from arcade_gl.games.side.campaign.scripts import paths
from arcade_gl.games.side.campaign.scripts.bodies import boss, eased, reach, swell
from arcade_gl.games.side.campaign.scripts.flights import enemy, escort, land, squad, turret
from arcade_gl.games.side.campaign.scripts.guns import by_mode, every, fan, petal, ring, wall
from arcade_gl.kit.rules import Point
from arcade_gl.patterns import Me, Ticks, script

ROOF, FLOOR = 44, 432
FAST = 3.4  # the speed of its needles


@script
def gates(me: Me) -> Ticks:
    """Walls that scroll with the land. A row comes through each door."""
    me.x = ENTRY - 20
    yield 60
    for door in 240, 150, 300, 180, 330, 230, 130, 290, 190, 320:
        land(me, max(door - 170, ROOF), min(door + 170, FLOOR))
        yield from wall(door, SCROLL)
        yield 30
        escort(me, 7, "gunner", door, every(45, fan(1, 3, 5, FAST)))
        yield 50
        turret(me, every(60, fan(1, 3, 5, FAST)), on_roof=door > MIDDLE)
        turret(me, every(90, ring(8, 18, 30)), on_roof=door <= MIDDLE)
        yield 55


@script
def convoy(me: Me) -> Ticks:
    """Trains of armour, which only a laser that has been through the escort can kill."""
    for lane in 170, 310, 220, 150, 300, 240:
        land(me, lane - 115, lane + 125)
        escort(me, 4, "bulwark", lane, every(70, ring(12, 22, 32)))
        gun = every(110, ring(5, 11, 17, speed=2.2), ripple=9)
        for k in 6, 8, 10, 12:
            enemy(me, "bulwark", paths.row, lane, k, gun)
        for _ in range(2):
            yield 110
            for on_roof in True, False:
                turret(me, every(85, fan(1, 2, 4, FAST)), on_roof)


@script
def gauntlet(me: Me) -> Ticks:
    """Every path, twice, in a duct that bends after each."""
    bend = 1
    for _ in range(2):
        for k, path in enumerate((paths.dive, paths.spiral, paths.zigzag, paths.figure_eight)):
            label = "spinner" if k % 2 else "dart"
            lane = MIDDLE + bend * me.random(20, 60)
            land(me, lane - 125, lane + 125)
            squad(me, 11, label, path, lane, every(70, ring(3, 8, 14), ripple=6))
            yield 80
            escort(me, 5, "gunner", lane, every(45, fan(1, 3, 7, FAST)))
            yield 80
            bend = -bend
    land(me, ROOF, FLOOR)


# Ouroboros

STROKE = 130  # ticks from one lane to the next


def lane_of(stroke: float) -> float:
    return MIDDLE + 115 * sin(2.1 * stroke)


def pumping(t: float, limb: int, link: int) -> Point:
    t -= 1.5 * link
    last, lane = lane_of(t // STROKE - 1), lane_of(t // STROKE)
    return 400 + reach(link, 20), last + (lane - last) * eased(t % STROKE / 45)


@script
def stamp(me: Me) -> Ticks:
    """Two walls at each stop, whose doors are in its own lane."""
    me.start(every(41, fan(1, 3, 5, FAST)))
    while True:
        if me.age % STROKE in (50, 85):
            yield from wall(me.y, 3)
        yield 1


@script
def piston(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, pumping, (1, 18), 85, head=stamp(), joint=every(140, ring(2, 6, 12), ripple=7))


def looping(t: float, limb: int, link: int) -> Point:
    along = t / 90 - reach(link, 20) / 120
    height = 10 + 115 * swell(t)
    return 590 + 170 * cos(along), MIDDLE + 45 * sin(t / 140) + height * sin(2 * along)


@script
def stalk(me: Me) -> Ticks:
    me.speed_to(0, 30)
    yield 45
    me.angle = me.aim + me.random(-0.5, 0.5) * me.random()
    me.speed_to(2.6 + me.rank, 40)


@script
def shed(me: Me) -> None:
    for _ in range(by_mode(me, 1, 2, 3)):
        me.fire(me.random(0, tau), 3, label="diamond", run=stalk())


@script
def breathe(me: Me) -> Ticks:
    while True:
        yield from ring(16, 32, 48)
        yield 30
        yield from fan(1, 1, 1, FAST)
        yield 27


@script
def lemniscate(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, looping, (1, 20), 60, head=breathe(), joint=every(130, shed(), ripple=7))


def rolling(t: float, limb: int, link: int) -> Point:
    along = t / 60 - tau * reach(link, 20) / 485
    height = 14 + 120 * swell(t)
    return 600 + (180 - height / 3) * cos(along), MIDDLE + height * sin(along)


@script
def spokes(me: Me) -> Ticks:
    """They come from the hub, whichever joints are left."""
    count = by_mode(me, 7, 11, 14)
    me.start(every(61, fan(1, 3, 5, FAST)))
    while True:
        angle = me.random(0, tau)
        for step in range(by_mode(me, 6, 9, 11)):
            for k in range(count):
                heading = angle + tau * k / count + step / 40
                me.fire(heading, 1.7 + step / 9, x=600, y=MIDDLE, label="petal")
            yield 2
        yield 16


@script
def wheel(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, rolling, (1, 22), 42, head=spokes(), joint=every(150, ring(1, 3, 5), ripple=7))


def writhing(t: float, limb: int, link: int) -> Point:
    twist = swell(t) * min(22 * link, 95) * sin(t / 26 - link / 2.2 + tau * limb / 2)
    return 490 + reach(link, 20), MIDDLE + 55 * sin(t / 160) + twist


@script
def spiral_out(me: Me, way: int, label: str) -> Ticks:
    """Dashes, between which a ship fits."""
    arms = by_mode(me, 4, 7, 10)
    while True:
        for _ in range(by_mode(me, 6, 7, 8)):
            for k in range(arms):
                petal(me, way * me.age / 130 + tau * k / arms, 1.4, label, -0.6 * way)
            yield 2
        yield 14


@script
def melt(me: Me) -> None:
    me.start(spiral_out(1, "petal"))
    me.start(spiral_out(-1, "thorn"))
    me.start(every(47, fan(1, 3, 7, FAST)))


@script
def meltdown(me: Me) -> None:
    land(me, ROOF, FLOOR)
    boss(me, writhing, (2, 14), 130, head=melt(), joint=every(200, ring(1, 2, 4), ripple=16))
