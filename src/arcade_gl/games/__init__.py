"""The registry of titles. Each is a folder whose `GAME` describes it."""

from __future__ import annotations

import difflib
import importlib
from typing import TYPE_CHECKING

from arcade_gl.errors import UserError

if TYPE_CHECKING:
    from arcade_gl.game import Game

NAMES = (
    "polar-star",
    "laser",
    "formations",
    "drag",
    "side",
)


def load(name: str) -> Game:
    """The game of that name, in any letter case."""
    wanted = name.lower().replace("_", "-").replace(" ", "-")
    if wanted not in NAMES:
        close = difflib.get_close_matches(wanted, NAMES, n=1, cutoff=0.5)
        hint = f"Did you mean {close[0]}?" if close else f"The games are {', '.join(NAMES)}."
        raise UserError(f"There is no game called {name!r}. {hint}")
    game: Game = importlib.import_module(f"{__name__}.{wanted.replace('-', '_')}").GAME
    return game
