"""What the window and the gamepads tell the app, in terms that don't depend on pyglet."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Press:
    button: str  # a key such as "space", or a gamepad's such as "pad a"


@dataclass(frozen=True)
class Release:
    button: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pointer:
    """In framebuffer pixels from the top left corner; in page units once it reaches a screen."""

    x: float
    y: float


class PointerMove(Pointer):
    pass


class PointerDown(Pointer):
    pass


class PointerUp(Pointer):
    pass


@dataclass(frozen=True)
class Scroll:
    rows: float  # downward


@dataclass(frozen=True)
class Paste:
    pass


@dataclass(frozen=True)
class FocusLost:
    pass


@dataclass(frozen=True)
class PadUnplugged:
    pass


Event = Press | Release | Typed | Paste | Pointer | Scroll | FocusLost | PadUnplugged
