"""The real program in a real window, worked from outside with xdotool."""

import ctypes
import io
import json
import math
import os
import subprocess
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import PIL.Image
import PIL.ImageGrab

from arcade_gl.storage import data_folder
from tests.support import PATIENCE, until

wait_for = partial(until, every=0.05)  # most conditions here start a process

OBSERVED = Path(__file__).with_name("observed.py")
DIGIT_ROW = "1234567890"
# X11's codes for the keys, by what a US keyboard has there.
KEY_AT = {
    place: first + along
    for first, row in [
        (10, DIGIT_ROW + "-="),
        (24, "qwertyuiop[]"),
        (38, "asdfghjkl;'`"),
        (51, "\\zxcvbnm,./"),
    ]
    for along, place in enumerate(row)
}


class Program:
    def __init__(self, display, answer, *args, stall_seconds=math.inf, **environment):
        """On a busy machine any frame may be slow, so by default none counts as a stall."""
        self.environment = os.environ | {"DISPLAY": display} | environment
        self._answer = answer
        self.process = subprocess.Popen(
            [sys.executable, *map(str, (OBSERVED, answer, stall_seconds, *args))],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def wait_for(self, caption):
        """Waits until the window's title ends so. Fullscreen makes a new window each time."""

        title = f"^Arcade GL.*{caption}$" if caption else "^Arcade GL$"

        def window():
            assert self.process.poll() is None, self.process.communicate()
            return self.xdotool("search", "--onlyvisible", "--name", title)

        self.window = wait_for(window, caption).split()[0]
        return self

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)
        return self

    def _geometry(self, *names):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return tuple(int(geometry.get(name, 0)) for name in names)

    @property
    def size(self):
        return self._geometry("WIDTH", "HEIGHT")

    @property
    def place(self):
        return self._geometry("X", "Y")

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.window, width, height)
        wait_for(lambda: self.screenshot().shape == (height, width, 3), "the new size")

    def keys(self, *keys, then=None):
        self.xdotool("key", "--delay", 60, *keys)
        if then is not None:
            self.wait_for(then)

    def look(self):
        """The texts on screen and the inputs played, once every earlier event has been handled."""
        self.xdotool("key", "F8")
        until(self._answer.exists, "an answer")
        answer = json.loads(self._answer.read_text())
        self._answer.unlink()
        inputs = [SimpleNamespace(**fields) for fields in answer["inputs"]]
        return SimpleNamespace(texts=answer["texts"], inputs=inputs)

    def let_ticks_pass(self):
        """Returns the inputs of every tick so far."""
        before = len(self.look().inputs)
        return wait_for(lambda: len(now := self.look().inputs) > before + 1 and now, "two ticks")

    def hold(self, key):
        self.xdotool("keydown", key)
        self.let_ticks_pass()
        self.xdotool("keyup", key)

    def move_to(self, x, y):
        """To a point of the 640 by 480 page that screens are laid out on."""
        width, height = self.size
        scale = min(width / 640, height / 480)
        pixel = (width / 2 + (x - 320) * scale, height / 2 + (y - 240) * scale)
        self.xdotool("mousemove", "--window", self.window, *map(round, pixel))

    def click(self, label, then):
        self.move_to(*wait_for(lambda: self.look().texts.get(label), label))
        self.xdotool("click", 1)
        self.wait_for(then)

    def screenshot(self):
        """Taken with the hotkey."""
        self.keys("F12")
        (path,) = wait_for(lambda: list(data_folder().glob("screenshots/*.png")), "a screenshot")
        picture = PIL.Image.open(io.BytesIO(path.read_bytes()))
        path.unlink()
        return np.asarray(picture)

    def grab(self):
        """What the X server shows."""
        return np.asarray(PIL.ImageGrab.grab(xdisplay=self.environment["DISPLAY"]))

    def close_window(self):
        """Sends what a window manager sends when the close button is clicked."""
        from pyglet.libs.x11 import xlib

        display = xlib.XOpenDisplay(self.environment["DISPLAY"].encode())
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, int(self.window), 32
        message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
        message.data.l[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
        xlib.XSendEvent(display, message.window, False, 0, ctypes.byref(event))
        xlib.XCloseDisplay(display)

    def finish(self):
        """Waits for a clean exit, and returns what was printed."""
        output, errors = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, errors) == (0, "")
        return output


class Listener(Program):
    """Runs listener.py."""

    def heard(self):
        """The events since the last call: for each kind, a list of their fields."""
        self.xdotool("key", "F9")
        heard = defaultdict(list)
        while (event := json.loads(self.process.stdout.readline())) != ["Release", "f9"]:
            if event != ["Press", "f9"]:
                heard[event[0]].append(event[1:])
        return heard


def set_display_scale(display_name, scale):
    from pyglet.libs.x11 import xlib

    display = xlib.XOpenDisplay(display_name.encode())
    resources = f"Xft.dpi:\t{round(96 * scale)}\n".encode()
    name, kind = (
        xlib.XInternAtom(display, atom, False) for atom in (b"RESOURCE_MANAGER", b"STRING")
    )
    data = (ctypes.c_ubyte * len(resources))(*resources)
    root = xlib.XDefaultRootWindow(display)
    xlib.XChangeProperty(display, root, name, kind, 8, xlib.PropModeReplace, data, len(resources))
    xlib.XCloseDisplay(display)
