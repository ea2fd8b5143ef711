"""Formations: a viewer for the flight paths."""

from functools import partial

from arcade_gl.game import Action, Game, lazy_view
from arcade_gl.games.flat.paths import FIELD
from arcade_gl.games.formations.pilot import show_off
from arcade_gl.games.formations.rules import V1, FormationsRules

GAME = Game(
    name="formations",
    title="Formations",
    aim="Launch the four flight paths that the enemies in Laser fly, and learn them.",
    size=FIELD,
    tick_rate=30,
    accent=(0.7, 0.5, 1.0),
    rules={V1.version: partial(FormationsRules, tuning=V1)},
    pilot=lambda: show_off,
    view=lazy_view(f"{__name__}.view:FormationsView"),
    scored=False,
    axes="",
    fires=False,
    actions=(
        Action("Dive", "_1"),
        Action("Zigzag", "_2"),
        Action("Spiral", "_3"),
        Action("Eight", "_4"),
        Action("Gap -", "MINUS"),
        Action("Gap +", "EQUAL"),
    ),
)
