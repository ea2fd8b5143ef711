"""The contract between a game and the shell: input goes in, events come out.

devices | autopilot | replay -> Input -> Rules.step() -> Events -> View -> Canvas, Feedback
"""

from __future__ import annotations

import hashlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import core

if TYPE_CHECKING:
    from arcade_gl.render import Canvas, Color

DIAGONAL = 0.7071067811865475  # just under the square root of a half
MAX_DRAG = 2047


class Input(NamedTuple):
    """All that the player does in one tick. It is quantised, so a replay holds it exactly."""

    x: int = 0  # -1 left, 1 right
    y: int = 0  # -1 up, 1 down
    fire: bool = False  # held, or tapped since the last tick
    trigger: bool = False  # fire went down since the last tick
    auto_fire: bool = False  # the player's setting
    drag_x: int = 0  # pointer travel in field units with the button down, within MAX_DRAG
    drag_y: int = 0
    action: int = 0  # 1 for the first of the game's actions, and so on; 0 for none

    def move(self, speed: float) -> tuple[float, float]:
        """The step for a ship of that speed, no longer on a diagonal."""
        if self.x and self.y:
            speed *= DIAGONAL
        return self.x * speed, self.y * speed


class Event(NamedTuple):
    """Something that happened in a tick, at one or more places, for the view to show."""

    kind: str
    where: NDArray[Any] = np.empty((0, 2), np.float32)
    points: int = 0  # scored at each place


class Rules(ABC):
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

    def state_hash(self) -> str:
        """A digest of the values of the named gameplay fields, whatever their memory layout."""
        counters = (self.tick, self.score, self.stage, self.lives, self.game_over)
        fields = {"counters": counters, "rng": divmod(self.rng.state, 2**32), **self.state()}
        digest = hashlib.blake2b(digest_size=8)
        for name in sorted(fields):
            # Adding zero turns -0.0 into 0.0.
            values = (np.asarray(fields[name], np.float64) + 0.0).astype("<f8")
            digest.update(f"{name}:{values.size}:".encode() + values.tobytes())
        return digest.hexdigest()

    @abstractmethod
    def advance(self, controls: Input) -> None:
        """Apply the rules for tick number `self.tick`, which starts at 1."""

    @abstractmethod
    def state(self) -> Mapping[str, ArrayLike]:
        """The game's own fields that decide what happens next, by name."""


class Feedback(Protocol):
    """What a view can ask for beyond drawing. The player's settings may mute any of it."""

    def play(self, sound: str) -> None: ...

    def music(self, song: str | None) -> None:
        """Loop a song, or stop with None. Asking for the one that is playing changes nothing."""

    def shake(self, strength: float) -> None:
        """Jolt the picture by about that many field units."""

    def flash(self, color: Color, ticks: int) -> None:
        """Tint the backdrop, behind the action."""

    def popup(self, text: str, x: float, y: float, color: Color = ...) -> None:
        """Float a few characters up from a point of the field."""


class View(ABC):
    """Picture and sound. It reads the rules and never changes them."""

    @abstractmethod
    def update(self, events: Sequence[Event]) -> None:
        """Once a tick, after game over too: start sparks and sounds, and move cosmetics."""

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_action(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_hud(self, canvas: Canvas) -> None:
        """What stays still when the picture shakes."""

    @abstractmethod
    def draw_hit_shapes(self, canvas: Canvas) -> None:
        """Outlines of what collides, for the debug overlay."""


def lazy_view(name: str) -> Callable[[Any, Feedback], View]:
    """The view called "module:Class", imported when first made, so that rules load no graphics."""
    return lambda rules, feedback: pkgutil.resolve_name(name)(rules, feedback)


Pilot = Callable[[Any], Input]
"""Plays a game: it looks at the rules and gives the input for the next tick."""


class Action(NamedTuple):
    """A command of one game, offered as an on-screen button and a key."""

    label: str
    keys: tuple[str, ...]  # as the settings name them, such as "1" or "minus"


@dataclass(frozen=True)
class Game:
    """All that the shell, the records and the command line know about a title."""

    name: str
    title: str
    aim: str  # one or two sentences for the start screen
    size: tuple[int, int]  # of the field, in its own units
    tick_rate: int
    accent: tuple[float, float, float]
    rules: Mapping[int, Callable[[int], Rules]]  # by rules version; each takes a seed
    pilot: Callable[[], Pilot]
    view: Callable[[Any, Feedback], View]
    scored: bool = True
    axes: str = "xy"  # which ways the ship steers: "xy", "y" or ""
    fires: bool = True
    drags: bool = False
    actions: tuple[Action, ...] = ()

    @property
    def rules_version(self) -> int:
        return max(self.rules)

    def start(self, seed: int) -> Rules:
        """A new run under the current rules."""
        return self.rules[self.rules_version](seed)
