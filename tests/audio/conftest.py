import ctypes.util

import pytest

from tests.audio.capture import Capture
from tests.audio.playing import run
from tests.support import unavailable


@pytest.fixture
def openal(monkeypatch, tmp_path):
    if not ctypes.util.find_library("openal"):
        unavailable("OpenAL is not installed")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/absent")  # pyglet's next choice


@pytest.fixture
def listen(tmp_path, openal):
    """Plays a script through the real OpenAL, and returns what came out."""

    def listen(script):
        capture = Capture(tmp_path)
        opening = "speaker = Speaker(); assert (speaker.driver, speaker.notice) == ('OpenAL', None)"
        run(opening, script, "speaker.close()", **capture.environment)
        return capture.read()

    return listen
