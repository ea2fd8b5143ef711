"""Joining, playing and leaving by gamepads and two sets of keys, with SDL's virtual pads."""

import dataclasses

import pytest

from arcade_gl import catalog
from arcade_gl.render import Canvas
from arcade_gl.shell.events import Pad, PointerMove, Press, Release
from arcade_gl.shell.screens.start import StartScreen
from arcade_gl.shell.seats import Seats
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.duet import Duet
from tests.support import until
from tests.virtual_pads import VirtualPad, until_unplugged

DUET = catalog.load(Duet)


class Couch:
    """The start screen of a game, with the pads' events passed on as the window would."""

    def __init__(self, player, gamepads):
        self.player, self.gamepads = player, gamepads
        player.app.rumble = gamepads.rumble
        player.app.push(StartScreen(player.app, DUET))

    def frame(self):
        self.player.send(*self.gamepads.take_events())

    def join(self, *models):
        pads = [VirtualPad(model) for model in models]
        for pad in pads:
            pad.tap("a")
        self.frame()
        return pads

    def start(self):
        self.player.tap("enter")
        self.player.send()

    def unplug(self, pad):
        pad.unplug()
        self.player.send(*until_unplugged(self.gamepads))

    @property
    def joined(self):
        return [getattr(one, "name", one) for one in self.player.app.controls.seats.devices]

    @property
    def inputs(self):
        self.frame()
        return self.player.screen.run.controls.seats

    @property
    def ways(self):
        return [(one.x, one.y) for one in self.inputs]


@pytest.fixture
def couch(player, gamepads):
    return Couch(player, gamepads)


def test_two_pads_and_the_keyboard_each_drive_their_own_seat(couch, player):
    first, second = couch.join("Plain", "Plain")
    player.tap("space")
    assert (player.place, couch.joined) == ("Start", ["Plain", "Plain", "key"])
    couch.start()
    first.lean(leftx=-1)
    second.hold("dpdown")
    for pad in (first, second):
        pad.hold("a")
    first.hold("a", False)
    player.send(Press("up"))
    couch.frame()
    assert couch.ways == [(-1, 0), (0, 1), (0, -1)]
    assert [one.fire for one in couch.inputs] == [False, True, False]


def test_the_second_keys_join_with_the_first_and_can_be_rebound(couch, player):
    player.click("Settings")
    player.click("Keys")
    slot = player.screen._slots.index(("left", "key2", 0))
    player.click_at(*player.screen.buttons[slot].rect.center)
    player.tap("left")
    assert player.screen.news == "← was for left, which is now J or A."
    player.tap("escape", "escape", "n")
    assert couch.joined == ["key", "key2"]
    player.click("Start")
    player.send(Press("left"), Press("i"), Press("d"), Press("b"))
    player.send()
    assert couch.ways == [(1, 0), (-1, -1)]
    assert [one.held("focus") for one in couch.inputs] == [False, True]
    stored = SettingsFile(key_names())
    assert (stored.settings.bindings["duet.key2_left"], stored.problems) == (("left",), [])


@pytest.mark.parametrize("joins", [0, 1])
def test_one_player_may_use_any_device(couch, player, joins):
    couch.join(*["Plain"] * joins)
    other = VirtualPad()
    couch.start()
    other.hold("dpleft")
    player.send(Press("k"), Press("space"))
    assert [(one.x, one.y, one.fire) for one in couch.inputs] == [(-1, 1, True)]


def test_a_pad_that_has_not_joined_steers_nobody(couch):
    couch.join("Plain", "Plain")
    couch.start()
    stranger = VirtualPad()
    stranger.lean(leftx=1, righttrigger=1)
    assert [(one.stick, one.fire) for one in couch.inputs] == [((0, 0), False)] * 2


@pytest.mark.parametrize("keys", [("space", "n"), ("n", "space")])
def test_two_join_at_one_keyboard_in_either_order(couch, player, seen, keys):
    invitations = {"space": "Space or gamepad A", "n": "N or gamepad A"}
    for key in keys:
        assert seen().count(invitations[key]) == 1
        player.tap(key)
    assert (player.place, couch.joined) == ("Start", ["key", "key2"])
    player.tap("space")
    assert len(couch.inputs) == 2


