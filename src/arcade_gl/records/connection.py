"""The game's connection to a ranking server."""

import ctypes
import ssl
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import SplitResult

CONNECT_SECONDS = 5
ANSWER_SECONDS = 660  # a longer wait goes on without us, and a later try gets its answer

_MAX_ANSWER_BYTES = 4096


class UnreachedError(Exception):
    """Its text is for the player."""


def post(server: SplitResult, path: str, data: bytes) -> tuple[int, float | None, bytes]:
    """The answer's status, the seconds that it asks us to wait, and its body."""
    try:
        with _connected(server) as connection:
            connection.request("POST", path, data, {"Content-Type": "application/octet-stream"})
            with connection.getresponse() as response:
                asked = response.getheader("Retry-After", "")
                wait = float(asked) if asked.isdecimal() else None
                return response.status, wait, response.read(_MAX_ANSWER_BYTES)
    except (OSError, HTTPException) as error:
        raise UnreachedError("Can't reach the server.") from error


@contextmanager
def _connected(url: SplitResult) -> Iterator[HTTPConnection]:
    """Unlike urllib this follows no redirect, so a run goes only where the player said."""
    connection = (
        HTTPSConnection(url.netloc, timeout=CONNECT_SECONDS, context=_system_trust())
        if url.scheme == "https"
        else HTTPConnection(url.netloc, timeout=CONNECT_SECONDS)
    )
    with closing(connection):
        try:
            connection.connect()
        except ssl.SSLCertVerificationError as error:
            cause = getattr(error, "verify_message", error.args[0]).rstrip(". ")
            raise UnreachedError(f"The server's certificate isn't trusted: {cause}.") from error
        except OSError as error:
            if not connection.sock or url.scheme != "https":
                raise
            cause = (getattr(error, "reason", None) or "no answer").replace("_", " ").lower()
            raise UnreachedError(f"The server was reached, but https failed: {cause}.") from error
        connection.sock.settimeout(ANSWER_SECONDS)
        yield connection


def _system_trust() -> ssl.SSLContext:
    """Python's own roots are missing from python.org's macOS build, and from a frozen game."""
    if sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        return ssl.create_default_context()  # Wine's own check lets an unknown issuer pass
    import truststore  # here, since it loads system libraries that most players never need

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # so that SSL_CERT_FILE counts on Windows and macOS too
    return context
