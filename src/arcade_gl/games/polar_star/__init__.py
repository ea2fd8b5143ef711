"""Polar Star: fly at a fortress, survive unarmed while the cannon charges, hit the core."""

from functools import partial

from arcade_gl.game import Game, lazy_view
from arcade_gl.games.polar_star.pilot import PolarStarPilot
from arcade_gl.games.polar_star.rules import V1, PolarStar

GAME = Game(
    name="polar-star",
    title="Polar Star",
    aim="Fly to the fortress, and survive unarmed while your plasma cannon charges. "
    "Then hit the moving core with one shot. Watch the radar: they come from behind too.",
    size=(800, 480),
    tick_rate=60,
    accent=(0.25, 1.0, 0.6),
    rules={1: partial(PolarStar, tuning=V1)},
    pilot=PolarStarPilot,
    view=lazy_view(f"{__name__}.view:PolarStarView"),
)
