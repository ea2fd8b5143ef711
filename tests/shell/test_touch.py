"""Playing with nothing but the pointer, or with fingers."""

import dataclasses
import itertools

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import arcade_gl
from arcade_gl import catalog
from arcade_gl.custom import describe
from arcade_gl.games.polar_star import scenery
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.render import Rect
from arcade_gl.shell.events import FocusLost, PointerDown, PointerMove, PointerUp
from arcade_gl.shell.screen_buttons import PAD, ScreenButtons
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.screens.start import StartScreen
from tests.shell.player import FRAME

PHONE = (420, 860)


class Finger:
    """It goes down at once, on a button or in the middle of the field, and moves in field units."""

    def __init__(self, player, on=None, number=0):
        self.player, self.number = player, number
        layout = player.screen.touch.buttons
        self.scale = layout.field.width / player.screen.game.size[0]
        self.place = np.array(layout.rects[on].center if on else layout.field.center)
        self._send(PointerDown)

    def _send(self, kind):
        self.player.send(kind(*self.player.pixel(*self.place), self.number))

    def drag(self, dx, dy, frames=1):
        for _ in range(frames):
            self.place += np.multiply((dx, dy), self.scale / frames)
            self._send(PointerMove)
        return self

    def lift(self):
        self._send(PointerUp)


@pytest.fixture
def played(monkeypatch):
    """The input of each tick."""
    inputs, step = [], arcade_gl.Run.step
    monkeypatch.setattr(
        arcade_gl.Run, "step", lambda run, *given: (inputs.append(given[0]), step(run, *given))[1]
    )
    return inputs


@pytest.fixture(autouse=True)
def buttons_shown(player):
    player.app.pointer_used = True


def ship_on_screen(rules):
    if isinstance(rules.ship, np.ndarray):
        return scenery.CAMERA.project([(*rules.ship[0], 0)], scenery.SCENE)[0, :2]
    if hasattr(rules, "gun"):
        return lens.camera().project([(*rules.ship.position, 0)], scenery.SCENE)[0, :2]
    return np.array(rules.ship.position)


STEERED = [(name, mode) for name in ("laser", "polar-star") for mode in ("normal", "classic")]


@pytest.mark.parametrize("size", [(1280, 912), PHONE])
@pytest.mark.parametrize(("name", "mode"), [*STEERED, ("side", "classic"), ("side", "normal")])
def test_the_ship_keeps_up_with_a_drag_and_stops_with_it(player, name, mode, size):
    player.app.size = size
    rules = player.start(name, mode=mode)
    start, drag = ship_on_screen(rules), np.array((-90, -60))
    finger = Finger(player).drag(*drag, frames=50).drag(0, 0, frames=2)
    moved = ship_on_screen(rules) - start
    finger.drag(0, 0, frames=20)
    assert (ship_on_screen(rules) - start == moved).all()
    # In Side Shot's Classic the ship keeps to its column, and Polar Star's depth is foreshortened.
    share = {"laser": (1, 1), "side": (0, 1.2), "polar-star": (0.9, 0.7)}[name]
    share = (1, 1) if (name, mode) == ("side", "normal") else share
    assert moved == pytest.approx(drag * share, rel=0.12)


def test_a_swipe_too_fast_for_the_ship_is_given_up_within_a_quarter_of_a_second(player, played):
    player.start("laser", mode="normal")
    Finger(player).drag(-2000, 0).drag(0, 0, frames=40)
    assert sum(tick.x for tick in played) == -15


def test_a_trembling_finger_does_not_shake_the_ship(player, played):
    player.start("laser", mode="normal")
    finger = Finger(player)
    for _ in range(30):  # so that it trembles at every part of a step
        finger.drag(0.2, 0).drag(0.8, 0).drag(-0.8, 0)
    assert [tick.x for tick in played if tick.x] == [1]


@pytest.mark.parametrize("auto_fire", [True, False])
def test_side_shot_fires_only_during_a_drag_and_once_for_a_tap(player, auto_fire):
    player.app.change(auto_fire=auto_fire)
    rules = player.start("side")
    Finger(player).lift()
    player.wait(0.5)
    assert len(rules.lasers) == 1
    Finger(player).drag(0, -60, frames=40).lift()
    player.wait(0.5)
    assert len(rules.lasers) == 1 + 2 * auto_fire


