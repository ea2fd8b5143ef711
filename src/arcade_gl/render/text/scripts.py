"""What a paragraph in any script needs before it is shaped: letters, faces and directions."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import bidi

from arcade_gl.render.text.face import Face
from arcade_gl.render.text.lettering import LETTERING
from arcade_gl.render.text.outlines import script_of
from arcade_gl.render.text.system_fonts import face_for

_FROM_THE_RIGHT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
_LEVEL = re.compile(r"Level\(\s*(\d+)")


class Style(NamedTuple):
    """Neighbours of one style are shaped together."""

    face: Face | None  # None for a letter that doesn't show
    script: str | None
    level: int  # Unicode's, which is odd where text reads from the right


def styles(letters: Sequence[str], face: Face) -> list[Style]:
    scripts = list(map(_script, letters))
    last = next(filter(None, scripts), None)
    scripts = [last := script or last for script in scripts]

    faces: dict[tuple[str, str | None], Face | None] = {}
    lacking = defaultdict[str | None, list[str]](list)
    for letter, script in set(zip(letters, scripts, strict=True)):
        if face.has(letter):
            faces[letter, script] = face
        elif all(unicodedata.category(part) == "Cf" for part in letter):
            faces[letter, script] = None
        else:
            lacking[script].append(letter)
    for script, group in lacking.items():
        whole = face_for(frozenset(group))  # one face for a script looks best
        for letter in group:
            faces[letter, script] = whole or _face_for_one(letter)
    return [
        Style(faces[letter, script], script, level)
        for letter, script, level in zip(letters, scripts, _levels(letters), strict=True)
    ]


def runs(styles: Sequence[Style], line: range) -> list[tuple[Face, range, bool]]:
    """The face, letters and direction of each part of a line, from the left."""
    found, start = [], line.start
    for style, group in itertools.groupby(styles[line.start : line.stop]):
        found.append((style, range(start, start := start + len(list(group)))))
    for level in range(max((style.level for style, _ in found), default=0), 0, -1):
        groups = itertools.groupby(found, lambda run, level=level: run[0].level >= level)  # type: ignore[misc]
        found = [run for turns, group in groups for run in list(group)[:: -1 if turns else 1]]
    return [(style.face, run, style.level % 2 == 1) for style, run in found if style.face]


@lru_cache(maxsize=4096)
def _script(letter: str) -> str | None:
    script = script_of(letter)
    return "Hani" if script in ("Hira", "Kana") else script  # Japanese mixes the three


def _face_for_one(letter: str) -> Face:
    """Failing all else, our lettering draws a box."""
    return face_for(frozenset([letter])) or face_for(frozenset(letter[0])) or LETTERING


def _levels(letters: Sequence[str]) -> list[int]:
    text = "".join(letters)
    if _FROM_THE_RIGHT.isdisjoint(map(unicodedata.bidirectional, set(text))):
        return [0] * len(letters)
    # Shaping needs the levels, which the library gives only in its report: one for each byte.
    report = str(bidi.get_display(text, debug=True))
    levels = _LEVEL.findall(report, report.rindex("levels:"))
    starts = itertools.accumulate((len(letter.encode()) for letter in letters[:-1]), initial=0)
    return [int(levels[start]) for start in starts]
