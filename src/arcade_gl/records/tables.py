"""Which score tables there are: one for each game, mode, rules version and number of players."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from arcade_gl.errors import UserError
from arcade_gl.game import Game, Setup
from arcade_gl.runs.reach import Reach

Say = Callable[..., str]  # a phrase and its fields, as for `Theme.say`


class Table(NamedTuple):
    """One of the tables of a mode."""

    rules_version: int
    seats: int = 1

    @classmethod
    def of(cls, setup: Setup) -> "Table":
        return cls(setup.version, setup.seats)

    @property
    def order(self) -> tuple[int, int]:
        return -self.rules_version, self.seats

    def title(self, game: Game, say: Say = str.format) -> str:
        """It names only what tells the game's tables apart, so it may be empty."""
        version, rules = self.rules_version, ""
        if len({*game.rules, version}) > 1 or version > 1:
            rules = say("Rules {version}", version=version)
            if version == game.rules_version:
                rules = say("{rules} (current)", rules=rules)
            elif version < game.rules_version:
                rules = say("{rules} (old)", rules=rules)
        return " · ".join(filter(None, (rules, self.players(game, say))))

    def players(self, game: Game, say: Say) -> str:
        """Empty for a game that is only ever played alone."""
        if self.seats > 1:
            return say("{count} players", count=self.seats)
        return say("1 player") if game.seats > 1 else ""


def how_far(game: Game, reach: Reach, say: Say = str.format) -> str:
    if reach.cleared:
        return say("All clear")
    if reach.place and reach.place in game.places:
        return game.places[reach.place]
    return say("Stage {number}", number=reach.stage) if reach.stage else ""


def require_scored(game: Game) -> Game:
    if not game.scored:
        hint = "" if game.name else ' To be ranked, it needs a name = "...".'
        raise UserError(f"{table_title(game)} has no scores.{hint}")
    return game


def table_key(game: Game) -> tuple[str, str]:
    return game.name, game.mode


def scored_modes(game: Game) -> list[Game]:
    """The game in each of its modes that has scores."""
    return [one for one in map(game.in_mode, game.modes) if one.scored]


def mode_title(game: Game, words: Mapping[str, str] = {}) -> str:
    return words.get(game.mode) or game.mode.replace("-", " ").capitalize()


def table_title(game: Game) -> str:
    """Names the mode only where there is a choice."""
    return f"{game.title} ({mode_title(game)})" if len(game.modes) > 1 else game.title
