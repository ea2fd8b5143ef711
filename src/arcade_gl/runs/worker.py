"""The process that checks one replay. A line of JSON and the replay come in; a verdict goes out."""

import builtins
import contextlib
import importlib
import io
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from arcade_gl import catalog
from arcade_gl.runs.diagnosis import describe_error, examine
from arcade_gl.runs.fresh_process import Outcome
from arcade_gl.runs.guard import Guard
from arcade_gl.runs.playback import verify
from arcade_gl.runs.reach import Reach
from arcade_gl.runs.replay import Replay, ReplayError
from arcade_gl.state.outside import Outside

_MOST_MEMORY = 4 * 2**30
_MOST_SECONDS_TO_IMPORT = 120


def _end_after(cpu_seconds: float) -> None:
    while (left := cpu_seconds - time.process_time()) > 0:
        time.sleep(min(left + 0.01, 1))
    os._exit(Outcome.OUT_OF_TIME)


@contextlib.contextmanager
def _writing_nowhere() -> Iterator[None]:
    """A file may start a log as it loads. It has done so already, in the player's process."""
    real = builtins.open

    def diverted(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        writes = not set(mode) & set("r+") and not isinstance(file, int)
        return real(os.devnull if writes else file, mode.replace("x", "w"), *more, **named)

    builtins.open = io.open = diverted
    try:
        yield
    finally:
        builtins.open = io.open = real


def _import_game(module: str, variable: str) -> None:
    with catalog.only_loading(), _writing_nowhere():
        is_file = module.endswith(".py")
        found = catalog.run_file(Path(module)) if is_file else vars(importlib.import_module(module))
    catalog.register(found[variable])


def _for_a_server(data: bytes, cpu_seconds: float, file: str | None) -> tuple[Outcome, str]:
    threading.Thread(target=_end_after, args=[cpu_seconds], daemon=True).start()
    if sys.platform == "linux":  # a profile is the sender's, and a game may size things by it
        import resource

        with contextlib.suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    if file:
        catalog.load(file)
    return _to_its_end(data)


def _for_its_reach(data: bytes, source: dict[str, str]) -> tuple[Outcome, str]:
    if source:
        Guard("")(_import_game, source["module"], source["variable"])
    try:
        return _to_its_end(data)
    except Exception as error:  # the game has changed since, and would raise each time
        return Outcome.REFUSED, str(error)


def _to_its_end(data: bytes) -> tuple[Outcome, str]:
    replay = Replay.from_bytes(data)  # the caller has read it, so a failure is no verdict
    try:
        played = verify(replay)
    except ReplayError as error:
        return Outcome.REFUSED, str(error)
    return Outcome.PASSED, json.dumps([played.state_hash(), *Reach.of(played)])


def _for_its_maker(data: bytes, module: str, variable: str) -> tuple[Outcome, str]:
    (patience := threading.Timer(_MOST_SECONDS_TO_IMPORT, os._exit, [Outcome.NOT_IMPORTED])).start()
    try:
        Guard("")(_import_game, module, variable)
        patience.cancel()
        replay = Replay.from_bytes(data)
    except (Exception, SystemExit):
        return Outcome.NOT_IMPORTED, ""
    try:
        has_sets = Outside(examine(replay).rules).sets
    except Exception as error:
        return Outcome.REFUSED, describe_error(replay.game, error)
    return Outcome.PASSED_WITH_SETS if has_sets else Outcome.PASSED, ""


_CHECKS: dict[str, Callable[..., tuple[Outcome, str]]] = {
    "server": _for_a_server,
    "reach": _for_its_reach,
    "maker": _for_its_maker,
}


def main() -> int:
    if sys.platform != "win32":
        os.nice(10)  # a server's pages, and a game on the same machine, come first
    job: dict[str, Any] = json.loads(sys.stdin.buffer.readline())
    data = sys.stdin.buffer.read()
    with os.fdopen(os.dup(1), "wb") as answer, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)  # what a game prints is not for its players
        outcome, reason = _CHECKS[job.pop("check")](data, **job)
        answer.write(reason.encode(errors="replace"))
    return outcome


if __name__ == "__main__":
    status = 1
    try:
        status = main()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)  # no thread, ours or the game's, holds it up
