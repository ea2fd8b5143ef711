"""Reading the score table, and what recording and loading a replay cost."""

import random
from datetime import datetime, timedelta

import pytest

from arcade_gl import CustomGame, catalog
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Result, Score, Store
from arcade_gl.runs.replay import Replay
from tests.records.toy import TOY, busy_keys, busy_mouse, record, scoring

STORED = 100_000


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADE_GL_HOME", str(tmp_path))
    catalog.register(TOY)


def test_top_100(measure):
    dice = random.Random(1)
    Store().merge(
        TOY,
        [
            Score(f"player {n}", dice.randrange(50_000), datetime(2024, 1, 1) + timedelta(0, n))
            for n in range(STORED - 100)
        ],
    )
    # The leaders have replays, each of which the table looks for on disk.
    for n in range(100):
        Pending(store := Store()).keep(replay := scoring(1, seed=n))
        store.enter(Result.of("leader", replay, 50_000 + n))
    (top,) = Store().tables(TOY).values()
    assert [entry.score for entry in top] == list(range(50_099, 49_999, -1))
    assert all(entry.replay for entry in top)
    measure(lambda: Store().tables(TOY), table="records", workload="top 100 of 100,000 scores")


@pytest.mark.parametrize(
    ("label", "player", "rate"), [("keys", busy_keys, 100), ("mouse", busy_mouse, 60)]
)
def test_ten_minute_replay(measure, benchmark, tmp_path, label, player, rate):
    replay = record(player(600 * rate, rate))
    replay.save(path := tmp_path / "run.replay")
    benchmark.extra_info["bytes"] = size = path.stat().st_size
    print(f"\nTen minutes of {label} at {rate} ticks a second: {size:,} bytes")
    assert size < 50_000
    assert Replay.load(path) == replay
    measure(lambda: Replay.load(path), table="records", workload=f"load ten minutes of {label}")


def test_recording(measure):
    played = list(busy_mouse(36_000))

    class Nothing(CustomGame):
        name = "nothing"
        step = draw = lambda *arguments: None

    def record_alone():
        return record(played, game=Nothing)

    assert list(record_alone().inputs) == played
    measure(
        record_alone,
        table="records",
        workload="`Run` steps and records 36,000 ticks of an empty game",
    )
