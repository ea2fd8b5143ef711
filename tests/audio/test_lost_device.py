"""The sound device goes, or its driver fails, in the middle of a song."""

import sys

import pytest

from arcade_gl.audio import SONGS, SOUNDS, recipes, score
from arcade_gl.audio.synth import RATE
from tests.audio.capture import Capture, find
from tests.audio.playing import run

pytestmark = pytest.mark.usefixtures("openal")

PLAYING = """
    import os, threading
    speaker = Speaker()
    from pyglet.media import get_audio_driver
    from pyglet.media.drivers.openal.interface import OpenALSource
    from arcade_gl.audio import card, voice
    card.RETRY_SECONDS = 0.05
    speaker.music("side")
    synthesised()
    frames(30)
    first, threads = get_audio_driver(), threading.active_count()

    def play_while(condition):
        while condition():
            speaker.play("shot")
            frames(1)
"""
HEARD_AGAIN = """
    play_while(lambda: get_audio_driver() is first or not speaker._mixer._card.is_open)
    frames(120)
    speaker.play("hurt")
    frames(40)
    assert threading.active_count() == threads
    speaker.close()
"""


def assert_that_the_sound_went_on(heard):
    """The capture starts afresh when the device is opened again."""
    song = score.render(SONGS["side"])
    at, fit = find(heard[RATE:][: RATE // 3], song)
    assert fit > 0.9
    assert at > RATE + RATE // 2  # so it didn't start again
    assert find(recipes.render(SOUNDS["hurt"])[0], heard)[1] > 0.4
    assert find(recipes.render(SOUNDS["warning"])[0], heard)[1] < 0.3


@pytest.mark.skipif(sys.platform != "linux", reason="needs OpenAL Soft and a limit on files")
def test_sound_returns_after_openal_is_disconnected(tmp_path):
    """OpenAL's file writer disconnects when it can't write, and won't open without its folder."""
    (folder := tmp_path / "plugged").mkdir()
    capture = Capture(folder)
    unplug_and_plug_in = f"""
        import resource
        os.rename("{folder}", "{folder}-not")
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        play_while(lambda: speaker._mixer._card.is_open)
        for _ in range(30):
            speaker.play("warning")
            frames(1)
        frames(10)
        assert not speaker._mixer._card.is_open
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        os.rename("{folder}-not", "{folder}")
    """
    run(PLAYING, unplug_and_plug_in, HEARD_AGAIN, ALSOFT_LOGLEVEL="0", **capture.environment)
    assert_that_the_sound_went_on(capture.read())


FAULTS = {
    "its calls raise": """
        def check(source, message):
            if source.context is doomed and "delete" not in message:
                raise OSError("The device has been removed")
        doomed, OpenALSource._check_error = first.context, check
    """,
    "the audio thread's calls raise": """
        def work():
            raise OSError("The device has been removed")
        speaker._mixer._music._player._audio_player.work = work
    """,
    "it stands still": """
        voice.STUCK_SECONDS, seconds = 0.5, voice.STUCK_SECONDS
        speaker._mixer._music._player._audio_player.work = lambda: None
        play_while(lambda: get_audio_driver() is first)
        voice.STUCK_SECONDS = seconds
    """,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_driver_is_replaced_without_a_word(tmp_path, fault):
    capture = Capture(tmp_path)
    run(PLAYING, FAULTS[fault], HEARD_AGAIN, **capture.environment)
    assert_that_the_sound_went_on(capture.read())
