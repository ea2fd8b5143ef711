"""Which score tables there are: one for each mode of each game that has scores."""

from arcade_gl.errors import UserError
from arcade_gl.game import Game


def require_scored(game: Game) -> Game:
    if not game.scored:
        hint = "" if game.name else ' To be ranked, it needs a name = "...".'
        raise UserError(f"{table_title(game)} has no scores.{hint}")
    return game


def table_key(game: Game) -> tuple[str, str]:
    return game.name, game.mode


def tables_of(game: Game) -> list[Game]:
    """The game in each of its modes that has scores."""
    return [table for table in map(game.in_mode, game.modes) if table.scored]


def mode_title(game: Game) -> str:
    return game.mode.replace("-", " ").capitalize()


def table_title(game: Game) -> str:
    """Names the mode only where there is a choice."""
    return f"{game.title} ({mode_title(game)})" if len(game.modes) > 1 else game.title
