"""Windows' own messages, sent to a real window. Collected on Windows only."""

import ctypes
import subprocess
import sys

import pyglet
import pytest
from pyglet.libs.win32 import _user32, constants

from arcade_gl.shell import events
from arcade_gl.shell.window import Window

RELEASED = 0b11 << 30


@pytest.fixture
def window():
    window = Window()
    window.show()
    yield window
    window.close()


def post(window, message, first=0, second=0):
    _user32.PostMessageW(window._window._hwnd, message, first, second)


def events_after_frames(window, count=3):
    window.run(iter([None] * count))
    return window.take_events()


def test_a_key_goes_by_its_scan_code_through_an_input_method_or_a_change_of_layout(window):
    at_w = 0x11 << 16
    post(window, constants.WM_KEYDOWN, constants.VK_PROCESSKEY, at_w)
    post(window, constants.WM_KEYUP, ord("Z"), at_w | RELEASED)
    post(window, constants.WM_KEYDOWN, constants.VK_LEFT)  # as an on-screen keyboard sends it
    post(window, constants.WM_KEYUP, constants.VK_LEFT, RELEASED)
    keys = [e for e in events_after_frames(window) if isinstance(e, events.Press | events.Release)]
    assert keys == [kind(key) for key in ("w", "left") for kind in (events.Press, events.Release)]


def test_a_layout_may_leave_places_empty(window, monkeypatch):
    monkeypatch.setattr(_user32, "MapVirtualKeyW", lambda code, kind: 0)
    assert [e.names for e in window.take_events() if type(e) is events.Layout] == [{}]


def test_dragging_the_window_pauses_the_game_and_frames_go_on(window):
    def frames():
        yield
        window.take_events()
        _user32.SendMessageW(window._window._hwnd, constants.WM_ENTERSIZEMOVE, 0, 0)
        assert events.FocusLost() in window.take_events()
        pyglet.clock.schedule_once(lambda seconds: drag(), 0)
        while dragging != [False]:
            drawn.extend(dragging)
            yield

    def drag():
        """The loop that Windows keeps the thread in."""
        dragging.append(True)
        message = ctypes.byref(ctypes.wintypes.MSG())
        while len(drawn) < 5:
            _user32.GetMessageW(message, None, 0, 0)
            _user32.DispatchMessageW(message)
        _user32.SendMessageW(window._window._hwnd, constants.WM_EXITSIZEMOVE, 0, 0)
        dragging[0] = False

    dragging, drawn = [], []
    window.run(frames())
    assert len(drawn) >= 5


def test_the_window_is_on_the_screen_before_and_after_fullscreen(window):
    screen, size, (x, y) = window.desktop.screen(), window.size, window._window.get_location()
    assert 0 < x < screen.width - size[0] and 0 < y < screen.height - size[1]
    window.set_fullscreen(True)
    events_after_frames(window)
    assert window.size == (screen.width, screen.height)
    window.set_fullscreen(False)
    events_after_frames(window)
    assert (window.size, window._window.get_location()) == (size, (x, y))


def test_the_clipboard_is_read(window):
    window._window.set_clipboard_text("名無し")
    assert window.desktop.read_clipboard() == "名無し"


ENDED = """
import ctypes, os, sys, threading, time, pyglet
from arcade_gl.shell.app import Screen
from arcade_gl.shell.loop import run_app

def log_off(handle):
    ctypes.windll.user32.SendMessageW(ctypes.c_void_p(handle), 0x16, 1, 0)  # WM_ENDSESSION
    os._exit(0)

def close_console(handle):
    ctypes.windll.kernelbase.CtrlRoutine(2)  # the thread that the console starts

class Playing(Screen):
    ending = False

    def update(self, seconds):
        if not self.ending:
            self.ending = True
            (window,) = pyglet.app.windows
            threading.Thread(target=globals()[sys.argv[1]], args=[window._hwnd]).start()

    def close(self):
        time.sleep(0.3)
        print("saved", flush=True)

run_app(lambda app: app.push(Playing(app)))
time.sleep(999)
"""


@pytest.mark.parametrize("ending", ["log_off", "close_console"])
def test_the_run_is_saved_before_windows_ends_the_process(ending):
    command = [sys.executable, "-c", ENDED, ending]
    done = subprocess.run(command, capture_output=True, text=True, timeout=240)
    assert done.stdout == "saved\n", done.stderr
