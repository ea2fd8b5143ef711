import pytest

from arcade_gl.errors import UserError
from arcade_gl.records.names import check_name

ONE_CHARACTER = {
    "latin": "a",
    "kanji": "名",
    "rare kanji": "𠮷",
    "accent typed apart": "e\u0301",
    "hangul typed apart": "\u1112\u1161\u11ab",
    "thai": "น้ำ",
    "devanagari": "कि",
    "flag": "🇯🇵",
    "family": "👨\u200d👩\u200d👧\u200d👦",
}


@pytest.mark.parametrize("character", ONE_CHARACTER.values(), ids=ONE_CHARACTER)
def test_sixteen_characters_fit_and_seventeen_do_not(character):
    assert check_name(character * 16) == character * 16
    with pytest.raises(UserError, match="at most 16"):
        check_name(character * 17)


@pytest.mark.parametrize("text", ["", "   ", "\u3000", "\u200b", "\u3164"])
def test_a_name_that_shows_nothing_is_anonymous(text):
    assert check_name(text) == "Anonymous"


@pytest.mark.parametrize("text", ["a\nb", "a\t", "\0", "\x1b[2J", "\u202eabc", "a\u2028", "\ud800"])
def test_control_characters_are_refused(text):
    with pytest.raises(UserError, match="control characters"):
        check_name(text)


def test_a_tower_of_accents_is_refused():
    with pytest.raises(UserError, match="at most 16"):
        check_name("a" + "\u0301" * 1000)


def test_punctuation_stays_and_outer_spaces_go():
    assert check_name(' "A", <b>; ') == '"A", <b>;'
