"""The lettering: chamfered strokes, kept as a distance field so that it is sharp at any size."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from arcade_gl.render.art import distance_to_line

# A glyph is strokes separated by spaces; a stroke is points, each two hex digits, x then y.
# Capitals run from y = 0 to the baseline at a, small letters from 3, and tails down to d.
_STROKES = {
    "A": "0a022050727a 0676",
    "B": "0a005061645505 5577785a0a",
    "C": "702002082a7a",
    "D": "0a005072785a0a",
    "E": "70000a7a 0555",
    "F": "70000a 0555",
    "G": "702002082a7a7545",
    "H": "000a 707a 0575",
    "I": "000a",
    "J": "60684a2a08",
    "K": "000a 70350535 357a",
    "L": "000a6a",
    "M": "0a0046808a",
    "N": "0a007a70",
    "O": "205072785a2a080220",
    "P": "0a005072745606",
    "Q": "205072785a2a080220 477b",
    "R": "0a005072745606 467a",
    "S": "70200203255577785a0a",
    "T": "0080 404a",
    "U": "00082a5a7870",
    "V": "004a80",
    "W": "002a528aa0",
    "X": "007a 700a",
    "Y": "004580 454a",
    "Z": "00700a7a",
    "a": "1353646a1a09071666",
    "b": "000a5a69645303",
    "c": "531304091a5a",
    "d": "606a1a09041363",
    "e": "5a1a090413536466 0666",
    "f": "5030212a 0353",
    "g": "1d5d6c631304091a6a",
    "h": "000a 0353646a",
    "i": "030a 00",
    "j": "232c1d0d 20",
    "k": "000a 531707 266a",
    "l": "00091a2a",
    "m": "0a0373848a 434a",
    "n": "0a0353646a",
    "o": "135364695a1a090413",
    "p": "0d035364695a0a",
    "q": "6d631304091a6a",
    "r": "030a 052343",
    "s": "53130405165768695a0a",
    "t": "21293a5a 0353",
    "u": "03091a6a63",
    "v": "033a63",
    "w": "032a446a83",
    "x": "036a 630a",
    "y": "03091a6a 636c5d1d",
    "z": "03630a6a",
    "0": "105061695a1a090110",
    "1": "1230 303a 1a5a",
    "2": "01105061645515060a6a",
    "3": "01105061645525 5566695a1a09",
    "4": "300767 545a",
    "5": "6000045465695a1a09",
    "6": "501001091a5a69655404",
    "7": "0060622a",
    "8": "105061645515040110 1506091a5a696655",
    "9": "1a5a6961501001051666",
    " ": "",
    "!": "0006 0a",
    '"': "0002 3032",
    "#": "201a 605a 0373 0777",
    "$": "61110204155566685909 303a",
    "%": "800a 0020230300 67878a6a67",
    "&": "7a13112040515206091a4a76",
    "'": "0002",
    "(": "200309 092c",
    ")": "0023290c",
    "*": "3137 0266 6206",
    "+": "0666 3339",
    ",": "1a0c",
    "-": "0646",
    ".": "0a",
    "/": "500a",
    ":": "04 0a",
    ";": "14 1a0c",
    "<": "520659",
    "=": "0464 0868",
    ">": "025609",
    "?": "01105061633537 3a",
    "@": "7b2b09022060828838346468",
    "[": "20000c2c",
    "\\": "005a",
    "]": "00202c0c",
    "^": "033063",
    "_": "0c6c",
    "`": "0022",
    "{": "30111506171b3c",
    "|": "000c",
    "}": "00212536272b0c",
    "~": "071525475765",
    "·": "06",
    "×": "0369 6309",
    "…": "0a 3a 6a",
    "←": "9505 410549",
    "→": "0595 519559",
    "↑": "4a40 044084",
    "↓": "404a 064a86",
}

CAP_HEIGHT = 10
MARGIN = 3  # round each glyph, for its weight and glow
CELL = (10 + 2 * MARGIN, 13 + 2 * MARGIN)
_TEXELS_PER_UNIT = 4
_GAP = 3
_DIGIT_WIDTH = 6  # the same for all, so that a changing number stands still

_GLYPHS = {
    letter: [
        [(int(x, 16), int(y, 16)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for stroke in strokes.split()
    ]
    for letter, strokes in _STROKES.items()
}
_WIDTHS = {
    letter: _DIGIT_WIDTH
    if letter.isdigit()
    else max((x for stroke in strokes for x, _ in stroke), default=2)
    for letter, strokes in _GLYPHS.items()
}
_SLOTS = {letter: slot for slot, letter in enumerate(_GLYPHS)}
GLYPH_COUNT = len(_SLOTS)


def covers(text: str) -> bool:
    return _GLYPHS.keys() >= set(text)


@lru_cache(maxsize=512)
def layout(text: str) -> tuple[NDArray[np.float32], int]:
    """A row of (left edge, width, atlas slot) for each visible letter, and the whole width."""
    rows, pen = [], 0
    for letter in text:
        if letter != " ":
            rows.append((pen, _WIDTHS[letter], _SLOTS[letter]))
        pen += _WIDTHS[letter] + _GAP
    return np.array(rows, np.float32).reshape(-1, 3), max(pen - _GAP, 0)


def atlas() -> NDArray[np.uint8]:
    """Every glyph side by side; a texel is its distance to a stroke, with MARGIN as 255."""
    x, y = np.meshgrid(
        *(
            (np.arange(side * _TEXELS_PER_UNIT, dtype=np.float32) + 0.5) / _TEXELS_PER_UNIT - MARGIN
            for side in CELL
        )
    )
    far = np.full(x.shape, MARGIN, np.float32)
    cells = [
        np.minimum.reduce([far, *(distance_to_line(x, y, stroke) for stroke in strokes)])
        for strokes in _GLYPHS.values()
    ]
    return np.asarray(np.hstack(cells) * (255 / MARGIN) + 0.5, np.uint8)
