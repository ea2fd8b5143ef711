"""A game's own sounds and music."""

from __future__ import annotations

import math
import os
import reprlib
import warnings

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import sources
from arcade_gl.audio.clips import Clip, Encoded, Samples, to_sixteen_bits
from arcade_gl.audio.device import muted_stderr
from arcade_gl.audio.loop_points import stated_loop
from arcade_gl.audio.synth import RATE, Pcm
from arcade_gl.shared import Shared

MAX_BYTES = 512 << 20  # of a file, or of an array as 16-bit samples
RATES = range(1000, 192_001)  # what all the drivers take
SHORT = 10  # seconds. A longer file stays compressed, and is decoded as it plays
_LOUDEST_FLOAT = 8  # a mix may overshoot 1 and be clipped, but past this it has another scale


class Sound(Shared):
    """An effect or a piece of music, for `Feedback.play` and `Feedback.music`. Make it once.

    `samples` is `(n,)`, or `(n, 2)` for stereo, as floats from -1 to 1 or as int16, with `rate`
    of them to a second. `volume`, from 0 to 1, turns it down wherever it is played. As music or a
    loop it plays to `loop_end` and goes back to `loop_start`, both in seconds.
    """

    clip: Clip

    def __init__(
        self,
        samples: ArrayLike,
        rate: int = RATE,
        *,
        volume: float = 1.0,
        loop_start: float | None = None,
        loop_end: float | None = None,
    ) -> None:
        if isinstance(samples, str | os.PathLike):
            raise TypeError(f"to load a sound file, write Sound.open({os.fspath(samples)!r})")
        self.clip = Samples(_to_pcm(samples), _checked_rate(rate))
        self.volume = checked("volume", volume)
        self._set_loop(loop_start, loop_end)

    @classmethod
    def open(
        cls,
        path: sources.Source,
        *,
        volume: float = 1.0,
        loop_start: float | None = None,
        loop_end: float | None = None,
    ) -> Sound:
        """A WAV, Ogg (Vorbis or Opus), FLAC or MP3 file, which may state its own loop."""
        sound, file = cls.__new__(cls), sources.read(path, MAX_BYTES)
        sound.volume = checked("volume", volume)
        try:
            with muted_stderr():
                sound.clip, is_opus = _decode(file)
            sound._set_loop(loop_start, loop_end)
        except ValueError as error:
            raise ValueError(f"can't play {file.name}: {error}") from None
        if loop_start is None and loop_end is None:
            _take_stated_loop(sound.clip, file, is_opus)
        return sound

    def _set_loop(self, start: float | None, end: float | None) -> None:
        rate, seconds = self.clip.rate, self.seconds
        first = round(rate * checked("loop_start, in seconds,", start or 0, 0, seconds))
        end = seconds if end is None else end
        last = round(rate * checked("loop_end, in seconds,", end, 0, seconds))
        if first >= last:
            raise ValueError(f"loop_start must come before the loop's end, at {last / rate:g} s")
        self.clip.loop = first, last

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


def _decode(file: sources.File) -> tuple[Clip, bool]:
    """Its clip, and whether it is Opus."""
    import soundfile

    try:
        encoded = Encoded(file.data, file.name)
        rate = _checked_rate(encoded.rate)
        if encoded.channels > 2:
            raise ValueError(f"it has {encoded.channels} channels; save it as mono or stereo")
        is_short = encoded.frames <= SHORT * rate
        start = encoded.decode(encoded.frames if is_short else rate)
    except soundfile.LibsndfileError as error:
        raise ValueError(
            f"it isn't a whole WAV, Ogg, FLAC or MP3 file ({error.error_string.rstrip('.')})"
        ) from None
    if not len(start):
        raise ValueError("it has no samples")
    return Samples(to_sixteen_bits(start), rate) if is_short else encoded, encoded.subtype == "OPUS"


def _take_stated_loop(clip: Clip, file: sources.File, is_opus: bool) -> None:
    """An editor that cuts a file keeps its tags, so a bad loop doesn't stop it playing."""
    try:
        start, end = stated_loop(file.data, clip.rate, is_opus)
        if not 0 <= start < min(end, clip.frames):
            raise ValueError(f"the loop that it states isn't within its {clip.frames:,} samples")
        clip.loop = start, min(end, clip.frames)
    except ValueError as error:
        warnings.warn(f"{file.name} loops whole, because {error}", stacklevel=3)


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
