"""Checks replays in processes of their own, which share no globals and no hash seed with ours."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum

from arcade_gl import catalog
from arcade_gl.game import Game
from arcade_gl.runs.reach import UNKNOWN, Reach
from arcade_gl.runs.replay import Replay
from arcade_gl.state.hashing import is_standard
from arcade_gl.state.outside import LIBRARIES

# Python's arguments, which a built game also answers to. -P: not the working folder.
WORKER = ["-P", "-m", "arcade_gl.runs.worker"]
# Two orders of a small set often agree, so a game with sets is tried with more hash seeds.
_MOST_HASH_SEEDS, _SECONDS_FOR_MORE = 12, 20
_IN_THE_BACKGROUND = 0
if sys.platform == "win32":
    _IN_THE_BACKGROUND = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW


class Outcome(IntEnum):
    """Exit statuses that Python itself doesn't use. An abort on Windows gives 3."""

    PASSED = 64
    REFUSED = 65
    OUT_OF_TIME = 66
    NOT_IMPORTED = 67
    PASSED_WITH_SETS = 68


class Workers:
    can_start = not getattr(sys, "frozen", False)  # any other frozen program would start its game

    def __init__(self) -> None:
        self._processes: set[subprocess.Popen[bytes]] = set()
        self.stopped = False

    def run(
        self,
        data: bytes,
        job: Mapping[str, object],
        environment: dict[str, str] | None = None,
        timeout: float | None = None,
    ) -> tuple[int, str]:
        """The exit status, and the reason or the ending. `job` names a check and its arguments."""
        with subprocess.Popen(
            [sys.executable, *WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if environment else None,
            env=environment,
            creationflags=_IN_THE_BACKGROUND,
        ) as process:
            self._processes.add(process)
            try:
                if self.stopped:
                    process.kill()
                reason, _ = process.communicate(json.dumps(job).encode() + b"\n" + data, timeout)
            finally:
                process.kill()
                self._processes.discard(process)
        return process.returncode, reason.decode()

    def examine(self, replay: Replay) -> str | None:
        """Why a maker's replay fails, or "" if it passes. None if no other process can say."""
        if not self.can_start or not (source := _source_of(replay.game)):
            return None
        data, deadline = replay.to_bytes(), time.monotonic() + _SECONDS_FOR_MORE
        job = {"check": "maker", **source}
        seeds = [str(seed) for seed in range(1, _MOST_HASH_SEEDS + 1)]
        for seed in (seed for seed in seeds if seed != os.environ.get("PYTHONHASHSEED")):
            environment = _with_our_path() | {"PYTHONHASHSEED": seed}
            try:
                status, reason = self.run(data, job, environment, _patience(replay))
            except (OSError, subprocess.TimeoutExpired):
                return None
            if status != Outcome.PASSED_WITH_SETS or time.monotonic() > deadline:
                break
        return (
            reason
            if status in (Outcome.PASSED, Outcome.PASSED_WITH_SETS, Outcome.REFUSED)
            else None
        )

    def reach(self, replay: Replay) -> Reach | None:
        """How far a replay gets, which is UNKNOWN if it fails. None if no process can say."""
        source = {} if catalog.is_ours(replay.game) else _source_of(replay.game)
        if self.can_start and not self.stopped and source is not None:
            job = {"check": "reach", "source": source}
            with suppress(OSError, subprocess.TimeoutExpired):
                status, said = self.run(replay.to_bytes(), job, _with_our_path(), _patience(replay))
                if status in (Outcome.PASSED, Outcome.REFUSED):
                    return ending_in(said)[1] if status == Outcome.PASSED else UNKNOWN
        return None

    def stop(self) -> None:
        self.stopped = True
        for process in self._processes.copy():
            process.kill()


def ending_in(said: str) -> tuple[str, Reach]:
    """The final hash and the reach, from a worker that has played a replay to its end."""
    state_hash, *reach = json.loads(said)
    return state_hash, Reach(*reach)


def _patience(replay: Replay) -> float:
    return 300 + 20 * replay.seconds


def _with_our_path() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": os.pathsep.join(folder or os.curdir for folder in sys.path)}


def _source_of(game: Game) -> dict[str, object] | None:
    """A module or a file with a variable that holds the game. A script is the last choice."""
    for name, module in sorted(sys.modules.copy().items(), key=lambda one: one[0] == "__main__"):
        variables = getattr(module, "__dict__", {})
        if name.partition(".")[0] in LIBRARIES or is_standard(variables):
            continue
        if name == "__main__" or name.startswith(catalog.FILE_MODULE):
            in_a_package = variables.get("__package__") and variables.get("__spec__")
            name = in_a_package.name if in_a_package else str(variables.get("__file__"))
        for variable, value in dict(variables).items():
            if game.is_made_by(value):
                return {"module": name, "variable": variable}
    return None
