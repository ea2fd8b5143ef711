"""A game with a theme, in a real window."""

import ctypes
from pathlib import Path

from tests.manual.pages import ROOT
from tests.window.desktop import wait_for

LANTERN = Path(__file__).parents[1] / "shell" / "lantern.py"


def icon_of(window):
    """The middle pixel of the icon that a window manager would find, as ARGB."""
    from pyglet.libs.x11 import xlib

    display = xlib.XOpenDisplay(window.environment["DISPLAY"].encode())
    name, data = xlib.XInternAtom(display, b"_NET_WM_ICON", False), ctypes.POINTER(ctypes.c_ubyte)()
    answers = (xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong(), data)
    xlib.XGetWindowProperty(
        display, int(window.window), name, 0, 2**16, False, 0, *map(ctypes.byref, answers)
    )
    xlib.XCloseDisplay(display)
    words = ctypes.cast(data, ctypes.POINTER(ctypes.c_ulong))
    return words[2 + words[0] * (words[0] + 1) // 2] & 0xFFFFFFFF


def test_play_opens_its_title_with_its_caption_and_icon_and_quit_ends_it(launch):
    window = launch("play", LANTERN)

    def called(caption):
        found = wait_for(lambda: window.xdotool("search", "--onlyvisible", "--name", caption))
        window.window = found.split()[0]

    called("^Lantern$")
    assert "Shop" in window.focus().look().texts
    assert icon_of(window) == 0xFFEDBC6B
    assert not window.xdotool("search", "--class", "arcade")
    window.keys("Return")
    called("^Lantern - Playing - Game over$")
    wait_for(lambda: window.keys("Escape") or "Shop" in window.look().texts, "the title")
    window.keys("Up", "Return")
    assert window.finish() == ""


def test_a_wide_game_opens_with_no_bars(launch):
    window = launch("play", ROOT / "examples/survivors.py")
    found = wait_for(lambda: window.xdotool("search", "--onlyvisible", "--name", "^Nightfall$"))
    window.window = found.split()[0]
    assert window.size == (800, 450)
