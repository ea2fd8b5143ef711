"""Keeps finished runs: the replay, the score, and the copy for a ranking server."""

import contextlib
from collections.abc import Callable, Iterator

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.client import Outbox
from arcade_gl.records.replay import Replay, keep
from arcade_gl.records.store import Entry, Placing, Store
from arcade_gl.shell.settings import Settings


class Keeper:
    """Nothing here stops play: what goes wrong is reported, and the call gives nothing."""

    def __init__(self, settings: Settings, report: Callable[[str], None]) -> None:
        self._settings = settings
        self._report = report
        self._store = Store()
        self._unsaved: list[tuple[str, Replay, int]] = []
        self._address = ""
        self._outbox: Outbox | None = None
        self._last_news = ""

    def save(self, replay: Replay, score: int, ranked: bool) -> Placing | None:
        """A score that can't be saved now is tried again with the next, and at the end."""
        if not ranked:
            with self._reporting("This run wasn't saved"):
                keep(replay)
            return None
        self._unsaved.append((self._settings.name, replay, score))
        return self._save_waiting()

    def _save_waiting(self) -> Placing | None:
        placing = None
        with self._reporting("This run wasn't saved"):
            while self._unsaved:
                placing = self._store.add(*self._unsaved[0])
                del self._unsaved[0]
        return None if self._unsaved else placing

    def rename(self, entry: Entry, name: str) -> Entry:
        with self._reporting("The name wasn't saved"):
            return self._store.rename(entry, name)
        return entry

    def top(self, game: Game) -> list[Entry]:
        with self._reporting("The scores can't be read"):
            return self._store.top(game)
        return []

    def connect(self) -> None:
        """Follow the server address in the settings. With none, nothing is ever sent."""
        if self._settings.server != self._address:
            self._disconnect()
            self._address = self._settings.server
            self._outbox = Outbox(self._address) if self._address else None

    def submit(self, replay: Replay) -> None:
        if self._outbox:
            self._outbox.submit(self._settings.name, replay)

    def take_server_news(self) -> str | None:
        status = self._outbox.status if self._outbox else ""
        changed, self._last_news = status != self._last_news, status
        return status if changed else None

    def close(self) -> None:
        self._save_waiting()
        self._disconnect()

    def _disconnect(self) -> None:
        if self._outbox:
            self._outbox.close()

    @contextlib.contextmanager
    def _reporting(self, failure: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._report(f"{failure}: {error}")
        except OSError as error:
            self._report(f"{failure}: {error.strerror}.")
        finally:
            if notice := self._store.take_notice():
                self._report(notice)
