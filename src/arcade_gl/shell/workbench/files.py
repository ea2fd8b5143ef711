"""Finds pattern files, and reads one again whenever it is saved."""

import os
from pathlib import Path

from arcade_gl import patterns
from arcade_gl.errors import UserError
from arcade_gl.patterns.document import MAX_BYTES

EXAMPLES = Path(patterns.__file__).with_name("examples")
MOST_FILES = 2000
MOST_FOLDERS = 5000


def find_files(folder: Path) -> list[Path]:
    """The XML files in a folder and those inside it, leaving out what is hidden."""
    found: list[Path] = []
    for visited, (place, inside, names) in enumerate(os.walk(folder), 1):
        inside[:] = [name for name in inside if not name.startswith(".")]
        found += [Path(place, x) for x in names if x.lower().endswith(".xml") and x[0] != "."]
        if len(found) > MOST_FILES or visited > MOST_FOLDERS:
            raise UserError(
                f"{folder} has more than {MOST_FILES:,} XML files or {MOST_FOLDERS:,} folders. "
                "Name a smaller one."
            )
    if not found:
        raise UserError(f"There is no .xml file in {folder}.")
    return sorted(found, key=lambda path: str(path).casefold())


class WatchedFile:
    """`pattern` is the last that could be read, and `error` is why the file now can't be."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.pattern: patterns.Pattern | None = None
        self.error: patterns.PatternError | None = None
        self.lines: list[str] = []
        self._source: bytes | None = None
        self.reload()

    def reload(self) -> bool:
        """Whether there is a new pattern. It compares bytes, as a file's time can be too coarse."""
        try:
            with self.path.open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except OSError as error:
            self._source = None
            cause = f"can't be read: {error.strerror}"
            self.error = patterns.PatternError(str(self.path), None, cause)
            return False
        if source == self._source:
            return False
        self._source = source
        self.lines = [line.decode(errors="replace") for line in source.splitlines()]
        try:
            self.pattern, self.error = patterns.parse(source, str(self.path)), None
        except patterns.PatternError as error:
            self.error = error
        return self.error is None
