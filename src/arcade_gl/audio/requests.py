"""What the game has asked to hear. The speaker writes it and the mixer follows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arcade_gl.audio.sound import Sound

VOICES = 32  # sounds that are heard at once, beside loops and music
LOOPS = 16
OVERLAP = 4  # times that a game's own sound is heard at once

Playable = Sound | str  # a string names one of ours


class Placing(NamedTuple):
    pan: float = 0.0
    volume: float = 1.0
    pitch: float = 1.0


@dataclass
class Requests:
    master: float = 0.3
    music: float = 1.0
    song: Playable | None = None
    fade: float = 0.0  # seconds in which the song takes over from the last
    paused: bool = False
    sounds: dict[tuple[Playable, float], Placing] = field(default_factory=dict)  # not yet started
    stops: set[Playable] = field(default_factory=set)
    loops: dict[Playable, Placing] = field(default_factory=dict)
    intros: set[Playable] = field(default_factory=set)  # loops to start from their beginnings

    def add(self, sound: Playable, placing: Placing) -> None:
        """Asked for twice in a frame at one pitch, a sound plays once, from between the places."""
        key = sound, placing.pitch
        if earlier := self.sounds.get(key):
            pan = (earlier.pan + placing.pan) / 2
            self.sounds[key] = Placing(pan, max(earlier.volume, placing.volume), placing.pitch)
        elif len(self.sounds) < VOICES and len(self._waiting(sound)) < OVERLAP:
            self.sounds[key] = placing

    def stop(self, sound: Playable) -> None:
        for key in self._waiting(sound):
            self.sounds.pop(key, None)
        self.stops.add(sound)

    def _waiting(self, sound: Playable) -> list[tuple[Playable, float]]:
        return [key for key in list(self.sounds) if key[0] == sound]  # the mixer may be popping
