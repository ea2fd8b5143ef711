"""What a game's own screens may do, and the way in to any game."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from arcade_gl.audio import check_music, check_sound
from arcade_gl.errors import UserError, suggestion
from arcade_gl.game import Game, Setup
from arcade_gl.profile import checked_profile
from arcade_gl.records.mastery import RUSH
from arcade_gl.shell.bindings import default_buttons
from arcade_gl.shell.host import Host
from arcade_gl.shell.screen import Screen
from arcade_gl.shell.screens.keys import KeysScreen
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.screens.practice import PracticeScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.start import StartScreen, how_to_unlock

if TYPE_CHECKING:
    from arcade_gl.audio import Sound
    from arcade_gl.runs.run import Run
    from arcade_gl.shell.app import App
    from arcade_gl.shell.screens.attract import Attract
    from arcade_gl.theme import Setting

_OUR_SCREENS = ("settings", "keys", "scores", "practice", "start")


def open_game(
    app: App, game: Game, seed: int | None = None, attract: Attract | None = None
) -> None:
    """Its theme's title, or else our start screen."""
    app.controls.seats.clear()
    app.last_run = None
    if game.mode == RUSH:  # one that is locked is never offered
        app.rushes_asked_for.add(game.name)
    for command, keys in default_buttons(game).items():
        for key in set(keys) - set(known := app.settings_file.button_names):
            hint = suggestion(key, known)
            app.report(f"{game.title}'s button {command}: there is no key {key!r}.{hint}")
    if not (game.theme and game.theme.title):
        app.push(StartScreen(app, game, seed, attract))
    elif isinstance(title := game.theme.title(), Screen):
        app.push(Host(app, Front(app, game, seed), title, is_title=True))
    else:
        raise TypeError(f"a theme's title must be a subclass of Screen, not {type(title).__name__}")


