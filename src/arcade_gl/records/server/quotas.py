"""How much each sender may submit, and how much the server stores."""

import logging
import math
import os
import shutil
import threading
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from time import monotonic

from werkzeug.exceptions import HTTPException, TooManyRequests

RUNS_AN_HOUR = 1000
BYTES_AN_HOUR = 64 * 2**20
MIN_FREE_BYTES = 256 * 2**20

_HOUR = 3600
_BLOCK_BYTES = 4096  # the least that a file takes on disk
_MEASURE_SECONDS = 60  # how soon it is noticed that the operator has deleted replays


class StorageFull(HTTPException):
    code = HTTPStatus.INSUFFICIENT_STORAGE
    description = "The server has no room for more replays."


class Quotas:
    def __init__(self, replays: Path, storage_bytes: int) -> None:
        self._replays = replays
        self._storage_bytes = storage_bytes
        self._lock = threading.Lock()
        self._runs: Counter[str] = Counter()
        self._bytes: Counter[str] = Counter()
        self._stored = 0
        self._hour_ends = self._measure_due = self._warning_due = -math.inf

    def charge(self, sender: str, size: int) -> None:
        """Count a replay that is about to be checked, or refuse it for now."""
        with self._lock:
            now = monotonic()
            self._require_room(size, now)
            if now >= self._hour_ends:
                self._hour_ends = now + _HOUR
                self._runs.clear()
                self._bytes.clear()
            if self._runs[sender] >= RUNS_AN_HOUR or self._bytes[sender] + size > BYTES_AN_HOUR:
                raise TooManyRequests(
                    f"An address may send {RUNS_AN_HOUR:,} runs "
                    f"or {BYTES_AN_HOUR >> 20} MiB an hour.",
                    retry_after=math.ceil(self._hour_ends - now),
                )
            self._runs[sender] += 1
            self._bytes[sender] += size

    def note_stored(self, size: int) -> None:
        with self._lock:
            self._stored += _on_disk(size)

    def _require_room(self, size: int, now: float) -> None:
        if now >= self._measure_due:
            self._measure_due = now + _MEASURE_SECONDS
            self._stored = 0
            with suppress(OSError), os.scandir(self._replays) as files:
                for file in files:
                    with suppress(OSError):
                        self._stored += _on_disk(file.stat().st_size)
        if self._stored + _on_disk(size) > self._storage_bytes:
            cause = f"{self._replays} has reached its limit. Raise --storage, or delete replays"
        elif shutil.disk_usage(self._replays.parent).free - size < MIN_FREE_BYTES:
            cause = f"The disk has under {MIN_FREE_BYTES >> 20} MiB free. Make room"
        else:
            return
        if now >= self._warning_due:
            self._warning_due = now + _HOUR
            logging.getLogger(__name__).warning("%s. Players keep their runs until then.", cause)
        raise StorageFull


def _on_disk(size: int) -> int:
    return math.ceil(size / _BLOCK_BYTES) * _BLOCK_BYTES
