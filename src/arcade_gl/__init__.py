"""Neon shoot-'em-ups, and the SIMD core that runs them.

`arcade_gl.core` stands alone. The other names here run a game of your own in our window, and load
the front end only when first used.
"""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "GLOW",
    "Canvas",
    "CustomGame",
    "Feedback",
    "Image",
    "Input",
    "orb",
    "run",
    "screenshot",
    "ship",
]

if TYPE_CHECKING:
    from arcade_gl.custom import CustomGame, run, screenshot, ship
    from arcade_gl.game import Feedback, Input
    from arcade_gl.render import Canvas, Image
    from arcade_gl.render.art import GLOW, orb
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'arcade_gl' has no attribute {name!r}")
        module = "render.art" if name in ("GLOW", "orb") else "custom"
        return getattr(importlib.import_module(f"{__name__}.{module}"), name)
