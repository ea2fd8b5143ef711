"""The screens, by keyboard, pointer and gamepad."""

import gc
from datetime import datetime
from unittest.mock import create_autospec

import numpy as np
import PIL.Image
import pytest

from arcade_gl import catalog
from arcade_gl.audio import Speaker
from arcade_gl.records.store import Score, Store
from arcade_gl.render import colors
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay
from arcade_gl.shell.effects import Effects
from arcade_gl.shell.events import Paste, PointerDown, PointerMove, PointerUp, Scroll, Typed
from arcade_gl.shell.settings import Settings, SettingsFile
from arcade_gl.shell.window import key_names
from tests.support import top_of

SIZES = [(640, 480), (960, 720), (1280, 960), (1920, 1080), (400, 1000), (1500, 300)]
LASER = catalog.load("laser")


def open_place(player, place):
    route = {
        "Launcher": [],
        "Start": ["LASER"],
        "Options": ["Settings"],
        "Keys": ["Settings", "Keys"],
        "TextEntry": ["Settings", "Name"],
        "Scores": ["High scores"],
        "Stress": ["Stress test"],
    }
    if place in route:
        for label in route[place]:
            player.click(label)
    else:
        player.start("laser")
        player.tap("p") if place == "Pause" else player.lose()
        if place == "Replay":
            player.click("High scores")
            player.click("Anonymous")
    assert player.place == place


PLACES = [
    "Start",
    "Options",
    "Keys",
    "TextEntry",
    "Scores",
    "Stress",
    "Pause",
    "GameOver",
    "Replay",
]


@pytest.mark.parametrize("place", ["Launcher", *PLACES])
def test_every_button_is_on_the_page_and_within_reach_of_the_arrows(player, place):
    open_place(player, place)
    screen, reached, frontier = player.screen, set(), {0}
    ways = ("left", "right") if place == "Stress" else ("left", "right", "up", "down")
    while frontier:
        reached.add(start := frontier.pop())
        for way in ways:
            screen.focus = start
            screen.obey(way)
            frontier |= {screen.focus} - reached
    assert len(reached) == len(screen.buttons)
    for rect in (button.rect for button in screen.buttons):
        assert min(rect) >= 0 and rect.right <= 640 and rect.bottom <= 480
    player.wait(0.3)
    assert player.look().max() == 255


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("button", ["escape", "pad b"])
def test_there_is_a_way_back_from_every_screen(player, place, button):
    open_place(player, place)
    screen = player.screen
    player.tap(button)
    assert screen not in player.app.screens and player.app.running


@pytest.mark.parametrize(
    ("select", "down", "right", "pause"),
    [
        ("enter", "down", "right", "escape"),
        ("z", "s", "d", "p"),
        ("pad a", "pad stick down", "pad right", "pad start"),
    ],
)
def test_from_the_launcher_to_a_game_and_its_settings(player, select, down, right, pause):
    player.tap(right, select, select)
    assert (player.place, player.screen.game.name) == ("Play", "laser")
    player.tap(pause, down, down, select, right)
    assert (player.place, player.app.settings.volume) == ("Options", 35)


def test_the_chosen_game_plays_itself_behind_the_launcher_and_is_not_recorded(player, home):
    for name in ("polar-star", "laser", "side", "drag"):
        scene = player.screen.attract.scene
        before = scene.run.rules.tick
        player.wait(0.5)
        assert (scene.game.name, scene.run.rules.tick > before) == (name, True)
        player.tap("right")
    assert not list(home.glob("replays/*"))


def test_pause_stops_the_game_and_restart_begins_it_again(player):
    rules = player.start("laser")
    player.wait(1)
    player.tap("escape")
    tick = rules.tick
    player.wait(1)
    player.click("Restart")
    assert (rules.tick, player.place, player.screen.scene.run.rules.tick) == (tick, "Play", 0)


def test_game_over_ignores_a_hammered_key_and_then_retries_with_one(player):
    player.start("laser")
    while player.place == "Play":
        player.send(seconds=0.9)
    for _ in range(10):
        player.tap("space")
        player.wait(0.3)
    assert player.place == "GameOver"
    player.wait(0.4)
    player.tap("space")
    assert (player.place, len(top_of(Store(), LASER))) == ("Play", 1)


