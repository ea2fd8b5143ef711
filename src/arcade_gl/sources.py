"""Reads a maker's file from a path, a `zipfile.Path` or a binary file."""

from __future__ import annotations

import contextlib
import errno
import os
import posixpath
import reprlib
import sys
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

Source: TypeAlias = "str | os.PathLike[str] | Traversable | IO[bytes]"

MAX_BYTES = 512 << 20
_CHUNK = 16 << 20


class File(NamedTuple):
    name: str  # for messages
    data: bytes
    place: Any  # a `Path` or a `zipfile.Path`, or None for a file that has no folder

    def beside(self, name: str) -> Source | None:
        """Where to find a file that this one names."""
        if self.place is None:
            return None
        name, found = posixpath.normpath(name.replace("\\", "/")), self.place.parent
        while name.startswith("../") and not isinstance(found, Path):  # a zip has no ".."
            name, found = name[3:], found.parent
        source: Source = found / name
        return source


def read(source: Source, max_bytes: int = MAX_BYTES) -> File:
    """A relative path is looked for beside the code that gave it, and then in the working folder,
    so a game finds its files wherever it is started from."""
    given: Any = source
    if isinstance(given, str | os.PathLike):
        name, place = os.fspath(given), locate(given)
    elif hasattr(given, "joinpath"):
        name, place = str(given), given
        if not given.is_file():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    elif hasattr(given, "read"):
        name = given.name if isinstance(getattr(given, "name", None), str) else "the open file"
        if hasattr(given, "seekable") and given.seekable():  # it may just have been written
            given.seek(0)
        return File(name, _contents(given, name, max_bytes), _place_on_disk(given, name))
    else:
        raise TypeError(
            "give a path, a zipfile.Path or a binary file such as io.BytesIO(data), "
            f"not {reprlib.repr(given)}"
        )
    if isinstance(place, Path) and place.stat().st_size > max_bytes:
        raise _too_large(name, max_bytes)
    with place.open("rb") as file:
        return File(name, _contents(file, name, max_bytes), place)


def locate(path: str | os.PathLike[str]) -> Path:
    """The file that a maker's code means by `path`."""
    if Path(path).is_absolute():
        return Path(path)
    folders = dict.fromkeys([*_callers_folders(), Path.cwd()])
    for folder in folders:
        if (folder / path).exists():
            return folder / path
    cause = f"No such file in {' or '.join(map(str, folders))}"
    raise FileNotFoundError(errno.ENOENT, cause, os.fspath(path))


def _callers_folders() -> list[Path]:
    """That of the nearest caller outside this package, and those of the packages around it."""
    frame = sys._getframe()
    while frame.f_back and str(frame.f_globals.get("__name__")).partition(".")[0] == __package__:
        frame = frame.f_back
    file, package = frame.f_globals.get("__file__"), frame.f_globals.get("__package__")
    depth = len(package.split(".")) if package else 0
    return list(Path(file).absolute().parents)[: 1 + depth] if file else []


def _place_on_disk(file: Any, name: str) -> Path | None:
    """A zip's member has a name too, which may be that of another file."""
    with contextlib.suppress(AttributeError, OSError):
        if os.path.samestat(os.fstat(file.fileno()), Path(name).stat()):
            return Path(name).absolute()
    return None


def _contents(file: Any, name: str, max_bytes: int) -> bytes:
    if isinstance(file.read(0), str):
        raise TypeError(f"{name} is open as text; open it with 'rb'")
    chunks, size = [], 0
    while chunk := file.read(_CHUNK):
        chunks.append(chunk)
        if (size := size + len(chunk)) > max_bytes:
            raise _too_large(name, max_bytes)
    return b"".join(chunks)


def _too_large(name: str, max_bytes: int) -> ValueError:
    return ValueError(f"can't read {name}: it is over {max_bytes >> 20} MB")
