"""The past of anything that is played in ticks, as snapshots taken now and then."""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from arcade_gl import core
from arcade_gl.runs.replay import CHECKPOINT_TICKS

Saved = TypeVar("Saved")
_CHEAP_SECONDS = 0.012
_BUDGET_BYTES = 120e6  # for the snapshots within reach
_TICKS_A_FRAME = 4  # at most, while a game is playable


class Rewinder(Generic[Saved]):
    """It saves `every` so many ticks, and keeps enough to `reach` so many back.

    It saves what is large less often, as the ticks between can be played again. Where saving is
    slow, it also waits `thrift` ticks for each second that it takes.
    """

    def __init__(
        self, save: Callable[[], Saved], every: float, reach: float, thrift: float = 0
    ) -> None:
        self._save, self._every, self._reach = save, max(round(every), 1), reach
        self._thrift, self._costs = thrift, deque([0.0], 2)
        self._reserve = core._Reserve()
        self.saved: dict[int, Saved] = {}  # by tick
        self._take(0)
        if self._costs[-1] > _CHEAP_SECONDS:  # find out now whether that was chance
            self._take(0)

    def _take(self, tick: int) -> None:
        # One clock runs on while other programs do, and on Windows the other moves in 16 ms steps.
        wall, own = time.perf_counter(), time.thread_time()
        with self._reserve:
            self.saved[tick] = self._save()
        self._costs.append(min(time.perf_counter() - wall, time.thread_time() - own))
        cost, share = min(self._costs), min(self._reserve.weight / _BUDGET_BYTES, 1)
        rest = cost * self._thrift if cost > _CHEAP_SECONDS else 0
        self._gap = max(self._every, share * self._reach, rest)

    def note(self, tick: int) -> None:
        """Call after each tick. It does one chore at most, and none in a checkpoint's frame."""
        if tick >= CHECKPOINT_TICKS and tick % CHECKPOINT_TICKS < _TICKS_A_FRAME:
            return
        last = self.nearest(tick)
        stale = [one for one in self.saved if one <= tick - self._reach]
        if self.on_the_beat(tick) - self.on_the_beat(last) >= self._gap:
            self._take(tick)
        elif len(stale) > 1:
            del self.saved[min(stale)]
        else:
            self._reserve.prepare(math.ceil(2 * self._reserve.weight / self._gap))

    def on_the_beat(self, tick: float) -> int:
        """The latest tick up to that one at which a snapshot may have fallen due."""
        return int(tick // self._every * self._every)

    def nearest(self, tick: float) -> int:
        """The latest tick up to that one that is saved, or else the oldest."""
        return max((one for one in self.saved if one <= tick), default=min(self.saved))

    def go_back(self, tick: float) -> Saved:
        """The nearest snapshot. Those after it are dropped, as play will now go another way."""
        nearest = self.nearest(tick)
        self.saved = {one: saved for one, saved in self.saved.items() if one <= nearest}
        return self.saved[nearest]
