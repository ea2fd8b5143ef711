"""Which button gives which command, by default and by the player's choice."""

import dataclasses
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_gl import catalog
from arcade_gl.shell.bindings import US_LAYOUT, Keymap
from arcade_gl.shell.events import Layout, PointerDown, PointerUp, Press
from arcade_gl.shell.front import open_game
from arcade_gl.shell.screens.start import StartScreen, controls_help
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.runs.makers import Swarm

SWARM = catalog.load(Swarm)
FRENCH = Layout({"w": "z", "a": "q", "z": "w", "q": "a", "m": "comma"}, {"ampersand": "1"})


def commands(keymap, *buttons):
    return [keymap.in_play(button) for button in buttons]


def test_there_are_two_default_sets_of_keys():
    for keys in (["left", "right", "up", "down", "space"], "adwsz"):
        assert commands(Keymap({}, US_LAYOUT), *keys) == ["left", "right", "up", "down", "fire"]


def test_a_games_buttons_get_their_defaults_and_a_pad_button_each():
    keymap = Keymap({}, US_LAYOUT, SWARM)
    assert commands(keymap, "x", "mouse_right", "pad b") == ["bomb"] * 3
    assert commands(keymap, "lshift", "rshift", "pad x") == ["dash"] * 3
    assert commands(keymap, "mouse_left", "pad a", "pad y") == ["fire"] * 3


def test_a_right_click_pauses_only_a_game_that_leaves_the_pointer_alone():
    for pointer, command in ((True, None), (False, "pause")):
        game = dataclasses.replace(SWARM, pointer=pointer, buttons={})
        assert Keymap({}, US_LAYOUT, game).in_play("mouse_right") == command


def test_stored_bindings_win_over_new_defaults_which_find_another_key():
    game = dataclasses.replace(SWARM, buttons={"bomb": ("x",)})
    keymap = Keymap({"key_fire": ("x",), "key_up": ("r",)}, US_LAYOUT, game)
    assert commands(keymap, "x", "r", "c") == ["fire", "up", "bomb"]


def test_a_choice_for_one_game_wins_there_and_nowhere_else():
    stored = {"key_fire": ("j",), "swarm.key_bomb": ("j",)}
    assert Keymap(stored, US_LAYOUT, SWARM).in_play("j") == "bomb"
    assert Keymap(stored, US_LAYOUT, catalog.load("side")).in_play("j") == "fire"
    assert Keymap(stored, US_LAYOUT, SWARM).reset() == {"key_fire": ("j",)}


def test_on_a_french_keyboard_the_defaults_keep_their_places_and_show_their_own_letters():
    keymap = Keymap({"key_pause": ("ampersand",)}, FRENCH, SWARM)
    assert commands(keymap, *"zqsdwm1") == ["up", "left", "down", "right", "fire", "mute", "pause"]
    assert controls_help(SWARM, keymap)["Move"][0].endswith("Z Q S D")


@given(
    st.lists(
        st.tuples(
            st.sampled_from(Keymap({}, US_LAYOUT, SWARM).offered()),
            st.integers(0, 2),
            st.sampled_from([*"azxpm", "mouse_left", "pad a", "pad b", "pad back"]),
        )
    )
)
def test_a_rebound_button_works_and_none_has_two_commands(changes):
    keymap = Keymap({}, US_LAYOUT, SWARM)
    for command, slot, button in changes:
        slot *= not button.startswith("pad ")
        keymap = Keymap(keymap.rebound(command, slot, button), US_LAYOUT, SWARM)
        every = [one for name in keymap.commands for one in keymap.buttons(name)]
        assert keymap.in_play(button) == command
        assert len(every) == len(set(every))
        assert max(len(keymap.buttons(name)) for name in keymap.commands) <= 3


@pytest.mark.parametrize(("label", "button"), [("X", "q"), ("B", "pad lefttrigger")])
def test_a_games_button_is_rebound_on_screen_and_remembered(player, label, button):
    player.app.push(StartScreen(player.app, SWARM))
    player.click("Settings")
    player.click("Keys")
    player.look()
    (slot,) = (
        one
        for one, (command, *_) in zip(player.screen.buttons, player.screen._slots, strict=False)
        if (command, one.label) == ("bomb", label)
    )
    player.click_at(*slot.rect.center)
    player.tap(button, "escape", "escape")
    rules = player.start(Swarm)
    player.tap(button)
    assert rules.bombs == 1
    assert SettingsFile(key_names()).settings.bindings == player.app.settings.bindings


