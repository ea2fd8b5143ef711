"""Real processes that save at once, run out of disk, and die in the middle of a write."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

import pytest

import arcade_gl
from arcade_gl.records.store import Score, Store
from arcade_gl.runs.replay import Replay
from tests.records.toy import TOY
from tests.support import top_of, until

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")


@pytest.fixture
def start_writers():
    """Starts a writer for each tuple of arguments, and lets them all go at the same moment."""
    path = os.pathsep.join([str(ROOT), str(Path(arcade_gl.__file__).parents[1])])
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def start(*jobs, cwd=None):
        writers = []
        for job in jobs:
            command = [sys.executable, "-m", "tests.records.writer", *map(str, job)]
            environment = os.environ | {"PYTHONPATH": path}
            writer = subprocess.Popen(command, env=environment, cwd=cwd, text=True, **pipes)
            writers.append(cleanup.enter_context(writer))
            cleanup.callback(writer.kill)
        for writer in writers:
            assert writer.stdout.readline() == "ready\n", writer.stderr.read()
        for writer in writers:
            writer.stdin.close()
        return writers

    with ExitStack() as cleanup:
        yield start


def acknowledged(writers):
    return {int(line) for writer in writers for line in writer.stdout}


def stored(home):
    """Every score, after checking that the file and all replays are whole."""
    store = Store(home, pytest.fail)
    scores = [each.score for each in store.scores(TOY)]
    with closing(sqlite3.connect(home / "scores.sqlite")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert all(Replay.load(path).ticks == 1 for path in home.glob("replays/*.replay"))
    assert len(scores) == len(set(scores))
    return set(scores)


def test_eight_writers_at_once_lose_nothing(start_writers, home):
    writers = start_writers(*[(20 * i, 20) for i in range(8)])
    assert acknowledged(writers) == stored(home) == set(range(160))
    assert all(entry.replay for entry in top_of(Store(home, pytest.fail), TOY))


def test_writers_that_meet_a_damaged_file_set_it_aside_once(start_writers, home):
    home.mkdir()
    (home / "scores.sqlite").write_text("junk" * 99)
    writers = start_writers(*[(3 * i, 3) for i in range(6)])
    assert acknowledged(writers) == stored(home) == set(range(18))
    assert [path.read_text() for path in home.glob("scores-damaged*")] == ["junk" * 99]


def test_killed_writers_lose_no_acknowledged_score(start_writers, home):
    writers = start_writers(*[(100_000 * i, 100_000) for i in range(8)])
    until(lambda: top_of(Store(home, pytest.fail, wait_seconds=60), TOY))
    for writer in writers:
        time.sleep(0.07)
        writer.kill()
    saved = acknowledged(writers)
    assert saved <= stored(home)
    assert acknowledged(start_writers((999_999, 1))) == {999_999}


# In turn: in the replay, in the journal, and with the scores file itself half rewritten.
LIMITS = [50, 6000, 30_000]


@pytest.fixture
def earlier(store):
    store.merge(TOY, [Score("p", score, datetime(2024, 5, 6)) for score in range(1000)])
    return set(range(1000))


@posix_only
@pytest.mark.parametrize("limit", LIMITS)
def test_a_kill_in_mid_write_leaves_earlier_scores_whole(start_writers, home, earlier, limit):
    (writer,) = start_writers((5000, 1, "die", limit))
    assert writer.wait() == -signal.SIGXFSZ
    assert (home / "scores.sqlite-journal").exists() == (limit != LIMITS[0])
    assert stored(home) == earlier


@posix_only
@pytest.mark.parametrize("limit", LIMITS)
def test_a_full_disk_is_reported_and_leaves_earlier_scores_whole(
    start_writers, home, earlier, limit
):
    (writer,) = start_writers((5000, 1, "fail", limit))
    assert writer.wait() == 1
    assert writer.stderr.read().startswith(f"Can't save to {home / 'scores.sqlite'}")
    assert stored(home) == earlier
    assert not list(home.glob("replays/.*"))


def test_saving_writes_to_neither_the_install_nor_the_working_folder(start_writers, home, tmp_path):
    def installed():
        files = Path(arcade_gl.__file__).parent.rglob("*")
        return {path for path in files if "__pycache__" not in path.parts}

    (working := tmp_path / "read-only").mkdir(mode=0o555)
    before = installed()
    assert acknowledged(start_writers((7, 1), cwd=working)) == stored(home) == {7}
    assert installed() == before
    assert not list(working.iterdir())
