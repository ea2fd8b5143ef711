"""The user's data folder, and ways to write there that lose nothing."""

import errno
import itertools
import os
import re
import secrets
import stat
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
_DRAFT_SECONDS = 60  # a younger draft may belong to a writer that is alive
_folder_name = "arcade-gl"


def name_data_folder(name: str) -> None:
    """For a built game, which shares nothing with any other."""
    global _folder_name
    _folder_name = name


def data_folder() -> Path:
    """Where settings, scores, replays and screenshots live. It may not exist yet."""
    override = os.environ.get("ARCADE_GL_HOME")
    if override:
        return Path(os.path.expanduser(override))  # noqa: PTH111 (Path's raises for an unknown user)
    return platformdirs.user_data_path(_folder_name, appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, whatever happens to the process or the disk.

    A replaced file keeps its permissions. A pipe, a device or a stream such as /dev/stdout is
    written to instead.
    """
    try:
        if (descriptor := stream_number(path)) is not None:
            # Opening it by name would empty a file that the shell has opened with >>.
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)  # a link stays a link
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def stream_number(path: Path) -> int | None:
    """The open file of this process that `path` names, if it names one."""
    numbered = re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,9})", path.as_posix())
    return int(numbered[1]) if numbered else _STREAMS.get(path.as_posix())


def _replace(target: Path, data: bytes) -> None:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if old else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_permissions(old, draft)
        rename_over(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    if sys.platform != "win32":
        for owner in (-1, old.st_uid):  # a user may keep the group, and only root the owner
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
        with suppress(OSError):  # a memory stick has no modes
            draft.chmod(stat.S_IMODE(old.st_mode))


def rename_over(draft: Path, target: Path) -> None:
    """Windows refuses while anything, such as a virus scanner, has either file open."""
    for pause in (0.01, 0.04, 0.15):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def sweep_drafts(folder: Path) -> None:
    """Delete what killed writers left in a folder of ours, down to two levels below it."""
    drafts = (folder.glob(f"{'*/' * depth}.{'[0-9a-f]' * 16}.tmp") for depth in range(3))
    with suppress(OSError):
        for draft in itertools.chain.from_iterable(drafts):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    draft.unlink()


def unused_path(path: Path) -> Path:
    """`path`, or the first of name-2, name-3, ... that doesn't exist."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(choice for choice in itertools.chain([path], numbered) if not choice.exists())


def set_aside(path: Path, suffix: str = "") -> Path:
    """Move a damaged file out of the way and return where it went."""
    return path.rename(unused_path(path.with_name(f"{path.stem}-damaged{suffix or path.suffix}")))
