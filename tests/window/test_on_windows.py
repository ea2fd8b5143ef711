"""Windows' own messages, sent to a real window. Collected on Windows only."""

import ctypes
import subprocess
import sys

import pyglet
import pytest
from pyglet.libs.win32 import _user32, constants

from arcade_gl import catalog
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.desktops import windows_touch as touch
from arcade_gl.shell.desktops.windows_shortcuts import AIDS
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import Window, key_names
from tests.audio.playing import run
from tests.support import until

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


def send(window, message, first=0, second=0):
    return _user32.SendMessageW(window._window._hwnd, message, first, second)


def during_a_frame(window, action):
    window.run(action() and None for _ in range(1))
    return window.take_events()


def send_finger(window, message, finger, x, y):
    left, top = window._window.get_location()
    place = (top + y & 0xFFFF) << 16 | left + x & 0xFFFF
    _user32.SendMessageW(window._window._view_hwnd, message, 0x16 << 16 | finger, place)


def test_each_finger_is_told_apart_and_none_is_doubled_by_the_mouse(window):
    def click(extra):
        _user32.SetMessageExtraInfo(ctypes.c_ssize_t(extra))
        _user32.SendMessageW(window._window._view_hwnd, constants.WM_LBUTTONDOWN, 1, 0x90009)

    def touches():
        send_finger(window, touch.WM_POINTERDOWN, 7, 30, 40)
        click(touch.MADE_FROM_TOUCH | 0x80)
        send_finger(window, touch.WM_POINTERDOWN, 8, 200, 100)
        send_finger(window, touch.WM_POINTERUPDATE, 7, -2000, 45)
        send_finger(window, touch.WM_POINTERUP, 7, 35, 45)
        _user32.SendMessageW(window._window._view_hwnd, touch.WM_POINTERCAPTURECHANGED, 8, 0)
        click(0)

    events_after_frames(window)
    *fingers, mouse = (e for e in during_a_frame(window, touches) if isinstance(e, events.Pointer))
    assert fingers == [
        events.PointerDown(30, 40, 7),
        events.PointerDown(200, 100, 8),
        events.PointerMove(-2000, 45, 7),
        events.PointerUp(35, 45, 7),
        events.PointerUp(200, 100, 8),
    ]
    assert (type(mouse), mouse.finger) == (events.PointerDown, 0)


def test_two_fingers_steer_and_fire_at_once(window):
    app = App(window.renderer, SettingsFile(key_names()))
    app.change(auto_fire=False)
    app.size, app.pointer_used = window.size, True
    app.push(screen := PlayScreen(app, catalog.load("side"), Attempt(1, practice=True)))
    rules, bounds, scale = screen.run.rules, app.bounds, window.size[0] / app.bounds.width
    x, y = screen.touch.buttons.rects["fire"].center
    fire, start = (
        (round((x - bounds.x) * scale), round((y - bounds.y) * scale)),
        rules.ship.position,
    )

    def frames():
        send_finger(window, touch.WM_POINTERDOWN, 5, 300, 300)
        send_finger(window, touch.WM_POINTERDOWN, 6, *fire)
        for frame in range(12):
            send_finger(window, touch.WM_POINTERUPDATE, 5, 300, 300 - 8 * frame)
            app.update(0.05, window.take_events())
            yield

    events_after_frames(window)
    window.run(frames())
    app.close()
    assert len(rules.lasers) == 2 and rules.ship.position[1] < start[1] - 80
    assert rules.lasers.position[0, 1] > rules.lasers.position[1, 1]


def test_sdl_loads_and_reads_a_gamepad(window):
    pads = pytest.importorskip("tests.virtual_pads", reason="SDL has no wheel for ARM64")
    window.finish_opening()
    until(lambda: window.gamepads.ready or window.gamepads.problem, "SDL")
    assert not window.gamepads.problem
    pads.VirtualPad().tap("a")
    pressed = [e.button for e in window.gamepads.take_events() if isinstance(e, events.Press)]
    assert pressed == ["pad a"]


def test_the_input_method_is_there_only_when_allowed(window):
    def has_one(allowed):
        window.desktop.allow_input_method(allowed)
        return bool(ctypes.windll.imm32.ImmGetContext(ctypes.c_void_p(window._window._hwnd)))

    assert [has_one(allowed) for allowed in (False, True, False)] == [False, True, False]


def test_the_display_is_required_only_while_it_is_kept_awake(window):
    def is_required(awake):
        window.desktop.keep_awake(awake)
        state = ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint32(0x80000000))
        ctypes.windll.kernel32.SetThreadExecutionState(state)
        return bool(state & 2)

    assert [is_required(awake) for awake in (True, False)] == [True, False]


@pytest.fixture
def aids(monkeypatch):
    """The flags of Sticky Keys and Filter Keys. Wine keeps none, and the real ones are a user's."""
    flags = dict.fromkeys(AIDS, 0x1FE)

    def parameters(action, size, fields, stored):
        (aid,) = (aid for aid in AIDS if action in (aid.get, aid.set))
        if action == aid.get:
            assert real(action, size, fields, stored)
            fields[1] = flags[aid]
        else:
            flags[aid] = -1 if stored else fields[1]

    real = _user32.SystemParametersInfoW
    monkeypatch.setattr(_user32, "SystemParametersInfoW", parameters)
    return flags


def test_shifts_shortcuts_are_off_only_with_focus_and_never_for_who_uses_them(aids, window):
    def after(message):
        during_a_frame(window, lambda: send(window, message))
        return list(aids.values())

    assert after(constants.WM_SETFOCUS) == after(constants.WM_SETFOCUS) == [0x1FA, 0x1FA]
    assert after(constants.WM_KILLFOCUS) == [0x1FE, 0x1FE]
    aids[AIDS[0]] |= 1
    assert after(constants.WM_SETFOCUS) == [0x1FF, 0x1FA]
    window.close()
    assert list(aids.values()) == [0x1FF, 0x1FE]


def test_when_directsound_starts_raising_the_music_moves_to_a_new_device():
    if run("print(Speaker().driver)").strip() != "DirectSound":
        pytest.skip("there is no sound card, or OpenAL is installed")
    run("""
        speaker = Speaker()
        from pyglet.media import get_audio_driver

        class Unplugged:
            def __getattr__(self, name):
                raise OSError("The device has been removed")

        speaker.music(Sound(np.sin(np.arange(44100) / 20) / 100))
        music = lambda: speaker._mixer._music and speaker._mixer._music._player._audio_player
        for _ in range(2):
            while not (music() and music().get_play_cursor()):
                frames(1)
            driver, old = get_audio_driver(), music()
            driver._ds_driver._native_dsound = old._ds_buffer._native_buffer = Unplugged()
            while music() in (None, old) or not music().get_play_cursor():
                speaker.play(Sound(np.zeros(999)))
                frames(1)
            assert get_audio_driver() is music().driver is not driver
        speaker.close()
    """)


ENDED = """
import ctypes, os, sys, threading, time, pyglet
from arcade_gl.shell.screen import Screen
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
