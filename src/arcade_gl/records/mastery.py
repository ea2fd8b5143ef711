"""What a player has mastered in a game: the modes cleared, and how each boss phase has gone."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import filelock

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.tables import Table
from arcade_gl.storage import data_folder, set_aside, write_atomically

MASTERY_VERSION = 1
RUSH = "rush"
_LOCK_SECONDS = 0.5


class PhaseRecord(NamedTuple):
    tries: int = 0
    clean_wins: int = 0
    best: int = 0  # the most points from a win

    def plus(self, other: "PhaseRecord") -> "PhaseRecord":
        return PhaseRecord(
            self.tries + other.tries, self.clean_wins + other.clean_wins, max(self.best, other.best)
        )


class _Mastery(NamedTuple):
    cleared: frozenset[str]
    phases: dict[str, PhaseRecord]

    def plus(self, other: "_Mastery") -> "_Mastery":
        sums = {key: new.plus(self.phases.get(key, _UNTRIED)) for key, new in other.phases.items()}
        return _Mastery(self.cleared | other.cleared, self.phases | sums)


_UNTRIED = PhaseRecord()
_NOTHING = _Mastery(frozenset(), {})


def campaign_modes(game: Game) -> list[str]:
    return [mode for mode in game.modes if game.in_mode(mode).places]


class MasteryFile:
    """Gains are added to what the file holds at that moment, so two windows lose nothing.

    Any thread may use it, and only `write` waits for the disk.
    """

    def __init__(self, name: str, tell: Callable[[str], None]) -> None:
        self.path = data_folder() / "mastery" / f"{name}.json"
        self._tell = tell
        self._noting = threading.Lock()
        self._known = self._unwritten = _NOTHING
        with suppress(OSError, UserError, ValueError):  # `write` deals with these
            self._known = self._stored()

    @property
    def cleared(self) -> frozenset[str]:
        return self._known.cleared

    def phase(self, mode: str, table: Table, place: str) -> PhaseRecord:
        return self._known.phases.get(_key(mode, table, place), _UNTRIED)

    def note_phase(self, mode: str, table: Table, place: str, gain: PhaseRecord) -> None:
        self._note(_Mastery(frozenset(), {_key(mode, table, place): gain}))

    def note_clear(self, mode: str) -> None:
        if mode not in self.cleared:
            self._note(_Mastery(frozenset([mode]), {}))

    def _note(self, gain: _Mastery) -> None:
        with self._noting:
            self._known, self._unwritten = self._known.plus(gain), self._unwritten.plus(gain)

    def write(self) -> bool:
        """Whether all that has been noted is on disk."""
        with self._noting:
            gain, self._unwritten = self._unwritten, _NOTHING
        if gain == _NOTHING:
            return True
        try:
            whole = self._add_to_file(gain)
        except (OSError, UserError) as error:
            with self._noting:
                self._unwritten = self._unwritten.plus(gain)
            if isinstance(error, UserError):
                self._tell(str(error))
            elif not isinstance(error, filelock.Timeout):
                self._tell(f"Your progress wasn't saved: {error.strerror}. It will be tried again.")
            return False
        with self._noting:
            self._known = whole.plus(self._unwritten)
        return True

    def _add_to_file(self, gain: _Mastery) -> _Mastery:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(self.path.with_suffix(".lock"), _LOCK_SECONDS):
            try:
                whole = self._stored().plus(gain)
            except ValueError:
                kept = set_aside(self.path)
                self._tell(f"Your saved progress was damaged. It is kept as {kept}.")
                whole = gain
            phases = {key: record._asdict() for key, record in whole.phases.items()}
            saved = {"version": MASTERY_VERSION, "cleared": sorted(whole.cleared), "phases": phases}
            write_atomically(self.path, json.dumps(saved).encode())
        return whole

    def _stored(self) -> _Mastery:
        """Raises ValueError if the file is damaged."""
        try:
            saved: Any = json.loads(self.path.read_bytes())
            if saved["version"] > MASTERY_VERSION:
                raise UserError(f"{self.path} is from a newer version, so it is left as it is.")
            cleared = saved["cleared"]
            phases = {key: PhaseRecord(**record) for key, record in saved["phases"].items()}
        except FileNotFoundError:
            return _NOTHING
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise ValueError(error) from None
        if not (
            isinstance(cleared, list)
            and all(isinstance(mode, str) for mode in cleared)
            and all(type(n) is int and n >= 0 for record in phases.values() for n in record)
        ):
            raise ValueError(saved)
        return _Mastery(frozenset(cleared), phases)


def _key(mode: str, table: Table, place: str) -> str:
    return f"{mode}/{table.rules_version}/{table.seats}/{place}"
