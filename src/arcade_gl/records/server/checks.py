"""Re-simulates submissions in processes of their own, so that none can hold up the pages."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import InternalServerError, ServiceUnavailable

from arcade_gl.records.replay import ReplayError
from arcade_gl.records.server import worker

MAX_CHECKS = 4
CHECK_SECONDS = 600
RETRY_SECONDS = 5


class Checks:
    def __init__(self) -> None:
        self._slots = threading.BoundedSemaphore(MAX_CHECKS)
        self._running: set[subprocess.Popen[bytes]] = set()
        self._stopped = False

    @contextmanager
    def slot(self) -> Iterator[None]:
        """One of MAX_CHECKS places, or a refusal at once: nothing queues."""
        if not self._slots.acquire(blocking=False):
            message = f"The server is already checking {MAX_CHECKS} replays. Try again shortly."
            raise ServiceUnavailable(message, retry_after=RETRY_SECONDS)
        try:
            yield
        finally:
            self._slots.release()

    def verify(self, replay: bytes) -> None:
        """Returns only if playing the replay gives its checkpoints and the score it claims."""
        # -P keeps the working folder off the module path.
        command = [sys.executable, "-P", "-m", worker.__name__]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            self._running.add(process)
            try:
                if self._stopped:
                    raise ServiceUnavailable("The server is stopping.")
                reason, _ = process.communicate(replay, timeout=CHECK_SECONDS)
            except subprocess.TimeoutExpired:
                raise ReplayError(
                    f"Checking this replay took longer than the limit of {CHECK_SECONDS} s."
                ) from None
            finally:
                process.kill()
                self._running.discard(process)
        if process.returncode == worker.REFUSED:
            raise ReplayError(reason.decode())
        if process.returncode:
            raise InternalServerError("The check didn't finish. Try again later.")

    def stop(self) -> None:
        """End the checks under way. Their senders keep the runs and try again."""
        self._stopped = True
        for process in self._running.copy():
            process.kill()
