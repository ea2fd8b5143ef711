"""The `Feedback` that a run gives its game."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from arcade_gl.audio import LOOPS, Sound, check_music, check_sound
from arcade_gl.render import colors
from arcade_gl.shared import Shared

if TYPE_CHECKING:
    from arcade_gl.render import Color


class Cue(NamedTuple):
    x: float | None
    volume: float
    pitch: float


class Soundtrack(NamedTuple):
    """What goes on sounding until the game says otherwise. Snapshots share it, so it is never
    changed."""

    song: str | Sound | None
    loops: Mapping[str | Sound, Cue]

    def with_sounds_of(self, again: Soundtrack) -> Soundtrack:
        """A game that is played again may have made its own `Sound`s anew."""
        new = [sound for sound in again.loops if sound not in self.loops]
        loops = {}
        for sound, cue in self.loops.items():
            twins = [] if sound in again.loops else [one for one in new if _alike(sound, one)]
            loops[new.pop(new.index(twins[0])) if twins else sound] = cue
        return Soundtrack(again.song if _alike(self.song, again.song) else self.song, loops)


def _alike(one: object, other: object) -> bool:
    return isinstance(one, Sound) and isinstance(other, Sound) and one.seconds == other.seconds


class Audience(Protocol):
    """Whatever shows and plays what a game asks for."""

    def play(self, sound: str | Sound, cue: Cue) -> None: ...
    def stop(self, sound: str | Sound) -> None: ...
    def music(self, song: str | Sound | None, fade: float = 0) -> None: ...
    def shake(self, strength: float) -> None: ...
    def flash(self, color: Color, ticks: int) -> None: ...
    def popup(self, text: str, x: float, y: float, color: Color) -> None: ...
    def key_label(self, command: str) -> str: ...
    def history(self, place: str) -> str: ...

    def step(self) -> None:
        """A tick is about to be played."""

    def jump(self) -> None:
        """The run has gone to another time."""


class Relay(Shared):
    """With no audience it still checks values, so a test finds a slip, and keeps the soundtrack."""

    best = 0
    live = False
    soundtrack = Soundtrack(None, {})
    audience: Audience | None = None

    @property
    def song(self) -> str | Sound | None:
        return self.soundtrack.song

    def play(
        self,
        sound: str | Sound,
        x: float | None = None,
        *,
        pitch: float = 1.0,
        volume: float = 1.0,
        loop: bool = False,
    ) -> None:
        check_sound(sound, volume, pitch)
        try:
            cue = Cue(None if x is None else float(x), float(volume), float(pitch))
        except (TypeError, ValueError):
            raise TypeError(f"x must be one number or None, not {reprlib.repr(x)}") from None
        if loop:
            loops = {**self.soundtrack.loops, sound: cue}
            if len(loops) > LOOPS:
                raise ValueError(f"only {LOOPS} sounds loop at once. Make each Sound only once")
            self.soundtrack = Soundtrack(self.song, loops)
        elif self.audience:
            self.audience.play(sound, cue)

    def stop(self, sound: str | Sound) -> None:
        check_sound(sound)
        loops = {other: cue for other, cue in self.soundtrack.loops.items() if other != sound}
        self.soundtrack = Soundtrack(self.song, loops)
        if self.audience:
            self.audience.stop(sound)

    def music(self, song: str | Sound | None, fade: float = 0) -> None:
        check_music(song, fade)
        self.soundtrack = Soundtrack(song, self.soundtrack.loops)
        if self.audience:
            self.audience.music(song, fade)

    def restore(self, soundtrack: Soundtrack) -> None:
        self.soundtrack = soundtrack
        self.music(soundtrack.song)

    def shake(self, strength: float) -> None:
        if self.audience:
            self.audience.shake(strength)

    def flash(self, color: Color, ticks: int) -> None:
        if self.audience:
            self.audience.flash(color, ticks)

    def popup(self, text: str, x: float, y: float, color: Color = colors.GOLD) -> None:
        if self.audience:
            self.audience.popup(text, x, y, color)

    def key(self, command: str) -> str:
        return self.audience.key_label(command) if self.audience else command

    def history(self, place: str) -> str:
        return self.audience.history(place) if self.audience else ""
