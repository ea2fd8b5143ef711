"""Writes every kind of PNG from its specification, and says what each should show."""

import struct
import zlib

import numpy as np

CHANNELS = {"grey": 1, "rgb": 3, "palette": 1, "grey+alpha": 2, "rgba": 4}
CODES = {"grey": 0, "rgb": 2, "palette": 3, "grey+alpha": 4, "rgba": 6}
DEPTHS = {"grey": (1, 2, 4, 8, 16), "palette": (1, 2, 4, 8)}
KINDS = [
    (kind, depth, interlaced, clear)
    for kind in CODES
    for depth in DEPTHS.get(kind, (8, 16))
    for interlaced in (False, True)
    for clear in ((False,) if CODES[kind] >= 4 else (False, True))
]
ADAM7 = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def scanline(row, depth):
    bits = row.ravel()[:, None] >> np.arange(depth)[::-1] & 1
    return b"\0" + np.packbits(bits).tobytes()


def sample(kind, depth, interlaced, clear):
    """The bytes of a 13 by 11 file of noise, and its RGBA from 0 to 1."""
    rng, full = np.random.default_rng(depth), 2**depth - 1
    samples = rng.integers(0, full + 1, (11, 13, CHANNELS[kind]))
    samples[0, 0] |= 1
    samples[5, 5], samples[0, 1] = samples[0, 0], samples[0, 0] ^ 1  # clear, and very nearly
    rgba, extra = np.ones((11, 13, 4)), b""
    if kind == "palette":
        table = rng.integers(0, 256, (full + 1, 4), np.uint8)
        listed = (full + 1) // 2 * clear  # the rest are opaque
        table[listed:, 3] = 255
        extra = chunk(b"PLTE", table[:, :3].tobytes())
        extra += chunk(b"tRNS", table[:listed, 3].tobytes()) if clear else b""
        rgba = table[samples[..., 0]] / 255
    else:
        rgba[..., :3] = samples[..., : 3 if CHANNELS[kind] >= 3 else 1] / full
        if CODES[kind] >= 4:
            rgba[..., 3] = samples[..., -1] / full
        elif clear:
            extra = chunk(b"tRNS", samples[0, 0].astype(">u2").tobytes())
            rgba[..., 3] = (samples != samples[0, 0]).any(axis=2)
    passes = (
        [samples[y::down, x::across] for x, y, across, down in ADAM7] if interlaced else [samples]
    )
    data = zlib.compress(b"".join(scanline(row, depth) for rows in passes for row in rows))
    header = chunk(b"IHDR", struct.pack(">2I5B", 13, 11, depth, CODES[kind], 0, 0, interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", data) + chunk(b"IEND", b""), rgba
