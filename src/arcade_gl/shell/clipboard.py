"""Reads the clipboard, in a process of its own: on X11 an owner that hangs would hang us too."""

import subprocess
import sys

_PATIENCE_SECONDS = 2
_READER = """
import sys, pyglet
pyglet.options.shadow_window = False
text = pyglet.window.Window(visible=False).get_clipboard_text()
sys.stdout.buffer.write(text.encode())
"""


def read_clipboard() -> str:
    """Its text, or nothing if it has none or doesn't answer."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _READER], capture_output=True, timeout=_PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return ""
    return done.stdout.decode().strip()
