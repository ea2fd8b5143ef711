"""Neon shoot-'em-ups, and the SIMD core that runs them.

`arcade_gl.core` stands alone. The other names here run a game of your own in our window. Each is
imported when first used, and none loads OpenGL or a sound driver before there is something to show.
"""

import pkgutil
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_HOMES = {
    "CustomGame": "custom:CustomGame",
    "Feedback": "game:Feedback",
    "Input": "game:Input",
    "patterns": "patterns",
    "run": "custom:run",
    "screenshot": "custom:screenshot",
    # Drawing and sound
    "Camera": "render:Camera",
    "Canvas": "render:Canvas",
    "Color": "render:Color",
    "GLOW": "render.art:GLOW",
    "Image": "render:Image",
    "Mesh": "render:Mesh",
    "Rect": "render:Rect",
    "Sound": "audio:Sound",
    "art": "render.art",
    "colors": "render.colors",
    "mesh": "render.mesh",
    "orb": "render.art:orb",
    "ship": "render.art:ship",
    "text_width": "render.text:text_width",
}

if TYPE_CHECKING:
    from arcade_gl import patterns as patterns
    from arcade_gl.audio import Sound as Sound
    from arcade_gl.custom import CustomGame as CustomGame
    from arcade_gl.custom import run as run
    from arcade_gl.custom import screenshot as screenshot
    from arcade_gl.game import Feedback as Feedback
    from arcade_gl.game import Input as Input
    from arcade_gl.render import Camera as Camera
    from arcade_gl.render import Canvas as Canvas
    from arcade_gl.render import Color as Color
    from arcade_gl.render import Image as Image
    from arcade_gl.render import Mesh as Mesh
    from arcade_gl.render import Rect as Rect
    from arcade_gl.render import art as art
    from arcade_gl.render import colors as colors
    from arcade_gl.render import mesh as mesh
    from arcade_gl.render.art import GLOW as GLOW
    from arcade_gl.render.art import orb as orb
    from arcade_gl.render.art import ship as ship
    from arcade_gl.render.text import text_width as text_width
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'arcade_gl' has no attribute {name!r}")
        globals()[name] = pkgutil.resolve_name(f"{__name__}.{_HOMES[name]}")
        return globals()[name]
