"""Records of phases, the rush's lock, and the tables on screen, for a maker's campaign."""

import dataclasses
import json

import pytest

from arcade_gl import Menu, Theme, catalog
from arcade_gl.game import with_modes
from arcade_gl.records.mastery import MasteryFile, PhaseRecord
from arcade_gl.records.store import Store
from arcade_gl.records.tables import Table
from arcade_gl.runs.fresh_process import Workers
from arcade_gl.runs.reach import UNKNOWN, Reach
from arcade_gl.shell import events
from arcade_gl.shell.front import open_game
from arcade_gl.shell.screens.launcher import Launcher
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.start import StartScreen
from tests.records.gauntlet import FIRE, GAME, GIVE_UP, played
from tests.records.toy import autopilot

RUSH, TABLE = GAME.in_mode("rush"), Table(2)
HOW = "Rush opens when you clear the campaign with no Continue."
OPENED = "Rush is now open: every boss, one after another."


@pytest.fixture(autouse=True)
def registered(no_games_linger):
    catalog.register(GAME)


def stored(place, mode="normal"):
    return MasteryFile("gauntlet", pytest.fail).phase(mode, TABLE, place)


def win(player, sections=1):
    for _ in range(sections):
        player.tap("space")
        player.wait(0.1)


def give_up(player):
    player.send(events.Press("down"))
    player.lose()
    player.send(events.Release("down"))


def test_live_runs_and_practice_count_tries_clean_wins_and_the_best(player, seen):
    player.start(GAME)
    win(player, 2)
    give_up(player)
    assert (stored("gate"), stored("ogre"), stored("king")) == ((0, 0, 0), (1, 1, 200), (1, 0, 0))
    player.start(GAME, practice=True, start_at="ogre")
    player.wait(0.3)
    assert "TRY 2  ·  1 CLEAN  ·  BEST 200" in seen()
    player.tap("x")
    win(player, 2)
    assert (stored("ogre"), stored("king")[:2]) == ((2, 1, 200), (2, 1))
    assert 1000 < stored("king").best <= 1200  # with its bonus, and without the stage's tally
    assert stored("ogre", "rush") == (0, 0, 0)

    open_game(player.app, GAME)
    player.click("Practice")
    player.tap("down")
    assert {"1/2", "Tries: 2   ·   Clean wins: 1   ·   Best: 200"} <= set(seen())


def test_a_bomb_in_the_winning_tick_is_no_clean_win(player):
    player.start(GAME, practice=True, start_at="ogre")
    player.send(events.Press("x"), events.Press("space"))
    assert stored("ogre") == (1, 0, 200)


def test_a_rewound_phase_counts_once_and_help_wins_nothing(player):
    rules = player.start(GAME, practice=True, start_at="ogre")
    player.wait(0.1)
    win(player)
    assert rules.reached == "king"
    player.tap("backspace", "backspace")
    player.wait(0.6)
    assert player.screen.run.rules.reached == "ogre"
    win(player, 2)
    assert player.screen.run.rules.cleared
    assert (stored("ogre"), stored("king")) == ((1, 1, 200), (1, 0, 0))

    player.start(GAME, practice=True, start_at="king")
    player.tap("tab")
    win(player, 2)
    assert (player.screen.run.rules.cleared, stored("king")) == (True, (2, 0, 0))


def test_demos_the_autopilot_and_replays_count_for_nothing(player, home):
    open_game(player.app, RUSH)
    player.wait(0.5)
    player.start(RUSH, autopilot=True)
    player.wait(0.5)
    run = played(3)
    Store().add("Ann", run.replay(), reach=Reach.of(run))
    player.app.push(ScoresScreen(player.app, GAME))
    player.wait(0.3)
    player.tap("enter")
    assert player.place == "Replay"
    player.wait(0.5)
    assert stored("ogre") == stored("ogre", "rush") == (0, 0, 0)


