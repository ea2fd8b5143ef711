"""The error that users are meant to read."""


class UserError(Exception):
    """Something the user can put right. The message, one or two lines, names the cause."""
