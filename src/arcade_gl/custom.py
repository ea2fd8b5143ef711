"""Runs a game of your own in our window."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from arcade_gl.errors import UserError
from arcade_gl.game import Event, Feedback, Game, Input, Rules, View
from arcade_gl.render import Canvas, Color, Image, art, colors
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.picture import save_picture
from arcade_gl.shell.scene import Scene


class CustomGame:
    """Subclass this. A new instance is made, with no arguments, for each run."""

    title = "My game"
    aim = ""  # a sentence or two for the start screen
    size = (640, 480)  # of the field, which is scaled to fit the window
    tick_rate = 60
    score = 0  # shown at game over
    game_over = False  # set it to end the run

    def step(self, controls: Input, feedback: Feedback) -> None:
        """Play one tick."""

    def draw(self, canvas: Canvas) -> None:
        """Draw one frame, changing nothing: there may be any number of frames to a tick."""


def ship(color: Color) -> Image:
    """A neon fighter that points up."""
    colors.check_color(color)
    wing = [(0, -1), (0.28, -0.1), (0.95, 0.55), (0.95, 0.9), (0.3, 0.55), (0, 0.8)]
    canopy = [(0, -0.35), (0.13, 0.15), (0, 0.35)]
    return art.neon(art.Shape(art.mirrored(wing), color), art.Shape(art.mirrored(canopy), fill=0.9))


def run(game: type[CustomGame]) -> None:
    """Open a window with the game's start screen, and return when the player leaves."""
    from arcade_gl.shell.loop import run_app
    from arcade_gl.shell.screens.start import StartScreen

    described = as_game(game)
    try:
        run_app(lambda app: app.push(StartScreen(app, described)))
    except UserError as error:
        raise SystemExit(str(error)) from None


def screenshot(
    game: type[CustomGame],
    path: str | os.PathLike[str],
    ticks: int = 0,
    controls: Callable[[int], Input] = lambda tick: Input(),
) -> None:
    """With no window, play up to `ticks` ticks and save the frame as a PNG, a pixel to a unit."""
    described = as_game(game)
    scene = Scene(described, described.start(0))
    for tick in range(ticks):
        scene.step(controls(tick))
    renderer = Renderer.offscreen()
    save_picture(scene.capture(renderer, round(game.size[1])), Path(path))
    renderer.ctx.release()


class _Relay(Rules):
    """Hands the input on to the view, where a custom game lives: it mixes rules and looks."""

    controls = Input()

    def advance(self, controls: Input) -> None:
        self.controls = controls

    def state(self) -> dict[str, int]:
        return {}


class _CustomView(View):
    def __init__(self, game: CustomGame, relay: _Relay, feedback: Feedback) -> None:
        self._game, self._relay, self._feedback = game, relay, feedback

    def update(self, events: Sequence[Event]) -> None:
        if not self._relay.game_over:
            self._game.step(self._relay.controls, self._feedback)
            self._relay.score, self._relay.game_over = self._game.score, self._game.game_over

    def draw_backdrop(self, canvas: Canvas) -> None:
        pass

    def draw_action(self, canvas: Canvas) -> None:
        self._game.draw(canvas)

    draw_hud = draw_hit_shapes = draw_backdrop


def as_game(game: type[CustomGame]) -> Game:
    if not (isinstance(game, type) and issubclass(game, CustomGame)):
        raise TypeError(f"give a subclass of CustomGame, the class itself, not {game!r}")
    for method in ("step", "draw"):
        if getattr(game, method) is getattr(CustomGame, method):
            raise TypeError(f"{game.__name__} needs a method called {method}")
    if len(game.size) != 2 or min(game.size) <= 0 or game.tick_rate <= 0:
        raise ValueError("size must be a positive (width, height), and tick_rate positive")
    return Game(
        name="custom",
        title=game.title,
        aim=game.aim,
        size=game.size,
        tick_rate=game.tick_rate,
        accent=colors.CYAN,
        rules={1: _Relay},
        pilot=lambda: lambda rules: Input(),
        view=lambda relay, feedback: _CustomView(game(), relay, feedback),
        scored=False,
    )
