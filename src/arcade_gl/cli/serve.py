"""`arcade-gl serve`: run the ranking server until it is interrupted."""

import errno
import ipaddress
import logging
import signal
import socket
from argparse import Namespace

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.records.replay import MAX_BYTES
from arcade_gl.records.store import Store
from arcade_gl.storage import data_folder

_PAGE_THREADS = 4
_MAX_CONNECTIONS = 400  # a hall of browsers, within the 512 sockets that select() takes on Windows
_IDLE_SECONDS = 20


def run(args: Namespace) -> None:
    try:
        from waitress.server import create_server

        from arcade_gl.records.server.app import create_app
        from arcade_gl.records.server.checks import MAX_CHECKS, Checks
    except ModuleNotFoundError as error:
        raise UserError(
            f'The server needs {error.name}. Install it with: pip install "arcade-gl[server]"'
        ) from None

    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    store, checks = Store(), Checks()
    store.top(games.load(games.NAMES[0]))  # a file that can't be used stops the server here
    if notice := store.take_notice():
        logging.warning("%s", notice)
    listener = _listen(args.host, args.port)
    server = create_server(
        create_app(store, checks),
        sockets=[listener],
        threads=MAX_CHECKS + _PAGE_THREADS,  # a check ties up a thread while it waits
        max_request_body_size=MAX_BYTES + 1,  # waitress refuses this size and above
        connection_limit=_MAX_CONNECTIONS,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=_IDLE_SECONDS // 4,
        asyncore_use_poll=True,
    )

    def stop(*_: object) -> None:
        checks.stop()
        raise SystemExit

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    print(_greeting(*listener.getsockname()[:2]), flush=True)
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError is for a name that can't be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UserError(f"Port {port} is already in use. Choose another with --port.") from None
        if isinstance(error, PermissionError):
            raise UserError(f"Port {port} isn't allowed. Choose another with --port.") from None
        raise UserError(
            f"Can't listen on {host!r}. Give --host an address of this machine, or 0.0.0.0 for all."
        ) from None


def _greeting(host: str, port: int) -> str:
    address = ipaddress.ip_address(host)
    shown = f"[{host}]" if address.version == 6 else host
    if address.is_unspecified:
        shown = socket.gethostname()
    reach = (
        "Only this machine can reach it; to let others in, add --host 0.0.0.0."
        if address.is_loopback
        else "Anyone who can reach this machine can read and submit scores."
    )
    return (
        f"Serving rankings at http://{shown}:{port}/ (Ctrl-C stops)\n"
        f"{reach}\nScores are kept in {data_folder()}."
    )
