"""Re-simulates submissions in processes of their own, so that none can hold up the pages."""

import dataclasses
import hashlib
import subprocess
import threading
from collections.abc import Mapping
from pathlib import Path

from werkzeug.exceptions import InternalServerError

from arcade_gl.records.server.line import Line, busy
from arcade_gl.runs.fresh_process import Outcome, Workers, ending_in
from arcade_gl.runs.reach import Reach
from arcade_gl.runs.replay import Replay, ReplayError

SPARE_CPU_SECONDS = 60  # a game that can be played can be checked in the time that the run took
PATIENCE = 20  # times the CPU limit, on the clock, before a check on a busy host is given up

_REFUSALS_REMEMBERED = 10_000


class Checks:
    def __init__(self, game_files: Mapping[str, Path] | None = None) -> None:
        """`game_files` has the file of each maker's game that isn't installed, by its name."""
        self._game_files = game_files or {}
        self.line = Line()
        self._lock = threading.Lock()
        self._refusals: dict[bytes, str] = {}
        self._workers = Workers()

    def refuse_again(self, data: bytes) -> None:
        """Raises if these very bytes have been checked and refused."""
        if reason := self._refusals.get(_digest(data)):
            raise ReplayError(reason)

    def verify(self, replay: Replay, data: bytes) -> tuple[Replay, Reach]:
        """The replay to rank and how far it got, if it plays out to its checkpoints and score."""
        cpu_seconds = SPARE_CPU_SECONDS + replay.seconds
        status, reason = self._play(data, cpu_seconds, self._game_files.get(replay.game.name))
        if status == Outcome.OUT_OF_TIME:
            reason = f"Checking this replay passed the limit of {cpu_seconds:,.0f} s of CPU time."
        elif status == Outcome.PASSED:
            state_hash, reach = ending_in(reason)
            # A run is known by its last hash, so one that went unchecked gives way to the true one.
            if not replay.hashes_count:
                true = (*replay.checkpoints[:-1], state_hash)
                replay = dataclasses.replace(replay, checkpoints=true)
            return replay, reach
        elif status != Outcome.REFUSED:
            raise InternalServerError("The check didn't finish. Try again later.")
        with self._lock:
            self._refusals[_digest(data)] = reason
            if len(self._refusals) > _REFUSALS_REMEMBERED:
                del self._refusals[next(iter(self._refusals))]
        raise ReplayError(reason)

    def _play(self, data: bytes, cpu_seconds: float, file: Path | None) -> tuple[int, str]:
        job = {"check": "server", "cpu_seconds": cpu_seconds, "file": file and str(file)}
        try:
            verdict = self._workers.run(data, job, timeout=PATIENCE * cpu_seconds)
        except subprocess.TimeoutExpired:
            raise busy("The server is too busy to finish the check.") from None
        if self._workers.stopped:
            raise busy("The server is stopping.")
        return verdict

    def stop(self) -> None:
        """End the checks under way. Their senders keep the runs and try again."""
        self.line.close()
        self._workers.stop()


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
