import csv
import io
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_gl.errors import UserError
from arcade_gl.records import csv_scores
from arcade_gl.records.csv_scores import to_csv
from arcade_gl.records.names import check_name
from arcade_gl.records.store import Score
from arcade_gl.runs.reach import Reach
from tests.records.toy import TOY, scoring
from tests.support import top_of

EVENING = datetime(2024, 5, 6, 21, 15)
SCORES = [Score("名無しさん", 3090, EVENING), Score('Lee, "Ace"', 30, EVENING)]
PLAIN = '名無しさん,3090,2024-05-06 21:15:00\n"Lee, ""Ace""",30,2024-05-06 21:15:00\n'
SAVED = {
    "plain": PLAIN,
    "byte-order mark and CRLF": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "no last newline": PLAIN.strip(),
    "semicolons": '名無しさん;3090;06.05.2024 21:15\n"Lee, ""Ace""";30;06.05.2024 21:15\n',
    "tabs": '名無しさん\t3090\t2024/5/6 21:15\nLee, "Ace"\t30\t2024/5/6 9:15 PM\n',
    "month names": PLAIN.replace("2024-05-06", "6-May-2024", 1).replace(
        "2024-05-06 21:15:00", '"MAY 6, 2024 9:15 PM"'
    ),
    "header": "名前,スコア,日時\n" + PLAIN,
    "title and header": "Top 100, May 2024\nScores 2024,,\n,,\nName,Score,Time\n" + PLAIN,
    "wide and dated titles": "Club,Laser,May\nExported,2024-05-07\nPlayer,Points,Date\n" + PLAIN,
    "separator line": "sep=,\n" + PLAIN,
    "empty rows and cells": "\n,,\n" + PLAIN.replace("\n", ",,\n\n , ,\n"),
    "padding": PLAIN.replace(",3", ", 3").replace(",2024", " , 2024"),
    "exponents": PLAIN.replace("3090", "3.090E+03").replace(",30,", ",3.00E+01,"),
    "other columns": (
        "Time,Rank,Score,Name,Note\n2024-05-06 21:15,1,3090,名無しさん,wow\n"
        '2024-05-06 21:15,2,30,"Lee, ""Ace""",\n'
    ),
    "grouped digits": PLAIN.replace("3090", '"3,090"').replace(",30,", ",30.00,"),
}


def from_csv(data):
    return csv_scores.from_csv(data).scores


def valid_name(text):
    with suppress(UserError):
        return check_name(text)


names = (st.text(max_size=8) | st.text("'=+-@\",; a1", max_size=5)).map(valid_name).filter(bool)
times = st.datetimes().map(lambda time: time.replace(microsecond=0))
maybe = st.none() | st.booleans()
reaches = st.builds(Reach, st.none() | st.integers(1, 9999), st.sampled_from(["bud", "12"]), maybe)
details = st.just(()) | st.tuples(
    st.none() | st.integers(1, 65535), st.integers(1, 4), maybe, reaches
)
essentials = st.tuples(names, st.integers(0, 2**63 - 1), times)
scores = st.builds(lambda first, more: Score(*first, *more), essentials, details)


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert from_csv(text.encode()) == SCORES


@pytest.mark.parametrize(("unsure", "telling"), [("6/5", "13/5"), ("5/6", "5/13")])
def test_one_telling_date_settles_the_order_of_day_and_month(unsure, telling):
    read = from_csv(f"a,1,{unsure}/2024 21:15\nb,1,{telling}/2024 21:15\n".encode())
    assert [each.time for each in read] == [EVENING, EVENING.replace(day=13)]


def test_export_is_the_web_ranking_format():
    assert to_csv(SCORES) == PLAIN.encode()


