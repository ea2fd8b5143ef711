"""Our own lettering: chamfered strokes, with accents put on by rule."""

import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from arcade_gl.render.art import distance_to_line
from arcade_gl.render.text.face import MARGIN, Face, Glyph, Picture, levels_of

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
    "ß": "0a0110405153355566695a3a",
    "æ": "1343545a1a090716a6a4936354 9a6a59",
    "Æ": "0a0220b0 505aba 0656 55a5",
    "œ": "134354594a1a090413 9a6a59 546393a4a656",
    "Œ": "b02002082aba 505a 55a5",
    "ø": "135364695a1a090413 620b",
    "Ø": "205072785a2a080220 700a",
    "ł": "20293a4a 0644",
    "Ł": "202a8a 0754",
    "đ": "606a1a09041363 3171",
    "Đ": "106082886a1a10 0545",
    "ð": "2064695a1a09051464 2250",
    "Ð": "106082886a1a10 0545",
    "þ": "000d 035364695a0a",
    "Þ": "000a 025273775808",
    "\u0131": "030a",
    "¡": "03 070d",
    "¿": "33 36380a0c1d5d6c",
    "«": "330639 734679",
    "»": "033609 437649",
    "\u2018": "0012",
    "\u2019": "1002",
    "“": "0012 3042",
    "”": "1002 4032",
    "„": "1a0c 4a3c",
    "\u2013": "0666",
    "—": "06a6",
    "°": "103041433414030110",
    "€": "803012183a8a 0454 0757",
    "£": "603021280a7a 0555",
    "¥": "004580 454a 1676",
    "\u00a0": "",
    "\ufffd": "00606a0a00",  # for what no font has
}
_MISSING = "\ufffd"
# Accents are centred on x = 3. Those above stand on y = 2, and those below hang from y = 0.
_ABOVE = {
    "\u0300": "2042",  # grave
    "\u0301": "2240",  # acute
    "\u0302": "123052",  # circumflex
    "\u0303": "02204260",  # tilde
    "\u0304": "1252",  # macron
    "\u0306": "10224250",  # breve
    "\u0307": "32",  # dot
    "\u0308": "12 52",  # diaeresis
    "\u0309": "20404132",  # hook
    "\u030a": "2040422220",  # ring
    "\u030b": "1230 4260",  # double acute
    "\u030c": "103250",  # caron
}
_BELOW = {
    "\u0323": "33",  # dot
    "\u0326": "3224",  # comma
    "\u0327": "30424323",  # cedilla
}
_OGONEK, _HORN, _CARON = "\u0328", "\u031b", "\u030c"
_DOTLESS = {"i": "030a", "j": "232c1d0d"}
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")

_DENSITY = 4
_GAP = 3
_DIGIT_WIDTH = 6  # the same for all, so that a changing number stands still

Strokes = list[list[tuple[float, float]]]


class _Lettering(Face):
    bearing = _GAP / 2

    def __init__(self) -> None:
        self._advances: dict[str, float] = {}  # of the letters met so far

    def has(self, letter: str) -> bool:
        if letter not in self._advances and (strokes := _strokes(letter)) is not None:
            width = max((x for stroke in strokes for x, _ in stroke), default=2)
            self._advances[letter] = (_DIGIT_WIDTH if letter.isdigit() else width) + _GAP
        return letter in self._advances

    def is_simple(self, text: str) -> bool:
        return self._advances.keys() >= set(text) or all(map(self.has, text))

    def shape(
        self, letters: Sequence[str], run: range, backward: bool, pen: float
    ) -> tuple[list[Glyph], float]:
        glyphs: list[Glyph] = []
        advances, bearing = self._advances, self.bearing
        for at in reversed(run) if backward else run:
            letter = letters[at].translate(_MIRRORED) if backward else letters[at]
            if letter not in advances and not self.has(letter):
                self.has(letter := _MISSING)
            glyphs.append((at, self, ord(letter), pen + bearing, 0))
            pen += advances[letter]
        return glyphs, pen

    def density(self, wanted: int) -> float:
        return _DENSITY  # strokes have no corners to lose

    def paint(self, number: int, density: float) -> Picture | None:
        if not (strokes := _strokes(chr(number))):
            return None
        xs, ys = (
            np.arange(
                (math.floor(min(side)) - MARGIN) * _DENSITY,
                (math.ceil(max(side)) + MARGIN) * _DENSITY,
                dtype=np.float32,
            )
            / _DENSITY
            for side in zip(*(point for stroke in strokes for point in stroke), strict=True)
        )
        x, y = xs + 0.5 / _DENSITY, ys[:, None] + 0.5 / _DENSITY
        distances = np.minimum.reduce([distance_to_line(x, y, stroke) for stroke in strokes])
        return Picture(levels_of(distances), float(xs[0]), float(ys[0]), _DENSITY)


LETTERING = _Lettering()


@lru_cache(maxsize=1024)
def _strokes(letter: str) -> Strokes | None:
    if letter in _STROKES:
        return _read(_STROKES[letter])
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if len(letter) > 1 or not (base.isalpha() and base in _STROKES):
        return None
    has_a_dot = _ABOVE.keys().isdisjoint(accents)
    strokes = _read(_STROKES[base] if has_a_dot else _DOTLESS.get(base, _STROKES[base]))
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    right, top, foot = max(xs), min(ys), max(ys)
    across = {"L": 1, "j": 2, "l": 0}.get(base, right / 2) - 3 if accents else 0
    for accent in accents:
        if accent == _CARON and base in "dlLt":  # on a tall stem it is written as an apostrophe
            strokes += _read("1002", {"d": 8, "t": 5}.get(base, 3), -0.5)
        elif accent in _ABOVE:
            strokes += _read(_ABOVE[accent], across, top - 4.2)
            top -= 3.4
        elif accent in _BELOW:
            strokes += _read(_BELOW[accent], right / 2 - 3, foot)
        elif accent == _OGONEK:
            strokes += _read("20020333", right - (4 if base in "UOo" else 2), foot)
        elif accent == _HORN:
            strokes += _read("031220", right, top - 1)
        else:
            return None
    # An accent may be wider than its letter, as on an i. It overhangs by a unit at most.
    shift = max(-1 - min(x for stroke in strokes for x, _ in stroke), 0)
    return [[(x + shift, y) for x, y in stroke] for stroke in strokes]


def _read(strokes: str, dx: float = 0, dy: float = 0) -> Strokes:
    return [
        [(int(x, 16) + dx, int(y, 16) + dy) for x, y in zip(one[::2], one[1::2], strict=True)]
        for one in strokes.split()
    ]
