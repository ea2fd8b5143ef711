"""Opens the launcher and then a game in a real window, runs frames in each, and closes it.

It fails if a window hangs, stays blank or doesn't close. It needs a display with OpenGL 3.3.
"""

import faulthandler
import os
import sys
import tempfile

import pyglet

from arcade_gl.cli import main as arcade_gl
from arcade_gl.render.renderer import Draw
from arcade_gl.shell.window import Window

FRAMES = 20
SECONDS = 240
_present = Window.present


def check(*command: str) -> None:
    frames = brightest = 0

    def present_and_count(window: Window, draw: Draw) -> None:
        nonlocal frames, brightest
        _present(window, draw)
        frames += 1
        if frames == FRAMES:
            brightest = window.renderer.capture(window.size, draw).max()
            (system_window,) = pyglet.app.windows
            pyglet.app.platform_event_loop.post_event(system_window, "on_close")

    Window.present = present_and_count
    status = arcade_gl(command)
    outcome = f"{' '.join(['arcade-gl', *command])}: {frames} frames, exit status {status}"
    if status or brightest < 128:
        sys.exit(f"{outcome}, brightest pixel {brightest}")
    print(outcome)


if __name__ == "__main__":
    faulthandler.dump_traceback_later(SECONDS, exit=True)  # also ends a hang within the system
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["ARCADE_GL_HOME"] = home
        check()
        check("play", "polar-star", "--autopilot")
