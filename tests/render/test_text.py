"""Our own lettering, and other scripts in the system's fonts."""

import unicodedata

import numpy as np
import pytest

from arcade_gl import measure_text, text_width
from arcade_gl.render.text import atlas, system_fonts
from arcade_gl.render.text.layout import lay_out
from arcade_gl.render.text.lettering import LETTERING
from arcade_gl.render.text.outlines import Outlines
from tests.render.fonts import box_font, installed
from tests.render.looking import lit
from tests.support import unavailable


def need_fonts(text):
    for letter in text:
        if not system_fonts.face_for(frozenset(letter)):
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


def test_the_lettering_has_a_different_glyph_for_each_letter_of_the_latin_alphabets():
    vietnamese = map(chr, range(0x1EA0, 0x1EFA))
    letters = [*map(chr, range(33, 127)), *"àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœ", *vietnamese]
    letters += "ąćęłńśźżčďěňřšťůžőűășțğışİÀÉÎÕÜŁŐ¿¡"
    assert LETTERING.is_simple("".join(letters))
    pictures = [LETTERING.paint(ord(letter), 4) for letter in letters]
    assert len({(one.levels.tobytes(), one.top) for one in pictures}) == len(letters)


def test_an_accent_changes_nothing_else_in_its_line(picture):
    plain, accented = (picture(lambda c, t=t: c.text(t, 5, 50, 20)) for t in ("Jose 5", "José 5"))
    left, top, right, bottom = lit(abs(plain - accented))
    assert right - left < 12 and 30 < top < bottom < 46


@pytest.mark.parametrize("letters", ["名無しさん", "คะแน", "अकखग"])
def test_each_letter_of_a_mixed_line_has_its_own_glyph_and_is_not_a_box(picture, letters):
    need_fonts(letters + "スक")
    pictures = [picture(lambda c, one=one: c.text(f"Aスक{one} 1", 5, 50, 20)) for one in letters]
    assert len({pixels.tobytes() for pixels in pictures}) == len(letters)


@pytest.mark.parametrize("line", ["คะแนน {}", "Score अंक {}", "スコア {}", "得点:{}点"])
def test_a_changing_number_sets_no_new_type(picture, monkeypatch, line):
    need_fonts(line)
    first = picture(lambda c: c.text(line.format(100), 5, 50, 14))
    monkeypatch.delattr(system_fonts, "_installed")
    monkeypatch.setattr(Outlines, "paint", None)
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
        ("אב גד 120", "120 דג בא"),
        ("Top אב גד!", "Top דג בא!"),
        ("אב (1.5) big win", "big win )1.5( בא"),
        ("a \u2067אב!\u2069 b", "a !בא b"),
        ("אב levels: Level(7)", "levels: Level(7) בא"),
    ],
)
def test_words_that_read_from_the_right_are_in_their_order(line, from_the_left):
    need_fonts("אבגד")
    glyphs = sorted(lay_out(line, LETTERING, None)[0].glyphs, key=lambda glyph: glyph[3])
    assert "".join(line[glyph[0]] for glyph in glyphs) == from_the_left


def test_our_brackets_turn_round_in_text_from_the_right():
    need_fonts("א")
    assert [chr(glyph[2]) for glyph in lay_out("א(א)", LETTERING, None)[0].glyphs[1::2]] == [*")("]


@pytest.mark.parametrize(
    "odd",
    ["\ud800", "\0\t\r", "\u200d", "e" + "\u0301" * 500, "👩‍👩‍👧🎉", "\U0010fffd", "\ufdfd" * 99],
)
def test_odd_text_leaves_the_rest_of_its_line(picture, odd):
    assert picture(lambda c: c.text(f"88 {odd}", 5, 50, 20))[:, :35].max() > 200


def test_fonts_are_found_in_folders_as_on_windows_and_macos(tmp_path):
    (tmp_path / "Supplemental").mkdir()
    (tmp_path / "Supplemental" / "Arial Unicode.ttf").symlink_to(installed("DejaVuSans.ttf"))
    for name, data in ("a.ttf", b"junk"), ("b.OTF", box_font()), ("LastResort.otf", box_font()):
        (tmp_path / name).write_bytes(data)
    fonts = system_fonts._in_folders([str(tmp_path), str(tmp_path / "absent")])
    assert [(font.has("H"), font.has("א")) for font in fonts] == [(1, 1), (0, 0), (1, 0)]