class Front:
    """The `app` of a game's own screens. It changes screens once their `step` has returned."""

    __slots__ = ("_app", "_game", "_host", "_moves", "_profile", "_saved", "_seed")
    _host: Host  # of the screen whose turn it is

    def __init__(self, app: App, game: Game, seed: int | None) -> None:
        self._app, self._game, self._seed = app, game, seed
        self._moves: list[Callable[[], None]] = []
        self._profile: dict[str, Any] = {}
        self._saved: dict[str, Any] = {}

    def play(self, mode: str | None = None, *, seats: int | None = None, place: str = "") -> None:
        """Start a run, by default in `app.mode` with those who have joined.

        One that starts at a `place` isn't ranked.
        """
        with _as_a_slip():
            game = self._game.in_mode(self.mode if mode is None else mode)
            Setup(game, 0, place, seats=1 if seats is None else seats)
        self.mode = game.mode
        self._moves.append(partial(self._start, PlayScreen, seats, start_at=place))

    def open(self, screen: Screen | str) -> None:
        """Show a screen over this one: yours, or our settings, keys, scores, practice or start."""
        if isinstance(screen, str):
            self._moves.append(self._opener(screen))
        elif isinstance(screen, type) and issubclass(screen, Screen):
            raise TypeError(f"open takes a screen, not its class: write {screen.__name__}()")
        elif not isinstance(screen, Screen):
            raise TypeError(f"open takes a Screen or the name of one of ours, not {screen!r}")
        else:
            self._moves.append(partial(self._app.push, Host(self._app, self, screen)))

    def back(self) -> None:
        """Close this screen. The title stays."""
        self._moves.insert(0, partial(self._close, self._host))  # first, so that others replace it

    def quit(self) -> None:
        """End the game."""
        self._moves.append(self._close_all)

    def sound(self, sound: str | Sound) -> None:
        check_sound(sound)
        self._app.sound(sound)

    def music(self, song: str | Sound | None, fade: float = 0) -> None:
        """Loop a song in place of the theme's, whenever this screen is on top."""
        check_music(song, fade)
        self._host.song = song
        self._app.music(song, fade=fade / self._game.tick_rate)

    def key(self, command: str) -> str:
        """What to call the key for "fire" or one of the game's buttons, in a hint."""
        return self._app.keymap.label(command)

    def best(self, mode: str | None = None) -> int:
        """The high score of any number of players. It is 0 while the tables are being read."""
        with _as_a_slip():
            game = self._game.in_mode(self.mode if mode is None else mode)
        tables = (self._app.keeper.tables(game) if game.scored else None) or {}
        tops = (top for table, top in tables.items() if table.rules_version == game.rules_version)
        return max((top[0].score for top in tops if top), default=0)

    def is_locked(self, mode: str) -> bool:
        """A campaign's "rush" is, until another mode has been cleared, and `play` says so."""
        with _as_a_slip():
            return self._app.is_locked(self._game.in_mode(mode))

    @property
    def profile(self) -> dict[str, Any]:
        """What the player keeps. All that one `step` changes is saved together."""
        return self._profile

    @property
    def mode(self) -> str:
        """That of the next run, which is remembered."""
        return self._game.mode

    @mode.setter
    def mode(self, mode: str) -> None:
        if mode != self.mode:
            with _as_a_slip():
                self._game = self._game.in_mode(mode)
            self._app.remember_mode(self._game)

    @property
    def last_run(self) -> Run | None:
        """The latest that has ended or been left since the game was opened, but for practice."""
        return self._app.last_run

    @property
    def settings(self) -> Mapping[str, Setting]:
        """The player's choices for the theme's `settings`."""
        return self._app.own_settings

    def _opener(self, name: str) -> Callable[[], None]:
        app, game = self._app, self._game
        match name:
            case "settings":
                return lambda: app.push(OptionsScreen(app))
            case "keys":
                return lambda: app.push(KeysScreen(app))
            case "scores" if game.scored:
                return lambda: app.push(ScoresScreen(app, self._game))
            case "scores":
                raise ValueError(
                    f'{game.title} has no scores. A game needs a name = "..." for them'
                )
            case "practice":
                screen = PracticeScreen if game.places else PlayScreen
                return partial(self._start, screen, None, practice=True)
            case "start":
                return lambda: app.push(StartScreen(app, self._game, self._seed))
        hint = suggestion(name.lower(), _OUR_SCREENS) or f" Ours are {', '.join(_OUR_SCREENS)}."
        raise ValueError(f"There is no screen called {name!r}.{hint}")

    def _start(
        self, screen: Callable[[App, Game, Attempt], Screen], seats: int | None, **how: Any
    ) -> None:
        controls = self._app.controls
        if not isinstance(self._app.screens[-1], Host):  # one step has asked twice
            return
        if self._app.is_locked(self._game):
            self._app.notices.add(how_to_unlock(self._app.theme), urgent=True)
            self._game = self._app.offered(self._game)
            return
        if seats is None:
            seats = max(min(len(controls.seats.devices), self._game.seats), 1)
        controls.seats.fill(seats, controls.in_hand.pad if controls.in_hand.uses_pad else "key")
        self._app.push(screen(self._app, self._game, Attempt(self._seed, seats=seats, **how)))

    def _close(self, host: Host) -> None:
        if host in self._app.screens and not host.is_title:
            self._app.pop(host)

    def _close_all(self) -> None:
        self._moves.clear()
        self._app.pop(next(one for one in self._app.screens if isinstance(one, Host)))

    # For the hosts

    def _load_profile(self) -> None:
        if self._game.profile:
            self._saved = self._app.keeper.profile(self._game).read()
        self._undo()

    def _has_changed(self) -> bool:
        try:
            return self._profile != self._saved
        except ValueError:  # it holds an array
            return True

    def _undo(self) -> None:
        if self._has_changed():
            self._profile.clear()  # it stays the same dict, which a screen may be holding
            self._profile.update(checked_profile(self._saved))

    @contextlib.contextmanager
    def _turn(self, host: Host) -> Iterator[None]:
        """A screen's code runs in this. If it raises, it has changed neither profile nor screen."""
        self._host = host
        try:
            yield
            if self._has_changed():
                self._save_profile()
        except BaseException:
            self._moves.clear()
            self._undo()
            raise
        while self._moves:
            try:
                self._moves.pop(0)()
            except UserError as error:  # what was chosen can't be done now
                self._app.report(str(error))

    def _save_profile(self) -> None:
        if not self._game.profile:
            raise ValueError("app.profile is kept only with profile = arcade_gl.Profile(...)")
        changed, keeper = checked_profile(self._profile), self._app.keeper
        if changed == self._saved:  # it has a tuple, which is stored as a list
            return
        try:
            keeper.profile(self._game).change(self._saved, changed)
        except UserError as error:
            self._app.notices.add(str(error))
            self._moves.clear()
            self._load_profile()
        else:
            self._saved = changed
        keeper.write_soon()


@contextlib.contextmanager
def _as_a_slip() -> Iterator[None]:
    """A wrong name in the maker's code needs its traceback, and is nothing to tell a player."""
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None