def test_the_plasma_shot_is_taken_by_a_tap_and_never_by_steering(player):
    player.start("polar-star", mode="classic")
    run = player.screen.run
    while not run.rules.charged:
        run.step(run.autopilot())
    Finger(player).drag(30, 0, frames=3).lift()
    Finger(player).drag(0, 0, frames=20).lift()
    assert run.rules.charged
    Finger(player).lift()
    assert not run.rules.charged and run.rules.shots["plasma"].any()


def test_one_finger_steers_while_it_focuses_or_bombs(player):
    rules = player.start("laser", mode="normal")
    x, bombs = rules.ship.position[0], rules.bombs
    finger = Finger(player, "focus").drag(-220, 0, frames=60)
    assert rules.focused and x - rules.ship.position[0] == pytest.approx(100, abs=10)
    finger.lift()
    Finger(player, "bomb").drag(120, 0, frames=40)
    assert (rules.focused, rules.bombs) == (False, bombs - 1)
    assert rules.ship.position[0] == pytest.approx(x, abs=10)


def test_other_fingers_focus_bomb_and_fire_without_moving_the_ship(player, played):
    rules = player.start("laser", mode="normal")
    focus, steering = Finger(player, "focus", 1), Finger(player, None, 2)
    played.clear()
    for place in ("bomb", None):
        Finger(player, place, 3).drag(0, 50).lift()
        focus.drag(0, -30)
        steering.drag(20, 0, frames=5)
    assert {(tick.x, tick.y) for tick in played} == {(0, 0), (1, 0)}
    assert all(tick.held("focus") for tick in played)
    assert [tick.trigger for tick in played if tick.trigger or tick.presses] == [False, True]
    focus.lift()
    steering.drag(20, 0)
    assert played[-1].x == 1 and not rules.focused


def test_the_pad_holds_a_direction_until_it_is_let_go_anywhere(player, played):
    player.start("laser")
    finger = Finger(player, PAD).drag(-20, -20)
    played.clear()
    finger.drag(-900, -900, frames=20)
    assert {(tick.x, tick.y) for tick in played} == {(-1, -1)}
    finger.lift()
    assert (played[-1].x, played[-1].y, played[-1].fire) == (0, 0, False)


def test_nothing_done_before_or_during_a_pause_moves_the_ship_after_it(player, played):
    player.start("laser", mode="normal")
    Finger(player, "focus").drag(300, 0)
    player.send(FocusLost())
    played.clear()
    player.click("Resume")
    Finger(player).drag(0, -200).lift()
    player.wait(2)
    assert played and not any(tick.x or tick.y or tick.fire or tick.buttons for tick in played)


class Aimed(arcade_gl.CustomGame):
    pointer = True
    buttons = {"nova": "x"}

    def step(self, controls, feedback):
        self.controls = controls

    def draw(self, canvas):
        pass


def test_a_game_that_takes_the_pointer_gets_buttons_only_for_fingers(player):
    player.app.push(PlayScreen(player.app, describe(Aimed), Attempt(1)))
    game = player.screen.run.rules
    Finger(player).drag(100, 0, frames=5).lift()
    assert not player.screen.touch.buttons.rects
    assert (game.controls.pointer, game.controls.x) == ((420, 240), 0)
    Finger(player, None, 1).lift()
    walking = Finger(player, PAD, 1).drag(-30, 0)
    assert (game.controls.x, game.controls.fire) == (-1, False)
    aiming = Finger(player, None, 2).drag(-100, 50)
    Finger(player, "nova", 3)
    walking.drag(-5, 0)
    assert (game.controls.pointer, game.controls.x) == ((220, 290), -1)
    assert game.controls.fire and game.controls.buttons == {"mouse_left", "nova"}
    aiming.lift()
    assert not game.controls.fire