@pytest.mark.parametrize("leave", ["Quit", "Restart", None])
def test_a_run_left_early_is_saved_once_with_a_replay_that_verifies(player, leave):
    player.app.change(name="Kim")
    rules = player.start("laser")
    player.wait(8)
    player.tap("escape")
    if leave:
        player.click(leave)
    player.app.close()
    (entry,) = top_of(Store(), catalog.load("laser"))
    assert (entry.name, entry.score, entry.rules_version) == ("Kim", rules.score, 1)
    assert verify(Replay.load(entry.replay)).state_hash() == rules.state_hash()


def test_an_autopilot_run_is_not_ranked(player):
    player.start("laser", autopilot=True)
    player.wait(8)
    player.app.close()
    assert top_of(Store(), LASER) == []


@pytest.mark.parametrize("bad", ["x" * 17, "a\tb", "a\u202eb"])
def test_a_bad_name_is_refused_where_it_is_typed_and_the_score_is_kept(player, bad):
    open_place(player, "GameOver")
    player.click("Name")
    player.send(Typed(bad))
    assert player.screen.problem
    if player.screen.text:
        player.tap("enter")
    assert player.place == "TextEntry"
    player.tap(*["backspace"] * 17)
    assert [entry.name for entry in top_of(Store(), LASER)] == ["Anonymous"]
    player.send(Typed('名無し,"m'))
    player.tap("m", "enter")
    assert [entry.name for entry in top_of(Store(), LASER)] == ['名無し,"m']
    assert (SettingsFile(key_names()).settings.name, player.app.muted) == ('名無し,"m', False)


def test_a_name_can_be_entered_with_a_gamepad(player):
    open_place(player, "TextEntry")
    player.tap("pad down", "pad a", "pad right", "pad a", "pad a", "pad x", "pad up", "pad a")
    assert (player.place, player.app.settings.name) == ("Options", "BC")


def test_the_table_shows_the_top_100_with_the_new_entry_marked(player):
    Store().merge(
        LASER,
        [
            Score(f"P{k}", (50 - k) * 10_000 if k < 50 else 0, datetime(2999, 1, 1))
            for k in range(150)
        ],
    )
    open_place(player, "GameOver")
    player.click("High scores")
    screen = player.screen
    assert (len(screen.entries), screen.first + screen.focus) == (100, 50)
    assert screen.buttons[screen.focus].is_new
    player.tap("home", "pagedown")
    assert screen.buttons[0].label == "P10"
    player.send(Scroll(100))
    assert screen.buttons[9].label == "P98"
    player.click("P98")
    assert player.app.notices.waiting[0] == "This score has no replay."


def test_a_replay_pauses_fast_forwards_and_ends_as_the_run_did(player):
    open_place(player, "Replay")
    screen = player.screen
    player.click("Pause")
    tick = screen.scene.run.rules.tick
    player.wait(1)
    player.tap("right", "enter")
    assert screen.scene.run.rules.tick == tick
    player.tap("p")
    player.wait(1)
    assert screen.scene.run.rules.tick - tick == pytest.approx(120, abs=6)
    assert not screen.scene.effects.comfort.flashes
    player.wait(60)
    assert screen.scene.run.rules.state_hash() == player.app.screens[1].scene.run.rules.state_hash()


def test_damaged_scores_are_set_aside_and_the_player_is_told(player, home, capsys):
    home.mkdir(exist_ok=True)
    (home / "scores.sqlite").write_bytes(b"not a database" * 100)
    open_place(player, "GameOver")
    assert "damaged" in capsys.readouterr().err
    assert len(top_of(Store(), LASER)) == 1


def test_a_data_folder_that_cannot_be_written_does_not_stop_play(player, home):
    home.write_text("a file is in the way")
    open_place(player, "GameOver")
    assert any("wasn't saved" in notice for notice in player.app.notices.waiting)


def test_the_sliders_the_test_sound_and_mute_reach_the_speaker(player):
    speaker = create_autospec(Speaker, instance=True)
    speaker.notice = None
    player.app.set_speaker(speaker)
    speaker.set_volume.assert_called_with(0.3, 0.7)
    player.click("Settings")
    track = player.screen.buttons[0].track
    player.point(PointerDown, track.x, track.y)
    player.point(PointerUp, 999, 0)
    player.click_at(track.x - 40, track.y)  # on its label
    player.click("Test sound")
    speaker.set_volume.assert_called_with(1, 0.7)
    speaker.play.assert_called_with("hit")
    player.tap("m", "escape")
    speaker.set_volume.assert_called_with(0, 0.7)
    assert SettingsFile(key_names()).settings.volume == 100
    player.tap("m")
    assert list(player.app.notices.waiting) == ["Sound on"]


