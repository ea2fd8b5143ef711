"""The swarm: the game that the stress test and the benchmarks time."""

from math import atan2, pi, tau

from arcade_gl import Canvas, core
from arcade_gl.custom import CustomGame
from arcade_gl.game import Feedback, Input
from arcade_gl.kit.rules import Ship
from arcade_gl.kit.rules.campaign import WARNING_TICKS
from arcade_gl.kit.view.bullets import MINT, ROSE, Bullets
from arcade_gl.patterns import Me, Ticks, script
from arcade_gl.render import art, colors

WIDTH, HEIGHT = 1920, 1080
TURN_TICKS = 20

_MOST_FROM_AN_EMITTER = 50_000  # a script may do only so much in a tick
_WAYS = (1, 1, 0, -1, -1, -1, 0, 1)
_BULLETS, _SHIP = Bullets({"": ("petal", ROSE)}), art.ship(MINT)


@script
def wander(me: Me) -> Ticks:
    while True:
        inward_x, inward_y = WIDTH / 2 - me.x, HEIGHT / 2 - me.y
        if max(abs(inward_x) - WIDTH / 2, abs(inward_y) - HEIGHT / 2) > 0:  # off the field
            me.angle = atan2(inward_y, inward_x)
        me.turn_by(me.random(-pi / 3, pi / 3), TURN_TICKS)
        yield TURN_TICKS


@script
def _scatter(me: Me, count: int) -> Ticks:
    """Over the length of a turn, so that as many wake in each tick."""
    for tick in range(TURN_TICKS):
        for _ in range((count + tick) // TURN_TICKS):
            x, y = me.random(0, WIDTH), me.random(0, HEIGHT)
            me.fire(me.random(0, tau), 1, x=x, y=y, run=wander())
        yield


class Swarm(CustomGame):
    """Bullets that turn at random all over the field. None is ever removed, and it never ends."""

    title, size = "Swarm", (WIDTH, HEIGHT)
    count = 100_000

    def __init__(self) -> None:
        self.ship = Ship((WIDTH / 2, HEIGHT / 2), limits=(0, 0, WIDTH, HEIGHT))
        self.hits = 0  # in the last tick
        self.barrage = core.Barrage(max(self.count, 1), seed=self.seed, labels={"": {"radius": 3}})
        for first in range(0, self.count, _MOST_FROM_AN_EMITTER):
            self.barrage.start(_scatter(min(self.count - first, _MOST_FROM_AN_EMITTER)), (0, 0))
        for _ in range(TURN_TICKS):
            self.barrage.step()
        self.barrage.bullets.age += WARNING_TICKS  # so that they start fully grown

    def step(self, controls: Input, feedback: Feedback) -> None:
        self.move(controls)
        self.collide()

    def move(self, controls: Input) -> None:
        self.ship.move(*controls.move(4))
        self.barrage.step(self.ship.position)

    def collide(self) -> None:
        bullets = self.barrage.bullets
        hits, _ = core.circle_pairs(bullets.position, bullets.radius, self.ship.position, 4)
        self.hits = len(hits)

    def draw(self, canvas: Canvas) -> None:
        _BULLETS.draw(canvas, self.barrage)
        where, velocity = self.ship.position, self.ship.velocity
        canvas.sprites(_SHIP, where, 64, velocity=velocity)
        canvas.circles(where, 4, fill=colors.WHITE, velocity=velocity)

    def autopilot(self) -> Input:
        """Round and round an octagon."""
        side = self.barrage.tick // 40
        return Input(x=_WAYS[side % 8], y=_WAYS[(side + 2) % 8])

    def bullets_in_the_air(self) -> int:
        return len(self.barrage.bullets)


def swarm_game(bullets: int) -> type[Swarm]:
    return type("Swarm", (Swarm,), {"count": bullets})
