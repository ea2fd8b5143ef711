"""How enemies come, and the land that they come through."""

from arcade_gl.games.side.campaign.cast import ENTRY, MIDDLE, SCROLL
from arcade_gl.games.side.campaign.scripts.guns import LEFT, unarmed
from arcade_gl.games.side.campaign.scripts.paths import Path, row
from arcade_gl.patterns import Call, Me, Ticks, script


def land(me: Me, roof: float, floor: float) -> None:
    """The land that scrolls in from now on slopes to these heights."""
    me.signal("roof", roof)
    me.signal("floor", floor)


@script
def fly(me: Me, path: Path, lane: float, gun: Call) -> Ticks:
    """It keeps to its path as far as the land allows, so a narrow place makes a line of a crowd."""
    me.start(gun)
    room = me.radius + 10
    while True:
        x, y = path(me.age, me.link)
        y = min(max(lane + y, me.roof + room), me.floor - room)
        me.vx, me.vy = ENTRY + x - me.x, y - me.y
        yield 1


def enemy(me: Me, label: str, path: Path, lane: float, k: int, gun: Call) -> None:
    x, y = path(0, k)
    me.spawn(ENTRY + x, lane + y, label=label, link=k, run=fly(path, lane, gun))


def squad(me: Me, count: int, label: str, path: Path, lane: float, gun: Call) -> None:
    for k in range(count):
        enemy(me, label, path, lane, k, gun)


def twins(me: Me, count: int, label: str, path: Path, lane: float, gun: Call) -> None:
    """Two squads, as far above the middle as below."""
    for side in lane, 2 * MIDDLE - lane:
        squad(me, count, label, path, side, gun)


def escort(me: Me, count: int, label: str, lane: float, gun: Call) -> None:
    """A gun behind a row of drones, through which a laser gathers the strength to kill it."""
    squad(me, count, "drone", row, lane, unarmed())
    enemy(me, label, row, lane, count, gun)


@script
def cling(me: Me, to_roof: bool, gun: Call) -> Ticks:
    me.start(gun)
    while True:
        me.y = me.roof + 10 if to_roof else me.floor - 10
        yield 1


def turret(me: Me, gun: Call, on_roof: bool = False) -> None:
    me.spawn(ENTRY, 0, angle=LEFT, speed=SCROLL, label="turret", run=cling(on_roof, gun))


def boulder(me: Me, y: float) -> None:
    me.spawn(ENTRY + 20, y, angle=LEFT, speed=SCROLL, label="boulder")
