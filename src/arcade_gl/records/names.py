"""What a player may be called."""

from arcade_gl.errors import UserError

MAX_NAME = 16
ANONYMOUS = "Anonymous"

_MAX_CODE_POINTS = 10 * MAX_NAME  # the longest emoji has ten; more is a tower of accents
# Controls, lone surrogates, line breaks, and the marks that reverse the text after them.
_CONTROL = r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]"
_BLANK = r"[\s\p{Default_Ignorable_Code_Point}]*"


def characters(text: str) -> list[str]:
    """The text split as a person counts it: a letter with its accents, or a flag, is one."""
    import regex  # slow to import, and most names are plain

    return regex.findall(r"\X", text)


def check_name(text: str) -> str:
    """The name to store for what was typed, or a UserError that says what is wrong with it."""
    if text.isascii() and text.isprintable() and 0 < len(text.strip()) <= MAX_NAME:
        return text.strip()  # the usual case, which a table meets a hundred times
    import regex

    if regex.search(_CONTROL, text):
        raise UserError("A name can't contain control characters, such as tabs or line breaks.")
    name = text.strip()
    if len(name) > _MAX_CODE_POINTS or (len(name) > MAX_NAME and len(characters(name)) > MAX_NAME):
        raise UserError(f"A name can have at most {MAX_NAME} characters.")
    return ANONYMOUS if regex.fullmatch(_BLANK, name) else name
