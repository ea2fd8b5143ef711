"""A data folder as version 0.2.0 wrote it must open whole for ever. Never write it again."""

import shutil
from pathlib import Path

import pytest

from arcade_gl import Replay, catalog
from arcade_gl.records import client
from arcade_gl.records.tables import Table
from arcade_gl.runs.playback import verify
from arcade_gl.runs.reach import UNKNOWN, Reach
from arcade_gl.shell.bindings import US_LAYOUT, Keymap
from arcade_gl.shell.settings import Settings, SettingsFile
from arcade_gl.shell.window import key_names
from tests.records.serving import serving
from tests.runs.released.orchard import Orchard
from tests.support import until

FOLDER = Path(__file__).with_name("folder-0.2.0")
ADDRESS = "http://127.0.0.1:60495"
FIRST, THEN = "2026-12-31 22:20:54", "2026-12-31 22:20:55"
# The name, score and time, and the ticks in its replay.
TABLES = {
    ("laser", "classic"): [("Ann", 3850, FIRST, 700)],
    ("laser", "easy"): [],
    ("laser", "normal"): [("山田", 5800, FIRST, 600), ("Lee, Ace", 3090, "2024-05-06 21:15:00", 0)],
    ("laser", "hard"): [("José", 4790, FIRST, 600), ("Ann", 2310, THEN, 400)],
    ("polar-star", "easy"): [("Ann", 8000, THEN, 700)],
    ("polar-star", "normal"): [],
    ("drag", "classic"): [("José", 460, THEN, 400)],
    ("side", "classic"): [("José", 1200, THEN, 700)],
    ("orchard", "easy"): [("Ann", 1810, THEN, 800)],
    ("orchard", "hard"): [("José", 1220, THEN, 800)],
}
WAITING_REPLAY = (FOLDER / "replays" / "side-1200-196656301ffb8220.replay").read_bytes()


@pytest.fixture(autouse=True)
def folder(home, toy_is_registered):
    shutil.copytree(FOLDER, home)
    catalog.register(Orchard)


def row(store, entry):
    """Its replay must play out to its score, and still be known as this entry."""
    assert entry.verified == (entry.replay is not None)
    ticks = 0
    if entry.replay:
        replay = Replay.load(entry.replay)
        played = verify(replay)
        assert (played.score, entry.rules_version) == (entry.score, 1)
        assert store.find(replay).entry == entry
        ticks = played.tick
    return entry.name, entry.score, str(entry.time), ticks


def table(store, game, mode):
    tables = store.tables(catalog.load(game, mode))
    assert set(tables) <= {Table(1, 1)}
    return [row(store, entry) for top in tables.values() for entry in top]


def test_every_score_and_replay_is_read_without_changing_the_file(store, home, told):
    assert ({key: table(store, *key) for key in TABLES}, told) == (TABLES, [])
    assert (home / "scores.sqlite").read_bytes() == (FOLDER / "scores.sqlite").read_bytes()


def test_the_settings_are_read():
    file = SettingsFile(key_names())
    found = file.settings
    assert file.problems == []
    assert (found.name, found.server, found.volume, found.music) == ("Zoë", ADDRESS, 45, 20)
    assert (found.auto_fire, found.screen_buttons, found.fullscreen) == (True, True, False)
    assert (found.flashes, found.shake) == (False, True)
    assert (found.bloom, found.antialiasing) == (None, False)
    assert found.modes == {"laser": "hard", "polar-star": "normal", "orchard": "hard"}
    assert found.reached == {"laser": "bud", "orchard": "hill"}


@pytest.mark.parametrize(
    ("game", "commands"),
    [
        ("side", {"j": "fire", "z": "fire", "space": None, "i": "up", "pad rightstick": "pause"}),
        ("laser", {"j": "fire", "b": "bomb", "pad lefttrigger": "bomb", "pad b": "focus"}),
        ("orchard", {"j": "fire", "k": "shake", "x": None, "lshift": "dash"}),
    ],
)
def test_the_rebound_keys_and_pad_buttons_work(game, commands):
    played = catalog.load(game, None if game == "side" else "hard")
    keymap = Keymap(SettingsFile(key_names()).settings.bindings, US_LAYOUT, played)
    assert {button: keymap.in_play(button) for button in commands} == commands


def test_the_waiting_score_is_entered_and_the_rest_are_kept(store, home, told, open_keeper):
    open_keeper(Settings()).settle()
    expected = TABLES | {("polar-star", "normal"): [("Zoë", 8000, THEN, 700)]}
    assert ({key: table(store, *key) for key in TABLES}, told) == (expected, [])
    assert not list(home.glob("pending/*"))


def test_old_scores_say_how_far_they_got_only_once_their_replays_have_shown_it(store, open_keeper):
    game = catalog.load("laser", "normal")
    assert [(one.reach, one.chosen_seed) for one in store.scores(game)] == [(UNKNOWN, None)] * 2
    keeper = open_keeper(Settings())
    mastery = keeper.mastery(game)
    keeper.historian.settle()
    first = game.start(1).reached
    assert [one.reach for one in store.scores(game)] == [Reach(1, first, False), UNKNOWN]
    assert (store.untold(game, game.modes[:3]), mastery.cleared) == ([], set())


def test_a_server_of_that_version_goes_on_with_every_score_in_view(home):
    with serving(home, "--data", home) as server:
        for (game, mode), rows in TABLES.items():
            if game != "orchard":
                found = server.ranking(f"{game}/{mode}")
                assert [(one["name"], one["score"], one["cleared"]) for one in found] == [
                    (*one[:2], None) for one in rows
                ]
                page = server.ask("GET", f"/scores/{game}/{mode}")[1].decode()
                assert all(name in page for name, *_ in rows)


def test_the_waiting_run_goes_to_its_server(home, open_outbox, server):
    # It is moved, as no test may call on a port that isn't its own.
    client._folder_for(ADDRESS).rename(client._folder_for(server.address))
    open_outbox(server.address)
    until(lambda: not list(home.glob("outbox/*/*")))
    assert server.received == [("/api/scores?name=Jos%C3%A9", WAITING_REPLAY)]


def test_a_new_server_ranks_a_campaign_run_of_that_version(home):
    data = (FOLDER / "replays" / "laser-4790-031c440ed7a22609.replay").read_bytes()
    with serving(home) as server:
        status, entry = server.submit("José", data)
        assert (status, entry["rank"], entry["score"]) == (201, 1, 4790)
        assert (entry["rules_version"], entry["stage"], entry["cleared"]) == (1, 1, False)
        assert server.ask("GET", entry["replay"]) == (200, data)
