import dataclasses
import random
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_gl.errors import UserError
from arcade_gl.records import database
from arcade_gl.records.replay import Replay, verify
from arcade_gl.records.store import Score, Store
from tests.records.toy import OTHER, TOY, scoring

NOON = datetime(2024, 5, 6, 12)


def test_looking_at_no_scores_creates_nothing(store, home):
    assert store.top(TOY) == []
    assert not home.exists()


def test_a_run_is_saved_with_its_time_rules_and_replay(store):
    before = datetime.now().replace(microsecond=0)
    placing = store.add("", scoring(30))
    (entry,) = Store().top(TOY)
    assert placing == (entry, 1, True)
    assert (entry.name, entry.score, entry.rules_version) == ("Anonymous", 30, 1)
    assert before <= entry.time <= datetime.now()
    assert entry.verified
    assert verify(Replay.load(entry.replay)).score == 30
    assert store.top(OTHER) == []


def test_a_run_is_saved_once(store):
    first = store.add("Ada", scoring(30))
    assert store.add("Bo", scoring(30)) == first._replace(new=False)
    assert store.add("Bo", scoring(30, seed=2)).rank == 2
    assert store.add("Bo", scoring(30, game=OTHER)).new


def test_the_top_100_is_highest_then_earliest_and_the_rest_stay(store):
    dice = random.Random(1)
    scores = [
        Score(f"p{i}", dice.randrange(1, 20), NOON + timedelta(dice.randrange(5)))
        for i in range(250)
    ]
    store.merge(TOY, scores)
    expected = sorted(scores, key=lambda each: (-each.score, each.time))
    assert [entry[1:4] for entry in store.top(TOY)] == expected[:100]
    assert store.scores(TOY) == expected
    assert store.add("Low", scoring(0)).rank == 251
    placing = store.add("Tie", scoring(18))
    assert placing.rank == 1 + sum(each.score >= 18 for each in scores)
    assert store.top(TOY)[placing.rank - 1] == placing.entry


def test_a_refused_name_loses_no_score(store):
    entry = store.add("Ada", scoring(3)).entry
    with pytest.raises(UserError, match="at most 16"):
        store.rename(entry, "x" * 17)
    assert store.top(TOY) == [entry]
    renamed = store.rename(entry, "');DROP TABLE--")
    assert store.top(TOY) == [renamed] == [entry._replace(name="');DROP TABLE--")]


def test_an_entry_outlives_its_replay_file(store):
    store.add("Ada", scoring(3)).entry.replay.unlink()
    assert [(entry.score, entry.replay) for entry in store.top(TOY)] == [(3, None)]


def test_a_score_is_saved_when_its_replay_cannot_be(store, home):
    home.mkdir()
    (home / "replays").write_text("in the way")
    store.add("Ada", scoring(3))
    assert [(entry.score, entry.replay) for entry in store.top(TOY)] == [(3, None)]


def test_a_game_with_no_score_is_not_ranked(store):
    with pytest.raises(UserError, match="Toy has no scores"):
        store.add("Ada", scoring(3, game=dataclasses.replace(TOY, scored=False)))


@pytest.fixture
def file(store, home):
    store.merge(TOY, [Score(f"p{i}", i, NOON) for i in range(300)])
    return home / "scores.sqlite"


DAMAGE = {
    "text": lambda data: b"not a database\n" * 50,
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed pages": lambda data: data[:4096] + bytes(len(data) - 4096),
    "schema": lambda data: data.replace(b"verified", b"verifiex"),
    "format number": lambda data: data[:47] + b"\x09" + data[48:],
    "write flag": lambda data: data[:18] + b"\x09\x09" + data[20:],
    "bad text": lambda data: data.replace(b"p299", b"p\xff99"),
    "bad time": lambda data: data.replace(b"2024-05", b"2024-55"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_reported_once(file, home, damage):
    file.write_bytes(damaged := damage(file.read_bytes()))
    store = Store()
    assert store.top(TOY) == []
    assert "scores-damaged.sqlite" in store.take_notice()
    assert store.add("Ada", scoring(3)).rank == 1
    assert store.take_notice() is None
    assert (home / "scores-damaged.sqlite").read_bytes() == damaged


def test_a_second_damaged_file_does_not_replace_the_first(file, home, store):
    for junk in ("first" * 99, "second" * 99):
        file.write_text(junk)
        assert store.add("Ada", scoring(3)).new
    kept = sorted(path.read_text() for path in home.glob("scores-damaged*"))
    assert kept == ["first" * 99, "second" * 99]


@settings(max_examples=100)
@given(st.data())
def test_no_damage_stops_a_score_from_being_saved(file, home, data):
    whole = file.read_bytes()
    start = data.draw(st.integers(0, 59) | st.integers(64, len(whole)))  # 60 to 63: the version
    junk = data.draw(st.binary(min_size=1, max_size=60 - start if start < 60 else 200))
    file.write_bytes(whole[:start] + junk + whole[start + len(junk) :])
    try:
        store = Store()
        store.top(TOY)
        assert store.add("Ada", scoring(400)).entry in store.top(TOY)
    finally:
        file.write_bytes(whole)


def test_a_newer_file_is_left_alone(file, home, store):
    with closing(sqlite3.connect(file)) as db:
        db.executescript("ALTER TABLE scores RENAME TO runs; PRAGMA user_version = 2")
    newer = file.read_bytes()
    for use in (lambda: store.top(TOY), lambda: store.add("Ada", scoring(3))):
        with pytest.raises(UserError, match="newer version"):
            use()
    assert file.read_bytes() == newer
    assert len(list(home.glob("replays/toy-3-*.replay"))) == 1


def test_a_locked_file_is_left_alone(file, store, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN EXCLUSIVE")
        for use in (lambda: store.top(TOY), lambda: store.add("Ada", scoring(3))):
            with pytest.raises(UserError, match="locked"):
                use()
    assert store.take_notice() is None
    assert len(store.scores(TOY)) == 300
