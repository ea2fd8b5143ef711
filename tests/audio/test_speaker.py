"""Each test plays in a process of its own, through the real OpenAL, and listens to the result."""

import os
import signal
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from arcade_gl.audio import SONGS, SOUNDS, recipes, score
from arcade_gl.audio.synth import RATE
from tests.audio.capture import Capture, find, loudness
from tests.audio.playing import command, run

pytestmark = pytest.mark.usefixtures("openal")


def first_take(name):
    return recipes.render(SOUNDS[name])[0]


def test_effects_and_music_are_heard_at_the_default_volume(listen):
    heard = listen("""
        speaker.set_volume(0.3, 1)
        speaker.play("charged")  # before it has been synthesised
        speaker.music("cruise")
        synthesised()
        for _ in range(120):
            speaker.music("cruise")
            frames(1)
    """)
    at, fit = find(score.render(SONGS["cruise"])[RATE : 2 * RATE], heard)
    assert fit > 0.99
    assert loudness(heard[at : at + RATE]) > -32
    assert find(first_take("charged"), heard)[1] > 0.4
    assert find(first_take("warning"), heard)[1] < 0.3


def test_the_loop_point_has_no_gap(listen):
    """A song of one bar, since a real one would take over half a minute."""
    heard = listen("""
        from dataclasses import replace
        bar = replace(SONGS["laser"].sections[0], chords="Em", melody="E5/16")
        SONGS["laser"] = replace(SONGS["laser"], tempo=240, sections=(bar,))
        speaker.music("laser")
        synthesised()
        frames(200)
    """)
    bar = replace(SONGS["laser"].sections[0], chords="Em", melody="E5/16")
    passes = np.tile(score.render(replace(SONGS["laser"], tempo=240, sections=(bar,))), (3, 1))
    at, fit = find(passes, heard)
    assert fit > 0.999
    expected, actual = passes.sum(axis=1)[500:], heard[at + 500 : at + len(passes)].sum(axis=1)
    np.testing.assert_allclose(actual / actual.std(), expected / expected.std(), atol=0.01)


def test_volume_zero_is_silent(listen):
    heard = listen("""
        speaker.set_volume(0, 1)
        speaker.music("laser")
        speaker.play("death")
        synthesised()
        frames(20)
    """)
    assert len(heard) > RATE / 4
    assert not heard.any()


def test_music_at_zero_leaves_the_effects(listen):
    heard = listen("""
        speaker.set_volume(0.5, 0)
        speaker.music("laser")
        synthesised()
        speaker.play("hurt")
        frames(45)
    """)
    assert find(first_take("hurt"), heard)[1] > 0.99


