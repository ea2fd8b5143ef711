"""Formations' autopilot: a display of every path in turn."""

from __future__ import annotations

from arcade_gl.game import Input
from arcade_gl.games.formations.rules import FormationsRules

LAUNCH_EVERY = 100  # ticks
PROGRAMME = (3, 1, 2, 4, 1, 2)  # the slow loops alternate with the quick passes


def show_off(rules: FormationsRules) -> Input:
    launches, wait = divmod(rules.tick, LAUNCH_EVERY)
    return Input(action=0 if wait else PROGRAMME[launches % len(PROGRAMME)])
