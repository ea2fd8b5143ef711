"""Notices a maker's mistakes that would otherwise pass in silence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from numbers import Integral
from types import UnionType
from typing import Any

import numpy as np

from arcade_gl.custom import CustomGame
from arcade_gl.game import Game, Rules, Simulation
from arcade_gl.state import digest

# With the kind of value that shows it to be a slip, and not something of the game's own.
_NEAR_MISSES: dict[str, tuple[str, type | UnionType]] = {
    "gameover": ("game_over", bool | np.bool_),
    "gameOver": ("game_over", bool | np.bool_),
    "tickrate": ("tick_rate", int),
    "button": ("buttons", dict),
}


def slips(game: Game, rules: Simulation, tick: int) -> Iterator[str]:
    for wrong, (right, kind) in _NEAR_MISSES.items():
        slipped = isinstance(getattr(rules, wrong, None), kind)
        if slipped and getattr(rules, right, None) == getattr(CustomGame, right):
            yield f"it sets {wrong}, which means nothing. Did you mean {right}?"
    if isinstance(type(rules).mode, list | tuple):
        yield "its mode is a list. Did you mean modes?"
    if not isinstance(rules.score, Integral) and rules.score != int(rules.score):
        yield "its score isn't a whole number, and the table would drop the fraction."
    if game.places and rules.reached and rules.reached not in game.places:
        yield f"reached is {rules.reached!r}, which isn't one of its places."
    if isinstance(rules, Rules) and rules.tick != tick:
        yield "it changes tick, which Rules counts by itself."


def digests(fields: Mapping[str, Any]) -> dict[str, str]:
    return {name: digest({"": value}) for name, value in fields.items()}


def differing(one: Mapping[str, str], other: Mapping[str, str]) -> str:
    """The first few fields whose digests differ."""
    return ", ".join([name for name in {**one, **other} if one.get(name) != other.get(name)][:3])
