"""A boss: a head, and limbs of joints that all take their places from one pose."""

from collections.abc import Callable
from math import cos, tau

from arcade_gl.games.side.campaign.cast import UNFOLD_TICKS
from arcade_gl.games.side.campaign.scripts.guns import by_mode
from arcade_gl.kit.rules import Point
from arcade_gl.patterns import Call, Me, Ticks, script

Pose = Callable[[float, int, int], Point]  # of a time, a limb and a link


def reach(link: int, gap: float) -> float:
    """How far along its limb a joint is. The first has to clear the head."""
    return gap * link + 18 * min(link, 1)


def eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def swell(t: float) -> float:
    """From 1 to 0 and back. Every six seconds it rests at 0, and the boss lies straight."""
    return eased(0.62 + 0.8 * cos(tau * (t - 100) / 360))


@script
def hold(me: Me, pose: Pose, gun: Call) -> Ticks:
    """It unfolds from where the head last was, and then opens fire."""
    from_x, from_y = me.x, me.y
    while True:
        x, y = pose(me.age, me.limb, me.link)
        folded = 1 - eased(me.age / UNFOLD_TICKS)
        me.vx, me.vy = x + (from_x - x) * folded - me.x, y + (from_y - y) * folded - me.y
        if me.age == UNFOLD_TICKS:
            me.start(gun)
        yield 1


def boss(me: Me, pose: Pose, shape: tuple[int, int], health: int, head: Call, joint: Call) -> None:
    """`shape` is its limbs and the joints of each, whose mean `health` falls to the tail."""
    limbs, links = shape
    me.spawn(me.x, me.y, label="head", health=1, run=hold(pose, head))  # never hurt, so it fires on
    for link in range(1, links + 1):
        share = by_mode(me, 0.7, 1, 1) * (1.8 - 1.5 * link / links)
        for limb in range(1, limbs + 1):
            me.spawn(
                me.x, me.y, label="joint", limb=limb, link=link, health=int(share * health),
                radius=19 - 6 * link / links, run=hold(pose, joint),
            )  # fmt: skip