@pytest.mark.parametrize(
    "pieces",
    [
        "The |moth |came |to |the |well-|lit |lamp, |and |sat.",
        "岩|を|撃っ|て、|「ショッ|ト」|は|Z|キー|で|す。",
        "ยิง|ก้อน|หิน|ทั้ง|หมด|และ|อย่า|ให้|ยาน|ของ|คุณ",
        "क्षत्रिय |हिन्दी |किताब |अंक |12",
        "זהו |משפט |עם |25 |מילים |and |more",
    ],
)
@pytest.mark.parametrize("width", [62, 75, 110])
def test_each_line_takes_all_the_whole_words_that_fit(pieces, width):
    text, expected = pieces.replace("|", ""), [""]
    need_fonts(text)
    for piece in pieces.split("|"):
        if text_width((expected[-1] + piece).rstrip(), 10) > width:
            expected.append("")
        expected[-1] += piece
    block = measure_text(text, 10, wrap=width)
    assert block.lines == tuple(line.rstrip() for line in expected)
    assert block.width <= width and block.height == pytest.approx(17 * len(expected) - 7)


def test_a_word_too_long_for_a_line_is_cut_between_letters():
    word = unicodedata.normalize("NFD", "ééééé")
    assert measure_text(f"a {word}", 10, wrap=16).lines == ("a", "éé", "éé", "é")
    assert measure_text("ab", 10, wrap=0).lines == ("a", "b")


@pytest.mark.parametrize("size", [7, 11.3, 1 / 3])
def test_text_fits_the_width_that_was_measured_from_it(size):
    assert len(measure_text("so it fits", size, wrap=text_width("so it fits", size)).lines) == 1


@pytest.mark.parametrize(
    ("text", "letters"),
    [("", 0), ("a b  \r\n\nc ", 9), ("e\u0301👩‍👩‍👧🇯🇵", 3), ("น้ำที่", 2), ("      ", 6)],
)
@pytest.mark.parametrize("wrap", [None, 12])
def test_letters_are_counted_as_a_reader_counts_them(text, letters, wrap):
    assert measure_text(text, 10, wrap=wrap).letters == letters


@pytest.mark.parametrize("text", ["one two three\nfour", "né אבג 12 ที่นี่\n岩を"])
def test_letters_appear_one_by_one_in_their_final_places(picture, text):
    need_fonts(text.replace("\n", ""))

    def showing(letters):
        return picture(
            lambda c: c.text(text, 100, 15, 12, align="center", wrap=70, letters=letters)
        )

    block = measure_text(text, 12, wrap=70)
    steps = np.array([showing(count) for count in range(block.letters + 1)])
    assert len(block.lines) > 2 and (steps[0] == picture(lambda c: None)).all()
    assert (steps[-1] == showing(None)).all() and (showing(1.9) == steps[1]).all()
    gains = np.diff(steps, axis=0)
    assert gains.min() == 0
    assert np.count_nonzero(gains.any((1, 2, 3))) == block.letters - len(text.split()) + 1


def test_a_full_atlas_starts_afresh_and_loses_no_glyph(picture, monkeypatch):
    kanji = "".join(map(chr, range(0x4E00, 0x4E00 + 200)))
    need_fonts("漢")

    def page(canvas):
        canvas.text(kanji, 5, 15, 14, wrap=390)

    roomy = picture(page, (400, 300))
    monkeypatch.setattr(atlas, "_WIDTH", 1000)
    monkeypatch.setattr(atlas, "_MOST_HEIGHT", 128)
    monkeypatch.setattr(atlas, "_atlas", atlas.Atlas())
    lay_out.cache_clear()
    for _ in range(2):
        assert abs(picture(page, (400, 300)) - roomy).max() < 16  # rounding differs with the place
        assert atlas._atlas.levels.size == 128_000 and len(atlas._atlas.cells) < 30


def test_long_text_that_keeps_changing_is_not_hoarded():
    for number in range(30):
        lay_out(f"{number:010000}", LETTERING, None)
    assert lay_out.cache_info().currsize <= 11