def test_the_screenshot_and_overlay_hotkeys(player, home):
    player.start("laser")
    player.wait(3)
    player.tap("escape", "escape")
    plain = player.look()
    player.app.shows_overlay = True
    assert (player.look() != plain).any()
    player.tap("f3", "f12", "f12")
    files = list(home.glob("screenshots/*.png"))
    assert (player.app.shows_overlay, len(files)) == (False, 2)
    assert PIL.Image.open(files[0]).size == (640, 480)


def test_the_stress_keys_change_the_count_live(player):
    open_place(player, "Stress")
    counts = [
        (player.tap(key), len(player.screen.test.sparks))[1] for key in ("up", "minus", "down")
    ]
    assert counts == [10_000, 5000, 2500]
    for key in "left", "left", "enter", "up":
        player.tap(key)
    assert player.screen.test.counts["bullets"] == 10_000
    player.tap("enter")
    assert player.screen.test.counts["sparks"] == 5000


@pytest.mark.parametrize("size", SIZES)
def test_a_drag_moves_the_ship_as_far_as_the_pointer_at_any_scale(player, size):
    player.app.size = size
    rules = player.start("drag")
    field, start = player.screen.touch.buttons.field, rules.ship.position
    player.point(PointerDown, *field.center)
    player.point(
        PointerMove, field.center[0] - field.width / 4, field.center[1] + field.height / 10
    )
    player.point(PointerUp, 0, 0)
    player.point(PointerMove, 50, 50)
    assert np.subtract(rules.ship.position, start).tolist() == [-160, 90]


def test_screen_buttons_show_only_in_play_once_the_pointer_is_used_unless_turned_off(player):
    player.start("polar-star")
    assert not player.screen.touch.buttons.rects
    player.click_at(320, 100)
    player.wait(0.4)
    layout = player.screen.touch.buttons
    strip = slice(int(layout.field.bottom) + 8, None)
    assert player.look()[strip].max() > 100
    player.click_at(*layout.rects["pause"].center)
    assert (player.place, np.ptp(player.look()[strip, :, 1]) < 3) == ("Pause", True)
    player.app.change(screen_buttons=False)
    assert not player.app.screens[-2].touch.buttons.rects


def test_formations_launch_by_button_key_and_gamepad(player, home):
    player.start("formations")
    player.click_at(*player.screen.touch.buttons.rects["spiral"].center)
    player.tap("4", "space", "pad b")
    player.wait(11)
    player.app.close()
    (path,) = home.glob("replays/*")
    pressed = [button for tick in Replay.load(path).inputs for button in tick.presses]
    assert sorted(pressed) == ["figure_eight", "spiral", "zigzag"]


@pytest.mark.parametrize("name", catalog.NAMES)
def test_nothing_flashes_more_than_twice_a_second(name):
    game = catalog.load(name)
    effects, starts = Effects(game, None, Settings()), []
    for _ in range(3 * game.tick_rate):
        effects.step()
        effects.flash(colors.WHITE, 1)
        starts.append(effects.flash_opacity > 0)
    assert np.convolve(starts, np.ones(game.tick_rate)).max() == 2


@pytest.mark.parametrize("on", [True, False])
def test_flashes_and_shake_have_switches(on):
    effects = Effects(LASER, None, Settings(flashes=on, shake=on))
    effects.flash(colors.RED, 12)
    effects.shake(10)
    effects.step()
    assert (effects.flash_opacity > 0, effects.offset != (0, 0)) == (on, on)


def test_a_closed_game_is_let_go_of(player):
    rules = type(player.start("drag"))
    player.tap("escape")
    player.click("Quit")
    gc.collect()
    assert not any(type(thing) is rules for thing in gc.get_objects())


def test_a_pasted_line_may_bring_its_line_break(player):
    open_place(player, "TextEntry")
    player.send(Paste(lambda: "Ann\r\n"))
    assert (player.screen.text, player.screen.problem) == ("Ann", "")
