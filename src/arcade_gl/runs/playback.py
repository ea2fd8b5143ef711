"""Plays a replay, checking it as it goes."""

from __future__ import annotations

from collections.abc import Iterator

from arcade_gl.runs.replay import CHECKPOINT_TICKS, Replay, ReplayError, checkpoint_count
from arcade_gl.runs.run import Run, Snapshot
from arcade_gl.runs.slips import differing, digests

_RANDOM_CAUSES = (
    "The usual causes are random or np.random in place of core.Rng(self.seed), the clock, the "
    "order of a set, and a global or class attribute that a run changes."
)
_EDIT_CAUSES = (
    "The usual causes are a change to the game since it was recorded (raise its version), a draw "
    "or autopilot that changes the game, the order of a set, and math.sin or np.sin in place of "
    "core.sin."
)


class DivergenceError(ReplayError):
    """The state at a checkpoint isn't the recorded one."""

    def __init__(self, message: str, tick: int = 0) -> None:
        super().__init__(message)
        self.tick = tick


class Playback(Run):
    def __init__(self, replay: Replay) -> None:
        super().__init__(
            replay.game, replay.seed, start_at=replay.start_at, version=replay.rules_version
        )
        self.source = replay
        self._coming = iter(replay.inputs)

    @property
    def ended(self) -> bool:
        return self.tick >= self.source.ticks

    def advance(self) -> None:
        """Play the next recorded tick. It raises if a checkpoint is due and differs."""
        self.step(next(self._coming))
        if self.tick % CHECKPOINT_TICKS == 0 or self.ended or self.game_over:
            self.check()

    def check(self) -> None:
        source, number = self.source, checkpoint_count(self.tick)
        tick = min(number * CHECKPOINT_TICKS, source.ticks)
        checkpoints, score = self._ending()
        recorded, found = source.checkpoints[number - 1], checkpoints[-1]
        if found != recorded:
            raise DivergenceError(
                f"The replay differs at checkpoint {number} of {len(source.checkpoints)} "
                f"(tick {tick}): it records state {recorded}, but playing it gives {found}.",
                tick,
            )
        if self.game_over and not self.ended:
            raise ReplayError(f"The replay goes on after the game ends at tick {self.tick}.")
        if self.ended and max(score, 0) != source.score:
            raise ReplayError(
                f"The replay claims {source.score:,} points, but playing it gives {score:,}."
            )

    def restore(self, saved: Snapshot) -> None:
        super().restore(saved)
        self._coming = self.source.inputs.starting_at(self.tick)


def verify(replay: Replay, explain: bool = False) -> Run:
    """Play the replay and return the finished run, or raise at the first thing that differs.

    To `explain` a difference is to look for its first tick and its cause, which takes longer.
    """
    playback = Playback(replay)
    for _ in verifying(playback, explain):
        pass
    return playback


def verifying(playback: Playback, explain: bool) -> Iterator[None]:
    """`verify`, a tick at a time."""
    try:
        if playback.ended or playback.game_over:
            playback.check()
        while not playback.ended:
            playback.advance()
            yield
    except DivergenceError as error:
        if not explain:
            raise
        yield from _compare_twins(playback.source, error.tick)
        raise ReplayError(f"{error} {_EDIT_CAUSES}") from None


def _compare_twins(replay: Replay, ticks: int) -> Iterator[None]:
    """Play two runs side by side, and raise at the first tick after which they differ."""
    first, second = Playback(replay), Playback(replay)
    inputs = iter(replay.inputs)
    while first.state_hash() == second.state_hash():
        if first.tick >= ticks or first.game_over:
            return
        controls = next(inputs)
        first.step(controls)
        second.step(controls)
        yield
    fields = differing(digests(first.rules._fields()), digests(second.rules._fields()))
    where = f", in {fields}" if fields else ""
    raise ReplayError(
        f"{replay.game.title} is not deterministic: two runs with the same seed and input first "
        f"differ at tick {first.tick}{where}. {_RANDOM_CAUSES}"
    )
