"""The scores file: its schema, transactions on it, and what happens when it is damaged."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from arcade_gl.errors import UserError
from arcade_gl.storage import set_aside

SCHEMA_VERSION = 1
LOCK_WAIT_SECONDS = 10.0

_SCHEMA = (
    """CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    time TEXT NOT NULL,
    rules_version INTEGER,
    verified INTEGER NOT NULL DEFAULT 0,
    run_id TEXT UNIQUE,
    replay TEXT
)""",
    "CREATE INDEX ranking ON scores (game, score DESC, time)",
)

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]


class StoreError(UserError):
    """The scores file can't be used just now. It is left as it was."""


class DamageError(Exception):
    """The file holds something that this program never wrote."""


class Database:
    """Each transaction has a connection of its own, so any thread or process may run one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self._inspected = False

    def read(self, work: Work[Result]) -> Result:
        with self._clear_errors("read"):
            try:
                # Looking at an empty table needs no file, and no folder that can be written.
                exists = self.path.exists() and self.path.stat().st_size > 0
                return self._transact(work, self.path if exists else ":memory:", "DEFERRED")
            except (DamageError, FileNotFoundError):
                return self.write(work)

    def write(self, work: Work[Result]) -> Result:
        def inspect_and_work(db: sqlite3.Connection) -> Result:
            # A score added to a file that is damaged elsewhere would be set aside with it later.
            if not self._inspected and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamageError
            self._inspected = True
            return work(db)

        with self._clear_errors("save to"), self._sole_writer():
            try:
                return self._transact(inspect_and_work, self.path, "IMMEDIATE")
            except DamageError:
                self.notice = (
                    "The scores file was damaged, so a new one was started. "
                    f"The old one is kept as {set_aside(self.path)}."
                )
                return self._transact(work, self.path, "IMMEDIATE")

    @contextmanager
    def _sole_writer(self) -> Iterator[None]:
        """Stops a second game from setting aside the new file that the first has just started.

        An empty database serves as the lock: it is portable, and a killed process lets go of it.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(self.path.with_suffix(".lock"))) as lock:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN IMMEDIATE")
            yield

    def _transact(self, work: Work[Result], source: Path | str, mode: str) -> Result:
        try:
            with closing(_connect(source)) as db:
                db.execute(f"BEGIN {mode}")
                self._prepare(db)
                result = work(db)
                db.execute("COMMIT")
                return result
        except UnicodeDecodeError as error:
            raise DamageError from error
        except sqlite3.Error as error:
            if self._means_damage(error):
                raise DamageError from error
            raise

    def _means_damage(self, error: sqlite3.Error) -> bool:
        code = getattr(error, "sqlite_errorcode", 0)
        return (
            code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            # Two bytes of the header, when they go wrong, are reported in other ways.
            or str(error) == "unsupported file format"
            or (code == sqlite3.SQLITE_READONLY and os.access(self.path, os.W_OK))
        )

    def _prepare(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreError(
                f"{self.path} is from a newer version of Arcade GL (schema {version}). "
                "Upgrade to use these scores."
            )
        found = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
        if version == 0 and not found:
            for statement in _SCHEMA:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
        elif not found.issuperset(_SCHEMA):
            raise DamageError

    @contextmanager
    def _clear_errors(self, doing: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StoreError(f"Can't {doing} {self.path}: {error}.") from error
        except OSError as error:
            raise StoreError(f"Can't {doing} {self.path}: {error.strerror}.") from error


def _connect(source: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(source, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    db.text_factory = bytes.decode  # so that bad text raises an error of a kind of its own
    return db
