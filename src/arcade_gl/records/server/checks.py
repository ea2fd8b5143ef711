"""Re-simulates submissions in processes of their own, so that none can hold up the pages."""

import hashlib
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from werkzeug.exceptions import InternalServerError, ServiceUnavailable

from arcade_gl.records.server import worker
from arcade_gl.runs.replay import Replay, ReplayError

MAX_CHECKS = 4
LONG_RUN_SECONDS = 600
SPARE_CPU_SECONDS = 60  # a game that can be played can be checked in the time that the run took
PATIENCE = 20  # times the CPU limit, on the clock, before a check on a busy host is given up
RETRY_SECONDS = 5

_REFUSALS_REMEMBERED = 10_000
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # Windows has no `nice`


class _Check(NamedTuple):
    sender: str
    run_id: str
    long: bool


def busy(reason: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"{reason} Try again shortly.", retry_after=RETRY_SECONDS)


class Checks:
    def __init__(self, game_files: Mapping[str, Path] | None = None) -> None:
        """`game_files` has the file of each maker's game that isn't installed, by its name."""
        self._game_files = game_files or {}
        self._lock = threading.Lock()
        self._under_way: list[_Check] = []
        self._refusals: dict[bytes, str] = {}
        self._processes: set[subprocess.Popen[bytes]] = set()
        self._stopped = False

    @contextmanager
    def slot(self, sender: str, replay: Replay) -> Iterator[None]:
        """One of MAX_CHECKS places, or a refusal at once: nothing queues."""
        check = _Check(sender, replay.run_id, _seconds(replay) > LONG_RUN_SECONDS)
        with self._lock:
            self._admit(check)
            self._under_way.append(check)
        try:
            yield
        finally:
            with self._lock:
                self._under_way.remove(check)

    def _admit(self, check: _Check) -> None:
        """Half the places are closed to long runs, and no sender gets more than half of either."""
        if any(other.run_id == check.run_id for other in self._under_way):
            raise busy("This run is being checked.")
        kinds = [("runs", self._under_way, MAX_CHECKS)]
        if check.long:
            kinds.append(
                ("long runs", [one for one in self._under_way if one.long], MAX_CHECKS // 2)
            )
        for kind, others, places in kinds:
            if len(others) >= places:
                raise busy(f"The server is checking as many {kind} as it can.")
            if sum(other.sender == check.sender for other in others) >= places // 2:
                raise busy(f"The server is checking other {kind} from your address.")

    def refuse_again(self, data: bytes) -> None:
        """Raises if these very bytes have been checked and refused."""
        if reason := self._refusals.get(_digest(data)):
            raise ReplayError(reason)

    def verify(self, replay: Replay, data: bytes) -> None:
        """Returns only if playing the replay gives its checkpoints and the score it claims."""
        cpu_seconds = SPARE_CPU_SECONDS + _seconds(replay)
        status, reason = self._play(data, cpu_seconds, self._game_files.get(replay.game.name))
        if status == worker.OUT_OF_TIME:
            reason = f"Checking this replay passed the limit of {cpu_seconds:,.0f} s of CPU time."
        elif status == 0:
            return
        elif status != worker.REFUSED:
            raise InternalServerError("The check didn't finish. Try again later.")
        with self._lock:
            self._refusals[_digest(data)] = reason
            if len(self._refusals) > _REFUSALS_REMEMBERED:
                del self._refusals[next(iter(self._refusals))]
        raise ReplayError(reason)

    def _play(self, data: bytes, cpu_seconds: float, file: Path | None) -> tuple[int, str]:
        # -P keeps the working folder off the module path.
        command = [sys.executable, "-P", "-m", worker.__name__, str(cpu_seconds)]
        command += [str(file)] if file else []
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, creationflags=_LOW_PRIORITY
        ) as process:
            self._processes.add(process)
            try:
                if self._stopped:
                    raise busy("The server is stopping.")
                reason, _ = process.communicate(data, timeout=PATIENCE * cpu_seconds)
            except subprocess.TimeoutExpired:
                raise busy("The server is too busy to finish the check.") from None
            finally:
                process.kill()
                self._processes.discard(process)
        return process.returncode, reason.decode()

    def stop(self) -> None:
        """End the checks under way. Their senders keep the runs and try again."""
        self._stopped = True
        for process in self._processes.copy():
            process.kill()


def _seconds(replay: Replay) -> float:
    return replay.ticks / replay.game.tick_rate


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
