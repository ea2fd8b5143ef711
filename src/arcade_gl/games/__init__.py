"""The registry of titles. Each is a folder whose `GAME` describes it."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from arcade_gl.errors import UserError, suggestion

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
    """The game of that name or title, in any letter case."""
    wanted = name.lower().replace("_", "-").replace(" ", "-").removesuffix("-shot")
    if wanted not in NAMES:
        hint = suggestion(wanted, NAMES) or f" The games are {', '.join(NAMES)}."
        raise UserError(f"There is no game called {name!r}.{hint}")
    game: Game = importlib.import_module(f"{__name__}.{wanted.replace('-', '_')}").GAME
    return game


def scored() -> list[Game]:
    return [game for game in map(load, NAMES) if game.scored]
