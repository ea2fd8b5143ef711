"""`arcade-gl doctor`: what works on this machine, and what to install."""

import argparse
import contextlib
import importlib.util
import platform
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from importlib import metadata

from arcade_gl import __version__, core
from arcade_gl.audio import Speaker
from arcade_gl.errors import UserError
from arcade_gl.shell.events import PadPlugged
from arcade_gl.shell.gamepads import Gamepads
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import Window, key_names
from arcade_gl.storage import data_folder

_SDL_SECONDS = 60
_LOOKS_FOR_PADS = 25


def _versions() -> str:
    libraries = (f"{name} {metadata.version(name)}" for name in ("numpy", "pyglet", "moderngl"))
    python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    return ", ".join([f"arcade-gl {__version__}", python, *libraries])


def _window() -> str:
    with contextlib.closing(Window()) as window:
        renderer = window.renderer
        slow = "; a software renderer, so keep the window small" if renderer.is_software else ""
        return f"{renderer.name}, OpenGL {renderer.ctx.info['GL_VERSION']}{slow}"


def _gamepads() -> str:
    found: list[str] = []

    def look() -> Iterator[None]:
        """Some pads are announced only a moment after SDL has started."""
        turns_left, deadline = _LOOKS_FOR_PADS, time.monotonic() + _SDL_SECONDS
        while turns_left and not gamepads.problem and time.monotonic() < deadline:
            happened = gamepads.take_events()
            found.extend(event.pad.name for event in happened if isinstance(event, PadPlugged))
            turns_left -= gamepads.ready
            time.sleep(0.02)
            yield

    with contextlib.closing(Gamepads()) as gamepads:
        gamepads.watch()
        if sys.platform == "darwin":  # it announces pads only to a running application
            with contextlib.closing(Window()) as window:
                window.run(look())
        else:
            list(look())
    if gamepads.problem or not gamepads.ready:
        problem = gamepads.problem or f"SDL didn't start in {_SDL_SECONDS} seconds."
        raise UserError(f"None can be used, so play by keyboard or mouse.\n{problem}")
    unknown = (
        f"SDL doesn't know the buttons of {name}: SDL_GAMECONTROLLERCONFIG can give them."
        for name in gamepads.unknown
    )
    return "\n".join([", ".join(found) or "SDL works, and none is plugged in", *unknown])


def _sound() -> str:
    with contextlib.closing(Speaker()) as speaker:
        if not speaker.driver:
            raise UserError(speaker.notice)
        return speaker.driver


def _data() -> str:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(
            f"Can't write to {folder}: {error.strerror}. Set ARCADE_GL_HOME to another folder."
        ) from error
    return str(folder)


def _settings() -> str:
    file = SettingsFile(key_names())
    if file.problems:
        raise UserError("\n".join(file.problems))
    return str(file.path) if file.path.exists() else "the defaults"


def _server() -> str:
    if all(map(importlib.util.find_spec, ("flask", "waitress"))):
        return "installed"
    return "not installed; to host a ranking server, install Arcade GL with its [server] extra"


_CHECKS: dict[str, Callable[[], str]] = {
    "Versions": _versions,
    "Core": lambda: f"{core.simd()}, up to {core.threads()} threads",
    "Window": _window,
    "Sound": _sound,
    "Gamepads": _gamepads,
    "Data folder": _data,
    "Settings": _settings,
    "Server": _server,
}


def run(args: argparse.Namespace) -> None:
    for name, check in _CHECKS.items():
        try:
            mark, finding = "ok", check()
        except UserError as error:
            mark, finding = "--", str(error)
        print(f"{mark} {name:<12}", finding.replace("\n", "\n" + " " * 16))
