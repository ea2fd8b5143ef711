"""Drag Shot: one ship, one shot, one enemy."""

from functools import partial

from arcade_gl import Game, lazy_view
from arcade_gl.games.drag.pilot import chase
from arcade_gl.games.drag.rules import HEIGHT, V1, WIDTH, DragRules

GAME = Game(
    name="drag",
    title="Drag Shot",
    aim="Drag anywhere to line up your one shot. Let nothing past: a streak pays more and more.",
    size=(WIDTH, HEIGHT),
    tick_rate=60,
    accent=(1.0, 0.7, 0.2),
    rules={1: partial(DragRules, tuning=V1)},
    pilot=lambda: chase,
    view=lazy_view(f"{__name__}.view:DragView"),
    fires=False,
    drags=True,
)
