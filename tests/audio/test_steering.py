"""Pitch, loops and fades, as the real OpenAL plays them."""

import numpy as np
import pytest

from arcade_gl.audio.synth import RATE
from tests.audio.test_own_sounds import BEEP, energy

TONE = """
        def tone(hertz, seconds=0.2):
            return 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(44100 * seconds)) / 44100)
        speaker.set_volume(0.5, 1)
"""


def sounding(heard):
    return heard[slice(*np.flatnonzero(heard.any(axis=1))[[0, -1]])]


def level(heard, hertz):
    """The height of one pitch in each twentieth of a second, left and right."""
    blocks = heard[: len(heard) // 2205 * 2205].reshape(-1, 2205, 2)
    window = np.hanning(2205) * np.exp(2j * np.pi * hertz * np.arange(2205) / RATE)
    return abs(np.einsum("bnc,n->bc", blocks, window)) * 4 / 2205


def steepest(heard):
    return abs(np.diff(heard, axis=0)).max()


def test_one_sound_plays_at_several_pitches_at_once(listen):
    heard = listen(f"""{BEEP}
        note = beep(400, volume=0.2)  # too soft to be turned down for repeating
        for pitch in 0.25, 1, 1.5, 4:
            speaker.play(note, pitch=pitch)
        frames(90)
    """)
    lengths = [energy(heard, hertz).sum() for hertz in (100, 400, 600, 1600)]
    assert np.divide(lengths, lengths[1]) == pytest.approx([4, 1, 1 / 1.5, 1 / 4], rel=0.05)


def test_a_voice_that_is_cut_or_stopped_fades(listen):
    heard = listen(f"""{TONE}
        smooth = Sound(tone(40, 1.5) * np.hanning(66150).clip(0, 0.1) * 10)
        for _ in range(12):
            speaker.play(smooth)
            frames(7)
        speaker.stop(smooth)
        frames(30)
    """)
    assert abs(heard).max() > 0.1 and steepest(heard) < 0.006
    assert not heard[-RATE // 10 :].any()


def test_a_loop_is_steered_with_no_gap_or_click_and_ends_when_no_frame_asks_for_it(listen):
    heard = listen(f"""{TONE}
        hum = Sound(np.r_[tone(1000), tone(200)], loop_start=0.21, loop_end=0.39)
        for frame in range(150):
            share = np.clip((frame - 50) / 30, 0, 1)
            speaker.loop(hum, -share, 1 - share / 2, 1 + share, intro=frame == 0)
            frames(1)
        frames(30)
        assert speaker.voices == 0
    """)
    assert not heard[-RATE // 10 :].any()
    heard = sounding(heard)
    assert level(heard, 1000)[1, 0] > 0.2 and level(heard, 1000)[5:].max() < 0.002
    assert level(heard, 200)[10] == pytest.approx([0.25, 0.25], rel=0.02)
    assert level(heard, 400)[-7] == pytest.approx([0.125 * 2**0.5, 0], abs=0.004)
    hum = heard[RATE // 4 :, 0]
    assert steepest(hum) < 0.02
    assert abs(hum[: len(hum) // 250 * 250]).reshape(-1, 250).max(axis=1)[:-40].min() > 0.1


def test_a_song_that_is_stopped_and_asked_for_again_starts_over(listen):
    heard = listen(f"""{TONE}
        song = Sound(np.r_[tone(1000), tone(200)], loop_start=0.2)
        for _ in range(2):
            speaker.music(song)
            frames(40)
            speaker.music(None)
            frames(1)
    """)
    assert np.count_nonzero(np.diff(level(heard, 1000)[:, 0] > 0.07, prepend=False)) == 4


def test_songs_fade_across_and_an_intro_plays_once(listen):
    heard = listen(f"""{TONE}
        def wait(seconds):
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                frames(1)
        speaker.music(Sound(np.r_[tone(1000), tone(200)], loop_start=0.21, loop_end=0.39))
        wait(1)
        speaker.music(Sound(tone(600)), fade=1)
        wait(1.5)
        speaker.music(None, fade=0.5)
        wait(1)
        assert speaker.voices == 0
    """)
    heard, full = sounding(heard), 0.25 * 0.55
    intro, old, new = (level(heard, hertz)[:, 0] / full for hertz in (1000, 200, 600))
    assert intro[1] > 0.95 and intro[5:].max() < 0.02
    assert (old + new)[5:45] == pytest.approx(1, abs=0.06)
    assert np.count_nonzero((old > 0.1) & (new > 0.1)) > 8
    assert new.max() > 0.98 and (np.diff(new[-8:]) <= 1e-3).all() and new[-4] < 0.6
    assert steepest(heard[RATE // 4 :]) < 0.014
