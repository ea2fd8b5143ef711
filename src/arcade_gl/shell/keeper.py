"""Keeps what runs leave: the replay, the score, the profile, and the copy for a ranking server."""

import math
import queue
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.client import Outbox, adopt_unaddressed_runs
from arcade_gl.records.mastery import MasteryFile, campaign_modes
from arcade_gl.records.names import check_name
from arcade_gl.records.pending import Pending
from arcade_gl.records.profiles import ProfileFile
from arcade_gl.records.store import Entry, Placing, Result, Store, replay_name
from arcade_gl.records.tables import Table, scored_modes, table_key
from arcade_gl.runs.reach import UNKNOWN, Reach
from arcade_gl.runs.replay import Replay, ReplayError
from arcade_gl.shell.checker import Checker
from arcade_gl.shell.historian import Historian
from arcade_gl.shell.settings import Settings
from arcade_gl.storage import sweep_drafts

LOCK_SECONDS = 2.0  # before the player is told that the table is busy
REFRESH_SECONDS = 2.0  # between tries at saving, and between reads of a table that is on show
CLOSE_SECONDS = 1.0
UNVERIFIED = "The score is unverified."
MIN_UNSCORED_SECONDS = 10  # a game with no points has no other sign of a run worth keeping


@dataclass(eq=False)
class Kept:
    """A run that has been saved."""

    result: Result
    replay: Replay
    outbox: Outbox | None  # of the server that was set when it ended, until it is sent
    checked: bool  # a run goes to its server once it is both checked and named
    named: bool = False
    placing: Placing | None = None  # once the table has it

    @property
    def name(self) -> str:
        return self.result.name


