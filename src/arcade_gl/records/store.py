"""The high scores of every game, and the replays behind them."""

import itertools
import logging
import math
import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.database import RULES, SEATS, WAIT_SECONDS, Database
from arcade_gl.records.names import check_name
from arcade_gl.records.tables import Table, require_scored, table_key
from arcade_gl.runs.reach import UNKNOWN, Reach
from arcade_gl.runs.replay import Replay
from arcade_gl.storage import data_folder, write_atomically

TOP = 100

_MAX_ROWS_NAMED = 5
DETAILS = ("rules_version", "seats", "chosen_seed", "stage", "place", "cleared")
_DETAILS = ", ".join(DETAILS)
_ENTRIES = f"SELECT id, verified, replay, name, score, time, {_DETAILS} FROM scores"
_IN_MODE = "WHERE game = ? AND mode = ?"
_IN_RULES = f"{_IN_MODE} AND {RULES} = ?"
_IN_TABLE = f"{_IN_RULES} AND {SEATS} = ?"
_RANKED = "score DESC, time, id"
_NEWEST_FIRST = f"{RULES} DESC, {SEATS}"


class Score(NamedTuple):
    """What a line of CSV says about a run."""

    name: str
    score: int
    time: datetime  # local, in whole seconds
    rules_version: int | None = None  # an imported score may have none
    seats: int = 1
    chosen_seed: bool | None = None  # a server can't tell
    reach: Reach = UNKNOWN

    @property
    def details(self) -> tuple[Any, ...]:
        """In the order of DETAILS."""
        return self.rules_version, self.seats, self.chosen_seed, *self.reach


class Entry(NamedTuple):
    id: int
    name: str
    score: int
    time: datetime
    rules_version: int | None
    seats: int
    chosen_seed: bool | None
    reach: Reach
    verified: bool  # the score is that of a replay, which is of our game or has been checked
    replay: Path | None  # for `Replay.load`; None if there is no such file

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "score": self.score,
            "time": str(self.time),
            "rules_version": self.rules_version,
            "seats": self.seats,
            "chosen_seed": self.chosen_seed,
            **self.reach._asdict(),
            "verified": self.verified,
        }


class Placing(NamedTuple):
    entry: Entry
    rank: int  # from 1; it may be past TOP
    new: bool  # False if this very run was there already


class Result(NamedTuple):
    """The row for a finished run. It is plain data, so entering it needs no game installed."""

    game: str
    mode: str
    name: str
    score: int
    time: str
    rules_version: int
    verified: bool
    run_id: str
    replay: str  # a file's name
    seats: int = 1
    chosen_seed: bool | None = None
    stage: int | None = None
    place: str | None = None
    cleared: bool | None = None

    @classmethod
    def of(
        cls,
        name: str,
        replay: Replay,
        score: int,
        reach: Reach = UNKNOWN,
        chosen_seed: bool | None = None,
    ) -> Self:
        return cls(
            *table_key(require_scored(replay.game)),
            check_name(name),
            score,
            str(datetime.now().replace(microsecond=0)),
            replay.rules_version,
            score == replay.score,  # not so for a run that outlasted its recording
            replay.run_id,
            replay_name(replay),
            replay.setup.seats,
            chosen_seed,
            **reach._asdict(),
        )


def replay_name(replay: Replay) -> str:
    """A run has one file, however often it is kept."""
    return f"{replay.game.name}-{replay.score}-{replay.run_id}.replay"


