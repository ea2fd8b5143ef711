"""A game's own sounds, as the real OpenAL plays them."""

import numpy as np
import pytest
import soundfile

from arcade_gl.audio.synth import RATE
from tests.audio.playing import run

BEEP = """
        def beep(hertz, seconds=0.3, rate=44100, channels=1, **options):
            t = np.arange(round(seconds * rate))[:, None] / rate
            wave = 0.5 * np.sin(2 * np.pi * hertz * t) * np.sin(np.pi * t / seconds)
            return Sound(wave.repeat(channels, axis=1), rate, **options)
        speaker.set_volume(0.2, 1)
"""


def energy(heard, hertz):
    """In the left and the right, within 30 Hz of a pitch."""
    near = abs(np.fft.rfftfreq(len(heard), 1 / RATE) - hertz) < 30
    return (abs(np.fft.rfft(heard, axis=0)[near]) ** 2).sum(axis=0) / len(heard)


def test_pan_and_volume_share_out_the_power_of_mono_and_stereo_at_any_rate(listen):
    heard = listen(f"""{BEEP}
        speaker.play(beep(300))
        speaker.play(beep(400), pan=-1)
        speaker.play(beep(500, channels=2), pan=7)
        speaker.play(beep(600, rate=22050), pan=0.5)
        speaker.play(beep(700, rate=96000, channels=2), pan=-0.5)
        speaker.play(beep(800, volume=0.5), volume=0.5)
        twice = beep(900)
        speaker.play(twice, pan=-1)
        speaker.play(twice, pan=1)
        frames(45)
    """)
    shares = [energy(heard, hertz) / energy(heard, 300).sum() for hertz in range(300, 1000, 100)]
    expected = [(0.5, 0.5), (1, 0), (0, 1), (0.25, 0.75), (0.75, 0.25), (1 / 32,) * 2, (0.5, 0.5)]
    np.testing.assert_allclose(shares, expected, atol=0.01)


@pytest.mark.parametrize(("suffix", "rate"), [("ogg", 48_000), ("mp3", 44_100), ("wav", 22_050)])
def test_music_from_a_file_loops_with_no_gap(listen, tmp_path, suffix, rate):
    path = tmp_path / f"hum.{suffix}"
    soundfile.write(path, np.sin(np.arange(rate // 2) / rate * 200 * 2 * np.pi) / 2, rate)
    heard = listen(f"""
        from arcade_gl.audio import sound
        sound.SHORT = 0.1  # so that it is decoded as it plays
        hum = Sound.open({str(path)!r})
        for _ in range(100):
            speaker.music(hum)
            frames(1)
    """)[:, 0]
    hum = heard[np.flatnonzero(heard)[0] + 1000 :][: 5 * RATE // 4]
    phase = np.arange(len(hum)) / RATE * 200 * 2 * np.pi
    waves = np.column_stack([np.sin(phase), np.cos(phase)])
    steady = waves @ np.linalg.lstsq(waves, hum)[0]
    assert len(hum) > RATE and abs(hum - steady).max() < 0.15 * steady.max()


def test_thousands_of_new_sounds_take_no_more_voices_or_memory_and_the_last_plays(listen):
    heard = listen(f"""{BEEP}
        import weakref, pyglet.media
        speaker.set_volume(1, 1)
        alive, roar = weakref.WeakSet(), np.sin(np.arange(20_000) / 20)
        for count in range(3000):
            sound = Sound(roar, (44100, 48000, 22050)[count % 3])
            alive.add(sound.clip)
            speaker.play(sound, pan=count % 3 - 1)
            if count % 50 == 49:
                speaker.update()
        frames(6)
        assert len(pyglet.media.get_audio_driver().context._sources) <= speaker.voices <= 38
        assert len(alive) <= 39
        speaker.play(beep(3000))
        frames(30)
    """)
    assert abs(heard).max() < 1
    assert energy(heard[-RATE:], 3000).min() > 20 * energy(heard[-RATE:], 2800).max()


def test_one_sound_overlaps_itself_only_a_few_times(openal):
    run("""
        speaker, drone = Speaker(), Sound(np.full(30 * 8000, 0.1), 8000)
        for _ in range(8):
            speaker.play(drone)
            frames(3)
        assert len(speaker._mixer._sounding) == 4
    """)
