"""A built game has no terminal, so what goes wrong is put in a log, and shown in a box."""

import contextlib
import ctypes
import faulthandler
import os
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from arcade_gl.storage import data_folder

_MOST_LOG_BYTES = 2**20
_ERROR_BOX = 0x10  # to Windows and to SDL


@contextlib.contextmanager
def reported(title: str, quietly: bool) -> Iterator[None]:
    """`quietly` is for a process that another has started, and that nobody is watching."""
    log = _open_log()
    has_terminal = bool(sys.stderr and sys.stderr.isatty())
    for number, name in ((1, "stdout"), (2, "stderr")):
        if stream := getattr(sys, name):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
        else:
            os.dup2(log.fileno(), number)  # for libraries in C
            setattr(sys, name, log)
    faulthandler.enable(sys.stderr if quietly or has_terminal else log)
    try:
        yield
        return
    except SystemExit as ending:
        if not isinstance(ending.code, str):
            raise
        details = message = ending.code
    except Exception as error:
        details = traceback.format_exc()
        cause = traceback.format_exception_only(error)[-1].strip()[:300]
        message = f"{title} has stopped.\n\n{cause}\n\nThe details are in {log.name}"
    with contextlib.suppress(OSError):
        print(time.ctime(), details, sep="\n", file=log)
    if sys.stderr is not log:
        print(details, file=sys.stderr)
    if not (quietly or has_terminal):
        _show_box(title, message)
    sys.exit(1)


def _open_log() -> TextIO:
    with contextlib.suppress(OSError):
        return _appending(data_folder() / "log.txt")
    with contextlib.suppress(OSError):
        return _appending(Path(tempfile.mkdtemp(), "log.txt"))
    return Path(os.devnull).open("w", encoding="utf-8", errors="replace")


def _appending(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    log = path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
    if log.tell() > _MOST_LOG_BYTES:
        log.truncate(0)
    return log


def _show_box(title: str, message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_BOX)
        return
    with contextlib.suppress(ImportError), warnings.catch_warnings(action="ignore"):
        import sdl2

        texts = (text.encode(errors="replace") for text in (title, message))
        sdl2.SDL_ShowSimpleMessageBox(_ERROR_BOX, *texts, None)
