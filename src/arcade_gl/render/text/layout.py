"""Breaks text into lines, and places each glyph."""

from __future__ import annotations

import bisect
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from arcade_gl.render.text.face import Face, Glyph

if TYPE_CHECKING:
    import budoux

    from arcade_gl.render.text.atlas import Quads

_BLANKS = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " "),
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),
}
_SPACES = " ", "\u3000"
_THAI = re.compile("[\u0e01-\u0e5b]+")
_SLACK = 1e-3  # so that text fits a width that was measured from it
_MOST_KEPT = 100_000  # letters in the cache
_kept = 0


@dataclass(eq=False, slots=True)
class Line:
    text: str
    width: float
    glyphs: list[Glyph]  # in the order of their letters, and from the line's left end
    start: int  # how many letters of the whole text come before its paragraph
    end: int  # and how many up to its own end
    quads: dict[int, list[Quads]] = field(default_factory=dict)  # by density, for `atlas`


@lru_cache(maxsize=512)
def lay_out(text: str, face: Face, length: float | None) -> list[Line]:
    """With lines no longer than `length`, unless one letter is."""
    global _kept
    if (_kept := _kept + len(text)) > _MOST_KEPT:
        _kept = 0
        lay_out.cache_clear()
    lines: list[Line] = []
    for part in text.replace("\r\n", "\n").split("\n"):
        paragraph = _Paragraph(part, face, lines[-1].end + 1 if lines else 0)
        whole = paragraph.line(0, len(paragraph.letters))
        if length is None or whole.width <= length + _SLACK or not part:
            lines.append(whole)
        else:
            lines += paragraph.wrapped(length + _SLACK)
            lines[-1].end = whole.end
    return lines


class _Paragraph:
    def __init__(self, text: str, face: Face, start: int) -> None:
        self._face, self._start = face, start
        self.letters: Sequence[str] = text
        self._styles = None
        if not face.is_simple(text):
            # These are slow to import, and our own games don't need them.
            from unicode_segmentation_rs import graphemes

            from arcade_gl.render.text import scripts

            self.letters = graphemes(unicodedata.normalize("NFC", text.translate(_BLANKS)), True)
            self._styles = scripts.styles(self.letters, face)
            self._runs = scripts.runs

    def line(self, start: int, stop: int) -> Line:
        span = range(start, stop)
        runs = self._runs(self._styles, span) if self._styles else [(self._face, span, False)]
        glyphs: list[Glyph] = []
        width = 0.0
        if span and runs:
            pen = -runs[0][0].bearing
            for face, run, backward in runs:
                shaped, pen = face.shape(self.letters, run, backward, pen)
                glyphs += shaped
            width = pen - runs[-1][0].bearing
            if self._styles:
                glyphs.sort(key=lambda glyph: glyph[0])
        text = "".join(self.letters[start:stop])
        return Line(text, width, glyphs, self._start, self._start + stop)

    def wrapped(self, length: float) -> Iterator[Line]:
        breaks, start, total = [0, *self._breaks()], 0, len(self.letters)
        while start < total:
            most = start + max(self._count_that_fits(start, length), 1)
            last_break = breaks[bisect.bisect(breaks, most) - 1]
            stop = last_break if last_break > start else most
            yield self._trimmed(start, stop)
            start = stop
            while start < total and self.letters[start] in _SPACES:
                start += 1

    def _count_that_fits(self, start: int, length: float) -> int:
        """Shaping can change at a break, so each try is measured as the line that it would be."""
        stops = range(start + 1, len(self.letters) + 1)

        def overflows(stop: int) -> bool:
            return self._trimmed(start, stop).width > length

        least, most = 0, 32
        while most < len(stops) and not overflows(stops[most]):
            least, most = most, 2 * most
        return bisect.bisect(stops, False, least, min(most, len(stops)), key=overflows)

    def _trimmed(self, start: int, stop: int) -> Line:
        while stop > start and self.letters[stop - 1] in _SPACES:
            stop -= 1
        return self.line(start, stop)

    def _breaks(self) -> list[int]:
        """How many letters come before each place where a line may end."""
        from unicode_segmentation_rs import line_break_units

        text = "".join(self.letters)
        places = set(itertools.accumulate(map(len, line_break_units(text))))
        for thai in _THAI.finditer(text):  # which has no spaces between its words
            words = _thai_words().parse(thai[0])[:-1]
            places.update(thai.start() + end for end in itertools.accumulate(map(len, words)))
        ends = itertools.accumulate(map(len, self.letters))
        return [count for count, end in enumerate(ends, 1) if end in places]


@cache
def _thai_words() -> budoux.Parser:
    import budoux

    return budoux.load_default_thai_parser()
