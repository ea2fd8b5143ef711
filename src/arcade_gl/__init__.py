"""Neon shoot-'em-ups, and the SIMD core that runs them.

`arcade_gl.core` stands alone. The other names here run a game of your own in our window. Each is
imported when first used, and none loads OpenGL or a sound driver before there is something to show.
"""

import pkgutil
from typing import TYPE_CHECKING

__version__ = "0.3.0"

_HOMES = {
    "CustomGame": "custom:CustomGame",
    "Event": "game:Event",
    "Feedback": "game:Feedback",
    "Game": "game:Game",
    "Input": "game:Input",
    "Profile": "profile:Profile",
    "Replay": "runs.replay:Replay",
    "ReplayError": "runs.replay:ReplayError",
    "Rules": "game:Rules",
    "Run": "runs.run:Run",
    "Shared": "shared:Shared",
    "View": "game:View",
    "lazy_view": "game:lazy_view",
    "patterns": "patterns",
    "run": "shell.launch:run",
    "screenshot": "shell.launch:screenshot",
    "with_modes": "game:with_modes",
    # The front end
    "Front": "shell.front:Front",
    "Menu": "shell.menu:Menu",
    "Player": "shell.player:Player",
    "Screen": "shell.screen:Screen",
    "Theme": "theme:Theme",
    # Drawing and sound
    "Camera": "render:Camera",
    "Canvas": "render:Canvas",
    "Color": "render:Color",
    "Font": "render.text:Font",
    "GLOW": "render.art:GLOW",
    "Image": "render:Image",
    "Mesh": "render:Mesh",
    "Rect": "render:Rect",
    "Sound": "audio:Sound",
    "art": "render.art",
    "colors": "render.colors",
    "measure_text": "render.text:measure_text",
    "mesh": "render.mesh",
    "orb": "render.art:orb",
    "ship": "render.art:ship",
    "text_width": "render.text:text_width",
}

if TYPE_CHECKING:
    from arcade_gl import patterns as patterns
    from arcade_gl.audio import Sound as Sound
    from arcade_gl.custom import CustomGame as CustomGame
    from arcade_gl.game import Event as Event
    from arcade_gl.game import Feedback as Feedback
    from arcade_gl.game import Game as Game
    from arcade_gl.game import Input as Input
    from arcade_gl.game import Rules as Rules
    from arcade_gl.game import View as View
    from arcade_gl.game import lazy_view as lazy_view
    from arcade_gl.game import with_modes as with_modes
    from arcade_gl.profile import Profile as Profile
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
    from arcade_gl.render.text import Font as Font
    from arcade_gl.render.text import measure_text as measure_text
    from arcade_gl.render.text import text_width as text_width
    from arcade_gl.runs.replay import Replay as Replay
    from arcade_gl.runs.replay import ReplayError as ReplayError
    from arcade_gl.runs.run import Run as Run
    from arcade_gl.shared import Shared as Shared
    from arcade_gl.shell.front import Front as Front
    from arcade_gl.shell.launch import run as run
    from arcade_gl.shell.launch import screenshot as screenshot
    from arcade_gl.shell.menu import Menu as Menu
    from arcade_gl.shell.player import Player as Player
    from arcade_gl.shell.screen import Screen as Screen
    from arcade_gl.theme import Theme as Theme
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'arcade_gl' has no attribute {name!r}")
        globals()[name] = pkgutil.resolve_name(f"{__name__}.{_HOMES[name]}")
        return globals()[name]
