"""Laser: a vertical shooter about beams and fireballs."""

from functools import partial

from arcade_gl.game import Game, lazy_view
from arcade_gl.games.laser.pilot import LaserPilot
from arcade_gl.games.laser.rules import HEIGHT, V1, WIDTH, LaserRules

GAME = Game(
    name="laser",
    title="Laser",
    aim="Keep moving: every shot is aimed at you. "
    "Wipe out whole formations, unhurt, for a bonus that grows.",
    size=(WIDTH, HEIGHT),
    tick_rate=60,
    accent=(0.25, 0.9, 1.0),
    rules={1: partial(LaserRules, tuning=V1)},
    pilot=LaserPilot,
    view=lazy_view(f"{__name__}.view:LaserView"),
)
