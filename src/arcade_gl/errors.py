"""The error that users are meant to read."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Something the user can put right. The message, one or two lines, names the cause."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, with a space before it; empty if nothing is close."""
    close = difflib.get_close_matches(word, sorted(known), n=1, cutoff=0.55)
    return f" Did you mean {close[0]}?" if close else ""
