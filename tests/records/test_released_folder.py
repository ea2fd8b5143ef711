"""A data folder as version 0.1.0 wrote it must open whole for ever. Never write it again."""

import base64
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from arcade_gl import catalog
from arcade_gl.records.database import SCHEMA_VERSION
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay
from arcade_gl.shell.bindings import US_LAYOUT, Keymap
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.records.serving import serving
from tests.records.toy import autopilot
from tests.support import top_of, until

FOLDER = Path(__file__).with_name("folder-0.1.0")
ADDRESS = "http://127.0.0.1:48383"
PLAYED = "2026-12-31 17:21:06"
TABLES = {
    "polar-star": [("Ann", 120, PLAYED)],
    "laser": [
        ("José", 3350, PLAYED),
        ("名無しさん", 3090, "2024-05-06 21:15:00"),
        ("山田", 2200, PLAYED),
        ("Lee, Ace", 30, "2024-05-07 08:00:00"),
    ],
    "drag": [("Ann", 1080, PLAYED)],
    "side": [("José", 2300, PLAYED), ("Ann", 1300, PLAYED), ("Ann", 0, PLAYED)],
}
(WAITING,) = FOLDER.glob("outbox/*")
WAITING_REPLAY = base64.b64decode(json.loads(WAITING.read_bytes())["replay"])


@pytest.fixture(autouse=True)
def folder(home):
    shutil.copytree(FOLDER, home)


def stored_settings(home, address):
    """With the server's address changed, as no test may call on a port that isn't its own."""
    file = home / "settings.ini"
    file.write_bytes(file.read_bytes().replace(ADDRESS.encode(), address.encode()))
    return SettingsFile(key_names()).settings


def tables(store):
    return {
        name: [
            (each.name, each.score, str(each.time)) for each in top_of(store, catalog.load(name))
        ]
        for name in TABLES
    }


def test_the_scores_are_read_without_changing_the_file(store, home, told):
    assert (tables(store), told) == (TABLES, [])
    assert (home / "scores.sqlite").read_bytes() == (FOLDER / "scores.sqlite").read_bytes()


def test_the_first_save_migrates_the_scores_and_keeps_every_field(store, home, told):
    def rows(path):
        with closing(sqlite3.connect(path)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            return version, db.execute("SELECT * FROM scores ORDER BY id").fetchall()

    _, before = rows(home / "scores.sqlite")
    store.add("New", autopilot(catalog.load("drag"), ticks=300))
    version, after = rows(home / "scores.sqlite")
    assert (version, told) == (SCHEMA_VERSION, [])
    assert after[:-1] == [(*row, "classic", 1, None, None, None, None) for row in before]


def test_every_replay_verifies_and_is_still_known_as_its_entry(store):
    entries = [
        each for name in TABLES for each in top_of(store, catalog.load(name)) if each.verified
    ]
    assert len(entries) == 7
    for entry in entries:
        replay = Replay.load(entry.replay)
        assert verify(replay).score == entry.score
        assert store.find(replay).entry == entry
    (unscored,) = store.replays.glob("formations-*")
    assert verify(Replay.load(unscored)).tick == 200


def test_the_settings_are_read():
    file = SettingsFile(key_names())
    found = file.settings
    assert file.problems == []
    assert (found.name, found.server, found.volume) == ("José", ADDRESS, 55)
    assert (found.flashes, found.auto_fire, found.shake) == (False, False, True)
    keymap = Keymap(found.bindings, US_LAYOUT)
    commands = [keymap.in_play(key) for key in ("j", "k", "i", "tab", "left", "space")]
    assert commands == ["fire", "fire", "up", "pause", "left", None]


def test_the_waiting_run_goes_to_the_server_in_the_settings(home, open_keeper, server):
    open_keeper(stored_settings(home, server.address)).update()
    until(lambda: not list(home.glob("outbox/**/*.json")))
    assert server.received == [("/api/scores?name=Jos%C3%A9", WAITING_REPLAY)]


@pytest.mark.parametrize("first", ["", "/first"])
def test_the_waiting_run_is_kept_from_a_server_that_is_set_later(home, open_keeper, server, first):
    settings = stored_settings(home, first and server.address + first)
    open_keeper(settings).close()
    settings.server = server.address
    keeper, replay = open_keeper(settings), autopilot(catalog.load("drag"), ticks=300)
    keeper.send(keeper.save(replay, replay.score))
    until(lambda: keeper.update() == ["Ranked #7 on the server."])
    assert [body for _, body in server.received] == [replay.to_bytes()]
    assert [path.read_bytes() for path in home.glob("outbox/*/*")] == [WAITING.read_bytes()]


def test_a_server_carries_on_with_the_table_when_asked_to(home):
    with serving(home, "--data", home) as server:
        ranking = server.ranking("laser")
        assert [(each["name"], each["score"], each["time"]) for each in ranking] == TABLES["laser"]
        assert ranking[0]["replay"] == "/replays/laser/2.replay"
        assert server.submit("José", WAITING_REPLAY)[0] == 409


def test_a_new_server_ranks_a_run_of_that_version_and_gives_back_the_same_file(home):
    with serving(home) as server:
        status, entry = server.submit("José", WAITING_REPLAY)
        assert (status, entry["rank"], entry["score"]) == (201, 1, 2300)
        assert server.ask("GET", entry["replay"]) == (200, WAITING_REPLAY)
