"""The contract between a game and everything that runs it: input goes in, events come out.

devices | autopilot | replay -> Input -> Rules.step() -> Events -> View -> Canvas, Feedback
"""

from __future__ import annotations

import dataclasses
import operator
import pkgutil
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from arcade_gl.controls import MAX_SEATS, MOUSE_BUTTONS, Input
from arcade_gl.errors import UserError, suggestion
from arcade_gl.profile import Profile, checked_profile
from arcade_gl.shared import Shared
from arcade_gl.simulation import CLASSIC, Event, Rules, Seed, Simulation

if TYPE_CHECKING:
    from arcade_gl.audio import Sound
    from arcade_gl.render import Canvas, Color, Rect
    from arcade_gl.theme import Theme

__all__ = [
    "CLASSIC",
    "Event",
    "Feedback",
    "Game",
    "Input",
    "Pilot",
    "Rules",
    "Setup",
    "Shared",
    "View",
    "lazy_view",
    "with_modes",
]

MAX_BUTTONS = 13  # with the mouse's three, a replay holds them in 16 bits
COMMANDS = ("left", "right", "up", "down", "fire", "pause")
HOTKEYS = ("fullscreen", "mute", "screenshot", "overlay")
PRACTICE_COMMANDS = ("restart", "rewind", "slow")


class Feedback(Protocol):
    """What a game can ask for beyond drawing. The player's settings may mute any of it."""

    best: int  # the high score in this mode, for the HUD. It must never affect play
    live: bool  # this tick is being played for the first time, and in earnest

    def play(
        self,
        sound: str | Sound,
        x: float | None = None,
        *,
        pitch: float = 1.0,
        volume: float = 1.0,
        loop: bool = False,
    ) -> None:
        """Start an effect, panned to the place `x`. Playing a loop again steers it."""

    def stop(self, sound: str | Sound) -> None:
        """Fade an effect out, looping or not."""

    def music(self, song: str | Sound | None, fade: float = 0) -> None:
        """Loop a song, or stop with None. Asking for the one that is playing changes nothing.

        Over `fade` ticks the last song fades out and this one in.
        """

    def shake(self, strength: float) -> None:
        """Jolt the picture by about that many field units."""

    def flash(self, color: Color, ticks: int) -> None:
        """Tint the backdrop, behind the action."""

    def popup(self, text: str, x: float, y: float, color: Color = ...) -> None:
        """Float a few characters up from a point."""

    def key(self, command: str) -> str:
        """What to call the key for "fire" or one of the game's buttons, in a hint."""

    def history(self, place: str) -> str:
        """A line on the player's tries at that phase, or none. It must never affect play."""


class View(ABC):
    """Picture and sound. It reads the rules and never changes them."""

    def update(self, events: Sequence[Event]) -> None:  # noqa: B027
        """Once a tick, after game over too: start sparks and sounds, and move cosmetics."""

    def draw_backdrop(self, canvas: Canvas) -> None:  # noqa: B027
        """What lies under flashes and pop-ups."""

    @abstractmethod
    def draw_action(self, canvas: Canvas) -> None: ...

    def draw_hud(self, canvas: Canvas) -> None:  # noqa: B027
        """What stays still when the picture shakes."""

    def draw_status(self, canvas: Canvas, margins: tuple[Rect, Rect] | None) -> None:  # noqa: B027
        """The score and the like: in the margins left and right of the field, if it has room."""

    def draw_hit_shapes(self, canvas: Canvas) -> None:  # noqa: B027
        """Outlines of what collides, for the debug overlay."""


def lazy_view(name: str) -> Callable[[Any, Feedback], View]:
    """The view called "module:Class", imported when first made, so that rules load no graphics."""
    return lambda rules, feedback: pkgutil.resolve_name(name)(rules, feedback)


Pilot = Callable[[Any], Input]
"""Plays a game: it looks at the rules and gives the input for the next tick."""


def _its_own() -> Pilot:
    return lambda rules: type(rules).autopilot(rules)


