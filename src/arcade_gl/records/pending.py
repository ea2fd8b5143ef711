"""Finished runs on their way into the score table, which may be busy or unusable for a while."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from arcade_gl.records.names import check_name
from arcade_gl.records.spool import Spool
from arcade_gl.records.store import Placing, Result, Store, replay_name
from arcade_gl.runs.reach import Reach
from arcade_gl.runs.replay import Replay

PENDING_VERSION = 2


class Pending:
    """Each result or change of name is a note, which any process may enter.

    `keep` and `put` never touch the database, and `enter` may run on another thread. What can't be
    written raises OSError, and is held in memory for `enter` to try again.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._spool = Spool(store.folder / "pending", PENDING_VERSION, _parse)
        self._stamp = 0

    @property
    def all_written(self) -> bool:
        return not self._spool.unwritten

    def keep(self, replay: Replay) -> None:
        path = self._store.replays / replay_name(replay)
        with suppress(OSError):
            if path.exists():
                return
        self._spool.write(path, replay.to_bytes())

    def put(self, result: Result, former_name: str | None = None) -> None:
        self._stamp = max(time.time_ns(), self._stamp + 1)  # in order, whatever the clock does
        path = self._spool.folder / f"{self._stamp:020}-{secrets.token_hex(4)}.json"
        self._spool.put(path, {**result._asdict(), "former_name": former_name})

    def enter(self) -> Iterator[tuple[Result, Placing]]:
        """Enter all that waits, oldest first. A StoreError leaves the rest waiting."""
        for path in self._spool.waiting():
            if note := self._spool.get(path, self._tell_of_damage):
                result, former_name = note
                placing = self._store.enter(result, former_name)
                self._spool.remove(path)
                # Another process may have entered it for us.
                ours = (placing.entry.name, str(placing.entry.time)) == (result.name, result.time)
                yield result, placing._replace(new=ours)

    def _tell_of_damage(self, kept: Path) -> None:
        self._store.tell(f"A score that was waiting to be saved is damaged. It is now {kept}.")


def _parse(record: Any) -> tuple[Result, str | None]:
    kinds = Result.__annotations__
    record = Result._field_defaults | record  # which version 1 lacks
    result = Result(
        **{name: kinds[name](record[name]) for name in kinds if isinstance(kinds[name], type)},
        chosen_seed=None if record["chosen_seed"] is None else bool(record["chosen_seed"]),
        **Reach.checked(*(record[name] for name in Reach._fields))._asdict(),
    )
    # One note that the table refuses would hold up all those behind it.
    in_range = all(0 <= n < 2**63 for n in (result.score, result.rules_version, result.seats))
    is_plain = (result.game + result.mode + result.run_id + result.replay + result.time).isascii()
    if not in_range or not is_plain or datetime.fromisoformat(result.time).tzinfo:
        raise ValueError(result)
    former_name = record["former_name"] and check_name(record["former_name"])
    return result._replace(name=check_name(result.name)), former_name
