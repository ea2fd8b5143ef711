"""Each game's profile on disk: whole after a kill, and in the hands of one run at a time."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import filelock

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.profile import MAX_PROFILE_BYTES, checked_profile
from arcade_gl.storage import data_folder, set_aside, write_atomically

PROFILE_VERSION = 1


class ProfileFile:
    """A live run calls `claim`, then `note` and `write` as it goes, and at last `release`."""

    def __init__(self, game: Game, tell: Callable[[str], None]) -> None:
        self.path = data_folder() / "profiles" / f"{game.name}.json"
        self.game, self._tell = game, tell
        self._claim = filelock.FileLock(self.path.with_suffix(".lock"), 0, thread_local=False)
        self._writing = threading.Lock()
        self._values: dict[str, Any] = {}
        self._unwritten: dict[str, Any] | None = None
        self._in_use = False

    def read(self) -> dict[str, Any]:
        """What is stored, over the game's defaults. Keys that the game has dropped are kept."""
        stored = self._unwritten or self._stored()
        return checked_profile(self.game.profile | stored)

    def claim(self) -> dict[str, Any]:
        """`read`, for a run that will change it. Two such runs would undo each other's gains."""
        with self._writing:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if not self._claim.is_locked:
                    self._claim.acquire()
            except filelock.Timeout:
                raise UserError(
                    f"{self.game.title} is being played in another window. Finish that run first."
                ) from None
            except OSError:
                pass  # nothing can be written there either, and `write` will say so
            try:
                self._values = self.read()
            except UserError:
                self._claim.release()
                raise
            self._in_use = True
            return self._values

    def change(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Between runs. It is refused if another window has moved on from `before`."""
        try:
            if self.claim() != before:
                raise UserError("Another window has changed your progress. Please try again.")
            self.note(after)
        finally:
            self._in_use = False  # the next `write` lets go of it

    def note(self, profile: Any) -> None:
        """A value that can't be saved is named, and stays as it was."""
        values: dict[str, Any] = {}
        before = self._values
        for key, value in (profile if isinstance(profile, dict) else before).items():
            try:
                values |= checked_profile({key: value})
            except ValueError as error:
                values |= {key: before[key]} if key in before else {}
                self._tell(f"{self.game.title}: {error}.")
        try:
            if checked_profile(values) != before:
                self._values = self._unwritten = values
        except ValueError as error:
            self._tell(f"{self.game.title}: {error}.")

    def write(self) -> bool:
        """Whether all that has been noted is on disk. Any thread may call it."""
        with self._writing:
            if (values := self._unwritten) is not None:
                record = {"version": PROFILE_VERSION, "profile": values}
                try:
                    write_atomically(self.path, json.dumps(record).encode())
                except OSError as error:
                    self._tell(
                        f"Your progress wasn't saved: {error.strerror}. It will be tried again."
                    )
                    return False
                if self._unwritten is values:
                    self._unwritten = None
            if not self._in_use:
                self._claim.release()
            return True

    def release(self) -> None:
        """Other windows may have it, as soon as it has been written."""
        self._in_use = False
        self.write()

    def _stored(self) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                data = file.read(8 * MAX_PROFILE_BYTES)  # an editor may have spread it out
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                record = json.loads(data)
                if record["version"] > PROFILE_VERSION:
                    raise UserError(f"{self.path} is from a newer version. Upgrade to play on.")
                return checked_profile(record["profile"])
            self._tell(f"Your saved progress was damaged. It is kept as {set_aside(self.path)}.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise UserError(f"Can't read {self.path}: {error.strerror}.") from None
        return {}
