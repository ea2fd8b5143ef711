"""pyglet's own `Controller`, on a stand-in for the device beneath it."""

import importlib
import math

import pytest

import arcade_gl.shell.window  # noqa: F401 (it lets pyglet load with no display)
from arcade_gl.shell.events import PAD_BUTTONS, Aim, PadUnplugged, Press, Release
from arcade_gl.shell.gamepads import Gamepads

BUTTONS = "a b x y back start guide leftshoulder rightshoulder leftstick rightstick"
D_PAD = "dpleft dpright dpup dpdown"


@pytest.fixture
def new_pad():
    from pyglet.input import AbsoluteAxis, Button, Controller, Device
    from pyglet.input.controller import Relation

    def make():
        buttons = [Button(name) for name in f"{BUTTONS} {D_PAD}".split()]
        axes = [AbsoluteAxis(name, -100, 100) for name in ("leftx", "lefty", "rightx", "righty")]
        axes += [AbsoluteAxis(name, 0, 100) for name in ("lefttrigger", "righttrigger")]
        device = Device(None, "pad")
        device.get_controls = lambda: buttons + axes
        mapping = {button.name: Relation("button", k) for k, button in enumerate(buttons)}
        mapping |= {axis.name: Relation("axis", k) for k, axis in enumerate(axes)}
        return Controller(device, mapping), {part.name: part for part in buttons + axes}

    return make


def test_every_button_has_its_listed_name(new_pad):
    happened, (pad, parts) = [], new_pad()
    pads = Gamepads(happened.append)
    pads.on_connect(pad)
    for name, part in parts.items():
        for value in (100, 0, -100, 0) if name in ("leftx", "lefty") else (100, 0):
            part.value = value
    for kind in (Press, Release):
        assert sorted(e.button for e in happened if type(e) is kind) == sorted(PAD_BUTTONS)


def test_the_right_stick_aims_with_y_down_and_only_beyond_its_dead_zone(new_pad):
    happened, (pad, parts), (other, other_parts) = [], new_pad(), new_pad()
    pads = Gamepads(happened.append)
    pads.on_connect(pad)
    pads.on_connect(other)
    parts["rightx"].value = 20
    assert not happened
    parts["rightx"].value = parts["righty"].value = 100  # a device's y runs downward
    other_parts["rightx"].value = 3
    assert (happened[-1].x, happened[-1].y) == pytest.approx([math.sqrt(0.5)] * 2)
    pads.on_disconnect(pad)
    assert happened[-2:] == [Aim(0, 0), PadUnplugged()]


def test_a_second_window_gets_the_gamepad_that_the_first_had(new_pad):
    happened, (pad, parts) = [], new_pad()
    first = Gamepads(lambda event: None)
    first.on_connect(pad)
    first.close()
    second = Gamepads(happened.append)
    second.on_connect(pad)
    parts["a"].value = 1
    assert happened == [Press("pad a")]


def test_a_gamepad_library_that_fails_is_only_noted(monkeypatch):
    def fail():
        raise AttributeError("function ordinal 108 not found")

    # Until it is imported, pyglet.input is a proxy, on which no patch can be undone.
    monkeypatch.setattr(importlib.import_module("pyglet.input"), "ControllerManager", fail)
    pads = Gamepads(print)
    pads.watch()
    pads.close()
    assert "ordinal 108" in pads.problem
