import pytest

from arcade_gl import Canvas
from arcade_gl.shell.app import App
from arcade_gl.shell.gamepads import Gamepads
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.shell.player import Player
from tests.support import until


@pytest.fixture
def player(renderer, home):
    app = App(renderer, SettingsFile(key_names()))
    yield Player(app)
    app.close()


@pytest.fixture
def gamepads(monkeypatch):
    """On a thread of their own on a Mac too, as a test has no frames."""
    monkeypatch.setattr("arcade_gl.shell.gamepads._POLLED_BY_FRAMES", False)
    gamepads = Gamepads()
    gamepads.watch()
    until(lambda: gamepads.ready, "SDL")
    yield gamepads
    gamepads.close()


@pytest.fixture
def seen(player, monkeypatch):
    """All the text of the next frame."""
    texts, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda *given, **how: (texts.append(given[1]), draw(*given, **how))
    )

    def seen():
        texts.clear()
        player.look()
        return texts

    return seen
