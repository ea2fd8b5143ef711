"""The `arcade-gl` command. Each subcommand is a module with `run(args)`, imported when used."""

import importlib
import io
import sys
from collections.abc import Sequence

from arcade_gl.cli.parser import build_parser
from arcade_gl.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can show every name
    try:
        importlib.import_module(f"{__name__}.{args.command or 'play'}").run(args)
    except UserError as error:
        print(f"arcade-gl: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        print(f"arcade-gl: {subject}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
