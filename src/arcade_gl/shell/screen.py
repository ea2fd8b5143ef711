"""One page of the app: a title, a menu, a run in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_gl.render import Rect

if TYPE_CHECKING:
    from arcade_gl.game import Game, Input
    from arcade_gl.render import Canvas
    from arcade_gl.shell import events
    from arcade_gl.shell.app import App
    from arcade_gl.shell.front import Front

PAGE = Rect(0, 0, 640, 480)
"""Our screens are laid out on this page, which is scaled to fit the middle of the window."""


class Screen:
    """Subclass this for a title, a shop or credits. It is outside any run, so never recorded.

    A game's own screens are drawn in its field's units. From the first `step` on, `self.app` is
    the `app` that `step` is given.
    """

    caption = ""  # follows the game's title on the window
    see_through = False  # the screen beneath shows behind it
    shows_demo = False  # the game plays itself behind it
    keeps_awake = False  # the screen saver is held off
    takes_text = False

    def __init__(self, app: App | None = None) -> None:
        """Only our own screens are made with an app, which is the whole of it."""
        if app:
            self.app = self._shell = app

    def step(self, controls: Input, app: Front) -> None:
        """One tick, while it is on top. Unless it is overridden, choose or back closes it."""
        if controls.tapped("choose") or controls.tapped("back"):
            app.back()

    def draw(self, canvas: Canvas) -> None:
        """One frame."""

    # What the app tells our own screens. A game's has a `Host`, which hears this in its place.

    def keys_for(self) -> Game | None:
        """The game whose keys and theme are in force, here and on the screens above."""
        return None

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def close(self) -> None:
        """It has left the stack for good, or the app is ending."""

    def claims(self, button: str) -> bool:
        """Whether it needs this button, even if that is a hotkey."""
        return False

    def handle(self, event: events.Event) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass
