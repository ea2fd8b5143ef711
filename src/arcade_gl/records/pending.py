"""Finished runs on their way into the score table, which may be busy or unusable for a while."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from arcade_gl.errors import UserError
from arcade_gl.records.names import check_name
from arcade_gl.records.store import Placing, Result, Store, replay_name
from arcade_gl.runs.replay import Replay
from arcade_gl.storage import set_aside, write_atomically

PENDING_VERSION = 1


class _Note(NamedTuple):
    result: Result
    former_name: str | None


class Pending:
    """Each result or change of name is a small file, which any process may enter, even twice.

    `keep` and `put` never touch the database, and `enter` may run on another thread. What can't be
    written raises OSError, and is held in memory for `enter` to try again.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._folder = store.folder / "pending"
        self._own: dict[Path, _Note] = {}
        self._unwritten: dict[Path, bytes] = {}
        self._stamp = 0

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    def keep(self, replay: Replay) -> None:
        path = self._store.replays / replay_name(replay)
        with suppress(OSError):
            if path.exists():
                return
        self._write(path, replay.to_bytes())

    def put(self, result: Result, former_name: str | None = None) -> None:
        self._stamp = max(time.time_ns(), self._stamp + 1)  # in order, whatever the clock does
        path = self._folder / f"{self._stamp:020}-{secrets.token_hex(4)}.json"
        record = {"version": PENDING_VERSION, **result._asdict(), "former_name": former_name}
        try:
            self._write(path, json.dumps(record).encode())
        finally:
            self._own[path] = _Note(result, former_name)

    def enter(self) -> Iterator[tuple[Result, Placing]]:
        """Enter all that waits, oldest first. A StoreError leaves the rest waiting."""
        for path, data in self._unwritten.copy().items():
            with suppress(OSError):
                write_atomically(path, data)
                del self._unwritten[path]
        paths: set[Path] = set()
        with suppress(OSError):
            paths.update(self._folder.glob("*.json"))
        for path in sorted(paths.union(self._own.copy())):
            if note := self._own.get(path) or self._read(path):
                placing = self._store.enter(*note)
                self._own.pop(path, None)
                self._unwritten.pop(path, None)
                with suppress(OSError):
                    path.unlink()
                # Another process may have entered it for us.
                entry, result = placing.entry, note.result
                ours = (entry.name, str(entry.time)) == (result.name, result.time)
                yield result, placing._replace(new=ours)

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_atomically(path, data)
        except OSError:
            self._unwritten[path] = data
            raise

    def _read(self, path: Path) -> _Note | None:
        """A waiting note, unless another process has just entered it or this version can't."""
        with suppress(OSError):
            with suppress(
                ArithmeticError, KeyError, RecursionError, TypeError, UserError, ValueError
            ):
                return _parse(path.read_bytes())
            kept = set_aside(path, ".txt")
            self._store.tell(f"A score that was waiting to be saved is damaged. It is now {kept}.")
        return None


def _parse(data: bytes) -> _Note | None:
    record = json.loads(data)
    if record["version"] > PENDING_VERSION:
        return None
    kinds = Result.__annotations__
    result = Result(*(kinds[name](record[name]) for name in Result._fields))
    # One note that the table refuses would hold up all those behind it.
    in_range = all(0 <= number < 2**63 for number in (result.score, result.rules_version))
    is_plain = (result.game + result.mode + result.run_id + result.replay + result.time).isascii()
    if not in_range or not is_plain or datetime.fromisoformat(result.time).tzinfo:
        raise ValueError(result)
    former_name = record["former_name"] and check_name(record["former_name"])
    return _Note(result._replace(name=check_name(result.name)), former_name)
