"""Checks a maker's replay for slips, and says why it doesn't play as it was recorded."""

from __future__ import annotations

import contextlib
from collections.abc import Generator, Iterator, Mapping
from numbers import Integral
from typing import Any

import numpy as np

from arcade_gl.custom import CustomGame
from arcade_gl.errors import UserError
from arcade_gl.game import Game, Rules
from arcade_gl.profile import Profile, checked_profile
from arcade_gl.render import Canvas, Rect
from arcade_gl.runs.feedback import Relay
from arcade_gl.runs.guard import line_of
from arcade_gl.runs.machine import Machine
from arcade_gl.runs.playback import DivergenceError, Playback
from arcade_gl.runs.replay import CHECKPOINT_TICKS, Replay, ReplayError
from arcade_gl.state.hashing import differing
from arcade_gl.state.outside import Outside
from arcade_gl.theme import dressed, theme_of

_LOOKS_APART = 97  # ticks; a prime, so as not to fall in step with a game


def examine(replay: Replay, slips: bool = True) -> Playback:
    """Like `verify`, but a ReplayError names the cause, or one of the game's `slips`."""
    steps = examining(replay, slips)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            playback: Playback = end.value
            return playback


def examining(replay: Replay, slips: bool = True) -> Generator[None, None, Playback]:
    """`examine`, a tick at a time."""
    playback = Playback(replay)
    start = Outside(playback.rules)
    yield from _play_through(playback, slips)
    if slips:
        # What one run leaves in a global, the next may start from.
        second = Playback(replay)
        if start.unseen or Outside(second.rules).digests != start.digests:
            yield from _play_through(second, slips=False)
    return playback


def _play_through(playback: Playback, slips: bool) -> Iterator[None]:
    opening = playback.field_digests()
    try:
        if playback.ended or playback.game_over:
            playback.check()
        while not playback.ended:
            playback.advance()
            if slips and (playback.tick % _LOOKS_APART == 1 or playback.ended):
                for slip in _slips(playback):
                    raise ReplayError(f"{playback.game.title}: {slip}")
            yield
    except DivergenceError as error:
        cause = yield from _cause(playback, opening)
        raise ReplayError(f"{str(error).partition(':')[0]}. {cause}") from None


def describe_error(game: Game, error: Exception) -> str:
    """One line on what a game has raised, with where."""
    if isinstance(error, UserError):
        return str(error)
    return f"{game.title} raised {type(error).__name__} at {line_of(error)}: {error}"


def _slips(run: Machine) -> Iterator[str]:
    game, rules = run.game, run.rules
    for wrong in ("gameover", "gameOver"):
        flag = getattr(rules, wrong, None)
        if isinstance(flag, bool | np.bool_) and flag and "game_over" not in Outside(rules).names:
            yield f"it sets {wrong}, which means nothing. Did you mean game_over?"
    for wrong, right, kind in (("tickrate", "tick_rate", int), ("button", "buttons", dict)):
        slipped = isinstance(getattr(type(rules), wrong, None), kind)
        if slipped and getattr(rules, right, None) == getattr(CustomGame, right):
            yield f"its class has {wrong}, which means nothing. Did you mean {right}?"
    if not isinstance(rules.score, Integral) and rules.score != int(rules.score):
        yield "its score isn't a whole number, and the table would drop the fraction."
    if game.places and rules.reached and rules.reached not in game.places:
        yield f"reached is {rules.reached!r}, which isn't one of its places."
    if isinstance(rules, Rules) and rules.tick != run.tick:
        yield "it changes tick, which Rules counts by itself."
    if game.profile:
        try:
            checked_profile(rules.profile)
        except ValueError as error:
            yield f"{error}."
    elif isinstance(rules.profile, Profile) and rules.profile:
        yield "it fills self.profile, which is kept only with profile = arcade_gl.Profile(...)."


