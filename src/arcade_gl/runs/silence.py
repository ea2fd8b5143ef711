"""The feedback of a run that nobody is watching."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Self

from arcade_gl.audio import check_music, check_sound

if TYPE_CHECKING:
    from arcade_gl.audio import Sound
    from arcade_gl.render import Color


class Silence:
    """It still checks names, so that a test finds a slip, and knows what song would be playing."""

    best = 0
    song: str | Sound | None = None

    def __deepcopy__(self, memo: object) -> Self:
        """A game may keep it, but it is no part of the game's state."""
        return self

    def muted(self) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def play(self, sound: str | Sound, x: float | None = None) -> None:
        check_sound(sound)

    def music(self, song: str | Sound | None) -> None:
        check_music(song)
        self.song = song

    def shake(self, strength: float) -> None:
        pass

    def flash(self, color: Color, ticks: int) -> None:
        pass

    def popup(self, text: str, x: float, y: float, color: Color = (1, 1, 1)) -> None:
        pass

    def step(self) -> None:
        """A tick is about to be played."""

    def jump(self, song: str | Sound | None) -> None:
        """The run has gone to another time, at which that song was playing."""
        self.music(song)
