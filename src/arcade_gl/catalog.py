"""Finds games: ours, installed ones, and those in a maker's files."""

from __future__ import annotations

import contextlib
import functools
import importlib
import importlib.machinery
import importlib.util
import itertools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from arcade_gl.errors import UserError, suggestion

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from arcade_gl.custom import CustomGame
    from arcade_gl.game import Game

_HAS_OURS = importlib.util.find_spec("arcade_gl.games")  # a built game leaves them out
NAMES = ("polar-star", "laser", "side", "drag", "formations") if _HAS_OURS else ()
ENTRY_POINT_GROUP = "arcade_gl.games"
FILE_MODULE = "arcade_gl_file_"  # and a number

AnyGame: TypeAlias = "str | os.PathLike[str] | Game | type[CustomGame]"

_TITLES = {"drag-shot": "drag", "side-shot": "side"}

_registered: dict[str, dict[str, Game]] = {}  # by name and variant
_files: dict[Path, Game] = {}
_file_numbers = itertools.count()
_loading: list[object] = []


def load(game: AnyGame, mode: str | None = None) -> Game:
    """A game from its name, its .py file, its class or its description."""
    if not isinstance(game, str | os.PathLike):
        found = register(game)
        return found if mode is None else found.in_mode(mode)
    text = os.fspath(game)
    return (_from_file(Path(text)) if text.lower().endswith(".py") else named(text)).in_mode(mode)


def named(name: str) -> Game:
    """The game of that name or title, as a person types it. It runs no file."""
    wanted = name.lower().replace(" ", "-").replace("_", "-")
    if game := find(wanted) or find(_TITLES.get(wanted, "")):
        return game
    known = [*NAMES, *_registered]
    hint = suggestion(wanted, known) or f" The games are {', '.join(known)}."
    raise UserError(f"There is no game called {name!r}.{hint}")


def find(name: str, variant: str | None = None) -> Game | None:
    """The game of exactly that name, and of that `variant` if one is given."""
    if name in NAMES:
        game: Game = importlib.import_module(f"arcade_gl.games.{name.replace('-', '_')}").GAME
        return None if variant else game
    if name in _entry_points() and (name not in _registered or variant is not None):
        installed = _install(name)
        if installed.name != name:
            return installed
    if name and name not in _registered:
        every()  # an entry point may have another name than its game
    variants = _registered.get(name, {})
    found = variants.get(variant) if variant is not None else variants.get("")
    if not found and variant is None and variants:
        found = [*variants.values()][-1]
    return found and found.in_mode(None)


def is_ours(game: Game) -> bool:
    return game.name in NAMES


def register(game: Game | type[CustomGame]) -> Game:
    """Make a maker's game known by its name, for as long as this process lasts."""
    from arcade_gl.custom import CustomGame, describe
    from arcade_gl.game import Game
    from arcade_gl.theme import Theme

    if isinstance(game, type) and issubclass(game, CustomGame):
        game = describe(game)
    if not isinstance(game, Game):
        raise TypeError(f"give a subclass of CustomGame, the class itself, or a Game, not {game!r}")
    if not isinstance(game.theme, Theme | None):
        raise TypeError(f"theme must be a Theme, as in arcade_gl.Theme(), not {game.theme!r}")
    if game.theme:
        game.theme.check_names(game)
    if game.name in NAMES:
        ours = named(game.name)
        if game.mode not in ours.modes or game.rules != ours.in_mode(game.mode).rules:
            raise UserError(f"The name {game.name!r} is taken by {ours.title}. Choose another.")
    elif game.name:
        _registered.setdefault(game.name, {})[game.variant] = game
    return game


def every() -> list[Game]:
    """All that can be played. A broken package is named, and spoils no other game."""
    for name in sorted(_entry_points()):
        try:
            _install(name)
        except UserError as error:
            print(f"arcade-gl: {error}", file=sys.stderr)
    return [named(name) for name in (*NAMES, *_registered)]


def scored() -> list[Game]:
    """Each game that has scores, in its default mode or else the first that has them."""
    tables = (
        [one for one in (game, *map(game.in_mode, game.modes)) if one.scored] for game in every()
    )
    return [found[0] for found in tables if found]


def files() -> list[Path]:
    """The makers' files that have been loaded, for another process to load too."""
    return list(_files)


def is_loading_a_file() -> bool:
    return bool(_loading)


@contextlib.contextmanager
def only_loading() -> Iterator[None]:
    """Meanwhile `arcade_gl.run` opens no window: it is a file's game that is wanted."""
    _loading.append(None)
    try:
        yield
    finally:
        _loading.pop()


@functools.cache
def _entry_points() -> dict[str, EntryPoint]:
    """Those not yet loaded."""
    from importlib.metadata import entry_points  # slow, and our own games don't need it

    found = entry_points(group=ENTRY_POINT_GROUP)
    return {entry.name.lower(): entry for entry in found if entry.name.lower() not in NAMES}


def _install(name: str) -> Game:
    entry = _entry_points().pop(name)
    try:
        game = entry.load()
        # A maker may be trying a newer file of a game that is installed too.
        earlier = {name: dict(variants) for name, variants in _registered.items()}
        game = register(game)
        _registered.get(game.name, {}).update(earlier.get(game.name, {}))
    except Exception as error:
        raise UserError(
            f"The installed game {entry.name!r} can't be loaded: {type(error).__name__}: {error}"
        ) from error
    return game.in_mode(None)


def _from_file(given: Path) -> Game:
    path = given.resolve()
    if known := _files.get(path):
        return register(known)
    if not path.is_file():
        raise UserError(f"There is no file called {given}.")
    _files[path] = game = register(_only_game(run_file(path), given))
    return game


def run_file(path: Path) -> dict[str, Any]:
    """Runs a file as Python runs a script, though not as `__main__`, and returns its globals."""
    name = f"{FILE_MODULE}{next(_file_numbers)}"
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(path.parent))  # so that it finds its parts
    with only_loading():  # from its source, as cached bytecode misses a quick edit
        exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
    return vars(module)


def _only_game(variables: dict[str, object], file: Path) -> Game | type[CustomGame]:
    from arcade_gl.custom import CustomGame
    from arcade_gl.game import Game

    found = {
        name: value
        for name, value in variables.items()
        if isinstance(value, Game)
        or (isinstance(value, type) and issubclass(value, CustomGame) and value is not CustomGame)
    }
    if "GAME" in found:
        return found["GAME"]
    bases = {base for one in found.values() if isinstance(one, type) for base in one.__mro__[1:]}
    found = {name: one for name, one in found.items() if isinstance(one, Game) or one not in bases}
    if not found:
        raise UserError(f"{file} has no game: it needs a subclass of CustomGame, or a Game.")
    if len(found) > 1:
        first = next(iter(found))
        raise UserError(f"{file} has several games: {', '.join(found)}. Add a line GAME = {first}.")
    return found.popitem()[1]
