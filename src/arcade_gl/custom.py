"""The short form of a game: rules and picture in one class."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from arcade_gl.game import Feedback, Game, Input, View, with_modes
from arcade_gl.profile import Profile
from arcade_gl.simulation import CLASSIC, Event, Simulation
from arcade_gl.theme import Theme

if TYPE_CHECKING:
    from arcade_gl.render import Canvas


class CustomGame(Simulation):
    """Subclass this. A new instance is made, with no arguments, for each run."""

    name = ""  # with a name, its runs are recorded and ranked
    version = 1  # raise it when a change would make old replays play differently
    title = ""
    aim = ""  # a sentence or two for the start screen
    size = (640, 480)  # of the field, which is scaled to fit the window
    tick_rate = 60
    pointer = False
    buttons: ClassVar[Mapping[str, Sequence[str]]] = {}
    modes: ClassVar[Sequence[str]] = (CLASSIC,)
    places: ClassVar[Mapping[str, str]] = {}
    # On the class, the defaults and the most. In a run, its own copy and how many have joined.
    profile: dict[str, Any] = Profile()
    seats = 1
    theme: ClassVar[Theme | None] = None

    def step(self, controls: Input, feedback: Feedback) -> None:
        """Play one tick."""

    def draw(self, canvas: Canvas) -> None:
        """Draw one frame, changing nothing: there may be any number of frames to a tick."""

    def _play_tick(self, controls: Input, feedback: Feedback) -> Sequence[Event]:
        self.step(controls, feedback)
        return ()


class _OwnPicture(View):
    def __init__(self, game: CustomGame, feedback: Feedback) -> None:
        self._game = game

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._game.draw(canvas)  # here, so that pop-ups and flashes show over it

    def draw_action(self, canvas: Canvas) -> None:
        pass


def _theme_of(game: type[CustomGame]) -> Theme | None:
    """Its `theme` may be something of its own, such as a song, unless that looks like a slip."""
    theme: Any = game.theme
    if theme is Theme or hasattr(theme, "shows_demo"):
        raise TypeError("theme must be a Theme, as in arcade_gl.Theme(title=Title)")
    return theme if isinstance(theme, Theme) else None


def describe(game: type[CustomGame]) -> Game:
    for method in ("step", "draw"):
        if getattr(game, method) is getattr(CustomGame, method):
            raise TypeError(f"{game.__name__} needs a method called {method}")
    if isinstance(game.modes, str) or not game.modes:
        raise TypeError('modes must be a list of names, as in ("easy", "hard")')
    name = str(game.name or "").lower().replace(" ", "-").replace("_", "-")

    def start(seed: int) -> CustomGame:
        made = Simulation.__new__(game, seed)
        game.__init__(made)
        return made

    return with_modes(
        *(
            Game(
                name=name,
                title=game.title,
                aim=game.aim,
                size=game.size,
                tick_rate=game.tick_rate,
                mode=mode,
                rules={game.version if name else 1: start},
                view=_OwnPicture,
                scored=bool(name),
                pointer=bool(game.pointer),
                buttons=game.buttons,
                places=game.places,
                profile=game.profile,  # type: ignore[arg-type]
                seats=game.seats,
                theme=_theme_of(game),
                _class=game,
            )
            for mode in game.modes
        )
    )
