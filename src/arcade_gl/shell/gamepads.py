"""Reports every gamepad's sticks and buttons as presses and releases."""

import contextlib
import math
from collections.abc import Callable
from typing import Any

from arcade_gl.shell.events import Aim, Event, PadUnplugged, Press, Release

# A stick lets go nearer the middle than it takes hold, so that it doesn't chatter at the edge.
DEAD_ZONE = 0.4
_RELEASE_ZONE = 0.3
AIM_DEAD_ZONE = 0.25
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}  # pyglet's y is up


class Gamepads:
    """Its `on_` methods handle the events of pyglet's `ControllerManager` and `Controller`."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post
        self._held: dict[Any, set[str]] = {}
        self._aiming: Any = None
        self._manager: Any = None
        self.problem: str | None = None  # why none can be used

    @property
    def names(self) -> list[str]:
        return [pad.name for pad in self._held]

    def watch(self) -> None:
        """Open the gamepads that are plugged in, now and later."""
        try:
            import pyglet.input

            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)
        except FileNotFoundError:  # there are no input devices at all
            pass
        except Exception as error:  # each system's library fails in its own way
            self.problem = f"{type(error).__name__}: {error}"

    def close(self) -> None:
        """Leaves the gamepads free for another window to open."""
        for pad in list(self._held):
            self.on_disconnect(pad)
        if self._manager:
            import pyglet.app

            self._manager.remove_handlers(self)
            getattr(pyglet.app.platform_event_loop, "select_devices", set()).discard(self._manager)

    def on_connect(self, pad: Any) -> None:
        if pad not in self._held:
            with contextlib.suppress(Exception):  # gone again, or not ours to open
                pad.open()
                pad.push_handlers(self)
                self._held[pad] = set()

    def on_disconnect(self, pad: Any) -> None:
        if pad in self._held:
            for button in sorted(self._held[pad]):
                self._set(pad, button, False)
            self._aim(pad, 0, 0)
            del self._held[pad]
            pad.remove_handlers(self)
            with contextlib.suppress(Exception):  # it may be gone already
                pad.close()
            self._post(PadUnplugged())

    def on_button_press(self, pad: Any, button: str) -> None:
        self._set(pad, f"pad {button}", True)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._set(pad, f"pad {button}", False)

    def on_trigger_motion(self, pad: Any, trigger: str, pull: float) -> None:
        self._lean(pad, f"pad {trigger}", pull)

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        self._point(pad, "pad", vector)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._point(pad, "pad stick", vector)
        else:
            self._aim(pad, vector.x, -vector.y)

    def _aim(self, pad: Any, x: float, y: float) -> None:
        lean = math.hypot(x, y)
        if lean > AIM_DEAD_ZONE:
            scale = (min(lean, 1) - AIM_DEAD_ZONE) / (1 - AIM_DEAD_ZONE) / lean
            self._aiming = pad
            self._post(Aim(x * scale, y * scale))
        elif pad is self._aiming:  # so another pad's stick, trembling at rest, changes nothing
            self._aiming = None
            self._post(Aim(0, 0))

    def _point(self, pad: Any, part: str, vector: Any) -> None:
        for way, (dx, dy) in _WAYS.items():
            self._lean(pad, f"{part} {way}", vector.x * dx + vector.y * dy)

    def _lean(self, pad: Any, button: str, amount: float) -> None:
        self._set(pad, button, amount > (_RELEASE_ZONE if button in self._held[pad] else DEAD_ZONE))

    def _set(self, pad: Any, button: str, down: bool) -> None:
        was_down = self._is_down(button)
        (self._held[pad].add if down else self._held[pad].discard)(button)
        if self._is_down(button) != was_down:
            self._post(Press(button) if down else Release(button))

    def _is_down(self, button: str) -> bool:
        return any(button in held for held in self._held.values())
