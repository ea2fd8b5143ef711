"""Opening the sound card through pyglet, quietly."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# Not XAudio2: pyglet's driver runs Python on the card's own thread, where it can deadlock, and at
# each restart of a sound it changes pyglet's clock from other threads, which that can't bear.
DRIVERS = ("openal", "directsound", "pulse", "silent")
FFMPEG = "pyglet.media.codecs.ffmpeg_lib"
_MUTING = threading.RLock()  # or two threads could leave it muted


class NoSoundError(Exception):
    """The message says, in one line, why there is no sound and what to do."""


def open_device() -> str:
    """Open the first driver that works, and return its name."""
    import pyglet

    pyglet.options.shadow_window = False  # or importing the player needs a display
    pyglet.options.audio = DRIVERS
    try:
        with _without_ffmpeg(), muted_stderr():
            import pyglet.gl  # first: if it failed after a driver had opened, so would the exit
            import pyglet.media
    except Exception as error:  # pyglet's loaders raise many kinds, for GL and X11 too
        raise NoSoundError(f"Playing without sound: {' '.join(str(error).split())}") from error
    name = type(pyglet.media.get_audio_driver()).__name__.removesuffix("Driver")
    if name != "Silent":
        return name
    if sys.platform == "linux" and "pyglet.media.drivers.openal.lib_openal" not in sys.modules:
        raise NoSoundError(
            "Playing without sound: OpenAL is not installed "
            "(on Debian or Ubuntu: sudo apt install libopenal1)."
        )
    raise NoSoundError("Playing without sound: no sound card was found; connect one and restart.")


@contextmanager
def _without_ffmpeg() -> Iterator[None]:
    """pyglet decodes nothing here, and looking for FFmpeg takes longer than opening the card."""
    sys.modules.setdefault(FFMPEG, None)  # type: ignore[arg-type]  # None makes an import fail
    try:
        yield
    finally:
        if sys.modules[FFMPEG] is None:
            del sys.modules[FFMPEG]


@contextmanager
def muted_stderr() -> Iterator[None]:
    """OpenAL Soft and ALSA write to the descriptor itself, and so does the MP3 decoder."""
    if not sys.stderr:
        yield
        return
    with _MUTING, ExitStack() as afterward:
        with suppress(OSError):  # a windowed program may have only a log file in its place
            afterward.callback(os.close, saved := os.dup(2))
            afterward.callback(os.dup2, saved, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield
