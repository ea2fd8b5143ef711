"""Sound to be played: samples in memory, or a file's bytes that are decoded as they play."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from arcade_gl.audio.synth import RATE, Pcm

BLOCKS_A_SECOND = 50
_UNKNOWN_LENGTH = 2**63 - 1  # as in a FLAC that was written to a pipe
_MP3_SLACK = 4096  # bytes after the last sample: a frame or two, and a small tag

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
        self._data, self._name = data, name
        with self._open() as file:
            self.rate, self.frames, self.channels = file.samplerate, file.frames, file.channels
            if self.frames == _UNKNOWN_LENGTH:
                self.frames = sum(iter(lambda: len(_read(file, 1 << 16)), 0))
        self.loop = 0, self.frames

    def stops_early(self) -> bool:
        """The decoder stops where it reckons the end to be, which for an MP3 may be a guess."""
        import soundfile

        with soundfile.SoundFile(stream := io.BytesIO(self._data)) as file:
            if file.format != "MP3":
                return False
            file.seek(self.frames - 1)
            return len(stream.read().partition(b"APETAGEX")[0]) > _MP3_SLACK

    def decode(self, count: int) -> NDArray[np.float32]:
        """The first frames."""
        with self._open() as file:
            return _read(file, count)

    def reader(self, at: int = 0) -> Reader:
        import soundfile

        file = self._open()
        _read(file, at)

        def read(count: int) -> Pcm:
            # This runs on pyglet's one audio thread, which an error would end for good.
            try:
                return to_sixteen_bits(_read(file, count))
            except soundfile.LibsndfileError as error:
                warnings.warn(f"{self._name} is damaged: {error.error_string}", stacklevel=1)
                return np.empty((0, self.channels), np.int16)

        return read

    def peak_after(self, seconds: float) -> float:
        return 1.0

    def _open(self) -> Any:
        import soundfile  # only a game with sound files of its own pays for loading it

        file = soundfile.SoundFile(io.BytesIO(self._data))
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
