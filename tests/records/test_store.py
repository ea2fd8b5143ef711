import dataclasses
import os
import random
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path

import filelock
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_gl.errors import UserError
from arcade_gl.records import database
from arcade_gl.records.store import Result, Score, Store
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay
from tests.records.toy import OTHER, TOY, scoring
from tests.support import top_of

NOON = datetime(2024, 5, 6, 12)


def test_looking_at_no_scores_creates_nothing(store, home):
    assert top_of(store, TOY) == []
    assert not home.exists()


def test_a_run_is_saved_with_its_time_rules_and_replay(store, home):
    before = datetime.now().replace(microsecond=0)
    placing = store.add("", scoring(30))
    (entry,) = top_of(Store(home, pytest.fail), TOY)
    assert placing == (entry, 1, True)
    assert (entry.name, entry.score, entry.rules_version) == ("Anonymous", 30, 1)
    assert before <= entry.time <= datetime.now()
    assert entry.verified
    assert verify(Replay.load(entry.replay)).score == 30
    assert top_of(store, OTHER) == []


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
    assert [Score(*entry[1:4]) for entry in top_of(store, TOY)] == expected[:100]
    assert store.scores(TOY) == expected
    assert store.add("Low", scoring(0)).rank == 251
    placing = store.add("Tie", scoring(18))
    assert placing.rank == 1 + sum(each.score >= 18 for each in scores)
    assert top_of(store, TOY)[placing.rank - 1] == placing.entry


def test_a_run_is_renamed_only_by_the_one_who_entered_it(store):
    result = Result.of("Ada", scoring(3), 3)
    store.enter(result)
    assert store.enter(result._replace(name="Bo"), former_name="Cy").entry.name == "Ada"
    later = result._replace(name="Bo", time="2999-01-01 00:00:00")
    assert store.enter(later, former_name="Ada").entry.name == "Ada"
    store.enter(result._replace(name="');DROP TABLE--"), former_name="Ada")
    assert [entry.name for entry in top_of(store, TOY)] == ["');DROP TABLE--"]


def test_a_run_that_outlasted_its_recording_is_unverified(store):
    entry = store.enter(Result.of("Ada", scoring(3), 5)).entry
    assert (entry.score, entry.verified) == (5, False)


def test_an_entry_outlives_its_replay_file(store):
    store.add("Ada", scoring(3)).entry.replay.unlink()
    assert [(entry.score, entry.replay) for entry in top_of(store, TOY)] == [(3, None)]


def test_a_score_is_saved_when_its_replay_cannot_be(store, home):
    home.mkdir()
    (home / "replays").write_text("in the way")
    store.add("Ada", scoring(3))
    assert [(entry.score, entry.replay) for entry in top_of(store, TOY)] == [(3, None)]


def test_a_game_with_no_score_is_not_ranked(store):
    with pytest.raises(UserError, match="Toy has no scores"):
        store.add("Ada", scoring(3, game=dataclasses.replace(TOY, scored=False)))


@pytest.fixture
def file(store, home):
    store.merge(TOY, [Score(f"p{i}", i, NOON) for i in range(300)])
    return home / "scores.sqlite"


def edit(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


CORRUPTION = {
    "text": lambda data: b"not a database\n" * 50,
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed pages": lambda data: data[:4096] + bytes(len(data) - 4096),
    "schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE T\xffBLE"),
}


@pytest.mark.parametrize("corrupt", CORRUPTION.values(), ids=CORRUPTION)
def test_a_corrupt_file_is_set_aside_and_reported_once(file, home, store, told, corrupt):
    file.write_bytes(damaged := corrupt(file.read_bytes()))
    assert top_of(store, TOY) == []
    assert store.add("Ada", scoring(3)).rank == 1
    (notice,) = told
    assert "scores-damaged.sqlite" in notice
    assert (home / "scores-damaged.sqlite").read_bytes() == damaged


@pytest.mark.skipif(sys.platform != "linux", reason="looks at open files through /proc")
@pytest.mark.parametrize("corrupt", CORRUPTION.values(), ids=CORRUPTION)
def test_a_corrupt_file_is_closed_before_it_is_moved_as_windows_demands(
    file, store, monkeypatch, corrupt
):
    def set_aside(path):
        open_files.extend(link.resolve() for link in Path("/proc/self/fd").iterdir())
        return path.rename(path.with_name("moved"))

    open_files = []
    monkeypatch.setattr(database, "set_aside", set_aside)
    file.write_bytes(corrupt(file.read_bytes()))
    top_of(store, TOY)
    assert open_files and file.resolve() not in open_files


def test_a_second_corrupt_file_does_not_replace_the_first(file, home, store):
    for junk in ("first" * 99, "second" * 99):
        file.write_text(junk)
        assert store.add("Ada", scoring(3)).new
    kept = sorted(path.read_text() for path in home.glob("scores-damaged*"))
    assert kept == ["first" * 99, "second" * 99]


@settings(max_examples=100)
@given(st.data())
def test_after_any_damage_a_score_is_saved_or_the_file_is_left_as_it_was(file, home, data):
    whole = file.read_bytes()
    start = data.draw(st.integers(0, 100) | st.integers(3500, 4200) | st.integers(0, len(whole)))
    junk = data.draw(st.binary(min_size=1, max_size=200))
    file.write_bytes(damaged := whole[:start] + junk + whole[start + len(junk) :])
    store = Store(home, lambda notice: None)
    try:
        entry = store.add("Ada", scoring(400)).entry
    except database.StoreError:
        assert file.read_bytes() == damaged
    else:
        assert entry in top_of(store, TOY)
    finally:
        file.write_bytes(whole)


