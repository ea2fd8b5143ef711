"""Cuts a line of mixed scripts into parts that each have one font, in order from the left.

Numbers and punctuation stay in our own lettering, so a changing score sets no new type.
"""

import itertools
import unicodedata
from collections.abc import Iterator

import regex

from arcade_gl.render import font, system_font
from arcade_gl.render.system_font import Font

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]")
_TOKEN = regex.compile(r"(?:(?=\p{L})\X)+|[0-9]+(?:[.,:/][0-9]+)*%?(?!\p{M})|\X")
_CHARACTER = regex.compile(r"\X")
_UNJOINED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# Characters in one picture. Short ones are quick to set again as a line is typed out, but
# cutting a word of most scripts would spoil its joins.
_LONGEST_UNJOINED, _LONGEST = 8, 40


def parts(line: str) -> Iterator[tuple[str, Font | None] | str]:
    """Strings for our own lettering, and text with its font, or None where no font has it."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFC", _CONTROL.sub(" ", line)))
    # Words in two styles would look odd side by side.
    has_our_words = all(font.covers(token) for token in tokens if token[0].isalpha())

    def is_ours(placed: tuple[str, bool]) -> bool:
        return font.covers(placed[0]) and (has_our_words or not placed[0][0].isalpha())

    for ours, group in itertools.groupby(_from_the_left(tokens), is_ours):
        if ours:
            yield "".join(token for token, _ in group)
        else:
            for token, backward in group:
                pieces = list(_by_font(token, backward))
                yield from reversed(pieces) if backward else pieces


def characters(text: str) -> list[str]:
    """A letter with its accents is one."""
    return _CHARACTER.findall(text)


def _by_font(word: str, backward: bool) -> Iterator[tuple[str, Font | None]]:
    whole = system_font.font_for(word)
    longest = _LONGEST_UNJOINED if _UNJOINED.search(word) else _LONGEST
    step = -1 if backward and not system_font.CAN_SHAPE else 1

    def font_of(character: str) -> Font | None:
        return whole or system_font.font_for(character) or system_font.font_for(character[0])

    for chosen, group in itertools.groupby(characters(word), font_of):
        run = list(group)
        for start in range(0, len(run), longest):
            yield "".join(run[start : start + longest][::step]), chosen


def _from_the_left(tokens: list[str]) -> list[tuple[str, bool]]:
    """Each token and whether it reads backward, by the core of Unicode's bidirectional rules."""
    kinds = [unicodedata.bidirectional(token[0]) for token in tokens]
    sides = [{"L": 0, "R": 1, "AL": 1}.get(kind) for kind in kinds]
    if 1 not in sides:
        return [(token, False) for token in tokens]
    base = side = next(side for side in sides if side is not None)
    for at, kind in enumerate(kinds):  # a number keeps to the side of the word before it
        if (own := sides[at]) is not None:
            side = own
        elif kind in ("EN", "AN"):
            sides[at] = side
    before, after = _carried(sides, base), _carried(sides[::-1], base)[::-1]
    levels = []
    for kind, left, right in zip(kinds, before, after, strict=True):
        if (left if left == right else base) == 1:
            levels.append(2 if kind in ("EN", "AN") else 1)
        else:
            levels.append(2 * base)
    placed = _reversed_from(1, _reversed_from(2, list(zip(tokens, levels, strict=True))))
    return [
        (token.translate(_MIRRORED) if level == 1 else token, level == 1) for token, level in placed
    ]


def _reversed_from(level: int, placed: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """With each run at that level or deeper turned round."""
    runs = itertools.groupby(placed, lambda one: one[1] >= level)
    return [one for turns, run in runs for one in list(run)[:: -1 if turns else 1]]


def _carried(sides: list[int | None], start: int) -> list[int]:
    """Each gap filled with the last side before it."""
    return [start := (start if side is None else side) for side in sides]
