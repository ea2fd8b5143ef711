"""Snapshots of the last seconds of a run."""

from collections import deque

from arcade_gl.runs.run import Run, Snapshot

SECONDS = 10


class History:
    def __init__(self, run: Run, every_seconds: float) -> None:
        self._run = run
        self._every = max(round(every_seconds * run.game.tick_rate), 1)
        count = -(-round(SECONDS * run.game.tick_rate) // self._every) + 1
        self._snapshots = deque([run.snapshot()], count)

    @property
    def oldest(self) -> Snapshot:
        return self._snapshots[0]

    def note(self) -> None:
        """Call after each tick."""
        if self._run.tick >= self._snapshots[-1].tick + self._every:
            self._snapshots.append(self._run.snapshot())

    def go_back(self, seconds: float = 0.0) -> None:
        """To the latest snapshot from more than that long ago, or else the oldest."""
        tick = self._run.tick - seconds * self._run.game.tick_rate
        while len(self._snapshots) > 1 and self._snapshots[-1].tick >= tick:
            self._snapshots.pop()
        if self._snapshots[-1].tick < self._run.tick:
            self._run.restore(self._snapshots[-1])