@settings(max_examples=200)
@given(st.lists(scores, max_size=4))
def test_an_export_imports_back_unchanged(written):
    assert from_csv(to_csv(written)) == written


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "a,=1+1", '";=1'])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_starts_a_formula(name, delimiter):
    text = to_csv([Score(name, 1, EVENING)]).decode()
    (cells,) = csv.reader(io.StringIO(text), delimiter=delimiter)
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize("line", [1, 3])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Bo,lots,2024-05-06 21:15:00", "'lots' is not a whole number"),
        ("Bo,-5,2024-05-06 21:15:00", "'-5' is not a whole number"),
        ("Bo,30.5,2024-05-06 21:15:00", "'30.5' is not a whole number"),
        ("Bo,9999999999999999999,2024-05-06 21:15:00", "above the limit"),
        ("Bo,1.23E+11,2024-05-06 21:15:00", "rounded"),
        ("Bo,30,2024-02-30 21:15:00", "doesn't exist"),
        ("Bo,30,5/6/2024 21:15", "year first"),
        ("Bo,30,6 marras 2024", "year first"),
        ("Bo,30,45418.885", "as a date"),
        ("Bo,30", "found 2"),
        ("Bo,2024-05-06 21:15:00", "found 2"),
        ("Bo 30 2024-05-06 21:15:00", "found 1"),
        ("Bo;30;2024-05-06 21:15:00", "found 1"),
        ("Lee, Bo,30,2024-05-06 21:15:00", "in quotes"),
        ("a" * 17 + ",30,2024-05-06 21:15:00", "at most 16"),
        ('"a\nb",30,2024-05-06 21:15:00', "control characters"),
        ('"' + "a" * 200_000, "quote left open"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_row_is_named_by_its_line(row, cause, line):
    text = f"{row}\n{PLAIN}" if line == 1 else f"{PLAIN}{row}\n"
    with pytest.raises(UserError, match=f"^line {line}: .*{cause}"):
        from_csv(text.encode())


@pytest.mark.parametrize(
    "below",
    [
        "Bo,20,2024-05-06,\nCy,10,2024-05-06,\n",
        'Bo,20,2024-05-06,\nCy,10,2024-05-06,"fine"\n',
        'Bo,20,6.5.2024,six feet 2"\n',
        "Bo,20\n",
        "",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_an_open_quote_does_not_swallow_the_rows_under_it(below, ending):
    text = f'name,score,time,note\nAnn,30,2024-05-06,"best yet\n{below}'.replace("\n", ending)
    with pytest.raises(UserError, match=r"^line 2: A quote is left open"):
        from_csv(text.encode())


def test_a_note_may_have_several_lines():
    text = 'name,score,time,note\nAnn,30,2024-05-06,"best\nsince 2023-01-01"\nBo,20,2024-05-06\n'
    assert [each.name for each in from_csv(text.encode())] == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "header", ["name,score,time", "名前,スコア,日時", "Club\nPlayer,Points,Date"]
)
@pytest.mark.parametrize("row", ["Ann,,", "Ann,n/a,unknown", "Ann,n/a,", "Ann,,2024-05-06"])
def test_a_bad_row_under_a_header_is_not_taken_for_a_title(header, row):
    with pytest.raises(UserError, match=f"^line {len(header.splitlines()) + 1}: "):
        from_csv(f"{header}\n{row}\n{PLAIN}".encode())


def test_a_bad_row_above_a_header_is_not_taken_for_a_title():
    with pytest.raises(UserError, match=r"^line 1: "):
        from_csv(f"Ann,30,yesterday\nname,score,time\n{PLAIN}".encode())


def test_with_no_known_header_the_lines_passed_over_are_named():
    assert csv_scores.from_csv(f"Ann,,\n{PLAIN}".encode()).headings == [(1, "Ann")]
    assert csv_scores.from_csv(f"Club\nname,score,time\n{PLAIN}".encode()).headings == []


def test_another_encoding_is_refused_with_the_remedy():
    with pytest.raises(UserError, match=r'line 2: .*"CSV UTF-8"'):
        from_csv(("name,score,time\n" + PLAIN).encode("shift_jis"))


@pytest.mark.parametrize("text", ["Dear diary\nToday I won\n", "a,b,c\nd,e,f\n"])
def test_a_file_of_something_else_is_not_taken_for_an_empty_one(text):
    with pytest.raises(UserError, match=r"^line \d"):
        from_csv(text.encode())


def test_a_file_past_the_limit_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(csv_scores, "MAX_BYTES", 50)
    (path := tmp_path / "big.csv").write_text(PLAIN, encoding="utf-8")
    with pytest.raises(UserError, match="larger than the limit"):
        csv_scores.read_csv(path)


@settings(max_examples=400)
@given(
    st.integers(0, 90),
    st.integers(0, 20),
    st.binary(max_size=6) | st.text('",;\t\r\n\0-:/. 0\uff19\u0663', max_size=6).map(str.encode),
)
def test_damage_gives_valid_scores_or_names_a_line(start, length, junk):
    data = PLAIN.encode()
    try:
        read = from_csv(data[:start] + junk + data[start + length :])
    except UserError as error:
        assert str(error).startswith("line ")
        assert str(error).isprintable()
    else:
        assert from_csv(to_csv(read)) == read


def test_importing_again_adds_nothing_but_equal_rows_all_count(store):
    assert store.merge(TOY, SCORES * 2) == 4
    assert store.merge(TOY, SCORES * 2) == store.merge(TOY, SCORES) == 0
    assert store.merge(TOY, SCORES * 3) == 2
    assert not any(entry.verified or entry.replay for entry in top_of(store, TOY))


def test_importing_ones_own_export_changes_nothing(store):
    entry = store.add("=1+1", scoring(3)).entry
    assert store.merge(TOY, from_csv(to_csv(store.scores(TOY)))) == 0
    assert top_of(store, TOY) == [entry]


def test_an_export_whose_seconds_a_spreadsheet_dropped_adds_nothing(store):
    store.merge(TOY, from_csv(b"Ada,30,2024-05-06 21:15:42"))
    assert store.merge(TOY, from_csv(b"Ada,30,2024/5/6 21:15")) == 0
    assert store.merge(TOY, from_csv(b"Ada,30,2024-05-06 21:15:43")) == 1