class Keeper:
    """Nothing here stops play. A thread of its own uses the database, and problems are reported."""

    def __init__(self, settings: Settings, report: Callable[[str], None]) -> None:
        self._settings = settings
        self._report = report
        self._problems: deque[str] = deque()
        self._told: set[str] = set()
        self._store = Store(tell=self._problems.append, wait_seconds=LOCK_SECONDS)
        self._pending = Pending(self._store)
        self._awaited: dict[Result, Kept] = {}
        self._tables: dict[tuple[str, str], dict[Table, list[Entry]]] = {}
        self._stamps: dict[tuple[str, str], object] = {}
        self._read_due: dict[tuple[str, str], float] = {}
        self._enter_due = math.inf
        self._address = self._last_news = ""
        self._outbox: Outbox | None = None
        self._closed = False
        self.checker = Checker()
        self._unchecked = self._store.folder / "unchecked"  # an empty file for each such replay
        self._resumed: set[str] = set()
        self._profiles: dict[str, ProfileFile] = {}
        self._masteries: dict[str, MasteryFile] = {}
        self.historian = Historian(self._store, self.write_soon)
        adopt_unaddressed_runs(settings.server)
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._jobs.put(self._enter)
        self._jobs.put(partial(sweep_drafts, self._store.folder))
        self._thread = threading.Thread(target=self._work, name="keeper", daemon=True)
        self._thread.start()

    def save(
        self, replay: Replay, score: int, reach: Reach = UNKNOWN, chosen_seed: bool | None = None
    ) -> Kept | None:
        """It is on disk when this returns. Gives nothing if there is no score to rank."""
        game = replay.game
        long_enough = replay.seconds >= MIN_UNSCORED_SECONDS
        worth_keeping = score > 0 if game.scored else long_enough
        recorded = worth_keeping and self._write(partial(self._pending.keep, replay))
        if not (worth_keeping and game.scored):
            self.check(replay)
            return None
        self._follow_address()
        result = Result.of(self._settings.name, replay, int(score), reach, chosen_seed)
        checked = catalog.is_ours(game)
        result = result._replace(verified=result.verified and checked)
        kept = Kept(result, replay, self._outbox if recorded else None, checked)
        self._awaited[result] = kept
        self._write(partial(self._pending.put, result))
        if kept.outbox:
            kept.outbox.hold(kept.name, replay)
        if not checked:
            self._resume_checks(game)
            self._jobs.put(partial(self._mark_unchecked, replay))
            self.checker.add(replay, partial(self._checked, replay, kept))
        return kept

    def check(self, replay: Replay) -> None:
        """Tell a maker of any slip in a run that isn't ranked."""
        if not catalog.is_ours(replay.game):
            self.checker.add(replay, self._tell_of_slip)

    def rename(self, kept: Kept, name: str) -> None:
        former_name, kept.result = kept.name, kept.result._replace(name=check_name(name))
        self._awaited[kept.result] = kept
        self._write(partial(self._pending.put, kept.result, former_name))
        if kept.outbox:
            kept.outbox.hold(kept.name, kept.replay)

    def send(self, kept: Kept) -> None:
        """The name is final, so the run may go to its server. A second call does nothing."""
        kept.named = True
        if kept.outbox and kept.checked:
            kept.outbox.submit(kept.name, kept.replay)
            kept.outbox = None

    def profile(self, game: Game) -> ProfileFile:
        if game.name not in self._profiles:
            self._profiles[game.name] = ProfileFile(game, self._complain)
        file = self._profiles[game.name]
        file.game = game
        return file

    def mastery(self, game: Game) -> MasteryFile:
        """Of a game that has a name."""
        if game.name not in self._masteries:
            self._masteries[game.name] = file = MasteryFile(game.name, self._complain)
            if campaign_modes(game):
                self.historian.look_into(game, file)
        return self._masteries[game.name]

    def write_soon(self) -> None:
        """Have the thread write the profiles and the mastery, and enter the scores that wait."""
        self._jobs.put(self._enter)

    def top(self, game: Game, table: Table | None = None) -> list[Entry] | None:
        """One of `tables`: by default that of the newest rules, for one player."""
        tables = self.tables(game)
        return None if tables is None else tables.get(table or Table(game.rules_version), [])

    def tables(self, game: Game) -> dict[Table, list[Entry]] | None:
        """A mode's as last read, or None before that. Ask each frame, and they stay fresh."""
        key = table_key(game)
        self._resume_checks(game)
        if time.monotonic() >= self._read_due.get(key, 0):
            self._read_due[key] = math.inf
            self._jobs.put(partial(self._read, game, only_if_changed=True))
        return self._tables.get(key)

    def modes_with_scores(self, game: Game) -> list[Game]:
        return [one for one in scored_modes(game) if self.tables(one)]

    def update(self) -> list[str]:
        """Call each frame. Gives any news from the ranking server."""
        if time.monotonic() >= self._enter_due:
            self._enter_due = math.inf
            self._jobs.put(self._enter)
        self.checker.deliver()
        self._report_problems()
        self._follow_address()
        status = self._outbox.status if self._outbox else ""
        changed, self._last_news = status != self._last_news, status
        return [status] if changed and status else []

    def settle(self) -> None:
        """Wait until the thread has done all that it has been asked to."""
        done = threading.Event()
        self._jobs.put(done.set)
        while self._thread.is_alive() and not done.wait(0.05):
            pass

    def close(self) -> None:
        """What the table hasn't taken by now waits on disk for the next start."""
        self.historian.close()
        self.checker.close()
        self.checker.deliver()
        if self._outbox:
            self._outbox.close()
        if not self._closed:
            self._closed = True
            self._jobs.put(self._enter)
            self._jobs.put(None)
            self._thread.join(CLOSE_SECONDS)
        self._report_problems()

    def _checked(self, replay: Replay, kept: Kept | None, reason: str) -> None:
        self._tell_of_slip(reason and f"{UNVERIFIED} {reason}")
        self._jobs.put(partial(self._enter_verdict, replay, passed=not reason))
        if kept and reason and kept.outbox:
            kept.outbox.withdraw(replay)
            kept.outbox = None
        elif kept and not reason:
            kept.checked = True
            kept.result = kept.result._replace(verified=kept.result.score == replay.score)
            if kept.named:
                self.send(kept)

    def _tell_of_slip(self, reason: str) -> None:
        if reason:
            self._problems.append(reason)

    def _resume_checks(self, game: Game) -> None:
        if game.name not in self._resumed and not catalog.is_ours(game):
            self._resumed.add(game.name)
            self._jobs.put(partial(self._check_again, game.name))

    def _write(self, step: Callable[[], None]) -> bool:
        """Whether it is written or will be."""
        try:
            step()
        except OSError as error:
            self._complain(f"This run wasn't saved: {error.strerror}. It will be tried again.")
        except ReplayError as error:
            self._complain(f"This run's replay wasn't saved. {error}")
            return False
        self._jobs.put(self._enter)
        return True

    def _follow_address(self) -> None:
        """With no address in the settings, nothing is ever sent."""
        if self._settings.server != self._address:
            if self._outbox:
                self._outbox.close()
            self._address = self._settings.server
            self._outbox = Outbox(self._address) if self._address else None

    def _complain(self, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self._problems.append(problem)

    def _report_problems(self) -> None:
        while self._problems:
            self._report(self._problems.popleft())

    # On the thread

    def _work(self) -> None:
        while job := self._jobs.get():
            job()

    def _mark_unchecked(self, replay: Replay) -> None:
        with suppress(OSError):
            self._unchecked.mkdir(exist_ok=True)
            (self._unchecked / replay_name(replay)).touch()

    def _check_again(self, name: str) -> None:
        """The runs of that game whose checks were cut short when an earlier window closed."""
        with suppress(OSError):
            for mark in self._unchecked.iterdir():
                if re.fullmatch(rf"{name}-\d+-[0-9a-f]+\.replay", mark.name):
                    with suppress(OSError, UserError):
                        replay = Replay.load(self._store.replays / mark.name)
                        self.checker.add(replay, partial(self._checked, replay, None))

    def _enter_verdict(self, replay: Replay, passed: bool) -> None:
        """If the table can't take it now, the mark stays, and the next start checks again."""
        self._enter()
        with suppress(UserError, OSError):
            if passed:
                self._store.confirm(replay)
                self._read(replay.game)
            (self._unchecked / replay_name(replay)).unlink()

    def _enter(self) -> None:
        files: list[ProfileFile | MasteryFile] = [
            *self._profiles.values(),
            *self._masteries.values(),
        ]
        files_written = all([file.write() for file in files])  # noqa: C419
        try:
            for result, placing in self._pending.enter():
                if kept := self._awaited.pop(result, None):
                    self._read(kept.replay.game)  # first, so that the rank and the table agree
                    kept.placing = placing
        except UserError as error:
            self._complain(f"{error} New scores will be entered as soon as they can be.")
        else:
            if self._pending.all_written and files_written:
                self._told.clear()
                return
        self._enter_due = time.monotonic() + REFRESH_SECONDS

    def _read(self, game: Game, only_if_changed: bool = False) -> None:
        key, stamp = table_key(game), self._store.stamp()
        try:
            if not only_if_changed or stamp != self._stamps.get(key):
                self._tables[key] = self._store.tables(game)
                self._stamps[key] = stamp
        except UserError as error:
            self._complain(str(error))
        self._read_due[key] = time.monotonic() + REFRESH_SECONDS
