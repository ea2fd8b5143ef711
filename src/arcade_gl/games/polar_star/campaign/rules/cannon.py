"""The plasma cannon: it charges in 17 seconds, or with enough grazing in 8."""

from arcade_gl import core
from arcade_gl.games.polar_star.campaign.rules.space import GUN_RANGE
from arcade_gl.kit.rules import Point

SLOWEST_TICKS = 17 * 60
QUICKEST_TICKS = 8 * 60
PLASMA_SPEED = 3.2
PLASMA_RADIUS = 5.0


class Cannon:
    def __init__(self) -> None:
        self.plasma = core.Pool(1, bounds=(-999, GUN_RANGE, 999, 999))
        self.charge = 0  # in ticks at the slowest rate
        self.ticks = 0  # spent on this charge
        self.fired = 0

    @property
    def level(self) -> float:
        return self.charge / SLOWEST_TICKS

    @property
    def ready(self) -> bool:
        return self.charge == SLOWEST_TICKS

    def gain(self, ticks: int) -> None:
        most = self.ticks * SLOWEST_TICKS // QUICKEST_TICKS
        self.charge = min(self.charge + ticks, most, SLOWEST_TICKS)

    def step(self) -> None:
        self.ticks += 1
        self.plasma.step()

    def fire(self, ship: Point) -> None:
        self.plasma.spawn(ship, velocity=(0, -PLASMA_SPEED))
        self.charge = self.ticks = 0
        self.fired += 1


def flight_ticks(depth: float) -> int:
    """After how many ticks a shot fired from there reaches the fortress."""
    return int(depth // PLASMA_SPEED) + 1