@dataclass(frozen=True, kw_only=True)
class Game(Shared):
    """All that the shell, the records and the command line know about a title, in one mode."""

    name: str  # a game with none is neither recorded nor ranked
    title: str = ""
    rules: Mapping[int, Callable[[int], Simulation]]  # by rules version; each takes a seed
    view: Callable[[Any, Feedback], View]
    aim: str = ""  # one or two sentences for the start screen
    size: tuple[int, int] = (640, 480)  # of the field, in its own units
    tick_rate: int = 60
    accent: tuple[float, float, float] = (0.25, 0.9, 1.0)
    pilot: Callable[[], Pilot] = _its_own
    mode: str = CLASSIC
    scored: bool = True
    viewer: bool = False  # not a game: it is listed with the tools, and shows its buttons
    axes: str = "xy"  # which ways the ship steers: "xy", "y" or ""
    fires: bool = True
    drags: bool = False
    pointer: bool = False
    buttons: Mapping[str, Sequence[str]] = field(default_factory=dict)  # with their default keys
    places: Mapping[str, str] = field(default_factory=dict)  # where practice can start, with titles
    profile: Profile = field(default_factory=Profile)
    seats: int = 1  # the most players
    theme: Theme | None = None
    _class: type | None = field(default=None, repr=False, compare=False)  # if a CustomGame
    _family: Mapping[str, Game] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.title:
            object.__setattr__(self, "title", self.name.replace("-", " ").title() or "My game")
        if len(self.size) != 2 or min(self.size) <= 0 or self.tick_rate <= 0:
            raise ValueError("size must be a positive (width, height), and tick_rate positive")
        if not isinstance(self.rules, Mapping) or not self.rules:
            raise TypeError("rules must give a class for each version, as in {1: MyRules}")
        if not all(isinstance(version, int) and 0 < version < 2**16 for version in self.rules):
            raise ValueError("a rules version must be a whole number from 1 to 65,535")
        if self.name:
            _check_name("a game", self.name)
        _check_name("a mode", self.mode)
        for place in self.places:
            _check_name("a place", place)
        self._check_buttons()
        if not isinstance(self.profile, Profile):
            raise TypeError("profile must be what a player keeps, as in arcade_gl.Profile(coins=0)")
        if self.profile and not self.name:
            raise ValueError('a game needs a name = "..." for its profile to be kept')
        if not isinstance(self.seats, int) or not 1 <= self.seats <= MAX_SEATS:
            raise ValueError(f"seats must be the most players, from 1 to {MAX_SEATS}")

    def _check_buttons(self) -> None:
        if not isinstance(self.buttons, Mapping):
            raise TypeError('buttons must give keys for each name, as in {"bomb": ("x", "pad b")}')
        if len(self.buttons) > MAX_BUTTONS:
            raise ValueError(f"a game can have at most {MAX_BUTTONS} buttons")
        for button in self.buttons:
            _check_name("a button", button, "_")
            if button in (*COMMANDS, *HOTKEYS, *PRACTICE_COMMANDS, *MOUSE_BUTTONS):
                raise ValueError(f"every game has a command called {button!r}: choose another name")

    @property
    def variant(self) -> str:
        """The name of a class that has only inherited the game's name, and is not that game."""
        return self._class.__name__ if self._class and "name" not in vars(self._class) else ""

    def is_made_by(self, thing: object) -> bool:
        """Whether that is its class, or itself in any mode."""
        if self._class:
            return thing is self._class
        return thing is self or any(thing is other for other in self._family.values())

    @property
    def rules_version(self) -> int:
        return max(self.rules)

    @property
    def button_names(self) -> tuple[str, ...]:
        """All that `Input.held` can be asked about, beside fire."""
        return (*self.buttons, *(MOUSE_BUTTONS if self.pointer else ()))

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self._family) or (self.mode,)

    def in_mode(self, mode: str | None) -> Game:
        """The same title in another mode. None is Classic if there is one, or else the first."""
        if mode is None:
            mode = CLASSIC if CLASSIC in self.modes else self.modes[0]
        wanted = mode.strip().lower()
        if wanted not in self.modes:
            hint = suggestion(wanted, self.modes) or f" It has {', '.join(self.modes)}."
            raise UserError(f"{self.title} has no mode called {mode!r}.{hint}")
        return self if wanted == self.mode else self._family[wanted]

    def check_place(self, place: str) -> None:
        if place not in self.places:
            hint = f" It has {', '.join(self.places) or 'none'}."
            raise UserError(f"{self.title} ({self.mode}) has no place called {place!r}.{hint}")

    def start(self, seed: int, start_at: str = "") -> Any:
        """The bare simulation at tick 0, with no run to record it."""
        return Setup(self, seed, start_at).start()


@dataclass(frozen=True)
class Setup:
    """All that a run starts from. With its input, that decides the whole of it."""

    game: Game = field(repr=False)  # in its mode
    seed: int = 0
    start_at: str = ""  # one of its places, or the very start
    profile: Mapping[str, Any] = field(default_factory=dict)  # over the game's defaults
    seats: int = 1
    version: int = 0  # of the rules; 0 is the newest

    def __post_init__(self) -> None:
        game = self.game
        object.__setattr__(self, "seed", operator.index(self.seed))
        object.__setattr__(self, "version", self.version or game.rules_version)
        object.__setattr__(self, "profile", checked_profile(self.profile))
        if not 0 <= self.seed < 2**63:
            raise ValueError(f"seed must be from 0 to 2**63 - 1, not {self.seed}")
        if not 1 <= operator.index(self.seats) <= game.seats:
            raise ValueError(f"{game.title} has seats for 1 to {game.seats}, not {self.seats}")
        if self.version not in game.rules:
            raise UserError(f"{game.title} has no rules {self.version}.")
        if self.start_at:
            game.check_place(self.start_at)

    def start(self, demo: bool = False) -> Any:
        """The simulation at tick 0."""
        game, seed, profile = self.game, Seed(self.seed), {**self.game.profile, **self.profile}
        seed.attributes = {
            "seed": self.seed,
            "mode": game.mode,
            "start_at": self.start_at,
            "demo": demo,
            "seats": self.seats,
            "profile": Profile(**profile),
            "_first_profile": profile,
        }
        made = game.rules[self.version](seed)
        called = type(made).__name__
        if not isinstance(made, Simulation):
            raise TypeError(f"{called} must be a subclass of Rules")
        if isinstance(made, Rules) and not hasattr(made, "_events"):
            raise TypeError(f"{called}.__init__ must call super().__init__(seed)")
        has_choices = game.modes != (CLASSIC,) or game.places or game.profile or game.seats > 1
        if seed.attributes and (has_choices or not isinstance(made, Rules)):
            raise TypeError(f"{called} must be given the run's seed itself: it brings the mode")
        if isinstance(made.mode, str) and made.mode in game.modes and made.mode != game.mode:
            raise TypeError(f"{called} sets mode to {made.mode!r} in a run of {game.mode!r}")
        if made.seed is seed:  # it has kept what it was given
            made.seed = self.seed
        if seed.attributes and demo:  # all else that it has missed is as the class has it
            made.demo = True
        return made


def with_modes(*games: Game) -> Game:
    """One title from a `Game` for each of its modes, in the order that the menus show them."""
    modes = [game.mode for game in games]
    if len({game.name for game in games}) != 1 or len(set(modes)) < len(modes):
        raise ValueError("the modes of a game need the same name, and each a mode of its own")
    family: dict[str, Game] = {}
    family.update((game.mode, dataclasses.replace(game, _family=family)) for game in games)
    return family[modes[0]].in_mode(None)


def name_pattern(joiner: str = "-") -> re.Pattern[str]:
    """Names go into file names, addresses and the settings file."""
    return re.compile(f"[a-z0-9][a-z0-9{joiner}]{{0,31}}")


def _check_name(what: str, name: object, joiner: str = "-") -> None:
    if not isinstance(name, str) or not name_pattern(joiner).fullmatch(name):
        raise ValueError(
            f"the name of {what} is up to 32 small letters, digits and {joiner}, not {name!r}"
        )
