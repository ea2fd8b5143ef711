"""The clips of one sound, and how loud it plays when it is asked for again and again."""

import math
from collections import deque
from collections.abc import Iterable

import numpy as np

from arcade_gl.audio.clips import Clip

STEADY_POWER = 0.007  # the mean square, 21.5 dB under full scale, that a repeated sound keeps to
MEMORY = 1.0  # seconds in which earlier plays fade by a factor of e
QUIETEST = 0.3


class Takes:
    """One explosion has its full force, but five a second are little louder than the music."""

    def __init__(self, clips: Iterable[Clip], volume: float, overlap: int) -> None:
        self.overlap = overlap  # how many times it may be heard at once
        self._clips, self.volume = deque(clips), volume
        self.first = first = self._clips[0]
        opening = first.reader()(first.rate) / np.float32(32768)
        self._energy = float(np.square(opening).mean(axis=1).sum()) / first.rate
        self._power, self._played = 0.0, -math.inf

    def next(self, volume: float, now: float) -> tuple[Clip, float]:
        """The clip to play now, and its volume."""
        volume *= self.volume
        lately = self._power * math.exp((self._played - now) / MEMORY)
        self._power, self._played = lately + volume**2 * self._energy / MEMORY, now
        clip = self._clips[0]
        self._clips.rotate(-1)
        return clip, volume * max(math.sqrt(STEADY_POWER / max(lately, STEADY_POWER)), QUIETEST)
