"""What X11, Windows and macOS each need beyond pyglet, behind one interface."""

import sys
from typing import Any

from arcade_gl.shell.desktops.base import Desktop


def desktop_of(window: Any) -> Desktop:
    """`window` is pyglet's."""
    if sys.platform == "win32":
        from arcade_gl.shell.desktops.windows import Windows as System
    elif sys.platform == "darwin":
        from arcade_gl.shell.desktops.macos import MacOS as System
    else:
        from arcade_gl.shell.desktops.x11 import X11 as System
    return System(window)
