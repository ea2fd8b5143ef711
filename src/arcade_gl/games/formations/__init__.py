"""Formations: a viewer for the flight paths."""

from functools import partial

from arcade_gl.game import Action, Game, lazy_view
from arcade_gl.games.flat.paths import FIELD
from arcade_gl.games.formations.pilot import show_off
from arcade_gl.games.formations.rules import V1, FormationsRules

GAME = Game(
    name="formations",
    title="Formations",
    aim="Nothing to shoot here: learn the four paths that Laser's enemies fly. "
    "1 to 4 launch a formation; - and = change the gap between its ships.",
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
        Action("1 Dive", ("1", "num_1")),
        Action("2 Zigzag", ("2", "num_2")),
        Action("3 Spiral", ("3", "num_3")),
        Action("4 Eight", ("4", "num_4")),
        Action("Gap -", ("minus", "num_subtract")),
        Action("Gap +", ("equal", "plus", "num_add")),
    ),
)
