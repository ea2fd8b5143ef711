"""Sounds, music and their playback. pyglet is loaded only when a Speaker is made."""

from arcade_gl.audio.recipes import SOUNDS
from arcade_gl.audio.requests import LOOPS
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.sound import Sound
from arcade_gl.audio.speaker import Speaker, check_music, check_sound

__all__ = ["LOOPS", "SONGS", "SOUNDS", "Sound", "Speaker", "check_music", "check_sound"]
