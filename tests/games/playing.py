"""Ways to play the two-dimensional games in a test."""

from arcade_gl.game import Input

IDLE = Input()


def play(rules, ticks=1, controls=IDLE):
    """Plays that many ticks, with one input or a pilot, and returns the events."""
    return [
        event
        for _ in range(ticks)
        for event in rules.step(controls(rules) if callable(controls) else controls)
    ]


def kinds(events):
    return [event.kind for event in events]


def ticks_with(kind, rules, ticks, controls=IDLE):
    """The numbers of the ticks that had an event of that kind."""
    return [rules.tick for _ in range(ticks) if kind in kinds(play(rules, 1, controls))]


def play_out(rules, controls, most_ticks):
    while not rules.game_over and rules.tick < most_ticks:
        play(rules, 1, controls)
    return rules
