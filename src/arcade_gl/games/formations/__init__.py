"""Formations: a viewer for the flight paths."""

from functools import partial

from arcade_gl import Game, lazy_view
from arcade_gl.games.formations.pilot import show_off
from arcade_gl.games.formations.rules import V1, FormationsRules
from arcade_gl.kit.rules.paths import FIELD

GAME = Game(
    name="formations",
    title="Formations",
    aim="Nothing to shoot here: learn the four paths that Laser's enemies fly. "
    "Launch a formation along each, and change the gap between its ships.",
    size=FIELD,
    tick_rate=30,
    accent=(0.7, 0.5, 1.0),
    rules={1: partial(FormationsRules, tuning=V1)},
    pilot=lambda: show_off,
    view=lazy_view(f"{__name__}.view:FormationsView"),
    scored=False,
    axes="",
    fires=False,
    viewer=True,
    # Replays of format 1 know these by their order.
    buttons={
        "dive": ("1", "num_1", "pad a"),
        "zigzag": ("2", "num_2", "pad b"),
        "spiral": ("3", "num_3", "pad x"),
        "figure_eight": ("4", "num_4", "pad y"),
        "closer": ("minus", "num_subtract", "pad leftshoulder"),
        "wider": ("equal", "plus", "num_add", "pad rightshoulder"),
    },
)
