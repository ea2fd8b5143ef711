"""Runs the app in a window until the player leaves."""

import contextlib
import functools
import gc
import time
from collections.abc import Callable, Iterator

from arcade_gl.audio import Speaker
from arcade_gl.game import Game
from arcade_gl.shell.app import App
from arcade_gl.shell.loading import loading
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.signals import Signals
from arcade_gl.shell.window import Window, key_names

# These matter only where the display doesn't pace the frames.
_SOFTWARE_FRAME_RATE = 60
_HIDDEN_FRAME_RATE = 10
_AWAKE_AFTER_SECONDS = 120  # or a run played by gamepad could end on a black screen


def run_app(open_screens: Callable[[App], None], game: Game | None = None) -> None:
    """`open_screens` pushes the screens to start with, which may all be for one `game`."""
    title = game.title if game and game.theme else None
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(gc.unfreeze)
        with loading():
            window = cleanup.enter_context(contextlib.closing(Window(title)))
        app = App(window.renderer, SettingsFile(key_names()), game)
        signals = cleanup.enter_context(Signals(app.quit, app.log))
        save = cleanup.callback(functools.cache(app.close))  # once, whoever asks first
        cleanup.enter_context(window.desktop.before_exit(app.quit, save))
        try:
            window.show(game.size if game and game.theme else None)
            app.size = window.size
            with loading():
                open_screens(app)
            window.run(_frames(window, app, cleanup))
        finally:
            signals.frames_ended()


def _frames(window: Window, app: App, cleanup: contextlib.ExitStack) -> Iterator[None]:
    """Yields after each frame, for the system to deliver its events."""
    window.present(app.draw)
    window.finish_opening()
    app.rumble = window.gamepads.rumble
    app.set_speaker(cleanup.enter_context(contextlib.closing(Speaker())))
    last = due = awake_until = time.perf_counter()
    while app.running and not window.closed:
        window.set_fullscreen(app.settings.fullscreen)
        window.set_caption(app.caption)
        window.set_icon(app.theme)
        now = time.perf_counter()
        app.size = window.size
        app.update(now - last, window.take_events())
        last = now
        if any(screen.keeps_awake for screen in app.screens[-1:]):
            awake_until = now + _AWAKE_AFTER_SECONDS
        window.desktop.keep_awake(now < awake_until)
        window.desktop.allow_input_method(any(screen.takes_text for screen in app.screens))
        updated = time.perf_counter()
        window.present(app.draw)
        drawn = time.perf_counter()
        app.frame_times.add(now, update=updated - now, draw=drawn - updated)
        rate = _SOFTWARE_FRAME_RATE if window.renderer.is_software else window.highest_frame_rate
        shortest = 1 / (_HIDDEN_FRAME_RATE if window.hidden else rate)
        due = max(due + shortest, drawn - shortest)
        time.sleep(max(due - drawn, 0))
        yield
