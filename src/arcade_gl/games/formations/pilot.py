"""Formations' autopilot: a display of every path in turn."""

from __future__ import annotations

from arcade_gl import Input
from arcade_gl.games.formations.rules import FormationsRules

LAUNCH_EVERY = 100  # ticks
# The slow loops alternate with the quick passes.
PROGRAMME = ("spiral", "dive", "zigzag", "figure_eight", "dive", "zigzag")


def show_off(rules: FormationsRules) -> Input:
    launches, wait = divmod(rules.tick, LAUNCH_EVERY)
    return Input(presses=() if wait else {PROGRAMME[launches % len(PROGRAMME)]})
