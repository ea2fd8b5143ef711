"""Notices a maker's mistakes that would otherwise pass in silence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import Any

from arcade_gl.game import Game, Rules, Simulation
from arcade_gl.state import digest

_NEAR_MISSES = {
    "gameover": "game_over",
    "gameOver": "game_over",
    "tickrate": "tick_rate",
    "button": "buttons",
}


def slips(game: Game, rules: Simulation, tick: int) -> Iterator[str]:
    for wrong, right in _NEAR_MISSES.items():
        if hasattr(rules, wrong) and not getattr(rules, right, False):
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
