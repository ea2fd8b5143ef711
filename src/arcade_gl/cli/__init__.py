"""The `arcade-gl` command. Each subcommand is a module with `run(args)`, imported when used."""

import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence

from arcade_gl.cli.parser import build_parser
from arcade_gl.errors import UserError

# As a shell reports a program that SIGINT or SIGPIPE has ended.
_INTERRUPTED, _READER_GONE = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every terminal can show every name, but a file or a pipe can hold them all.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            args = build_parser().parse_args(argv)
            status = importlib.import_module(f"{__name__}.{args.command or 'play'}").run(args)
        finally:
            _flush_output()
    except UserError as error:
        print(f"arcade-gl: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        if _is_broken_pipe(error):
            return _READER_GONE
        subject = f"{error.filename}: " if error.filename else ""
        print(f"arcade-gl: {subject}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status or 0


def _flush_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Python flushes the stream again on its way out, and would complain if that failed too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _is_broken_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
