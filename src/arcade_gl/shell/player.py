"""Works a game's screens with no window, for its tests."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from arcade_gl import catalog
from arcade_gl.errors import suggestion
from arcade_gl.render import Canvas
from arcade_gl.runs.diagnosis import Blank
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import FIXED_IN_MENUS, default_buttons
from arcade_gl.shell.front import open_game
from arcade_gl.shell.host import Host
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.picture import save_picture
from arcade_gl.shell.screens.play import PlayScreen
from arcade_gl.shell.settings import SettingsFile

if TYPE_CHECKING:
    from arcade_gl.runs.run import Run
    from arcade_gl.shell.screen import Screen

_HOME = "ARCADE_GL_HOME"


class _NoRenderer(Blank):
    is_software, samples = True, 0


class _Reader(Canvas):
    def __init__(self) -> None:
        super().__init__(Blank())
        self.texts: list[str] = []

    def text(self, text: str, *where: Any, **how: Any) -> Any:
        self.texts.append(str(text))
        return super().text(text, *where, **how)


class Player:
    """`with Player(game) as player:` opens it, with a data folder that is thrown away after."""

    def __init__(
        self, game: catalog.AnyGame, profile: Mapping[str, Any] | None = None, seed: int = 0
    ) -> None:
        self._game, self._first_profile, self._seed = catalog.load(game), profile or {}, seed
        for key in self._first_profile.keys() - self._game.profile.keys():
            hint = suggestion(str(key), self._game.profile)
            raise ValueError(f"{self._game.title} has no {key!r} in its profile.{hint}")
        self._opened: App | None = None

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as cleanup:
            game, home = self._game, os.environ.get(_HOME, "")
            folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            os.environ[_HOME] = cleanup.enter_context(folder)
            cleanup.callback(os.environ.__setitem__, _HOME, home)
            keys = [key for keys in default_buttons(game).values() for key in keys]
            self._opened = app = App(_NoRenderer(), SettingsFile(keys), game)  # type: ignore[arg-type]
            cleanup.callback(app.close)
            if self._first_profile:
                file = app.keeper.profile(game)
                file.change(file.read(), {**game.profile, **self._first_profile})
            open_game(app, app.offered(game), self._seed)
            self._send()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    @property
    def _app(self) -> App:
        if not self._opened:
            raise RuntimeError("write: with arcade_gl.Player(game) as player:")
        return self._opened

    def _send(self, *happened: events.Event) -> None:
        """A tick for what has happened, and one for the screen to show its result."""
        for batch in happened, ():
            self._app.update(1 / self._game.tick_rate + 1e-9, batch)
            self._app.keeper.settle()

    def press(self, *buttons: str) -> None:
        """Tap each in turn: a key such as "enter", or a gamepad's button such as "pad a"."""
        for button in buttons:
            keymap = self._app.keymap
            if not (keymap.in_menus(button) or keymap.in_play(button)):
                hint = suggestion(button, FIXED_IN_MENUS)
                raise ValueError(f"{button!r} does nothing in {self._game.title}.{hint}")
            self._send(events.Press(button), events.Release(button))

    def choose(self, label: str) -> None:
        """The menu's item that reads so."""
        menu, say = self.screen, self._app.theme.say
        buttons = menu.buttons if isinstance(menu, Menu) else []
        labels = [say(one.label) if one.reworded else one.label for one in buttons]
        if label not in labels or not isinstance(menu, Menu):
            raise ValueError(f"{type(menu).__name__} has no item {label!r}. It has {labels}")
        menu.focus_on(labels.index(label))
        self.press("enter")

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self._app.update(1 / self._game.tick_rate + 1e-9)
        self._app.keeper.settle()

    @property
    def screen(self) -> Screen | None:
        """The one on top, or None once the game has been quit."""
        top = self._app.screens[-1] if self._app.screens else None
        return top.screen if isinstance(top, Host) else top

    @property
    def run(self) -> Run | None:
        """The one that is being played, is paused or has just ended."""
        return next((one.run for one in self._app.screens if isinstance(one, PlayScreen)), None)

    @property
    def profile(self) -> dict[str, Any]:
        """As it has been saved."""
        return self._app.keeper.profile(self._game).read()

    @property
    def texts(self) -> list[str]:
        """All that is written in a frame."""
        canvas = _Reader()
        canvas.begin(self._app.size)
        self._app.draw(canvas)
        return [text for text in canvas.texts if text]

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        from arcade_gl.render.renderer import Renderer

        save_picture(Renderer.offscreen().capture(self._app.size, self._app.draw), Path(path))
