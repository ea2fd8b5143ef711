"""The contract between a game and everything that runs it: input goes in, events come out.

devices | autopilot | replay -> Input -> Rules.step() -> Events -> View -> Canvas, Feedback
"""

from __future__ import annotations

import dataclasses
import pkgutil
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import core
from arcade_gl.controls import MOUSE_BUTTONS, Input
from arcade_gl.errors import UserError, suggestion
from arcade_gl.state import digest, fields

if TYPE_CHECKING:
    from arcade_gl.audio import Sound
    from arcade_gl.render import Canvas, Color, Rect

__all__ = [
    "CLASSIC",
    "Event",
    "Feedback",
    "Game",
    "Input",
    "Pilot",
    "Rules",
    "Simulation",
    "View",
    "lazy_view",
    "with_modes",
]

CLASSIC = "classic"
MAX_BUTTONS = 13  # with the mouse's three, a replay holds them in 16 bits
COMMANDS = ("left", "right", "up", "down", "fire", "pause")
HOTKEYS = ("fullscreen", "mute", "screenshot", "overlay")
PRACTICE_COMMANDS = ("restart", "rewind", "slow")

# What `Game.start` tells the simulation that it is making, in time for its __init__.
_setting_up: ContextVar[Mapping[str, object] | None] = ContextVar("setting_up", default=None)


class Event(NamedTuple):
    """Something that happened in a tick, at one or more places, for the view to show."""

    kind: str
    where: NDArray[Any] = np.empty((0, 2), np.float32)
    points: int = 0  # scored at each place


class Feedback(Protocol):
    """What a game can ask for beyond drawing. The player's settings may mute any of it."""

    best: int  # the high score in this mode, for the HUD. It must never affect play

    def play(self, sound: str | Sound, x: float | None = None) -> None:
        """Start an effect, panned to the place `x`."""

    def music(self, song: str | Sound | None) -> None:
        """Loop a song, or stop with None. Asking for the one that is playing changes nothing."""

    def shake(self, strength: float) -> None:
        """Jolt the picture by about that many field units."""

    def flash(self, color: Color, ticks: int) -> None:
        """Tint the backdrop, behind the action."""

    def popup(self, text: str, x: float, y: float, color: Color = ...) -> None:
        """Float a few characters up from a point."""


class Simulation:
    """What a `Run` steps, hashes and copies. Its two forms are `Rules` and `CustomGame`."""

    seed = 0
    mode = CLASSIC
    demo = False  # it is playing itself behind a menu
    start_at = ""  # the one of the game's `places` where the run begins; empty for the very start
    cosmetic: ClassVar[Sequence[str]] = ()  # attributes that the state hash leaves out

    score = 0
    stage = 1
    lives = 0
    game_over = False
    reached = ""  # the latest of the game's `places`

    def __new__(cls, *args: object, **keywords: object) -> Self:
        made = super().__new__(cls)
        for name, value in (_setting_up.get() or {}).items():
            # A game may use any of these names for something of its own.
            if getattr(cls, name) is getattr(Simulation, name):
                setattr(made, name, value)
        return made

    def state_hash(self) -> str:
        """A digest of all that decides what happens next."""
        return digest(self._fields())

    def autopilot(self) -> Input:
        """The next input, for the demo and for `simulate`. It must change nothing."""
        return Input()

    def statistics(self) -> Mapping[str, int | float | bool | str]:
        """Facts for the game-over screen and `simulate`. "cleared" says that the game was won."""
        return {}

    def bullets_in_the_air(self) -> int | None:
        """How many enemy bullets there are, if the game can say."""
        return None

    def _fields(self) -> Mapping[str, Any]:
        return fields(self, ("demo", "_events", *self.cosmetic))


class Rules(Simulation, ABC):
    """A deterministic simulation: the same seed and inputs give the same state everywhere."""

    def __init__(self, seed: int, lives: int = 0) -> None:
        self.rng = core.Rng(seed)
        self.tick = 0
        self.score = 0
        self.stage = 1
        self.lives = lives
        self.game_over = False
        self._events: list[Event] = []

    def step(self, controls: Input) -> Sequence[Event]:
        """Play one tick and return what happened. After game over, nothing does."""
        self._events = []
        if not self.game_over:
            self.tick += 1
            self.advance(controls)
        return self._events

    def emit(self, kind: str, where: ArrayLike = (), points: int = 0) -> None:
        self._events.append(Event(kind, np.array(where, np.float32).reshape(-1, 2), points))

    @abstractmethod
    def advance(self, controls: Input) -> None:
        """Apply the rules for tick number `self.tick`, which starts at 1."""

    def state(self) -> Mapping[str, Any]:
        """The numbers, arrays and pools that the state hash covers: by default, all of them."""
        return super()._fields()

    def _fields(self) -> Mapping[str, Any]:
        counters = (self.tick, self.score, self.stage, self.lives, self.game_over)
        return {"counters": counters, "rng": divmod(self.rng.state, 2**32), **self.state()}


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
class Game:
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

    def _check_buttons(self) -> None:
        if not isinstance(self.buttons, Mapping):
            raise TypeError('buttons must give keys for each name, as in {"bomb": ("x", "pad b")}')
        if len(self.buttons) > MAX_BUTTONS:
            raise ValueError(f"a game can have at most {MAX_BUTTONS} buttons")
        for button in self.buttons:
            _check_name("a button", button, "_")
            if button in (*COMMANDS, *HOTKEYS, *PRACTICE_COMMANDS, *MOUSE_BUTTONS):
                raise ValueError(f"every game has a command called {button!r}: choose another name")

    def __deepcopy__(self, memo: object) -> Self:
        return self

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

    def start(
        self, seed: int, version: int | None = None, start_at: str = "", demo: bool = False
    ) -> Any:
        """The simulation at tick 0, by default under the newest rules."""
        if start_at:
            self.check_place(start_at)
        setup = {"seed": seed, "mode": self.mode, "start_at": start_at, "demo": demo}
        token = _setting_up.set(setup)
        try:
            made = self.rules[version or self.rules_version](seed)
        finally:
            _setting_up.reset(token)
        if isinstance(made, Rules) and not hasattr(made, "_events"):
            raise TypeError(f"{type(made).__name__}.__init__ must call super().__init__(seed)")
        return made


def with_modes(*games: Game) -> Game:
    """One title from a `Game` for each of its modes, in the order that the menus show them."""
    modes = [game.mode for game in games]
    if len({game.name for game in games}) != 1 or len(set(modes)) < len(modes):
        raise ValueError("the modes of a game need the same name, and each a mode of its own")
    family: dict[str, Game] = {}
    family.update((game.mode, dataclasses.replace(game, _family=family)) for game in games)
    return family[modes[0]].in_mode(None)


def _check_name(what: str, name: object, joiner: str = "-") -> None:
    """Names go into file names, addresses and the settings file."""
    if not isinstance(name, str) or not re.fullmatch(f"[a-z0-9][a-z0-9{joiner}]{{0,31}}", name):
        raise ValueError(
            f"the name of {what} is up to 32 small letters, digits and {joiner}, not {name!r}"
        )
