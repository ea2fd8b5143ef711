"""A build's folder and zip. It replaces only what an earlier build made, and nobody has changed."""

import hashlib
import json
import os
import stat
import zipfile
from collections.abc import Iterator
from pathlib import Path

from arcade_gl.errors import UserError
from arcade_gl.storage import rename_over, write_atomically

_UNIX = 3  # as a zip entry's system, it has unzippers honour the mode
_FINDERS_NOTES = ".DS_Store"  # it appears in any folder that is looked at


class Output:
    def __init__(self, parent: Path, name: str) -> None:
        self.folder, self.zip = parent / name, parent / f"{name}.zip"
        self._record = parent / f".{name}.json"

    def check(self) -> None:
        made = self._made()
        for place in (self.folder, self.zip):
            for path, digest in _digests(place, place.name):
                if (path, digest) not in made:
                    raise UserError(
                        f"{place.parent / path} isn't as a build left it, so it won't be replaced. "
                        "Move or delete it, and build again."
                    )

    def replace_with(self, folder: Path, work: Path) -> None:
        """`work` is on the same disk, and gets what is replaced."""
        write_zip(folder, work / "new.zip", self.folder.name)
        moves = {folder: self.folder, work / "new.zip": self.zip}
        self.check()
        new = {one for source, place in moves.items() for one in _digests(source, place.name)}
        self._note(self._made() | new)  # both, in case only one move succeeds
        for source, place in moves.items():
            if os.path.lexists(place):
                place.rename(work / f"old-{place.name}")
            rename_over(source, place)
        self._note(new)

    def _made(self) -> set[tuple[str, str]]:
        try:
            return {(path, digest) for path, digest in json.loads(self._record.read_bytes())}
        except (FileNotFoundError, ValueError, TypeError):
            return set()

    def _note(self, made: set[tuple[str, str]]) -> None:
        write_atomically(self._record, json.dumps(sorted(made)).encode())


def _digests(path: Path, name: str) -> Iterator[tuple[str, str]]:
    if path.is_symlink():
        yield name, str(path.readlink())
    elif path.is_dir():
        for inner in path.iterdir():
            yield from _digests(inner, f"{name}/{inner.name}")
    elif path.exists() and path.name != _FINDERS_NOTES:
        yield name, hashlib.sha256(path.read_bytes()).hexdigest()


def contents(folder: Path) -> Iterator[Path]:
    """Files and links, and nothing through a link."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not path.is_symlink():
            yield from contents(path)
        else:
            yield path


def write_zip(folder: Path, target: Path, top: str) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in contents(folder):
            name = f"{top}/{path.relative_to(folder).as_posix()}"
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = _UNIX, (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, os.fsencode(path.readlink()))
            else:
                archive.write(path, name)
