"""Synthesised sound and its playback. pyglet is loaded only when a Speaker is made."""

from arcade_gl.audio.effects import EFFECTS
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.speaker import Speaker

__all__ = ["EFFECTS", "SONGS", "Speaker"]
