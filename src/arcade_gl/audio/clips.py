"""Sound to be played: samples in memory, or a file's bytes that are decoded as they play."""

from __future__ import annotations

import contextlib
import io
import warnings
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from arcade_gl.audio import mp3
from arcade_gl.audio.device import muted_stderr
from arcade_gl.audio.synth import RATE, Pcm

BLOCKS_A_SECOND = 50
_UNKNOWN_LENGTH = 2**63 - 1  # as in a FLAC that was written to a pipe
_MP3_GRANULE = 576  # frames. A read that meets junk at the end gives nothing
_VORBIS_PAGE = 1 << 19  # frames at most. A seek into the last one misses

Reader = Callable[[int], Pcm]
"""Gives that many further frames, each of one or two samples; fewer only at the end."""


class Clip(Protocol):
    rate: int
    frames: int
    channels: int
    loop: tuple[int, int]  # the first frame that repeats, and the one after the last

    def reader(self, at: int = 0) -> Reader: ...

    def peak_after(self, seconds: float) -> float:
        """No sample from then on is higher, where full scale is 1."""


class Samples:
    def __init__(self, pcm: Pcm, rate: int = RATE) -> None:
        self.rate, (self.frames, self.channels) = rate, pcm.shape
        self._pcm, self.loop = pcm, (0, len(pcm))
        blocks = np.arange(0, pcm.size, rate // BLOCKS_A_SECOND * pcm.shape[1])
        highs = np.maximum.reduceat(pcm.ravel(), blocks) / 32768
        lows = np.minimum.reduceat(pcm.ravel(), blocks) / 32768
        self._peaks = np.maximum.accumulate(np.maximum(highs, -lows)[::-1])[::-1]

    def reader(self, at: int = 0) -> Reader:
        def read(count: int) -> Pcm:
            nonlocal at
            start, at = at, at + count
            return self._pcm[start:at]

        return read

    def peak_after(self, seconds: float) -> float:
        return float(self._peaks[min(int(seconds * BLOCKS_A_SECOND), len(self._peaks) - 1)])


class Encoded:
    """Raises `soundfile.LibsndfileError` if the bytes aren't a sound file."""

    def __init__(self, data: bytes, name: str) -> None:
        import soundfile  # only a game with sound files of its own pays for loading it

        self._data, self._name = data, name
        try:
            about = soundfile.info(io.BytesIO(data))
        except soundfile.LibsndfileError as error:
            self._data = mp3.from_first_frame(data)
            try:
                about = soundfile.info(io.BytesIO(self._data))
            except soundfile.LibsndfileError:  # which would be about the piece that we tried
                raise error from None
        self.rate, self.frames, self.channels = about.samplerate, about.frames, about.channels
        self.subtype, self._is_mp3 = about.subtype, about.format == "MP3"
        if self.frames == _UNKNOWN_LENGTH or (self._is_mp3 and not self._ends_as_stated()):
            self.frames = self._count_frames()
        self.loop = 0, self.frames

    def _ends_as_stated(self) -> bool:
        with self._open() as file, contextlib.suppress(RuntimeError):
            if file.frames == self.frames:  # so it is no guess from the size
                file.seek(self.frames - 1)
                return len(_read(file, 1)) == 1
        return False

    def _count_frames(self) -> int:
        frames = 0
        with self._open() as file, contextlib.suppress(RuntimeError):
            while read := len(_read(file, _MP3_GRANULE if self._is_mp3 else 1 << 16)):
                frames += read
        return frames

    def decode(self, count: int) -> NDArray[np.float32]:
        """The first frames."""
        with self._open() as file:
            return _read(file, count)

    def reader(self, at: int = 0) -> Reader:
        import soundfile

        file, start = self._open(), at
        # An MP3 is wrong for a while after a seek, so it is decoded up to the place.
        jump = min(at, self.frames - _VORBIS_PAGE) if self.subtype == "VORBIS" else at
        at = 0

        def read(count: int) -> Pcm:
            nonlocal at
            # This runs on pyglet's one audio thread, which an error would end for good.
            try:
                if at < jump and not self._is_mp3:
                    at = file.seek(jump)
                while at < start and (skipped := len(_read(file, min(start - at, 1 << 16)))):
                    at += skipped
                samples = _read(file, min(count, self.frames - at))
                at += len(samples)
                return to_sixteen_bits(samples)
            except soundfile.LibsndfileError as error:
                warnings.warn(f"{self._name} is damaged: {error.error_string}", stacklevel=1)
                return np.empty((0, self.channels), np.int16)

        return read

    def peak_after(self, seconds: float) -> float:
        return 1.0

    def _open(self) -> Any:
        import soundfile

        with muted_stderr() if self._is_mp3 else contextlib.nullcontext():
            file = soundfile.SoundFile((mp3.Overstated if self._is_mp3 else io.BytesIO)(self._data))
        # soundfile seeks after every read of a seekable file, which makes an MP3 click.
        file.seekable = lambda: False
        return file


def _read(file: Any, count: int) -> NDArray[np.float32]:
    # As floats, since the library neither scales nor clips those when asked for integers.
    samples: NDArray[np.float32] = file.read(count, "float32", always_2d=True)
    return samples


def to_sixteen_bits(samples: NDArray[Any]) -> Pcm:
    """From floats, whose full scale is 1."""
    return np.asarray(np.nan_to_num(samples * 32768).round().clip(-32768, 32767), np.int16, "C")