def _cause(failed: Playback, opening: Mapping[str, str]) -> Generator[None, None, str]:
    replay, title = failed.source, failed.game.title
    outside = Outside(failed.rules)
    first = yield from _history(replay, failed.tick)
    left = Outside(failed.rules).digests
    second = yield from _history(replay, failed.tick)
    for tick in sorted(first.keys() & second.keys()):
        if fields := differing(first[tick], second[tick]):
            changed = differing(left, Outside(failed.rules).digests) or outside.unseen
            if outside.dice():
                cause = "It uses random or np.random, where it needs core.Rng(self.seed)."
            elif changed:
                cause = f"It changes {changed}, and doesn't set it anew; or it reads the clock."
            else:
                cause = (
                    "The usual causes are random numbers that aren't from core.Rng(self.seed), "
                    "the clock, and the order of a set of objects."
                )
            return (
                f"{title} is not deterministic: two runs with the same seed and input first differ "
                f"{'by' if tick and tick - 1 not in first else 'at'} tick {tick}, in {fields}. "
                + cause
            )
    sets = (
        f"It has sets ({outside.sets[0]}), whose order can differ from one process to the next: "
        "loop over a list, a dict or sorted(...). "
        if outside.sets
        else ""
    )
    if replay.opening and (fields := differing(replay.opening, opening)):
        return (
            f"{title} starts differently now, in {fields}. {sets}If __init__ reads a file or a "
            "global that has changed, keep that in `profile`."
        )
    others = yield from _history(replay, failed.tick, _AnotherPlayer())
    for tick in sorted(first.keys() & others.keys()):
        if fields := differing(first[tick], others[tick]):
            return (
                f"{title} keeps what feedback.key, best or history gave it, in {fields}, and each "
                "player's differs. If that is only for looks, name it in `cosmetic`."
            )
    if meddler := (yield from _meddler(replay, failed.tick)):
        return f"{title}: {meddler}"
    return (
        f"{sets}{'Other' if sets else 'The usual'} causes are a change to the game since it was "
        "recorded (raise its version), a draw or autopilot that changes the game, play that "
        "depends on feedback.live, a file or a global, and math.sin or np.sin in place of core.sin."
    )


class _AnotherPlayer(Relay):
    best = 987_654

    def key(self, command: str) -> str:
        return "another key"

    def history(self, place: str) -> str:
        return "another history"


def _history(
    replay: Replay, ticks: int, feedback: Relay | None = None
) -> Generator[None, None, dict[int, dict[str, str]]]:
    """The digests of one more playing, at its start and in the checkpoint up to `ticks`."""
    run = Machine(replay.setup)
    run.feedback = feedback or run.feedback
    history = {0: run.field_digests()}
    while run.tick < ticks and not run.game_over:
        run.play(replay.inputs.of_tick(run.tick))
        if run.tick >= ticks - CHECKPOINT_TICKS:
            history[run.tick] = run.field_digests()
        yield
    return history


class Blank:
    """A painter that paints nothing."""

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments: None


def _meddler(replay: Replay, ticks: int) -> Generator[None, None, str]:
    """What a replay leaves out is drawing and the autopilot. Does either change the game?"""
    run, canvas = Machine(replay.setup), Canvas(Blank())
    size, outside = replay.game.size, Outside(run.rules)

    def draw() -> None:
        view = run.game.view(run.rules, run.feedback)
        with canvas.field(Rect(0, 0, *size), size), dressed(canvas, theme_of(run.game), {}):
            for layer in (view.draw_backdrop, view.draw_action, view.draw_hud):
                layer(canvas)
            view.draw_status(canvas, None)

    while run.tick < ticks and not run.game_over:
        run.play(replay.inputs.of_tick(run.tick))
        if run.tick % _LOOKS_APART == 1 or run.tick > ticks - CHECKPOINT_TICKS:
            for who, look in (("drawing", draw), ("autopilot", run.autopilot)):
                before, dice = run.field_digests(), str(outside.dice())
                with contextlib.suppress(Exception):  # it is the change that is looked for
                    run.guard(look)
                if fields := differing(before, run.field_digests()):
                    return (
                        f"{who} changes {fields}. If that is only for looks, name it in `cosmetic`."
                    )
                if dice != str(outside.dice()):
                    return f"{who} takes from the random numbers of play: use core.Rng(self.seed)."
        yield
    return ""
