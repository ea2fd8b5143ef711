"""Where a sound file says that it loops: in its tags, or in a WAV's `smpl` chunk."""

import contextlib
import io
import struct

_OPUS_RATE = 48_000  # its tags count in these, whatever it is decoded at
_ENDLESS = 2**62


def stated_loop(data: bytes, rate: int, is_opus: bool) -> tuple[int, int]:
    """The first frame that repeats, and the one after the last, which may lie past the end.

    Raises `ValueError` if a tag can't be understood.
    """
    if loop := _sampler_loop(data):
        return loop
    tags = _tags(data)

    def frames(name: str) -> int:
        """A whole number counts samples, and "4.5" or "1:04.5" is a time."""
        text = tags.get(name, "0").strip()
        if text.isdecimal():
            return round(int(text) * (rate / _OPUS_RATE if is_opus else 1))
        with contextlib.suppress(ValueError, OverflowError):
            return round(rate * sum(float(n) * 60**k for k, n in enumerate(text.split(":")[::-1])))
        raise ValueError(f"its {name} is {text!r}")

    start, length = frames("LOOPSTART"), frames("LOOPLENGTH")
    return start, start + length if length else frames("LOOPEND") or _ENDLESS


def _tags(data: bytes) -> dict[str, str]:
    import tinytag

    try:
        found = tinytag.TinyTag.get(file_obj=io.BytesIO(data), duration=False).other
    except tinytag.TinyTagException:
        return {}
    return {key.upper().replace("_", "").replace("-", ""): of[0] for key, of in found.items()}


def _sampler_loop(data: bytes) -> tuple[int, int] | None:
    at = 12 if data.startswith(b"RIFF") else len(data)
    with contextlib.suppress(struct.error):  # at the end of the file
        while True:
            kind, size = struct.unpack_from("<4sI", data, at)
            if kind == b"smpl" and size >= 60:
                count, first, last = struct.unpack_from("<28xI12xII", data, at + 8)
                return (first, last + 1) if count and last else None
            if not kind.isascii() or b"\0" in kind:
                break
            at += 8 + size + size % 2
    return None
