"""The scores file: its schema, transactions on it, and what happens when it is corrupt."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import filelock

from arcade_gl.errors import UserError
from arcade_gl.storage import set_aside

WAIT_SECONDS = 10.0
# The table that a row ranks in. An import may have no rules version, and an edited row anything.
RULES = "CASE typeof(rules_version) WHEN 'integer' THEN rules_version ELSE 1 END"
SEATS = "CASE typeof(seats) WHEN 'integer' THEN seats ELSE 1 END"

Answer = TypeVar("Answer")
Work = Callable[[sqlite3.Cursor], Answer]


class StoreError(UserError):
    """The scores file can't be used just now. It is left as it was."""


class _CorruptError(sqlite3.DatabaseError):
    """SQLite itself says that the file is not a sound database."""


def _create_scores(db: sqlite3.Cursor) -> None:
    db.execute(
        """CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    time TEXT NOT NULL,
    rules_version INTEGER,
    verified INTEGER NOT NULL DEFAULT 0,
    run_id TEXT UNIQUE,
    replay TEXT
)"""
    )


def _add_column(db: sqlite3.Cursor, name: str, kind: str) -> None:
    query = "SELECT 1 FROM pragma_table_info('scores') WHERE name = ? COLLATE NOCASE"
    if not db.execute(query, (name,)).fetchall():
        db.execute(f"ALTER TABLE scores ADD COLUMN {name} {kind}")


def _add_modes(db: sqlite3.Cursor) -> None:
    _add_column(db, "mode", "TEXT NOT NULL DEFAULT 'classic'")
    db.execute("DROP INDEX IF EXISTS ranking")
    db.execute("CREATE INDEX ranking ON scores (game, mode, score DESC, time)")


def _add_seats_and_reach(db: sqlite3.Cursor) -> None:
    _add_column(db, "seats", "INTEGER NOT NULL DEFAULT 1")
    _add_column(db, "chosen_seed", "INTEGER")
    _add_column(db, "stage", "INTEGER")
    _add_column(db, "place", "TEXT")
    _add_column(db, "cleared", "INTEGER")
    db.execute("DROP INDEX IF EXISTS ranking")
    db.execute(f"CREATE INDEX ranking ON scores (game, mode, {RULES}, {SEATS}, score DESC, time)")


# Step n takes a file from user_version n to n + 1. Each must be harmless when repeated, because a
# file that was dumped as SQL and loaded again is back at 0.
_MIGRATIONS = (_create_scores, _add_modes, _add_seats_and_reach)
SCHEMA_VERSION = len(_MIGRATIONS)


class Database:
    """Each transaction has a connection of its own, so any thread or process may run one."""

    def __init__(self, path: Path, tell: Callable[[str], None], wait_seconds: float) -> None:
        self.path = path
        self._tell = tell
        self._wait_seconds = wait_seconds
        self._inspected = False

    def stamp(self) -> list[tuple[int, int]]:
        """Changes when the file does, and costs far less than reading it."""
        found = []
        for ending in ("", "-wal"):
            with suppress(OSError):
                status = Path(f"{self.path}{ending}").stat()
                found.append((status.st_mtime_ns, status.st_size))
        return found

    def read(self, work: Work[Answer]) -> Answer:
        """Needs no folder that can be written, unless the file is corrupt."""
        with self._clear_errors("read"), suppress(_CorruptError):
            return self._look(work)
        return self.write(work)

    def write(self, work: Work[Answer]) -> Answer:
        with self._clear_errors("save to"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Without the lock, one game could set aside the new file that another has just begun.
            with filelock.FileLock(self.path.with_suffix(".lock"), timeout=self._wait_seconds):
                with suppress(_CorruptError):
                    return self._commit(work)
                self._start_afresh()
                return self._commit(work)

    def _look(self, work: Work[Answer]) -> Answer:
        with self._connect(self.path if self.path.exists() else ":memory:") as db:
            db.execute("BEGIN")
            if self._version(db) == SCHEMA_VERSION:
                return work(db)
            with self._connect(":memory:") as copy:  # only a write brings the file up to date
                db.connection.backup(copy.connection)
                self._migrate(copy)
                return work(copy)

    def _commit(self, work: Work[Answer]) -> Answer:
        with self._connect(self.path) as db:
            db.execute("BEGIN IMMEDIATE")
            self._version(db)
            # A score added to a file that is corrupt elsewhere would be set aside with it later.
            if not self._inspected and db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise _CorruptError("it fails SQLite's check")
            self._inspected = True
            self._migrate(db)
            answer = work(db)
            db.execute("COMMIT")
            return answer

    def _start_afresh(self) -> None:
        kept = set_aside(self.path)
        for ending in ("-journal", "-wal", "-shm"):  # these may hold its latest scores
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").replace(f"{kept}{ending}")
        self._tell(
            f"The scores file was damaged, so a new one was started. The old one is kept as {kept}."
        )

    def _version(self, db: sqlite3.Cursor) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise StoreError(
                f"{self.path} is from a newer version of Arcade GL (schema {version}). "
                "Upgrade to use these scores."
            )
        return max(version, 0)

    def _migrate(self, db: sqlite3.Cursor) -> None:
        if steps := _MIGRATIONS[self._version(db) :]:
            for step in steps:
                step(db)
            db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    @contextmanager
    def _connect(self, source: Path | str) -> Iterator[sqlite3.Cursor]:
        """One cursor does all the work, since any that is left unfinished holds the file open."""
        connection = sqlite3.connect(source, timeout=self._wait_seconds, isolation_level=None)
        connection.text_factory = lambda text: text.decode(errors="replace")
        try:
            with closing(connection), closing(connection.cursor()) as db:
                yield db
        except UnicodeDecodeError as error:  # SQLite's complaint quotes a schema that isn't text
            raise _CorruptError("its schema is malformed") from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise _CorruptError(error) from error
            raise

    @contextmanager
    def _clear_errors(self, doing: str) -> Iterator[None]:
        try:
            yield
        except filelock.Timeout as error:
            raise StoreError(f"Can't {doing} {self.path}: database is locked.") from error
        except sqlite3.Error as error:
            raise StoreError(f"Can't {doing} {self.path}: {error}.") from error
        except OSError as error:
            cause = error.strerror or error
            if error.filename and Path(error.filename) != self.path:
                cause = f"{error.filename}: {cause}"
            raise StoreError(f"Can't {doing} {self.path}: {cause}.") from error
