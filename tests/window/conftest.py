import ctypes
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import require, x_server
from tests.window.desktop import Listener, Program

collect_ignore = [] if sys.platform == "win32" else ["test_on_windows.py"]

COMMAND = Path(sys.modules["arcade_gl"].__file__).with_name("__main__.py")


@pytest.fixture
def launch_python(display, tmp_path):
    """Runs a script, with its arguments."""
    programs = []

    def launch(*args, on=display, kind=Program, **options):
        programs.append(kind(on, tmp_path / f"answer-{len(programs)}.json", *args, **options))
        return programs[-1]

    yield launch
    for program in programs:
        program.process.kill()
        program.process.communicate()


@pytest.fixture
def launch(launch_python):
    return lambda *args, **options: launch_python(COMMAND, *args, **options)


@pytest.fixture
def launch_source(launch_python, tmp_path):
    def launch(source, *args, **options):
        path = tmp_path / "program.py"
        path.write_text(source, "utf-8")
        return launch_python(path, *args, **options)

    return launch


@pytest.fixture
def listen(launch_python):
    def start(prelude="", **options):
        script = Path(__file__).with_name("listener.py")
        return launch_python(script, prelude, kind=Listener, **options).wait_for("listens").focus()

    return start


class Keyboard:
    """An X server of its own, so that no other test meets its layout or a key left down."""

    def __init__(self, display):
        self.display = display

    def set_layout(self, *arguments):
        subprocess.run(["setxkbmap", "-display", self.display, *arguments], check=True)

    def send(self, *steps):
        """Presses each code, or releases it if negative. xdotool would choose the layout too."""
        from pyglet.libs.x11 import xlib

        display, xtest = xlib.XOpenDisplay(self.display.encode()), ctypes.CDLL("libXtst.so.6")
        for step in steps:
            xtest.XTestFakeKeyEvent(display, abs(step), step > 0, ctypes.c_ulong())
        xlib.XCloseDisplay(display)


@pytest.fixture
def keyboard():
    require("setxkbmap")
    with x_server("1280x1200") as display:
        yield Keyboard(display)