@pytest.mark.parametrize(
    "script",
    [
        "ALTER TABLE scores ADD COLUMN note TEXT",
        "DROP INDEX ranking",
        "CREATE TABLE notes (text); CREATE INDEX by_name ON scores (name)",
        "PRAGMA journal_mode = WAL",
        "PRAGMA user_version = 0",  # as after a dump and a load
        "UPDATE scores SET rules_version = 'one', replay = 7, verified = 'no'",
        "UPDATE scores SET replay = '../scores.sqlite'",
    ],
)
def test_a_file_changed_with_another_tool_still_works(file, store, told, script):
    before = top_of(store, TOY)
    edit(file, script)
    assert top_of(store, TOY) == before
    assert store.add("Ada", scoring(250)).rank == 51
    assert (len(store.scores(TOY)), told) == (301, [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("time = '6.5.2024'", "'6.5.2024'"),
        ("time = '2024-05-06 12:00:00+02:00'", "time"),
        ("time = 45418", "time"),
        ("score = 'lots'", "whole number"),
        ("score = 299.5", "whole number"),
        ("name = x'00'", "not text"),
        ("name = 'a' || char(27) || '[2J'", "control characters"),
    ],
)
def test_a_bad_row_is_named_once_and_the_good_ones_still_show(file, store, told, change, cause):
    edit(file, f"UPDATE scores SET {change} WHERE id = 300")
    assert [entry.score for entry in top_of(store, TOY)] == list(range(298, 198, -1))
    assert len(store.scores(TOY)) == 299
    assert store.add("Ada", scoring(299)).rank == 1
    (notice,) = told
    assert "Row 300 " in notice and cause in notice and notice.isprintable()
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT count(*) FROM scores").fetchone() == (301,)


def test_many_bad_rows_do_not_flood_the_player(file, store, told):
    edit(file, "UPDATE scores SET time = 'May'")
    assert top_of(store, TOY) == top_of(store, TOY) == []
    assert len(told) == 6 and "More rows" in told[-1]


def test_a_run_whose_row_has_gone_bad_can_be_entered_again(store, home):
    store.add("Ada", scoring(3))
    edit(home / "scores.sqlite", "UPDATE scores SET time = 'May'")
    assert store.add("Ada", scoring(3)).entry in top_of(store, TOY)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("ALTER TABLE scores RENAME TO runs; PRAGMA user_version = 99", "newer version"),
        ("ALTER TABLE scores RENAME COLUMN score TO points", "no such column"),
    ],
)
def test_a_sound_file_that_cannot_be_used_is_left_alone(file, store, script, cause):
    edit(file, script)
    before = file.read_bytes()
    for use in (lambda: top_of(store, TOY), lambda: store.add("Ada", scoring(3))):
        with pytest.raises(UserError, match=cause):
            use()
    assert file.read_bytes() == before


def test_a_locked_file_is_left_alone(file, home):
    store = Store(home, pytest.fail, wait_seconds=0.01)
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN EXCLUSIVE")
        for use in (lambda: top_of(store, TOY), lambda: store.add("Ada", scoring(3))):
            with pytest.raises(UserError, match="locked"):
                use()
    with filelock.FileLock(home / "scores.lock"), pytest.raises(UserError, match="locked"):
        store.add("Ada", scoring(3))
    assert len(store.scores(TOY)) == 300


def test_a_file_that_opens_only_for_reading_stays(file, home, monkeypatch):
    """SQLite falls back to that when its first open fails, or the WAL is another user's."""
    connect, store = sqlite3.connect, Store(home, pytest.fail)
    with monkeypatch.context() as patch:
        patch.setattr(
            sqlite3,
            "connect",
            lambda _, **options: connect(f"{file.as_uri()}?mode=ro", uri=True, **options),
        )
        with pytest.raises(UserError, match="readonly"):
            store.add("Ada", scoring(3))
    assert store.add("Ada", scoring(3)).new
    assert len(store.scores(TOY)) == 301


@pytest.mark.parametrize("spare", [0, 1, 2])
def test_running_out_of_open_files_fails_only_this_save(file, home, spare):
    resource = pytest.importorskip("resource")
    store, replay = Store(home, pytest.fail), scoring(3)
    limits, taken = resource.getrlimit(resource.RLIMIT_NOFILE), []
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        with suppress(OSError):
            while True:
                taken.append(os.open(os.devnull, os.O_RDONLY))
        for _ in range(spare):
            os.close(taken.pop())
        with pytest.raises(UserError, match="Can't save"):
            store.add("Ada", replay)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
        for descriptor in taken:
            os.close(descriptor)
    assert store.add("Ada", replay).new
    assert len(store.scores(TOY)) == 301


def test_junk_in_the_lock_file_does_not_matter(file, home, store):
    (home / "scores.lock").write_text("junk" * 99)
    assert store.add("Ada", scoring(3)).new


def test_a_migration_that_fails_changes_nothing(file, store, monkeypatch):
    def half_done(db):
        db.execute("DELETE FROM scores")
        db.execute("SELECT nothing FROM nowhere")

    before = file.read_bytes()
    monkeypatch.setattr(database, "_MIGRATIONS", (*database._MIGRATIONS, half_done))
    with pytest.raises(UserError):
        store.prepare()
    assert file.read_bytes() == before
