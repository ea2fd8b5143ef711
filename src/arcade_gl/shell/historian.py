"""Learns from the score table what has been cleared, playing old replays to find out."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.mastery import MasteryFile, campaign_modes
from arcade_gl.records.store import Store
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.runs.replay import Replay


class Historian:
    """One replay at a time, best first, in a process of low priority. Each is played only once."""

    def __init__(self, store: Store, write_soon: Callable[[], None]) -> None:
        self._store, self._write_soon = store, write_soon
        self._workers = Workers()
        self._waiting: queue.Queue[tuple[Game, MasteryFile] | None] = queue.Queue()
        threading.Thread(target=self._keep_working, name="historian", daemon=True).start()

    def look_into(self, game: Game, mastery: MasteryFile) -> None:
        self._waiting.put((game, mastery))

    def settle(self) -> None:
        self._waiting.join()

    def close(self) -> None:
        self._workers.stop()
        self._waiting.put(None)

    def _keep_working(self) -> None:
        while job := self._waiting.get():
            with suppress(UserError):  # the keeper tells of a table that can't be used
                self._look_into(*job)
            self._waiting.task_done()
        self._waiting.task_done()

    def _look_into(self, game: Game, mastery: MasteryFile) -> None:
        if self._workers.stopped:
            return
        cleared = self._store.cleared_modes(game)
        for mode in cleared - mastery.cleared:
            mastery.note_clear(mode)
            self._write_soon()
        for entry in self._store.untold(game, campaign_modes(game)):
            try:
                replay = Replay.load(str(entry.replay))
            except (OSError, UserError):
                continue
            if (reach := self._workers.reach(replay)) is None:
                return  # nor could the rest be played just now
            if reach.cleared:
                mastery.note_clear(replay.game.mode)
                self._write_soon()
            self._store.note_reach(entry, reach)
