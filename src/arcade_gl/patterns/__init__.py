"""What a `core.Barrage` runs: Python scripts (docs/scripts.md) and BulletML (docs/patterns.md)."""

import os
from pathlib import Path
from typing import Self

from arcade_gl import core, sources
from arcade_gl.patterns.compiler import compile_document
from arcade_gl.patterns.document import MAX_BYTES, read_document
from arcade_gl.patterns.faults import Fault, PatternError
from arcade_gl.patterns.scripting.me import Me, Ticks
from arcade_gl.patterns.scripting.script import Call, Script, script
from arcade_gl.shared import Shared

__all__ = ["Call", "Me", "Pattern", "PatternError", "Script", "Ticks", "load", "parse", "script"]


class Pattern(core._Program, Shared):
    """A BulletML document, checked and compiled. It never changes, so a copy is itself."""

    __slots__ = ("_horizontal", "_name", "_source")

    def __init__(self, source: str | bytes, name: str) -> None:
        try:
            root = read_document(source)
            super().__init__(*compile_document(root))
        except Fault as fault:
            raise PatternError(name, fault.line, fault.cause) from None
        self._source, self._name, self._horizontal = source, name, root.type == "horizontal"

    @property
    def name(self) -> str:
        """What errors call it: its file, if it has one."""
        return self._name

    @property
    def horizontal(self) -> bool:
        """Whether it was written for a ship on the left."""
        return self._horizontal

    def __repr__(self) -> str:
        return f"<Pattern {self._name}>"

    def __reduce__(self) -> tuple[type[Self], tuple[str | bytes, str]]:
        return type(self), (self._source, self._name)

    def _error(self, line: int, cause: str) -> PatternError:
        return PatternError(self._name, line, cause)


def parse(text: str | bytes, name: str = "<pattern>") -> Pattern:
    """The pattern in `text`. Errors call it `name`."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be str or bytes, not {type(text).__name__}; load() takes files")
    return Pattern(text, name)


def load(path: str | os.PathLike[str]) -> Pattern:
    """The pattern in a file."""
    name = os.fspath(path)
    try:
        if (found := sources.locate(name)) != Path(name).absolute():
            name = str(found)
        with found.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PatternError(name, None, f"can't be read: {error.strerror}") from error
    return Pattern(source, name)