class Store:
    """The scores in a folder, by default the player's.

    Any call may raise a UserError, and then changes no score. `tell` hears of a corrupt file that
    was set aside, and once of each row that can't be read.
    """

    def __init__(
        self,
        folder: Path | None = None,
        tell: Callable[[str], None] = logging.warning,
        wait_seconds: float = WAIT_SECONDS,
    ) -> None:
        self.folder = folder = folder or data_folder()
        self.replays = folder / "replays"
        self.tell = tell
        self._database = Database(folder / "scores.sqlite", tell, wait_seconds)
        self._bad_rows: set[int] = set()

    def prepare(self) -> None:
        """Create the file, or bring it up to date, without waiting for the first score."""
        self._database.write(lambda db: None)

    def stamp(self) -> object:
        """While this stays equal, so do the scores."""
        return self._database.stamp()

    def add(
        self, name: str, replay: Replay, data: bytes | None = None, reach: Reach = UNKNOWN
    ) -> Placing:
        """Rank a run and keep its replay: as `data`, if it came as bytes."""
        result = Result.of(name, replay, replay.score, reach)
        if not (path := self.replays / result.replay).exists():
            with suppress(OSError):  # a disk with no room for it may have room for the score
                write_atomically(path, data or replay.to_bytes())
        return self.enter(result)

    def enter(self, result: Result, former_name: str | None = None) -> Placing:
        """Rank a run, unless it is there. If it is there under `former_name`, amend it."""

        def insert(db: sqlite3.Cursor) -> Placing:
            db.execute(
                "UPDATE scores SET name = ?, verified = verified AND ?"
                " WHERE run_id = ? AND time = ? AND name = ?",
                (result.name, result.verified, result.run_id, result.time, former_name),
            )
            if placing := self._placing(db, result.run_id):
                return placing
            # All that this can replace is a row for the same run that has become unreadable.
            columns, marks = ", ".join(Result._fields), ", ".join("?" * len(result))
            db.execute(f"INSERT OR REPLACE INTO scores ({columns}) VALUES ({marks})", result)
            if placing := self._placing(db, result.run_id):
                return placing._replace(new=True)
            raise sqlite3.IntegrityError("it doesn't give back what is written to it")

        return self._database.write(insert)

    def confirm(self, replay: Replay) -> None:
        """The run has passed its check, so if its score is the replay's, it is verified."""
        query = "UPDATE scores SET verified = 1 WHERE run_id = ? AND score = ?"
        self._database.write(lambda db: db.execute(query, (replay.run_id, replay.score)).rowcount)

    def find(self, replay: Replay) -> Placing | None:
        """Where this run stands, if it has been added."""
        return self._database.read(lambda db: self._placing(db, replay.run_id))

    def tables(self, game: Game, count: int = TOP) -> dict[Table, list[Entry]]:
        """The top of each table of a mode that has scores, with the newest rules first."""
        key = table_key(game)

        def read(db: sqlite3.Cursor) -> dict[Table, list[Entry]]:
            tables = [
                Table(version, seats)
                for version in _values_of(db, RULES, _IN_MODE, key)[::-1]
                for seats in _values_of(db, SEATS, _IN_RULES, (*key, version))
            ]
            return {one: top for one in tables if (top := self._top(db, (*key, *one), count))}

        return self._database.read(read)

    def cleared_modes(self, game: Game) -> set[str]:
        query, values = "SELECT mode FROM scores WHERE game = ? AND cleared = 1", (game.name,)
        return self._database.read(lambda db: {str(mode) for (mode,) in db.execute(query, values)})

    def untold(self, game: Game, modes: Sequence[str]) -> list[Entry]:
        """Those, best first, whose replays have yet to be asked how far they got."""
        query = (
            f"{_ENTRIES} WHERE game = ? AND mode IN ({', '.join('?' * len(modes))})"
            " AND cleared IS NULL AND place IS NULL AND verified = 1 ORDER BY score DESC"
        )
        values = game.name, *modes
        entries = self._database.read(lambda db: list(self._entries(db.execute(query, values))))
        return [entry for entry in entries if entry.replay]

    def note_reach(self, entry: Entry, reach: Reach) -> None:
        """An empty place reads as unknown, and shows that the replay has been asked."""
        query = "UPDATE scores SET stage = ?, place = ?, cleared = ? WHERE id = ? AND score = ?"
        values = *reach._replace(place=reach.place or ""), entry.id, entry.score
        self._database.write(lambda db: db.execute(query, values).rowcount)

    def entry(self, game: Game, entry_id: int) -> Entry | None:
        """An entry of the game, in any mode."""
        query, values = f"{_ENTRIES} WHERE game = ? AND id = ?", (game.name, entry_id)
        return self._database.read(lambda db: next(self._entries(db.execute(query, values)), None))

    def scores(self, game: Game) -> list[Score]:
        """Every score of a game in its mode, in the order of `tables`."""
        return self._database.read(lambda db: self._scores(db, game))

    def merge(self, game: Game, scores: Sequence[Score]) -> int:
        """Add, as unverified, those of `scores` that aren't stored yet, and return how many."""
        key = table_key(game)

        def insert(db: sqlite3.Cursor) -> int:
            missing, unmatched = _without(scores, self._scores(db, game))
            # A spreadsheet drops the seconds from an export, and those are still the same runs.
            to_the_minute = (each._replace(time=each.time.replace(second=0)) for each in unmatched)
            missing, _ = _without(missing, to_the_minute)
            db.executemany(
                f"INSERT INTO scores (game, mode, name, score, time, {_DETAILS})"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                ((*key, *one[:2], str(one.time), *one.details) for one in missing),
            )
            return len(missing)

        return self._database.write(insert)

    def _top(self, db: sqlite3.Cursor, key: Sequence[object], count: int) -> list[Entry]:
        rows = db.execute(f"{_ENTRIES} {_IN_TABLE} ORDER BY {_RANKED}", key)
        return list(itertools.islice(self._entries(rows), count))

    def _scores(self, db: sqlite3.Cursor, game: Game) -> list[Score]:
        rows = db.execute(
            f"SELECT id, name, score, time, {_DETAILS} FROM scores {_IN_MODE}"
            f" ORDER BY {_NEWEST_FIRST}, {_RANKED}",
            table_key(game),
        )
        return [score for row in rows if (score := self._score(*row))]

    def _placing(self, db: sqlite3.Cursor, run_id: str) -> Placing | None:
        entry = next(self._entries(db.execute(f"{_ENTRIES} WHERE run_id = ?", (run_id,))), None)
        if entry is None:
            return None
        query = f"SELECT game, mode, {RULES}, {SEATS} FROM scores WHERE id = ?"
        key = db.execute(query, (entry.id,)).fetchone()
        shown = [each.id for each in self._top(db, key, TOP)]
        if entry.id in shown:  # counting would include rows that are left out
            return Placing(entry, shown.index(entry.id) + 1, new=False)
        (ahead,) = db.execute(
            f"SELECT count(*) FROM scores {_IN_TABLE} AND score >= ?"
            " AND (score > ? OR (time, id) < (?, ?))",
            (*key, entry.score, entry.score, str(entry.time), entry.id),
        ).fetchone()
        return Placing(entry, ahead + 1, new=False)

    def _entries(self, rows: Iterable[Any]) -> Iterator[Entry]:
        for entry_id, verified, file, *columns in rows:
            if score := self._score(entry_id, *columns):
                name = os.path.basename(file) if isinstance(file, str) else ""  # noqa: PTH119 (faster)
                path = self.replays / name if name else None
                yield Entry(
                    entry_id,
                    *score,
                    verified == 1,
                    path if path and os.path.isfile(path) else None,  # noqa: PTH113 (Path's can raise)
                )

    def _score(
        self, row_id: int, name: object, score: object, time: object, *details: object
    ) -> Score | None:
        rules_version, seats, chosen_seed, *reach = details
        try:
            return Score(
                *_checked(name, score, time),
                rules_version if isinstance(rules_version, int) else None,
                seats if isinstance(seats, int) else 1,
                bool(chosen_seed) if chosen_seed in (0, 1) else None,
                Reach.checked(*reach),
            )
        except UserError as error:
            if row_id not in self._bad_rows and len(self._bad_rows) <= _MAX_ROWS_NAMED:
                self._bad_rows.add(row_id)
                which = f"Row {row_id} ({name!r:.40}, {score!r:.24}) is left out. {error}"
                if len(self._bad_rows) > _MAX_ROWS_NAMED:
                    which = "More rows are left out as well."
                self.tell(f"{self._database.path}: {which}")
            return None