def test_a_first_clear_opens_the_rush_and_the_ending_says_so(player, seen):
    open_game(player.app, GAME)
    player.tap("up", "right")
    assert (player.screen.game.mode, HOW in seen()) == ("rush", True)
    player.click("Start")
    player.click("Practice")
    assert (player.place, player.app.offered(GAME).mode) == ("Start", "normal")

    for how, opens in [({"practice": True}, 0), ({"start_at": "gate"}, 0), ({}, 1), ({}, 0)]:
        player.start(GAME, **how)
        win(player, 3)
        player.lose()
        assert ("ALL CLEAR" in seen(), seen().count(OPENED)) == (True, opens)
        player.app.pop(player.app.screens[-2])
    player.send()
    assert HOW not in seen()
    player.click("Start")
    assert (player.place, player.screen.game.mode) == ("Play", "rush")
    assert MasteryFile("gauntlet", pytest.fail).cleared == {"normal"}
    assert [card.cleared for card in Launcher(player.app).buttons[3:5]] == [[], ["normal"]]


def test_a_rush_that_is_asked_for_by_name_is_not_locked(player):
    open_game(player.app, RUSH)
    player.click("Start")
    assert (player.place, player.screen.game.mode) == ("Play", "rush")


def test_a_mode_called_rush_in_a_game_with_no_campaign_is_not_locked(player):
    game = with_modes(*(dataclasses.replace(one, places={}) for one in (GAME, RUSH)))
    assert not player.app.is_locked(game.in_mode("rush"))


def test_a_title_of_the_makers_own_cannot_start_a_locked_rush(player):
    class Title(Menu):
        def step(self, controls, app):
            if self.button("Rush", app.is_locked("rush")):
                app.play("rush")

    theme = Theme(title=Title)
    open_game(player.app, with_modes(*(dataclasses.replace(g, theme=theme) for g in (GAME, RUSH))))
    player.send()
    player.tap("enter")
    player.send()
    assert (player.place, list(player.app.notices.waiting)) == ("Host", [HOW])


@pytest.mark.parametrize(("wins", "locked"), [(2, True), (3, False)])
def test_an_old_replay_that_proves_a_clear_opens_it(player, wins, locked):
    Store().add("Ann", played(wins, version=1).replay())
    assert Store().scores(GAME)[0].reach.cleared is None
    player.app.keeper.mastery(GAME)
    player.app.keeper.historian.settle()
    assert player.app.is_locked(RUSH) == locked
    assert Store().scores(GAME)[0].reach == (2, "king", not locked)


def test_an_old_replay_that_no_longer_plays_is_tried_only_once(player):
    replay = played(3, version=1).replay()
    Store().add("Ann", dataclasses.replace(replay, score=replay.score + 1))
    assert len(Store().untold(GAME, ["normal"])) == 1
    player.app.keeper.mastery(GAME)
    player.app.keeper.historian.settle()
    assert (Store().untold(GAME, ["normal"]), Store().scores(GAME)[0].reach) == ([], UNKNOWN)
    assert player.app.is_locked(RUSH)


def test_old_replays_wait_while_no_process_can_play_them(player, monkeypatch):
    for wins in 2, 3:
        Store().add("Ann", played(wins, version=1).replay())
    jobs = []
    monkeypatch.setattr(Workers, "run", lambda _, *job: (jobs.append(job), (1, ""))[1])
    player.app.keeper.mastery(GAME)
    player.app.keeper.historian.settle()
    assert (len(jobs), len(Store().untold(GAME, ["normal"]))) == (1, 2)


def test_the_screen_has_each_table_and_opens_at_that_of_the_run(player, seen):
    run = played(3, version=1)
    Store().add("Old", run.replay(), reach=Reach.of(run))
    player.start(GAME, seats=2)
    player.screen.run.step(*[FIRE] * 2)
    while not player.screen.run.game_over:
        player.screen.run.step(GIVE_UP)
    player.lose()
    assert "A new high score!   ·   Chosen seed 1" in seen()
    player.click("High scores")
    assert (player.screen.table, "Ogre" in seen()) == (Table(2, 2), True)
    assert player.screen.entries[0].chosen_seed
    assert f"played at {player.screen.entries[0].time:%H:%M}" in seen()[-1]
    labels = [tab.label for tab, _ in player.screen.tabs[-3:]]
    assert labels == [
        "Rules 2 (current) · 1 player",
        "Rules 2 (current) · 2 players",
        "Rules 1 (old) · 1 player",
    ]
    player.tap("right")
    assert {"Old", "ALL CLEAR"} <= set(seen())
    player.tap("right", "left")
    assert (player.screen.game.mode, player.screen.table) == ("normal", Table(1))


