"""Ctrl-C and the system's requests to end, also for a game that is stuck in a frame."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# How long a frame is given to end. Some launchers pass one Ctrl-C on twice, so even that waits.
_AFTER_SECOND_CTRL_C = 1.0
_AFTER_OTHER_SIGNALS = 4.0
_LINES_SHOWN = 4


class Signals:
    """A signal calls `stop`, so that the frames end between ticks and the run is saved whole.

    If they don't end, a second Ctrl-C or any other signal shows the line that is running and
    raises `SystemExit` there.
    """

    def __init__(self, stop: Callable[[], None], log: Callable[[str], None]) -> None:
        self._stop, self._log = stop, log
        self._received: list[int] = []
        self._frames_ended = threading.Event()
        self._overdue = False
        self._before: dict[int, Any] = {}

    def __enter__(self) -> "Signals":
        if threading.current_thread() is threading.main_thread():
            numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
            self._before = {number: signal.signal(number, self._handle) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def frames_ended(self) -> None:
        """What follows is the saving, which nothing interrupts."""
        self._frames_ended.set()

    def _handle(self, number: int, frame: FrameType | None) -> None:
        if self._frames_ended.is_set():
            return
        if self._overdue:
            self._overdue = False
            self._log("stopped a frame that didn't end. It was at:")
            traceback.print_stack(frame, _LINES_SHOWN)
            raise SystemExit(128 + self._received[-1])
        self._stop()
        self._received.append(number)
        if self._received != [signal.SIGINT]:
            seconds = _AFTER_SECOND_CTRL_C if number == signal.SIGINT else _AFTER_OTHER_SIGNALS
            threading.Thread(target=self._interrupt_after, args=[seconds], daemon=True).start()

    def _interrupt_after(self, seconds: float) -> None:
        if not self._frames_ended.wait(seconds):
            self._overdue = True
            # A real signal, because only that wakes a thread which sleeps or waits for input.
            if sys.platform == "win32":
                signal.raise_signal(signal.SIGINT)
            else:
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