def test_music_pauses_carries_on_and_stops(listen):
    heard = listen("""
        speaker.music("side")
        synthesised()
        frames(30)
        speaker.pause_music()
        frames(40)
        speaker.resume_music()
        frames(90)
        speaker.music(None)
        frames(30)
        assert speaker.voices == 0
    """)
    song = score.render(SONGS["side"])
    before, _ = find(song[: RATE // 3], heard)
    after, fit = find(song[3 * RATE // 2 :][: RATE // 3], heard)
    assert fit > 0.99
    silent = np.count_nonzero(~heard[before:after].any(axis=1))
    assert silent > RATE / 4
    assert after - before - silent == pytest.approx(3 * RATE // 2, abs=RATE / 10)
    assert not heard[-RATE // 10 :].any()


def test_200_effects_at_once_do_not_clip(listen):
    heard = listen("""
        speaker.set_volume(1, 1)
        speaker.music("fortress")
        synthesised()
        for _ in range(8):
            for name in (list(SOUNDS) * 11)[:200]:
                speaker.play(name)
            frames(6)
    """)
    assert 0.3 < abs(heard).max() < 1


def test_the_last_of_10000_effects_plays(listen):
    heard = listen("""
        from arcade_gl.audio import mixer
        mixer.SAME_MOMENT = 0  # so that every one reaches OpenAL
        synthesised()
        for count in range(10_000):
            speaker.play(("shot", "hit", "laser", "bonus")[count % 4])
            speaker.update()
        frames(50)
        speaker.play("hurt")
        frames(45)
        assert speaker.voices < 50
    """)
    assert abs(heard).max() < 1
    assert find(first_take("hurt"), heard)[1] > 0.95


def test_a_driver_that_blocks_holds_up_no_call(listen):
    """OpenAL stands in for such a driver, and hangs until the game has gone on."""
    heard = listen("""
        import threading
        from arcade_gl.audio import voice
        speaker._mixer._card.blocks = True
        synthesised()
        gone_on, play = threading.Event(), voice.Voice.play
        voice.Voice.play = lambda self: gone_on.wait() and play(self)
        speaker.play("hurt")
        frames(10)
        gone_on.set()
        frames(45)
    """)
    assert find(first_take("hurt"), heard)[1] > 0.99


def test_switching_songs_leaks_nothing():
    run("""
        import psutil
        from dataclasses import replace
        speaker = Speaker()
        import pyglet.media
        for name, song in SONGS.items():  # shorter, to be quick
            SONGS[name] = replace(song, tempo=2 * song.tempo, sections=song.sections[:1])
        memory = []
        for name in list(SONGS)[:6] * 9:
            speaker.music(name)
            synthesised()
            while speaker._mixer._next_song or speaker.voices > 1:
                frames(1)
            memory.append(psutil.Process().memory_info().rss)
        sources = pyglet.media.get_audio_driver().context._sources
        assert speaker.voices == len(sources) == 1
        assert memory[-1] - memory[11] < 4e6, memory
        speaker.close()
        assert speaker.voices == len(sources) == 0
    """)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_during_a_sound_cuts_it_short(tmp_path):
    capture = Capture(tmp_path)
    script = """
        speaker = Speaker()
        speaker.music("menu")
        synthesised()
        try:
            speaker.play("core_hit")
            frames(10)
            speaker.music("cruise")
            print(flush=True)
            frames(600)
        except KeyboardInterrupt:
            pass  # and not even close()
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command(script), env=os.environ | capture.environment, **pipes) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        _, errors = game.communicate(timeout=30)
    assert (game.returncode, errors) == (0, b"")
    assert 0 < np.count_nonzero(capture.read()[:, 0]) < len(first_take("core_hit"))


SILENT_PLAY = """
    speaker = Speaker()
    speaker.set_volume(1, 1)
    speaker.play("shot")
    speaker.music("menu")
    speaker.pause_music()
    speaker.resume_music()
    frames(1)
    assert (speaker.driver, speaker.voices) == (None, 0)
    speaker.close()
    print(speaker.notice)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have drivers of their own")
@pytest.mark.parametrize(
    ("library", "advice"), [(None, "no sound card"), ("openal", "libopenal1"), ("GL", "absent-GL")]
)
def test_without_a_card_or_library_play_is_silent_with_one_notice(library, advice):
    hide_library = f"""
        import pyglet.lib
        load = pyglet.lib.load_library
        pyglet.lib.load_library = lambda name, *others, **options: (
            load(f"absent-{{name}}") if name == {library!r} else load(name, *others, **options)
        )
    """
    # With no file to write to, the wave backend offers no device.
    (notice,) = run(
        hide_library, SILENT_PLAY, ALSOFT_DRIVERS="wave", ALSOFT_LOGLEVEL="3"
    ).splitlines()
    assert advice in notice


@pytest.mark.parametrize("backend", ["null", "wave"], ids=["sounding", "silent"])
def test_bad_arguments_are_named(backend):
    script = """
        speaker = Speaker()
        for call in 'play("pew")', 'music("polka")', 'set_volume(30, 1)':
            try:
                eval(f"speaker.{call}")
            except ValueError as error:
                print(error)
    """
    effect, song, volume = run(script, ALSOFT_DRIVERS=backend).splitlines()
    assert all(name in effect for name in ["pew", *SOUNDS])
    assert all(name in song for name in ["polka", *SONGS])
    assert "from 0 to 1" in volume
