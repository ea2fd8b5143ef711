"""The high scores of every game."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.database import DamageError, Database
from arcade_gl.records.names import check_name
from arcade_gl.records.replay import Replay, keep, replay_folder
from arcade_gl.storage import data_folder

TOP = 100

_ENTRIES = "SELECT id, name, score, time, rules_version, verified, replay FROM scores"
_BEST_FIRST = "ORDER BY score DESC, time, id"


class Score(NamedTuple):
    """What a line of CSV says about a run."""

    name: str
    score: int
    time: datetime  # local, in whole seconds


class Entry(NamedTuple):
    id: int
    name: str
    score: int
    time: datetime
    rules_version: int | None  # unknown for an imported score
    verified: bool  # the score came from a recorded run, not from a file of numbers
    replay: Path | None  # for `Replay.load`; None if there is no such file

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "score": self.score,
            "time": str(self.time),
            "rules_version": self.rules_version,
            "verified": self.verified,
        }


class Placing(NamedTuple):
    entry: Entry
    rank: int  # from 1; it may be past TOP
    new: bool  # False if this very run was there already


def require_scored(game: Game) -> Game:
    if not game.scored:
        raise UserError(f"{game.title} has no scores.")
    return game


class Store:
    """The scores in the data folder. Any call may raise a UserError, and then changes nothing."""

    def __init__(self) -> None:
        self._database = Database(data_folder() / "scores.sqlite")
        self._replays = replay_folder()

    def take_notice(self) -> str | None:
        """Once, after a call has set a damaged file aside: what to tell the player."""
        notice, self._database.notice = self._database.notice, None
        return notice

    def add(self, name: str, replay: Replay, score: int | None = None) -> Placing:
        """Rank a run and keep its replay. `score` is for a run that outlasted its recording."""
        game = require_scored(replay.game).name
        name = check_name(name)
        points = replay.score if score is None else int(score)
        file = None
        with suppress(OSError):  # a disk with no room for the replay may have room for the score
            file = keep(replay).name
        time = str(datetime.now().replace(microsecond=0))
        row = (game, name, points, time, replay.rules_version, points == replay.score, file)

        def insert(db: sqlite3.Connection) -> Placing:
            added = db.execute(
                "INSERT OR IGNORE INTO scores"
                " (game, name, score, time, rules_version, verified, replay, run_id)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*row, replay.run_id),
            ).rowcount
            placing = self._placing(db, replay)
            if placing is None:
                raise DamageError
            return placing._replace(new=bool(added))

        return self._database.write(insert)

    def find(self, replay: Replay) -> Placing | None:
        """Where this run stands, if it has been added."""
        return self._database.read(lambda db: self._placing(db, replay))

    def rename(self, entry: Entry, name: str) -> Entry:
        name = check_name(name)
        # An id alone could be someone else's, if the file has been started afresh since.
        update = "UPDATE scores SET name = ? WHERE id = ? AND score = ? AND time = ?"
        values = (name, entry.id, entry.score, str(entry.time))
        self._database.write(lambda db: db.execute(update, values).rowcount)
        return entry._replace(name=name)

    def top(self, game: Game) -> list[Entry]:
        """The best TOP: highest first, and the earlier first on a tie."""
        query = f"{_ENTRIES} WHERE game = ? {_BEST_FIRST} LIMIT {TOP}"
        return self._database.read(
            lambda db: [self._entry(row) for row in db.execute(query, (game.name,))]
        )

    def entry(self, game: Game, entry_id: int) -> Entry | None:
        query = f"{_ENTRIES} WHERE game = ? AND id = ?"
        return self._database.read(
            lambda db: next(map(self._entry, db.execute(query, (game.name, entry_id))), None)
        )

    def scores(self, game: Game) -> list[Score]:
        """Every score of a game, in the order of `top`."""
        return self._database.read(lambda db: _scores(db, game))

    def merge(self, game: Game, scores: Sequence[Score]) -> int:
        """Add, as unverified, those of `scores` that aren't stored yet, and return how many."""

        def insert(db: sqlite3.Connection) -> int:
            missing, unmatched = _without(scores, _scores(db, game))
            # A spreadsheet drops the seconds from an export, and those are still the same runs.
            to_the_minute = (each._replace(time=each.time.replace(second=0)) for each in unmatched)
            missing, _ = _without(missing, to_the_minute)
            db.executemany(
                "INSERT INTO scores (game, name, score, time) VALUES (?, ?, ?, ?)",
                ((game.name, name, score, str(time)) for name, score, time in missing),
            )
            return len(missing)

        return self._database.write(insert)

    def _placing(self, db: sqlite3.Connection, replay: Replay) -> Placing | None:
        row = db.execute(f"{_ENTRIES} WHERE run_id = ?", (replay.run_id,)).fetchone()
        if row is None:
            return None
        entry = self._entry(row)
        (ahead,) = db.execute(
            "SELECT count(*) FROM scores WHERE game = :game AND score >= :score"
            " AND (score > :score OR (time, id) < (:time, :id))",
            {"game": replay.game.name, "score": entry.score, "time": row[3], "id": entry.id},
        ).fetchone()
        return Placing(entry, ahead + 1, new=False)

    def _entry(self, row: tuple[Any, ...]) -> Entry:
        entry_id, name, score, time, rules_version, verified, file = row
        if not isinstance(rules_version, int | None) or not isinstance(file, str | None):
            raise DamageError
        path = self._replays / file if file else None
        replay = path if path and path.is_file() else None
        return Entry(entry_id, *_score(name, score, time), rules_version, bool(verified), replay)


def _without(
    scores: Iterable[Score], known: Iterable[Score]
) -> tuple[list[Score], Iterable[Score]]:
    """What is left of each after pairing them off. Two runs can share a name, score and time."""
    counts = Counter(known)
    left = []
    for score in scores:
        if counts[score]:
            counts[score] -= 1
        else:
            left.append(score)
    return left, counts.elements()


def _scores(db: sqlite3.Connection, game: Game) -> list[Score]:
    query = f"SELECT name, score, time FROM scores WHERE game = ? {_BEST_FIRST}"
    return [_score(*row) for row in db.execute(query, (game.name,))]


def _score(name: object, score: object, time: object) -> Score:
    """SQLite has no checksums, so a damaged row can hold any value of any type."""
    if isinstance(name, str) and isinstance(score, int) and isinstance(time, str):
        with suppress(ValueError):
            return Score(name, score, datetime.fromisoformat(time))
    raise DamageError
