"""Which files are a game's: all in its folder, but for a few kinds that no player should get."""

import os
import re
import tempfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import platformdirs

from arcade_gl.errors import UserError
from arcade_gl.storage import data_folder

_LITTER = (".*", "__pycache__", "*.egg-info", "thumbs.db", "desktop.ini", "*~")
_PRIVATE = ("*.env", "test_*.py", "*_test.py", "conftest.py")
_KEYS = ("*.pfx", "*.p12", "*.ppk", "*.keystore", "butler_creds")  # to sign or upload with
_KEY_AS_TEXT = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")
_MOST_KEY_BYTES = 2**16
_PRIVATE_FOLDERS = ("test", "tests", "dist")
# A folder with one of these is a Python environment, or an earlier build that has been moved.
_SIGNS = ("pyvenv.cfg", "conda-meta", "_internal/base_library.zip", "Contents/MacOS")


class GameFiles:
    def __init__(self, main: Path, without: Sequence[str] = ()) -> None:
        """`without` has more patterns to leave out, for names or for paths from the folder."""
        self.folder = self.root = main.parent  # the root is where its imports start from
        while (self.root / "__init__.py").is_file() and self.root != self.root.parent:
            self.folder, self.root = self.root, self.root.parent
        if self.folder in _common_folders():
            raise UserError(
                f"A build takes all the files in the game's folder, and {self.folder} is not the "
                f"game's alone. Move {main.name} and its files to a folder of their own."
            )
        self.main = main
        self.taken: list[Path] = []
        self.left_out: list[Path] = []
        self._without = [Path(pattern).as_posix() for pattern in without]
        self._unused = set(self._without)
        self._take(self.folder, [self.folder])
        if self._unused:
            raise UserError(f"--without {min(self._unused)} matches nothing in {self.folder}.")

    def _take(self, folder: Path, above: list[Path]) -> None:
        for path in sorted(folder.iterdir()):
            if self._is_unwanted(path) and not self.main.is_relative_to(path):
                if not _matches(path.name, _LITTER):
                    self.left_out.append(path)
            elif path.is_file():
                self.taken.append(path)
            elif not path.is_dir():
                raise UserError(f"{path} is a broken link, or no ordinary file. Mend or remove it.")
            elif any(one.is_relative_to(path.resolve()) for one in above):
                raise UserError(f"{path} is a link to a folder that holds it. Remove the link.")
            else:
                self._take(path, [*above, path.resolve()])

    def _is_unwanted(self, path: Path) -> bool:
        names = (path.name, path.relative_to(self.folder).as_posix())
        asked = {one for one in self._without for name in names if fnmatchcase(name, one)}
        self._unused -= asked
        if asked or _matches(path.name, _LITTER + _PRIVATE + _KEYS):
            return True
        if path.is_file() and path.stat().st_size <= _MOST_KEY_BYTES:
            return bool(_KEY_AS_TEXT.search(path.read_bytes()))
        return path.is_dir() and (
            _matches(path.name, _PRIVATE_FOLDERS)
            or path in (self.folder / "build", data_folder().resolve())
            or any(os.path.lexists(path / sign) for sign in _SIGNS)
        )


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name.lower(), pattern) for pattern in patterns)


def _common_folders() -> set[Path]:
    home = Path.home()
    return {
        folder.resolve()
        for folder in (
            home,
            *home.parents,
            Path(tempfile.gettempdir()),
            platformdirs.user_desktop_path(),
            platformdirs.user_documents_path(),
            platformdirs.user_downloads_path(),
        )
    }
