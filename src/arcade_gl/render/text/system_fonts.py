"""Finds a font of the system's for letters that the chosen one lacks, such as a player's name."""

from __future__ import annotations

import bisect
import os
import shutil
import subprocess
import sys
from functools import cache, cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from arcade_gl.render.text.outlines import BadFont, Outlines

# Windows' and macOS's plain faces, to try before the rest of their folders.
_PREFERRED = (
    *("segoeui", "yugothm", "meiryo", "msgothic", "msyh", "malgun", "leelawui", "nirmala"),
    *("ebrima", "mmrtext", "seguisym", "seguiemj"),
    *("helvetica", "arial unicode", "hiragino sans gb", "applesdgothicneo", "apple symbols"),
)
_PLACEHOLDERS = "lastresort"  # macOS's, which has a box for everything


class _Installed:
    """`charset` is fontconfig's, such as "20-7e a0", which saves opening most fonts."""

    def __init__(self, file: str, index: int = 0, charset: str = "0-10ffff") -> None:
        self._file, self._index, self._charset = file, index, charset

    @cached_property
    def face(self) -> Outlines | None:
        try:
            return Outlines(hb.Blob.from_file_path(self._file), self._index)
        except (hb.HarfBuzzError, BadFont, UnicodeError):
            return None

    @cached_property
    def _edges(self) -> list[int]:
        spans = (span.split("-") for span in self._charset.split())
        return [edge for span in spans for edge in (int(span[0], 16), int(span[-1], 16) + 1)]

    def has(self, letter: str) -> bool:
        is_listed = bisect.bisect_right(self._edges, ord(letter[0])) % 2 == 1
        return is_listed and self.face is not None and self.face.has(letter)


@lru_cache(maxsize=1024)
def face_for(letters: frozenset[str]) -> Outlines | None:
    """The first that has them all."""
    return next((font.face for font in _installed() if all(map(font.has, letters))), None)


@cache
def _installed() -> list[_Installed]:
    """In order of preference. Asking fontconfig takes a frame or two, so it is asked once."""
    if sys.platform in ("win32", "darwin") or not shutil.which("fc-match"):
        return _in_folders(_folders())
    command = ["fc-match", "--sort", "--format=%{index}\t%{charset}\t%{file}\n", "sans"]
    listing = subprocess.run(command, capture_output=True, errors="surrogateescape").stdout
    rows = (line.split("\t", 2) for line in listing.splitlines())
    return [_Installed(file, int(index), charset) for index, charset, file in rows]


def _folders() -> list[str]:
    if sys.platform == "win32":
        return [r"%SystemRoot%\Fonts", r"%LocalAppData%\Microsoft\Windows\Fonts"]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    return ["/usr/share/fonts", "$HOME/.local/share/fonts"]


def _in_folders(folders: list[str]) -> list[_Installed]:
    def rank(file: Path) -> tuple[int, int, Path]:
        name = file.stem.lower()
        # A family's regular weight tends to have its shortest name.
        return (*_PREFERRED, name).index(name), len(name), file

    files = [
        file
        for folder in folders
        for parent, _, names in os.walk(os.path.expandvars(folder))
        for file in (Path(parent, name) for name in names)
        if file.suffix.lower() in (".ttf", ".otf", ".ttc") and file.stem.lower() != _PLACEHOLDERS
    ]
    return [_Installed(str(file)) for file in sorted(files, key=rank)]
