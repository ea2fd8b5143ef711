"""Sounds from files and arrays, before they are played."""

import copy
import functools
import io
import pickle
import re
import struct
import wave
import zipfile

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


def id3(size):
    cover = b"\0image/jpeg\0\3\0" + np.random.default_rng(0).bytes(size)
    body = b"APIC" + len(cover).to_bytes(4) + bytes(2) + cover
    return b"ID3\3\0\0" + bytes(len(body) >> shift & 127 for shift in (21, 14, 7, 0)) + body


@functools.cache
def mp3(mode, states_length):
    """Twelve seconds, whose opening takes more bits than the rest."""
    samples = chord(12)
    samples[:48_000] += np.random.default_rng(0).uniform(-0.3, 0.3, (48_000, 2))
    file = io.BytesIO()
    soundfile.write(file, samples, 48_000, format="MP3", bitrate_mode=mode, compression_level=0.5)
    data = file.getvalue()
    assert b"Xing" in data[:64] or b"Info" in data[:64]
    return data if states_length else data[data.index(data[:2], 190) :]


WRAPPINGS = {
    "two tags": (id3(100) + id3(5000), b""),
    "cover art": (id3(300_000), b""),
    "leading zeros": (id3(100) + bytes(3000), b""),
    "trailing zeros": (b"", bytes(20_000)),
    "lyrics": (b"", b"LYRICSBEGIN" + b"la " * 3000 + b"009011LYRICS200TAG" + bytes(125)),
    "cover art at the end": (b"", id3(300_000)),
    "an APE tag": (b"", b"APETAGEX" + np.random.default_rng(1).bytes(50_000)),
}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("states_length", [True, False])
@pytest.mark.parametrize("mode", ["CONSTANT", "VARIABLE"])
def test_an_mp3_plays_whole_and_quietly_whatever_is_around_it(mode, states_length, wrapping, capfd):
    before, after = WRAPPINGS[wrapping]
    sound = Sound.open(io.BytesIO(before + mp3(mode, states_length) + after))
    assert sound.seconds == pytest.approx(12, abs=0 if states_length else 0.06)
    once, twice = np.split(samples_of(sound, 2 * sound.clip.frames, loops=True), 2)
    assert (once == twice).all() and once[-9000:-4000].std() == pytest.approx(0.35, abs=0.02)
    assert capfd.readouterr().err == ""


def test_a_sound_opens_from_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr("song.mp3", mp3("CONSTANT", True))
    assert Sound.open(zipfile.Path(tmp_path / "game.zip", "song.mp3")).seconds == 12


def sweep(seconds, rate=48_000):
    t = np.arange(round(seconds * rate))[:, None] / rate
    return 0.5 * np.sin(2 * np.pi * (100 + 30 * t) * t)


@pytest.mark.parametrize(("suffix", "subtype"), FORMATS[1:])
@pytest.mark.parametrize("points", [(0.7, 2.5), (2.9, None)])
def test_an_intro_plays_once_and_the_seam_has_no_click(either_length, suffix, subtype, points):
    soundfile.write(file := io.BytesIO(), sweep(3), 48_000, subtype, format=suffix)
    sound = Sound.open(file, loop_start=points[0], loop_end=points[1])
    start, end = (round(48_000 * (point or 3)) for point in points)
    once, heard = samples_of(sound), samples_of(sound, 400_000, loops=True)
    frames = np.r_[0:start, np.tile(np.arange(start, end), 99)][:400_000]
    assert abs(heard - once[frames])[frames < end - 240].max() < 0.002
    assert abs(np.diff(heard[1000:], axis=0)).max() < (0.1 if subtype == "OPUS" else 0.025)
    assert abs(looping(sound.clip, intro=False)(99) / 32768 - once[start:][:99]).max() < 0.002


def tagged(*comments, subtype="VORBIS", rate=48_000):
    """soundfile writes only tags that it knows, so these take the place of some."""
    file, slots = io.BytesIO(), dict(zip(("title", "album"), comments, strict=False))
    kind = "FLAC" if subtype == "PCM_16" else "OGG"
    with soundfile.SoundFile(file, "w", rate, 1, subtype, format=kind) as writing:
        for slot, comment in slots.items():
            setattr(writing, slot, "#" * (len(comment) - 6))
        writing.write(sweep(2, rate))
    data = file.getvalue()
    for slot, comment in slots.items():
        data = re.sub(f"(?i){slot}=#+".encode(), comment.encode(), data)
    if kind == "FLAC":
        return io.BytesIO(data)
    start = data.index(b"OggS", 1)
    page, check = bytearray(data[start : data.index(b"OggS", start + 1)]), 0
    page[22:26] = bytes(4)
    for byte in page:
        check ^= byte << 24
        for _ in range(8):
            check = check << 1 ^ (0x104C11DB7 if check >> 31 else 0)
    return io.BytesIO(data[: start + 22] + check.to_bytes(4, "little") + data[start + 26 :])


@pytest.mark.parametrize("subtype", ["VORBIS", "OPUS", "PCM_16"])
@pytest.mark.parametrize(
    ("comments", "loop"),
    [
        (["LOOPSTART=12000"], (12_000, 96_000)),
        (["LoopStart=12000", "LoopLength=60000"], (12_000, 72_000)),
        (["LOOP_START=0:00.5", "LOOP_END=1.5"], (24_000, 72_000)),
        (["LOOPSTART=12000", "LOOPEND=96001"], (12_000, 96_000)),
    ],
)
def test_a_files_tags_set_its_loop_unless_an_argument_does(subtype, comments, loop):
    file = tagged(*comments, subtype=subtype)
    assert Sound.open(file).clip.loop == loop
    assert Sound.open(file, loop_start=0).clip.loop == (0, 96_000)


def test_the_tags_of_an_opus_file_count_48000_to_a_second():
    clip = Sound.open(tagged("LOOPSTART=48000", subtype="OPUS", rate=24_000)).clip
    assert clip.loop == (clip.rate, 2 * clip.rate)


@pytest.mark.parametrize("comment", ["LOOPSTART=500000", "LOOPSTART=soon", "LOOPSTART=-1.0"])
def test_a_file_with_a_loop_that_cannot_be_plays_whole_and_says_so(comment):
    with pytest.warns(UserWarning, match="loops whole, because"):
        assert Sound.open(tagged(comment)).clip.loop == (0, 96_000)


def test_a_wavs_sampler_loop_includes_its_last_sample():
    soundfile.write(file := io.BytesIO(), sweep(1), 48_000, format="WAV")
    loop = struct.pack("<15I", 0, 0, 20833, 60, 0, 0, 0, 1, 0, 0, 0, 1000, 39_999, 0, 0)
    body = file.getvalue()[8:] + b"note\1\0\0\0a\0" + b"smpl" + struct.pack("<I", 60) + loop
    sound = Sound.open(io.BytesIO(b"RIFF" + struct.pack("<I", len(body)) + body))
    assert pickle.loads(pickle.dumps(sound)).clip.loop == (1000, 40_000)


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
        (lambda path: path.write_bytes(b"M4A \xff\xfb" + bytes(999)), "Format not recognised"),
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
        (lambda: Sound(chord(1), 48_000, loop_start=4800), "in seconds, must be from 0 to 1, not"),
        (lambda: Sound(chord(1), loop_start=0.5, loop_end=0.4), "before the loop's end"),
        (lambda: Sound([0.0], volume=50), "volume must be from 0 to 1"),
    ],
)
def test_what_is_no_sound_is_explained(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()
