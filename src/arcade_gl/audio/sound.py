"""A game's own sounds and music."""

from __future__ import annotations

import math
import os
import reprlib
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl.audio.clips import Clip, Encoded, Samples, to_sixteen_bits
from arcade_gl.audio.synth import RATE, Pcm
from arcade_gl.shared import Shared

MAX_BYTES = 512 << 20  # of a file, or of an array as 16-bit samples
RATES = range(1000, 192_001)  # what all the drivers take
SHORT = 10  # seconds. A longer file stays compressed, and is decoded as it plays
_LOUDEST_FLOAT = 8  # a mix may overshoot 1 and be clipped, but past this it has another scale


class Sound(Shared):
    """An effect or a piece of music, for `Feedback.play` and `Feedback.music`. Make it once.

    `samples` is `(n,)`, or `(n, 2)` for stereo, as floats from -1 to 1 or as int16, with `rate`
    of them to a second. `volume`, from 0 to 1, turns it down wherever it is played.
    """

    clip: Clip

    def __init__(self, samples: ArrayLike, rate: int = RATE, *, volume: float = 1.0) -> None:
        if isinstance(samples, str | os.PathLike):
            raise TypeError(f"to load a sound file, write Sound.open({os.fspath(samples)!r})")
        self.clip = Samples(_to_pcm(samples), _checked_rate(rate))
        self.volume = checked("volume", volume)

    @classmethod
    def open(cls, path: str | os.PathLike[str], *, volume: float = 1.0) -> Sound:
        """A WAV, Ogg (Vorbis or Opus), FLAC or MP3 file."""
        sound = cls.__new__(cls)
        sound.volume = checked("volume", volume)
        try:
            sound.clip = _read_file(Path(path))
        except ValueError as error:
            raise ValueError(f"can't play {os.fspath(path)}: {error}") from None
        return sound

    @property
    def seconds(self) -> float:
        return self.clip.frames / self.clip.rate


def checked(name: str, value: float, least: float = 0, most: float = 1) -> float:
    try:
        if least <= value <= most:
            return float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be one number, not {reprlib.repr(value)}") from None
    allowed = f"{least:g} or more" if most == math.inf else f"from {least:g} to {most:g}"
    raise ValueError(f"{name} must be {allowed}, not {value}")


def _checked_rate(rate: int) -> int:
    if not (RATES[0] <= rate <= RATES[-1] and rate == int(rate)):
        raise ValueError(f"the rate must be a whole {RATES[0]} to {RATES[-1]} a second, not {rate}")
    return int(rate)


def _read_file(path: Path) -> Clip:
    import soundfile

    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES >> 20} MB")
    try:
        encoded = Encoded(path.read_bytes(), str(path))
        rate = _checked_rate(encoded.rate)
        if encoded.channels > 2:
            raise ValueError(f"it has {encoded.channels} channels; save it as mono or stereo")
        if encoded.stops_early():
            raise ValueError("this MP3 doesn't state its whole length; encode it again")
        is_short = encoded.frames <= SHORT * rate
        start = encoded.decode(encoded.frames if is_short else rate)
    except soundfile.LibsndfileError as error:
        raise ValueError(
            f"it isn't a whole WAV, Ogg, FLAC or MP3 file ({error.error_string.rstrip('.')})"
        ) from None
    if not len(start):
        raise ValueError("it has no samples")
    return Samples(to_sixteen_bits(start), rate) if is_short else encoded


def _to_pcm(samples: ArrayLike) -> Pcm:
    array = np.asarray(samples)
    if array.dtype.kind != "f" and array.dtype != np.int16:
        given = array.dtype if array.dtype.kind in "biu" else reprlib.repr(samples)
        raise TypeError(f"samples must be floats from -1 to 1, or int16, not {given}")
    if not array.size or array.ndim == 0 or array.shape[1:] not in ((), (1,), (2,)):
        raise ValueError(f"samples must be (n,), or (n, 2) for stereo, not {array.shape}")
    if 2 * array.size > MAX_BYTES:
        raise ValueError(f"a sound has up to {MAX_BYTES // 2:,} samples, not {array.size:,}")
    array = array.reshape(len(array), -1)
    if array.dtype == np.int16:
        return array.copy()
    if not (peak := max(array.max(), -array.min())) <= _LOUDEST_FLOAT:
        raise ValueError(f"samples run from -1 to 1, but these reach {peak:g}")
    return to_sixteen_bits(array.astype(np.float32, copy=False))