def test_the_seat_that_the_second_keys_keep_goes_to_a_pad_or_leaves_with_them(couch, player):
    player.tap("n", "n")
    assert couch.joined == []
    player.tap("n")
    couch.join("Plain")
    assert couch.joined == ["Plain", "key2"]


def test_the_second_keys_stay_second_when_the_first_players_pad_is_unplugged():
    seats, pad = Seats(), Pad(1, "Plain")
    seats.join(pad, 2)
    seats.join("key2", 2)
    seats.unplug(pad)
    seats.close_up()
    assert seats.joined == {1: "key2"}


def test_the_keyboard_leaves_and_joins_again_without_swapping_seats(couch, player):
    player.tap("space", "n", "escape")
    assert player.app.controls.seats.joined == {1: "key2"}
    player.tap("space")
    assert player.app.controls.seats.joined == {0: "key", 1: "key2"}


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_click_fills_the_seat_that_it_is_on(couch, player, order):
    for seat in order:
        player.click_at(*player.screen.seats.cells[seat].center)
        assert seat in player.app.controls.seats.joined
    assert player.app.controls.seats.joined == {0: "key", 1: "key2"}


def test_a_game_for_several_names_each_players_button(couch, player):
    player.tap("space", "n")
    couch.join("DualSense")
    couch.start()
    key = player.screen.run.feedback.key
    assert (key("fire"), key("restart")) == ("Space or N or Cross", "R")


def test_each_player_can_leave_and_a_full_game_takes_no_more(couch, player):
    player.tap("n", "space")
    xbox, late = couch.join("Xbox Series")[0], VirtualPad("DualSense")
    player.click_at(*player.screen.seats.cells[2].center)
    late.tap("start")
    couch.frame()
    assert couch.joined == ["key", "key2", "DualSense"]
    player.tap("escape", "n")
    xbox.tap("a")
    late.tap("b")
    couch.frame()
    assert (player.place, couch.joined) == ("Start", ["Xbox Series"])
    player.click_at(*player.screen.seats.cells[1].center)
    couch.unplug(xbox)
    assert couch.joined == ["key"]
    couch.join("Plain", "Plain", "DualSense")
    assert (player.place, len(couch.inputs)) == ("Play", 3)


@pytest.mark.parametrize("plugged_in_before", [False, True])
def test_unplugging_pauses_and_lets_go_and_another_pad_takes_the_seat(
    couch, player, plugged_in_before
):
    first, second = couch.join("Plain", "Plain")
    spare = plugged_in_before and VirtualPad("DualSense")
    couch.start()
    first.lean(leftx=1)
    second.hold("dpup")
    couch.unplug(first)
    assert player.place == "Pause"
    player.resume()
    assert couch.ways == [(0, 0), (0, -1)]
    player.send(Press("down"))
    assert couch.ways == [(0, 1), (0, -1)]
    player.send(Release("down"))
    (spare or VirtualPad("DualSense")).hold("dpleft")
    assert couch.ways == [(-1, 0), (0, -1)]


def test_pads_that_come_back_in_another_order_find_their_own_seats(couch):
    pads = couch.join("Xbox Series", "DualSense")
    couch.start()
    for pad in pads:
        couch.unplug(pad)
    for model in ("DualSense", "Xbox Series"):
        VirtualPad(model)
    couch.frame()
    assert couch.joined == ["Xbox Series", "DualSense"]


def test_the_pointer_goes_with_the_keyboard(couch, player):
    couch.join("Plain")
    player.tap("space")
    couch.start()
    player.app.controls.press("screen left")
    assert couch.ways == [(0, 0), (-1, 0)]


def test_the_buttons_on_screen_light_up_for_their_own_seat_only(couch, player):
    player.tap("n")
    player.click("Start")
    player.wait(0.5)
    x, y = map(round, player.pixel(*player.screen.touch.buttons.rects["fire"].grown(-20)[:2]))
    looks = [player.look()[y, x].tolist()]
    for key in ("n", "space"):
        player.send(Press(key))
        looks.append(player.look()[y, x].tolist())
    assert looks[0] == looks[1] != looks[2]


def test_a_right_stick_aims_only_its_own_seat(couch, player):
    player.app.push(StartScreen(player.app, dataclasses.replace(DUET, pointer=True)))
    player.tap("space")
    (pad,) = couch.join("Plain")
    couch.start()
    player.point(PointerMove, 600, 240)
    for lean, aim in ((0, -1), (1, 1), (0, 1)):
        pad.lean(righty=lean)
        assert [one.aim_from((320, 240)) for one in couch.inputs] == [(1, 0), (0, aim)]


