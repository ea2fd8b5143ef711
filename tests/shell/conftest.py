import pytest

from arcade_gl.shell.app import App
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.shell.player import Player


@pytest.fixture
def player(renderer, home):
    app = App(renderer, SettingsFile(key_names()))
    yield Player(app)
    app.close()