def test_the_layout_that_the_window_reports_is_followed(player):
    player.send(FRENCH)
    rules = player.start("polar-star")
    player.send(Press("q"), Press("z"))
    assert (rules.ship < (75, 120)).all()


def test_a_misspelt_default_key_is_reported(player):
    open_game(player.app, dataclasses.replace(SWARM, buttons={"bomb": "spce", "dash": ()}))
    assert "Did you mean space?" in player.app.notices.waiting[0]


def test_fire_keys_chosen_for_all_games_leave_a_pointer_game_its_left_click():
    stored = {"key_fire": ("j", "z")}
    assert commands(Keymap(stored, US_LAYOUT, SWARM), "j", "mouse_left") == ["fire", "fire"]
    assert Keymap({"swarm.key_fire": ("j",)}, US_LAYOUT, SWARM).in_play("mouse_left") is None


def test_a_button_with_many_default_keys_is_stored_so_that_it_can_be_read(player):
    game = dataclasses.replace(SWARM, buttons={"dash": ("shift", "ctrl")})
    player.app.change(bindings=Keymap({}, US_LAYOUT, game).rebound("dash", 0, "j"))
    player.app.save_settings()
    stored = SettingsFile(key_names())
    assert (stored.settings.bindings["swarm.key_dash"][0], stored.problems) == ("j", [])


@pytest.mark.parametrize("key_first", [True, False])
def test_the_slot_that_is_clicked_is_rebound_whatever_the_arrows_are_doing(player, key_first):
    player.click("Settings")
    player.click("Keys")
    slot = player.screen.buttons[0].rect.center
    if key_first:
        player.send(Press("up"))
    player.point(PointerDown, *slot)
    if not key_first:
        player.send(Press("up"))
    player.point(PointerUp, *slot)
    player.wait(0.6)
    player.tap("j")
    assert player.app.settings.bindings == {"key_left": ("j", "a")}


def test_a_pad_button_taken_from_fire_for_all_games_leaves_each_game_its_own():
    keymap = Keymap(Keymap({}, US_LAYOUT).rebound("pause", 0, "pad y"), US_LAYOUT, SWARM)
    assert commands(keymap, "pad y", "pad a", "pad b") == ["pause", "fire", "bomb"]
    assert keymap.in_play("pad start") == "pause"


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["left", "fire", "bomb"]),
            st.sampled_from(["key", "key2"]),
            st.sampled_from([*"ajnbxz", "left", "space"]),
        )
    )
)
def test_no_key_is_ever_in_both_sets(changes):
    game = dataclasses.replace(SWARM, seats=2)
    keymap = Keymap({}, FRENCH, game)
    for command, device, key in changes:
        keymap = Keymap(keymap.rebound(command, 0, key, device), FRENCH, game)
        lines = itertools.product(keymap.commands, ("key", "key2"))
        every = [one for line in lines for one in keymap.buttons(*line)]
        assert (keymap.in_play(key), keymap.device_of(key)) == (command, device)
        assert len(every) == len(set(every))
    assert keymap.reset() == {}


def test_the_second_keys_move_as_one_cluster_when_the_first_player_has_any_of_it():
    keymap = Keymap({"key_up": ("i",)}, US_LAYOUT, dataclasses.replace(SWARM, seats=2))
    keys = [keymap.buttons(way, "key2") for way in ("up", "left", "down", "right", "fire")]
    assert keys == [("t",), ("f",), ("g",), ("h",), ("n",)]
    keymap = Keymap(keymap.rebound("up", 0, "y", "key2"), US_LAYOUT, keymap.game)
    assert [keymap.buttons(way, "key2") for way in ("up", "left")] == [("y",), ("f",)]


def test_the_second_keys_give_way_to_stored_ones_and_only_a_game_for_two_has_them():
    keymap = Keymap({"key_fire": ("n",)}, US_LAYOUT, dataclasses.replace(SWARM, seats=2))
    assert [keymap.buttons("fire", device) for device in ("key", "key2")] == [
        ("mouse_left", "n"),
        ("b",),
    ]
    assert Keymap({"swarm.key2_left": ("j",)}, US_LAYOUT, SWARM).in_play("j") is None
