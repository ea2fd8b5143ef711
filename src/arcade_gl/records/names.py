"""What a player may be called."""

import regex

from arcade_gl.errors import UserError

MAX_NAME = 16
ANONYMOUS = "Anonymous"

_MAX_CODE_POINTS = 10 * MAX_NAME  # the longest emoji has ten; more is a tower of accents
# Controls, lone surrogates, line breaks, and the marks that reverse the text after them.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_BLANK = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]*")
_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    """The text split as a person counts it: a letter with its accents, or a flag, is one."""
    return _CHARACTER.findall(text)


def check_name(text: str) -> str:
    """The name to store for what was typed, or a UserError that says what is wrong with it."""
    if text.isascii() and text.isprintable() and 0 < len(text.strip()) <= MAX_NAME:
        return text.strip()  # the usual case, which a table meets a hundred times
    if _CONTROL.search(text):
        raise UserError("A name can't contain control characters, such as tabs or line breaks.")
    name = text.strip()
    if len(name) > _MAX_CODE_POINTS or (len(name) > MAX_NAME and len(characters(name)) > MAX_NAME):
        raise UserError(f"A name can have at most {MAX_NAME} characters.")
    return ANONYMOUS if _BLANK.fullmatch(name) else name
