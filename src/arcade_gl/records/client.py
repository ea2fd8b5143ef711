"""Sends runs to a ranking server in the background, and keeps those it couldn't send."""

import base64
import hashlib
import json
import random
import re
import threading
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from arcade_gl.errors import UserError
from arcade_gl.records.names import check_name
from arcade_gl.records.spool import Spool
from arcade_gl.runs.replay import Replay
from arcade_gl.storage import data_folder

DEFAULT_PORT = 8383
OUTBOX_VERSION = 1
FIRST_RETRY_SECONDS = 2.0
LAST_RETRY_SECONDS = 120.0


def check_address(text: str) -> str:
    """The URL for what was typed, or a UserError. Nothing typed gives "", meaning no server.

    A bare host gets the port that `arcade-gl serve` uses; a full URL is taken as it is.
    """
    typed = text.strip()
    if not typed:
        return ""
    example = f"such as 192.168.1.20:{DEFAULT_PORT} or https://scores.example.org"
    try:
        url = urlsplit(typed if "://" in typed else f"http://{typed}")
        host = (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise UserError(f"That is not a server address, {example}.") from None
    if url.scheme not in ("http", "https"):
        raise UserError("A server address starts with http:// or https://, or with the host.")
    if not re.fullmatch(r"[\w.:-]+", host) or not re.fullmatch(r"[!-~]*", url.path):
        raise UserError(f"That is not a server address, {example}.")
    if "@" in url.netloc or url.query or url.fragment:
        raise UserError("A server address has no user name, password, ? or #.")
    try:
        port = url.port
    except ValueError:
        port = 0
    if port == 0:
        raise UserError("The port, after the colon, must be a number from 1 to 65535.")
    if port is None and "://" not in typed:
        port = DEFAULT_PORT
    place = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return f"{url.scheme}://{place}{url.path.rstrip('/')}"


class _Outcome(NamedTuple):
    status: str
    settled: bool = False  # ranked or refused for good: there is no point in sending it again
    go_on: bool = True  # other runs might get through


def _folder_for(address: str) -> Path:
    """Each server has a folder of its own, so a run can only go where it was queued for."""
    if not address:
        return data_folder() / "outbox" / "no-server"
    readable = re.sub(r"[^a-z0-9]+", "-", urlsplit(address).netloc)[:40]
    digest = hashlib.blake2b(address.encode(), digest_size=8).hexdigest()
    return data_folder() / "outbox" / f"{readable}-{digest}"


def adopt_unaddressed_runs(address: str) -> None:
    """Call at start-up with the stored address, if there is none too.

    Version 0.1.0 queued runs for whichever server was set. They are tied to the one that it would
    send them to now, and so never reach one that is set later.
    """
    folder = _folder_for(check_address(address))
    with suppress(OSError):
        for path in list(folder.parent.glob("*.json")):
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                path.replace(folder / path.name)


class Outbox:
    """The runs queued for one server. It starts at once on what earlier games left unsent.

    Two games may both send a waiting run. That needs no lock, as the server enters it only once.
    """

    def __init__(self, address: str) -> None:
        address = check_address(address)
        if not address:
            raise UserError("No ranking server is set.")
        self._url = urlsplit(address)
        self.folder = _folder_for(address)
        self._status = ""
        self._latest: Path | None = None
        self._held: set[Path] = set()
        self._spool = Spool(self.folder, OUTBOX_VERSION, _submission)
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._closed = False
        self._pause = FIRST_RETRY_SECONDS
        threading.Thread(target=self._keep_sending, name="outbox", daemon=True).start()

    @property
    def status(self) -> str:
        """One short line on the run last given to `submit`; empty before the first."""
        return self._status

    def hold(self, name: str, replay: Replay) -> None:
        """Put a run on disk while its name may still change. It goes at `submit`, or next time."""
        with self._lock:
            self._held.add(self._save(name, replay))

    def submit(self, name: str, replay: Replay) -> None:
        """Queue a run. It is on disk when this returns, so the game may exit straight away."""
        with self._lock:
            self._latest = self._save(name, replay)
            self._held.discard(self._latest)
            self._status = "Sending to the ranking server..."
        self._wake.set()

    def withdraw(self, replay: Replay) -> None:
        """Drop a run that is being held."""
        with self._lock:
            self._spool.remove(self._path(replay))

    def close(self) -> None:
        """Send no more, as when the address changes. It doesn't wait, and exit doesn't need it."""
        self._closed = True
        self._wake.set()

    def _path(self, replay: Replay) -> Path:
        return self.folder / f"{replay.run_id}.json"

    def _save(self, name: str, replay: Replay) -> Path:
        path, encoded = self._path(replay), base64.b64encode(replay.to_bytes()).decode()
        with suppress(OSError):  # with a full disk it can still be sent
            self._spool.put(path, {"name": check_name(name), "replay": encoded})
        return path

    def _keep_sending(self) -> None:
        while not self._closed:
            if self._send_waiting():
                self._pause = FIRST_RETRY_SECONDS
                self._wake.wait()
            else:
                # Spread out, so that a roomful of games doesn't come back all at once.
                self._wake.wait(self._pause * random.uniform(0.5, 1.0))
                self._pause = min(2 * self._pause, LAST_RETRY_SECONDS)
            self._wake.clear()

    def _send_waiting(self) -> bool:
        """Try each run once, the player's latest first. Returns whether all are settled."""
        with self._lock:
            paths = sorted(self._spool.waiting(), key=lambda path: path != self._latest)
        all_settled = True
        for path in paths:
            with self._lock:
                if self._closed or self._wake.is_set():
                    return False
                submission = None if path in self._held else self._spool.get(path)
            if submission:
                outcome = self._send(*submission)
                self._note(path, outcome)
                if not outcome.go_on:
                    return False
                all_settled &= outcome.settled
        return all_settled

    def _note(self, path: Path, outcome: _Outcome) -> None:
        with self._lock:
            if outcome.settled:
                self._spool.remove(path)
            if path == self._latest:
                unsaved = path in self._spool.unwritten
                self._status = "Not sent, and it couldn't be saved." if unsaved else outcome.status

    def _send(self, name: str, replay: bytes) -> _Outcome:
        from arcade_gl.records import connection  # slow to import, and most players have no server

        try:
            path = f"{self._url.path}/api/scores?name={quote(name, safe='')}"
            code, wait, body = connection.post(self._url, path, replay)
        except connection.UnreachedError as error:
            return _Outcome(f"{error} Kept for later.", go_on=False)
        if wait is not None:  # doubled, since as little as half of a pause is taken
            self._pause = min(max(2 * wait, FIRST_RETRY_SECONDS), LAST_RETRY_SECONDS)
        # Only the ranking server's own words settle a run: a proxy's error page doesn't.
        match code, _parse(body):
            case HTTPStatus.CREATED | HTTPStatus.CONFLICT, {"rank": int(rank)}:
                return _Outcome(f"Ranked #{rank:,} on the server.", settled=True)
            case _, {"error": str(reason), "final": True}:
                printable = "".join(filter(str.isprintable, reason[:200]))
                return _Outcome(f"Refused: {printable}", settled=True)
            case HTTPStatus.NOT_IMPLEMENTED, {"error": _}:
                return _Outcome("The server needs upgrading, or lacks this game. Kept for later.")
            case HTTPStatus.SERVICE_UNAVAILABLE | HTTPStatus.TOO_MANY_REQUESTS, _:
                return _Outcome("The server is busy. Kept for later.", go_on=False)
            case HTTPStatus.INSUFFICIENT_STORAGE, _:
                return _Outcome("The server is full. Kept for later.", go_on=False)
        return _Outcome(f"The server didn't take it (HTTP {code}). Kept for later.")


def _parse(data: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return None


def _submission(record: Any) -> tuple[str, bytes]:
    return check_name(record["name"]), base64.b64decode(record["replay"])
