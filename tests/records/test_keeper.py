"""What happens to a finished run, above all when saving it is not simple."""

import dataclasses
import json
import os
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest

from arcade_gl.game import Input
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Result, Store
from arcade_gl.runs import replay
from arcade_gl.shell import keeper as keeping
from arcade_gl.shell.settings import Settings
from tests.records.toy import TOY, record, scoring
from tests.support import top_of, until


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(keeping, "LOCK_SECONDS", 0.01)
    monkeypatch.setattr(keeping, "REFRESH_SECONDS", 0.01)


@pytest.fixture
def settings():
    return Settings(name="Ann")


@pytest.fixture
def keeper(open_keeper, settings):
    return open_keeper(settings)


def save(keeper, points):
    return keeper.save(scoring(points), points)


def frames_until(keeper, condition):
    until(lambda: keeper.update() is not None and condition())


def table(store):
    return [(entry.name, entry.score, bool(entry.replay)) for entry in top_of(store, TOY)]


@contextmanager
def locked(store):
    store.prepare()
    with closing(sqlite3.connect(store.folder / "scores.sqlite", timeout=60)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def from_a_newer_version(store):
    store.prepare()
    with closing(sqlite3.connect(store.folder / "scores.sqlite", timeout=60)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        db.execute("PRAGMA user_version = 99")
        yield
        db.execute(f"PRAGMA user_version = {version}")


def test_a_run_gets_its_rank_and_shows_in_the_table(keeper, home, told):
    save(keeper, 5)
    kept = save(keeper, 3)
    keeper.settle()
    assert (kept.placing.rank, kept.placing.new) == (2, True)
    assert keeper.top(TOY)[1] == kept.placing.entry
    assert (list(home.glob("pending/*")), told) == ([], [])


def test_a_table_on_show_follows_other_programs(keeper, store):
    until(lambda: keeper.top(TOY) == [])
    entry = store.add("Bo", scoring(3)).entry
    until(lambda: keeper.top(TOY) == [entry])


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("obstacle", [locked, from_a_newer_version])
def test_runs_wait_for_a_table_that_cannot_be_written(
    keeper, open_keeper, settings, store, told, obstacle, restart
):
    with obstacle(store):
        kept = [save(keeper, points) for points in (3, 2, 1)]
        keeper.rename(kept[1], "Bo")
        keeper.rename(kept[1], "Cy")
        keeper.settle()
        keeper.update()
        assert len(told) == 1 and not kept[0].placing
        if restart:
            keeper.close()
            keeper.settle()
    expected = [("Ann", 3, True), ("Cy", 2, True), ("Ann", 1, True)]
    frames_until(open_keeper(settings) if restart else keeper, lambda: table(store) == expected)
    assert [str(entry.time) for entry in top_of(store, TOY)] == [each.result.time for each in kept]


def test_no_call_waits_for_the_database(open_keeper, settings, store, monkeypatch):
    """The database hangs until the end of the test, so any call that waited would hang too."""
    connect, released = sqlite3.connect, threading.Event()

    def hang(*arguments, **options):
        assert threading.current_thread() is not threading.main_thread()
        released.wait()
        return connect(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", hang)
        patch.setattr(keeping, "CLOSE_SECONDS", 0.01)
        keeper = open_keeper(settings)
        keeper.rename(save(keeper, 3), "Bo")
        assert (keeper.top(TOY), keeper.update()) == (None, [])
        keeper.close()
    assert len(list(store.folder.glob("pending/*"))) == 2
    released.set()
    keeper.settle()
    assert table(store) == [("Bo", 3, True)]


def test_a_run_that_cannot_be_written_is_tried_again(keeper, home, store, told):
    home.write_text("in the way")
    kept = save(keeper, 3)
    keeper.settle()
    keeper.update()
    assert "wasn't saved" in told[0]
    home.unlink()
    frames_until(keeper, lambda: kept.placing and table(store) == [("Ann", 3, True)])


def test_a_replay_too_large_to_store_does_not_cost_the_score(
    keeper, settings, server, store, told, monkeypatch
):
    settings.server = server.address
    monkeypatch.setattr(replay, "MAX_BYTES", 10)
    keeper.send(save(keeper, 3))
    frames_until(keeper, lambda: table(store) == [("Ann", 3, False)])
    assert "larger than the limit" in told[0]


def test_a_table_that_has_not_changed_is_not_read_again(keeper, store, monkeypatch):
    store.add("Bo", scoring(3))
    monkeypatch.setattr(keeping, "REFRESH_SECONDS", 0)
    first = until(lambda: keeper.top(TOY))
    for _ in range(3):
        keeper.settle()
        assert keeper.top(TOY) is first


def test_repeating_someone_elses_run_does_not_take_over_their_entry(keeper, settings, store):
    save(keeper, 3)
    settings.name = "Bob"
    keeper.rename(kept := save(keeper, 3), "Cy")
    keeper.settle()
    assert not kept.placing.new
    assert table(store) == [("Ann", 3, True)]


def test_a_run_with_no_points_leaves_nothing_here_or_on_a_server(keeper, settings, server, home):
    settings.server = server.address
    assert keeper.save(record([Input()] * 50), 0) is None
    keeper.close()
    assert not home.exists() and not server.received


@pytest.mark.parametrize(("seconds", "files"), [(1, 0), (10, 1)])
def test_a_game_without_scores_keeps_only_the_replay_of_a_real_run(keeper, home, seconds, files):
    game = dataclasses.replace(TOY, scored=False)
    assert keeper.save(record([Input()] * seconds * game.tick_rate, game=game), 0) is None
    keeper.close()
    assert [path.suffix for path in home.rglob("*.*")] == [".replay"] * files


def test_a_run_is_sent_once_its_name_is_final(keeper, settings, server):
    settings.server = server.address
    keeper.rename(kept := save(keeper, 3), "Bo")
    keeper.send(kept)
    keeper.send(kept)
    until(lambda: keeper.update() == ["Ranked #7 on the server."])
    assert [path for path, _ in server.received] == ["/api/scores?name=Bo"]


def test_a_run_survives_a_crash_at_the_game_over_screen(keeper, open_keeper, settings, server):
    settings.server = server.address
    save(keeper, 3)
    open_keeper(settings).update()
    assert until(lambda: server.received) == [("/api/scores?name=Ann", scoring(3).to_bytes())]


@pytest.mark.parametrize("first", ["", "/first"])
def test_a_run_does_not_follow_a_change_of_address(keeper, settings, server, first):
    settings.server = first and server.address + first
    kept = save(keeper, 3)
    settings.server = server.address
    keeper.update()
    keeper.send(kept)
    keeper.send(save(keeper, 4))
    until(lambda: keeper.update() == ["Ranked #7 on the server."])
    assert [body for _, body in server.received] == [scoring(4).to_bytes()]


def test_old_drafts_are_swept_at_the_start(open_keeper, settings, home):
    (home / "outbox/host").mkdir(parents=True)
    names = [".0123456789abcdef.tmp", "outbox/host/.0123456789abcdef.tmp", ".notes.tmp"]
    for name in names:
        (home / name).touch()
        os.utime(home / name, (1e9, 1e9))
    (home / ".fedcba9876543210.tmp").touch()
    open_keeper(settings).settle()
    assert {path.name for path in home.rglob("*.tmp")} == {".notes.tmp", ".fedcba9876543210.tmp"}


def test_the_score_of_a_game_that_is_not_installed_is_entered_and_kept(store):
    Pending(store).put(Result.of("Ann", scoring(3), 3)._replace(game="gone"))
    ((_, placing),) = Pending(store).enter()
    store.add("Bo", scoring(4))
    assert top_of(store, dataclasses.replace(TOY, name="gone")) == [placing.entry]


@pytest.mark.parametrize(
    "change", [{"score": 2**63}, {"time": "May"}, {"name": "\ud800"}, {"version": "one"}]
)
def test_a_damaged_note_holds_up_nothing_and_a_newer_one_stays(home, told, change):
    store = Store(home, told.append)
    Pending(store).put(Result.of("Ann", scoring(3), 3))
    (good,) = home.glob("pending/*")
    good.with_name("0.json").write_text(json.dumps(json.loads(good.read_text()) | change))
    good.with_name("1.json").write_text('{"version": 3}')
    assert len(list(Pending(store).enter())) == 1
    assert sorted(path.name for path in home.glob("pending/*")) == ["0-damaged.txt", "1.json"]
    assert "0-damaged.txt" in told[0]
