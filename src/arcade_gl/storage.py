"""The user's data folder, and ways to write there that lose nothing."""

import contextlib
import itertools
import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Where settings, scores, replays and screenshots live. It may not exist yet."""
    override = os.environ.get("ARCADE_GL_HOME")
    if override:
        return Path(os.path.expanduser(override))  # noqa: PTH111 (Path's raises for an unknown user)
    return platformdirs.user_data_path("arcade-gl", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, whatever happens to the process or the disk."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # and neither must a link
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def unused_path(path: Path) -> Path:
    """`path`, or the first of name-2, name-3, ... that doesn't exist."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(choice for choice in itertools.chain([path], numbered) if not choice.exists())


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way and return where it went."""
    return path.rename(unused_path(path.with_stem(f"{path.stem}-damaged")))