def _values_of(db: sqlite3.Cursor, column: str, where: str, key: Sequence[object]) -> list[int]:
    """In order. It hops along the index, where DISTINCT would read every row."""
    query = f"SELECT {column} FROM scores {where} AND {column} > ? ORDER BY 1 LIMIT 1"
    values: list[int] = []
    while row := db.execute(query, (*key, values[-1] if values else -math.inf)).fetchone():
        values += row
    return values


def _checked(name: object, score: object, time: object) -> tuple[str, int, datetime]:
    """A row that was edited by hand can hold any value of any type."""
    if not isinstance(name, str):
        raise UserError("Its name is not text.")
    if not isinstance(score, int) or score < 0:
        raise UserError("Its score is not a whole number of 0 or more.")
    try:
        parsed = datetime.fromisoformat(time) if isinstance(time, str) else None
    except ValueError:
        parsed = None
    if not parsed or parsed.tzinfo:
        raise UserError(f"Its time, {time!r:.40}, is not like 2024-05-06 21:15:00.")
    return check_name(name), score, parsed


def _without(scores: Iterable[Score], known: Iterable[Score]) -> tuple[list[Score], list[Score]]:
    """What is left of each after pairing them off. Two runs can share a name, score and time."""
    counts = Counter(score[:3] for score in known)
    left = []
    for score in scores:
        if counts[score[:3]]:
            counts[score[:3]] -= 1
        else:
            left.append(score)
    return left, list(itertools.starmap(Score, counts.elements()))