def test_the_stick_is_analogue_until_a_button_steers(couch):
    (pad,) = couch.join("Plain")
    couch.start()
    pad.lean(leftx=0.625)
    assert couch.inputs[0].stick == pytest.approx((0.5, 0), abs=0.02)
    pad.hold("dpleft")
    assert couch.inputs[0].stick == (-1, 0)


def test_the_stick_keeps_to_a_games_axes(couch, player):
    pad = VirtualPad()
    player.start(dataclasses.replace(DUET, axes="y", _family={}))
    pad.lean(leftx=0.6, lefty=-0.8)
    assert couch.inputs[0].stick == pytest.approx((0, -0.8), abs=0.02)


def test_choose_and_back_reach_the_seat_that_pressed_them_once(couch, player):
    player.tap("space")
    (pad,) = couch.join("Plain")
    couch.start()
    for button in ("a", "b"):
        pad.tap(button)
        couch.frame()
    player.tap("enter", "backspace", "mouse_right")
    taps = player.app.screens[-2].run.rules.taps
    assert taps == [(1, "choose"), (1, "back"), (0, "choose"), (0, "back")]


def test_focus_can_be_a_toggle_for_each_seat(couch, player):
    player.click("Settings")
    player.click("Focus toggles")
    player.tap("escape", "n")
    player.click("Start")
    player.send()
    seen = []
    for key in ("lshift", "b", "lshift"):
        player.tap(key)
        pressed = [one.pressed("focus") for one in player.screen.run.controls.seats]
        seen.append((pressed, [one.held("focus") for one in couch.inputs]))
    assert seen == [
        ([True, False], [True, False]),
        ([False, True], [True, True]),
        ([False, False], [False, True]),
    ]
    player.screen.restart()
    player.send()
    assert [one.held("focus") for one in couch.inputs] == [False, False]
    assert SettingsFile(key_names()).settings.focus_toggle


@pytest.mark.parametrize(
    ("model", "names"),
    [
        ("Plain", ["A", "RB", "Start"]),
        ("Xbox Series", ["A", "RB", "Menu"]),
        ("DualSense", ["Cross", "R1", "Options"]),
        ("Switch Pro", ["B", "R", "Plus"]),
    ],
)
def test_a_game_names_the_buttons_of_what_was_used_last(couch, player, model, names):
    couch.join(model)
    couch.start()
    key = player.screen.run.feedback.key
    assert [*map(key, ("fire", "focus", "pause"))] == ["Space", "Shift", "P"]
    VirtualPad(model).tap("x")
    couch.frame()
    assert [*map(key, ("fire", "focus", "pause", "restart"))] == [*names, "R"]


def test_seated_pads_rumble_with_the_shake_even_if_the_picture_is_still(couch, player):
    player.app.change(shake=False)
    *seated, stranger = *couch.join("Plain", "Plain"), VirtualPad()
    couch.start()
    player.tap("x")
    until(lambda: all(pad.rumbles for pad in seated), "the rumble")
    assert (min(pad.rumbles[0][0] for pad in seated) > 0xC000, stranger.rumbles) == (True, [])


@pytest.mark.parametrize("case", ["live", "off", "by keyboard", "autopilot"])
def test_only_the_pad_in_hand_rumbles_and_only_in_live_play(player, case):
    asked = []
    player.app.rumble = lambda pads, strength: asked.extend(pads)
    player.app.change(rumble=case != "off")
    player.tap("pad up", "up" if case == "by keyboard" else "pad up")
    player.wait(1)
    player.start("laser", autopilot=case == "autopilot")
    player.screen.run.feedback.shake(10)
    player.send()
    assert bool(asked) == (case == "live")


@pytest.mark.parametrize(("game", "said"), [("laser", True), ("drag", False), (Duet, False)])
def test_the_start_screen_says_what_classic_is_beside_a_campaign(player, monkeypatch, game, said):
    texts = []
    player.app.push(StartScreen(player.app, catalog.load(game)))
    monkeypatch.setattr(Canvas, "text", lambda _, text, *args, **options: texts.append(str(text)))
    player.look()
    assert any(text.startswith("Classic is") for text in texts) == said
