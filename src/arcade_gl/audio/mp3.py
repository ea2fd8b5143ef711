"""Helps soundfile with an MP3 in memory, which has no name, and need not state its length."""

import io
import re

_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")
_MOST_JUNK = 1 << 16  # bytes, as the decoder allows
_WIDEST_RATIO = 20  # of two bit rates in one file


def from_first_frame(data: bytes) -> bytes:
    """Without a name that ends in .mp3, soundfile looks no further than the first bytes."""
    while (data := data.lstrip(b"\0")).startswith(b"ID3"):
        data = data[10 + sum(byte << 7 * k for k, byte in enumerate(data[9:5:-1])) :]
    first = _FRAME.search(data, 0, _MOST_JUNK)
    return data[first.start() :] if first else b""


class Overstated(io.BytesIO):
    """Claims to be far longer than it is.

    Where no length is stated, soundfile guesses one from the file's size and its first frame, and
    stops there. A guess that is too long does no harm.
    """

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._claimed = _WIDEST_RATIO * len(data) + 1024

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:
            return super().seek(self._claimed + offset)
        return super().seek(offset, whence)

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        """The decoder reads the claimed end, to look for a tag."""
        if self.tell() + len(buffer) != self._claimed:
            return super().readinto(buffer)
        buffer[:] = bytes(len(buffer))
        self.seek(self._claimed)
        return len(buffer)
