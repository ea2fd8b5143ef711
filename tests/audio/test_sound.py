"""Sounds from files and arrays, before they are played."""

import copy
import pickle
import struct
import wave

import numpy as np
import pytest
import soundfile

from arcade_gl import Sound
from arcade_gl.audio import sound as limits
from arcade_gl.audio.loops import looping

FORMATS = [
    ("wav", "PCM_U8"),
    ("wav", "PCM_16"),
    ("wav", "PCM_24"),
    ("wav", "FLOAT"),
    ("flac", "PCM_24"),
    ("ogg", "VORBIS"),
    ("ogg", "OPUS"),
    ("mp3", "MPEG_LAYER_III"),
]


def chord(seconds, rate=48_000):
    return 0.5 * np.sin(2 * np.pi * np.arange(round(seconds * rate))[:, None] / rate * (220, 330))


def samples_of(sound, frames=None, loops=False):
    read = looping(sound.clip) if loops else sound.clip.reader()
    frames = frames or sound.clip.frames + 1
    return np.concatenate([read(9_001) for _ in range(0, frames, 9_001)])[:frames] / 32768


@pytest.fixture(params=["short", "long"])
def either_length(request, monkeypatch):
    """A long file is decoded as it plays, and a short one at once."""
    if request.param == "long":
        monkeypatch.setattr(limits, "SHORT", 0.5)


@pytest.mark.parametrize(("suffix", "subtype"), FORMATS)
def test_a_file_gives_its_samples_and_loops_with_no_gap(tmp_path, either_length, suffix, subtype):
    path = tmp_path / f"和音 é.{suffix}"
    soundfile.write(path, chord(1), 48_000, subtype)
    sound = Sound.open(path)
    path.unlink()
    assert sound.seconds == 1
    twin = pickle.loads(pickle.dumps(sound))
    looped = samples_of(twin, 120_000, loops=True)
    assert (looped[:48_000] == samples_of(sound)).all()
    error = abs(looped - chord(2.5))
    if subtype == "OPUS":
        error[47_700:48_000] = error[95_700:96_000] = 0  # this encoder garbles its last 5 ms
    assert error.max() < 0.12 and error.mean() < 0.01
    assert error[2000:46_000].max() < 0.03  # no click where two reads meet


def test_a_wav_from_another_writer_is_exact_whatever_its_name(tmp_path):
    values = [0, 32767, -32768, 1, -1]
    with wave.open(str(tmp_path / "zap.ogg"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(struct.pack("<5h", *values))
    sound = Sound.open(tmp_path / "zap.ogg")
    assert (sound.clip.rate, (samples_of(sound) * 32768).ravel().tolist()) == (8000, values)


def test_a_file_that_overshoots_is_clipped_and_not_wrapped(tmp_path, either_length):
    soundfile.write(tmp_path / "hot.wav", 3 * chord(1), 48_000, "FLOAT")
    assert (
        abs(samples_of(Sound.open(tmp_path / "hot.wav")) - (3 * chord(1)).clip(-1, 1)).max() < 1e-4
    )


def test_a_flac_that_states_no_length_is_measured(tmp_path):
    soundfile.write(path := tmp_path / "piped.flac", chord(1), 48_000)
    data = bytearray(path.read_bytes())
    data[22:26] = bytes(4)
    path.write_bytes(data)
    assert Sound.open(path).seconds == 1


def test_an_mp3_that_would_stop_early_is_refused_and_one_with_a_large_tag_is_not(tmp_path):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 48_000)
    soundfile.write(path := tmp_path / "joined.mp3", noise, 48_000)
    data = path.read_bytes()
    path.write_bytes(data + b"APETAGEX" + bytes(50_000))
    assert Sound.open(path).seconds == 1
    path.write_bytes(2 * data)
    with pytest.raises(ValueError, match="doesn't state its whole length"):
        Sound.open(path)


def test_long_music_stays_compressed(tmp_path):
    soundfile.write(tmp_path / "music.flac", chord(60, 8000), 8000)
    size = len(pickle.dumps(Sound.open(tmp_path / "music.flac")))
    assert size < (tmp_path / "music.flac").stat().st_size + 1000 < 60 * 8000 * 4 / 2


def test_music_damaged_part_way_loops_what_is_whole_and_says_so(tmp_path):
    soundfile.write(path := tmp_path / "cut.flac", chord(20, 8000), 8000)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.warns(UserWarning, match="cut.flac is damaged"):
        assert len(samples_of(Sound.open(path), 200_000, loops=True)) == 200_000


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: path.write_bytes(b""), "isn't a whole WAV, Ogg, FLAC or MP3"),
        (lambda path: path.write_text("<html>Not found</html>"), "isn't a whole WAV"),
        (lambda path: soundfile.write(path, np.zeros((0, 1)), 8000), "no samples"),
        (lambda path: soundfile.write(path, np.zeros((9, 6)), 8000), "6 channels"),
        (lambda path: soundfile.write(path, np.zeros(9), 384_000), "1000 to 192000"),
        (lambda path: path.write_bytes(bytes(2 << 20)), "over 1 MB"),
    ],
)
def test_a_file_that_cannot_be_played_is_named(tmp_path, monkeypatch, write, message):
    monkeypatch.setattr(limits, "MAX_BYTES", 1 << 20)
    write(tmp_path / "zap.wav")
    with pytest.raises(ValueError, match=rf"zap\.wav: .*{message}"):
        Sound.open(tmp_path / "zap.wav")


def test_a_missing_file_is_named():
    with pytest.raises(FileNotFoundError, match=r"absent\.ogg"):
        Sound.open("absent.ogg")


@pytest.mark.parametrize("array", [np.array([0.5, -1, 2]), np.array([16384, -32768, 32767], "i2")])
def test_an_array_is_copied_once_and_the_sound_never(array):
    source = array.copy()
    sound = Sound(source, 8000)
    source[:] = 0
    assert samples_of(sound, 7, loops=True).ravel() == pytest.approx([0.5, -1, 1] * 2 + [0.5], 1e-4)
    assert copy.copy(sound) is copy.deepcopy([sound])[0] is sound


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Sound("zap.wav"), r"Sound\.open\('zap\.wav'\)"),
        (lambda: Sound([1, 2, 3]), "floats from -1 to 1, or int16, not int"),
        (lambda: Sound([0.0, 20_000.0]), "from -1 to 1, but these reach 20000"),
        (lambda: Sound([0.0, np.nan]), "reach nan"),
        (lambda: Sound(np.zeros((2, 100))), r"\(n, 2\) for stereo, not \(2, 100\)"),
        (lambda: Sound([]), r"not \(0,\)"),
        (lambda: Sound([0.0], 44.1), "rate must be"),
        (lambda: Sound([0.0], volume=50), "volume must be from 0 to 1"),
    ],
)
def test_what_is_no_sound_is_explained(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()
