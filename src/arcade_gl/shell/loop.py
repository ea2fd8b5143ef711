"""Runs the app in a window until the player leaves."""

import contextlib
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator

from arcade_gl.audio import Speaker
from arcade_gl.shell import macos
from arcade_gl.shell.app import App
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import Window, key_names

# These matter only where the display doesn't pace the frames.
_SOFTWARE_FRAME_RATE = 60
_GPU_FRAME_RATE = 360
_HIDDEN_FRAME_RATE = 10


def run_app(open_screens: Callable[[App], None]) -> None:
    """`open_screens` pushes the screens to start with."""
    with contextlib.ExitStack() as cleanup:
        window = cleanup.enter_context(contextlib.closing(Window()))
        app = App(window.renderer, SettingsFile(key_names()))
        cleanup.enter_context(_quit_on_signals(app))
        cleanup.callback(app.close)
        window.show()
        app.size = window.size
        open_screens(app)
        window.present(app.draw)

        window.finish_opening()
        if sys.platform == "darwin":
            cleanup.enter_context(macos.before_quit(app.close))
        app.set_speaker(cleanup.enter_context(contextlib.closing(Speaker())))
        _run_frames(window, app)


def _run_frames(window: Window, app: App) -> None:
    rate = _SOFTWARE_FRAME_RATE if window.renderer.is_software else _GPU_FRAME_RATE
    last = due = time.perf_counter()
    while app.running and not window.closed:
        window.set_fullscreen(app.settings.fullscreen)
        window.set_caption(app.caption)
        now = time.perf_counter()
        happened = window.poll()
        app.size = window.size
        app.update(now - last, happened)
        last = now
        updated = time.perf_counter()
        window.present(app.draw)
        drawn = time.perf_counter()
        app.frame_times.add(now, update=updated - now, draw=drawn - updated)
        shortest = 1 / (_HIDDEN_FRAME_RATE if window.hidden else rate)
        due = max(due + shortest, drawn - shortest)
        time.sleep(max(due - drawn, 0))


@contextlib.contextmanager
def _quit_on_signals(app: App) -> Iterator[None]:
    """Ctrl-C ends the loop between ticks, so that the run is whole when it is saved."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    names = ("SIGINT", "SIGTERM", "SIGHUP") if in_main_thread else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda *_: app.quit()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