@pytest.mark.parametrize(("name", "finger"), [("side", 0), ("drag", 0), ("laser", 1)])
def test_a_player_who_is_still_tapping_does_not_work_the_game_over_menu(player, name, finger):
    player.start(name)
    while player.place == "Play":
        player.send(seconds=0.9)
    over = player.screen
    place = (*player.pixel(*over.buttons[0].rect.center), finger)
    for _ in range(10):
        player.send(PointerDown(*place), PointerUp(*place))
        player.wait(0.3)
    assert player.screen is over
    player.wait(0.4)
    player.send(PointerDown(*place), PointerUp(*place))
    assert player.place == "Play"


@pytest.mark.parametrize("name", ["laser", "polar-star"])
def test_one_pointer_finishes_a_campaigns_first_section(player, played, name):
    """It drags the way that the autopilot would fly, and the ship goes that way."""
    player.app.size = PHONE
    player.app.push(StartScreen(player.app, catalog.load(name, "normal"), seed=1))
    player.click("Start")
    run, (first, second, *_) = player.screen.run, player.screen.game.places
    finger, obeyed = Finger(player), []
    step = 0.42 * np.sqrt(np.prod(run.game.size)) * FRAME
    while run.rules.reached == first and not run.game_over:
        wanted = run.autopilot()
        finger.drag(*wanted.move(step))
        obeyed.append(played[-1][:2] == wanted[:2])
    assert run.rules.reached == second and run.rules.lives and run.score > 1000
    assert all(obeyed) and len({tick[:2] for tick in played}) == 9


@settings(max_examples=500)
@example(PHONE, (600, 720), 2, "xy", True, False)
@given(
    window=st.tuples(st.integers(240, 5000), st.integers(180, 5000)),
    size=st.tuples(st.integers(50, 2000), st.integers(50, 2000)),
    own=st.integers(0, 13),
    axes=st.sampled_from(["xy", "y", ""]),
    fires=st.booleans(),
    viewer=st.booleans(),
)
def test_every_button_is_in_the_window_and_on_nothing_else(window, size, own, axes, fires, viewer):
    buttons = {f"own{number}": () for number in range(own)}
    game = dataclasses.replace(
        catalog.load("drag"), size=size, buttons=buttons, axes=axes, fires=fires, viewer=viewer
    )
    scale = min(window[0] / 640, window[1] / 480)
    bounds = Rect(320, 240, 0, 0)._replace(width=window[0] / scale, height=window[1] / scale)
    layout = ScreenButtons(game, bounds, shown=True)
    assert layout.rects.keys() == {"pause", *buttons, *["fire"] * fires, *[PAD] * bool(axes)}
    assert layout.field.width / layout.field.height == pytest.approx(size[0] / size[1])
    rects = [rect.grown(-1e-6) for rect in (layout.field, *layout.rects.values())]
    for rect in rects:
        assert bounds.holds(rect.x, rect.y) and bounds.holds(rect.right, rect.bottom)
        assert rect.width > 0
    for a, b in itertools.combinations(rects, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize("button", ["enter", "pad start"])
def test_the_buttons_follow_how_the_run_was_started_and_come_back_at_a_click(player, button):
    player.app.push(StartScreen(player.app, catalog.load("laser")))
    player.click("Start")
    player.tap("left")
    assert player.screen.touch.buttons.rects
    player.tap("escape")
    player.click("Quit")
    player.tap(button, button)
    assert not player.screen.touch.buttons.rects
    player.click_at(320, 240)
    assert player.screen.touch.buttons.rects


@pytest.mark.parametrize("size", [(640, 480), (1280, 600), PHONE])
@pytest.mark.parametrize("buttons", [False, True])
@pytest.mark.parametrize("name", ["side", "laser"])
def test_the_help_in_practice_lies_below_the_field_and_the_buttons(
    player, monkeypatch, name, buttons, size
):
    player.app.size, player.app.pointer_used, texts = size, buttons, []
    player.start(name, mode="normal", practice=True)
    monkeypatch.setattr(arcade_gl.Canvas, "text", lambda _, *given, **how: texts.append(given))
    player.look()
    ((y, height),) = (given[2:4] for given in texts if given[0].startswith("PRACTICE"))
    layout = player.screen.touch.buttons
    lowest = max(rect.bottom for rect in (layout.field, *layout.rects.values()))
    assert lowest < y - height < y + height < player.app.bounds.bottom