def test_the_screen_opens_at_old_scores_while_the_new_rules_have_none(player, seen):
    Store().add("Old", played(3, version=1).replay())
    player.app.push(ScoresScreen(player.app, GAME))
    player.app.keeper.settle()
    player.wait(0.1)
    assert (player.screen.table, "Old" in seen()) == (Table(1), True)
    player.tap("left")
    assert (player.screen.table, player.screen.entries) == (Table(2), [])
    assert not any("Scores are under" in text for text in seen())


def test_a_mode_with_no_scores_points_to_one_that_has_them(player, seen):
    Store().add("Old", autopilot(side := catalog.load("side")))

    def shown(screen):
        player.app.push(screen)
        for _ in range(3):
            seen()
            player.app.keeper.settle()
            player.wait(0.1)
        return seen()

    assert "Scores are under Classic." in shown(ScoresScreen(player.app, side.in_mode("normal")))
    assert {"BEST ON CLASSIC", "Old"} <= set(shown(Launcher(player.app, side)))


def test_two_windows_add_up(home):
    windows = [MasteryFile("gauntlet", pytest.fail) for _ in range(2)]
    for best, window in zip((9, 5), windows, strict=True):
        window.note_phase("normal", TABLE, "ogre", PhaseRecord(2, 1, best))
        window.note_clear(f"mode-{best}")
    assert all(window.write() for window in windows * 2)
    assert (stored("ogre"), windows[1].cleared) == ((4, 2, 9), {"mode-5", "mode-9"})


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"version": 1, "cleared": "x", "phases": {}}', '{"version": 1, "cleared": []}'],
)
def test_a_damaged_file_is_set_aside(home, text):
    (home / "mastery").mkdir(parents=True)
    (home / "mastery" / "gauntlet.json").write_text(text)
    file = MasteryFile("gauntlet", (told := []).append)
    file.note_phase("normal", TABLE, "ogre", PhaseRecord(1))
    assert (file.write(), stored("ogre"), "damaged" in told[0]) == (True, (1, 0, 0), True)
    assert (home / "mastery" / "gauntlet-damaged.json").read_text() == text


def test_a_newer_file_is_left_alone_and_what_could_not_be_saved_is_saved_later(home):
    (home / "mastery").mkdir(parents=True)
    (path := home / "mastery" / "gauntlet.json").write_text(newer := json.dumps({"version": 2}))
    file = MasteryFile("gauntlet", (told := []).append)
    file.note_phase("normal", TABLE, "ogre", PhaseRecord(1))
    assert (file.write(), path.read_text(), "newer" in told[0]) == (False, newer, True)
    path.unlink()
    assert (file.write(), stored("ogre")) == (True, (1, 0, 0))


def test_practice_names_the_mode_and_players_whose_records_it_shows(player, seen):
    open_game(player.app, GAME)
    player.click("Practice")
    assert "Normal   ·   1 player" in seen()
    player.tap("escape", "n")
    player.click("Practice")
    assert "Normal   ·   2 players" in seen()


@pytest.mark.parametrize("game", [GAME, "laser"])
def test_an_open_rush_has_a_line_of_its_own(player, seen, game):
    open_game(player.app, catalog.load(game, "rush"))
    assert "Rush is every boss, one after another." in seen()
    player.app.push(StartScreen(player.app, catalog.load(game, "normal")))
    assert not any(text.startswith(("Rush is", "Classic is")) for text in seen())
    assert any(text.endswith("choose Classic.") for text in seen()) == (game == "laser")
