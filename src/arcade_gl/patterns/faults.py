"""What can be wrong with a pattern."""

from arcade_gl.errors import UserError


class PatternError(UserError, ValueError):
    """A pattern can't be read, or has gone wrong while running."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{where}: {self.cause}"


class Fault(Exception):
    """A `PatternError` from code that doesn't know the file's name."""

    def __init__(self, line: int | None, cause: str) -> None:
        self.line, self.cause = line, cause


def quoted(text: str) -> str:
    """A piece of the file, short enough for a message."""
    text = " ".join(text.split())
    return repr(text if len(text) <= 40 else f"{text[:37]}...")
