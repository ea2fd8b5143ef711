"""Our own lettering, and other scripts in the system's fonts."""

import subprocess

import numpy as np
import pytest

from arcade_gl import text_width
from arcade_gl.render import font, scripts, system_font
from arcade_gl.render.text import lay_out, wrap
from tests.render.looking import lit
from tests.support import unavailable


def need_fonts(text):
    for letter in text:
        if not system_font.font_for(letter):
            unavailable(f"no font with {letter} is installed")


def test_text_takes_numbers_and_several_lines(picture):
    one = lit(picture(lambda c: c.text(88, 20, 20, 20)))
    assert lit(picture(lambda c: c.text("88\n\t\n88", 20, 20, 20))) == (*one[:3], one[3] + 68)


@pytest.mark.parametrize("size", [10, 40, 300])
def test_lettering_has_its_size_and_a_sharp_edge_at_any_size(picture, size):
    pixels = picture(lambda c: c.text("H", 200, 200, size, align="center"), (400, 400))
    left, top, right, bottom = lit(pixels)
    stroke = 0.15 * size
    assert (right - left, bottom - top) == pytest.approx(
        (text_width("H", size) + stroke, size + stroke), abs=2
    )
    through_the_stems = pixels[200 - size // 4, :, 0]
    assert np.count_nonzero((through_the_stems > 20) & (through_the_stems < 235)) <= 6


def test_the_lettering_has_a_different_glyph_for_each_ascii_character():
    assert font.covers("".join(map(chr, range(32, 127))))
    assert (
        len({cell.tobytes() for cell in np.hsplit(font.atlas(), font.GLYPH_COUNT)})
        == font.GLYPH_COUNT
    )


@pytest.mark.parametrize("letters", ["名無しさん", "คะแน", "अकखग"])
def test_each_letter_of_a_mixed_line_has_its_own_glyph_and_is_not_a_box(picture, letters):
    need_fonts(letters + "スक")
    pictures = [picture(lambda c, one=one: c.text(f"Aスक{one} 1", 5, 50, 20)) for one in letters]
    assert len({pixels.tobytes() for pixels in pictures}) == len(letters)


@pytest.mark.parametrize("line", ["คะแนน {}", "Score अंक {}", "スコア {}", "得点:{}点"])
def test_a_changing_number_sets_no_new_type(picture, monkeypatch, line):
    need_fonts(line)
    first = picture(lambda c: c.text(line.format(100), 5, 50, 14))
    monkeypatch.delattr(subprocess, "run")
    monkeypatch.delattr(system_font, "_face")
    second = picture(lambda c: c.text(line.format(108), 5, 50, 14))
    left, _, right, _ = lit(abs(first - second))
    assert right - left < 14


@pytest.mark.parametrize("count", [257, 1000])
def test_a_long_line_of_kanji_is_drawn_to_its_end(picture, count):
    need_fonts("漢字")
    line = "漢" * (count - 1) + "字"
    end = picture(lambda c: c.text(line, 190, 50, 30, align="right"))
    short = picture(lambda c: c.text(line[-9:], 190, 50, 30, align="right"))
    assert np.corrcoef(end[..., 0].ravel(), short[..., 0].ravel())[0, 1] > 0.95


@pytest.mark.parametrize("line", ["José 5", "名無し 12", "ที่ 3", "7 ♥ 7"])
def test_mixed_text_fills_the_room_that_it_claims(picture, line):
    need_fonts(line)
    left, top, right, bottom = lit(picture(lambda c: c.text(line, 10, 50, 20)))
    assert (left, right) == pytest.approx((10, 10 + text_width(line, 20)), abs=5)
    assert 20 < top < 42 and 58 < bottom < 70


def test_an_accent_saved_apart_from_its_letter_looks_the_same(picture):
    assert (
        picture(lambda c: c.text("Jose\u0301", 5, 50)) == picture(lambda c: c.text("José", 5, 50))
    ).all()


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שלום עולם 120", ["120 ", "עולם", " ", "שלום"]),
        ("Top שלום עולם!", ["Top", " ", "עולם", " ", "שלום", "!"]),
        ("שלום (1.5) big win", ["big", " ", "win", " (1.5) ", "שלום"]),
    ],
)
def test_words_that_read_from_the_right_are_in_their_order(monkeypatch, line, from_the_left):
    monkeypatch.setattr(system_font, "CAN_SHAPE", True)
    parts = [part if isinstance(part, str) else part[0] for part in scripts.parts(line)]
    assert parts == from_the_left


@pytest.mark.parametrize(
    "odd",
    ["\ud800", "\0\t\r", "\u200d", "e" + "\u0301" * 500, "👩‍👩‍👧🎉", "\U0010fffd", "\ufdfd" * 99],
)
def test_odd_text_leaves_the_rest_of_its_line(picture, odd):
    assert picture(lambda c: c.text(f"88 {odd}", 5, 50, 20))[:, :35].max() > 200


def test_fonts_are_found_without_fontconfig_as_on_windows_and_macos():
    need_fonts("名")
    found = system_font.font_for("名")
    asked, absent = system_font.Font(found._file, found._index), system_font.Font("absent.ttf")
    assert asked.covers("名") and not asked.covers("\U0010fffd") and not absent.covers("a")


def test_a_sentence_without_spaces_wraps():
    need_fonts("岩")
    sentence = "岩を撃って、どれにも触れないでください。" * 2
    lines = wrap(sentence, 10, 100)
    assert "".join(lines) == sentence and not any(line[0] in "、。" for line in lines)
    assert max(lay_out(line.rstrip("、。")).width for line in lines) <= 10
