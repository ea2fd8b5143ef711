"""A clip on a pyglet player. Import this only once the device is open."""

import contextlib
import math
import time
from typing import Any

import numpy as np
import pyglet
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from arcade_gl.audio.card import FAULTS
from arcade_gl.audio.clips import Clip, Reader
from arcade_gl.audio.loops import looping
from arcade_gl.audio.requests import Placing

# pyglet keeps sound in step with video by cutting or padding it when the card's clock drifts.
# That clicks, and there is no video here.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9

LATENCY = 0.1  # how far the card may lag behind the clock
STUCK_SECONDS = 3.0  # a card that plays asks for more about three times a second
FADE = 0.08  # seconds. A cut would click

_DRIVER = type(pyglet.media.get_audio_driver()).__name__.removesuffix("Driver")
# pyglet tells DirectSound that half the gain is 10 dB down, where the others make it 6.
_GAIN_EXPONENT = 2 * math.log10(2) if _DRIVER == "DirectSound" else 1
_FASTEST = {"DirectSound": 200_000, "PulseAudio": 384_000}.get(_DRIVER, 1 << 20)  # frames a second


class _Source(pyglet.media.StreamingSource):  # type: ignore[misc]
    """Stereo, with the panning in its samples.

    The drivers place only mono sources, each by a law of its own.
    """

    read: Reader
    sides: tuple[float, float]
    last_sides: tuple[float, float]  # from which it glides
    wanted_at = math.inf

    def __init__(self, rate: int) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=rate)

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A new reader is at its start already."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        pcm = self.read(count := num_bytes // self.audio_format.bytes_per_frame)
        if _DRIVER == "PulseAudio":  # which starts only once its buffer is full
            pcm = np.pad(pcm, ((0, count - len(pcm)), (0, 0)))
        self.wanted_at = time.monotonic() if len(pcm) else math.inf
        if not len(pcm):
            return None
        last, self.last_sides = self.last_sides, (sides := self.sides)
        if not last == sides == (1, 1) or pcm.shape[1] == 1:
            channels, pcm = (pcm[:, 0], pcm[:, -1]), np.empty((len(pcm), 2), np.int16)
            for side, (was, gain) in enumerate(zip(last, sides, strict=True)):
                gains = np.float32(gain) if was == gain else np.linspace(was, gain, len(pcm))
                pcm[:, side] = channels[side] if was == gain == 1 else channels[side] * gains
        return AudioData(pcm.tobytes(), pcm.nbytes)


class Voice:
    """Plays one clip after another on one of the driver's sources."""

    buffered = 0.9  # seconds of the clip that the driver is given ahead

    def __init__(self) -> None:
        self._player: Any = None
        self.rate = self._pitched_rate = 0
        self.started = -math.inf

    def load(self, clip: Clip, placing: Placing) -> None:
        """Cut what is playing short, and be ready to play `clip` from its start."""
        # The power is the same wherever it is. What the near side gains is kept out of the
        # samples, where it could overflow.
        self._near = self._widest = math.sqrt(1 + abs(placing.pan))
        self._begin(clip, clip.reader(), placing)

    def _begin(self, clip: Clip, read: Reader, placing: Placing) -> None:
        if clip.rate != self.rate:  # the driver resamples, but a player has one rate for life
            self.close()
            self._player, self.rate = pyglet.media.Player(), clip.rate
            self._pitched_rate = clip.rate
            # By default the end of a sound frees the source, even if it has been restarted since.
            self._player.push_handlers(on_eos=lambda: pyglet.event.EVENT_HANDLED)
            self._player.queue(_Source(clip.rate))
        self._clip, self.started = clip, time.monotonic()
        self.fade, self._silent_for = 1.0, 0.0
        self._player.pause()
        self.steer(placing)
        self._player.source.read, self._player.source.last_sides = read, self._player.source.sides
        self._player.seek(0)

    def steer(self, placing: Placing) -> None:
        self.placing, pan, player = placing, placing.pan, self._player
        player.source.sides = math.sqrt(1 - pan) / self._near, math.sqrt(1 + pan) / self._near
        rate = min(round(self.rate * placing.pitch), _FASTEST)
        if rate != self._pitched_rate:
            # pyglet multiplies a PulseAudio stream's present rate, and rounds down.
            compounds = _DRIVER == "PulseAudio" and player._audio_player
            player.pitch = (rate + 0.5) / self._pitched_rate if compounds else rate / self.rate
            self._pitched_rate = rate

    def fade_by(self, elapsed: float, seconds: float, up: bool) -> None:
        """`seconds` is how long the whole way takes."""
        self._silent_for = 0 if up or self.fade else self._silent_for + elapsed
        self.fade = min(max(self.fade + (elapsed if up else -elapsed) / max(seconds, FADE), 0), 1)

    @property
    def has_faded(self) -> bool:
        """The card has had time to follow, so that it can be stopped unheard."""
        return self._silent_for > LATENCY or not (self.fade or self.playing)

    @property
    def playing(self) -> bool:
        return bool(self._player.playing)

    @property
    def is_stuck(self) -> bool:
        """DirectSound may just stand still when its device goes."""
        since = max(self._player.source.wanted_at, self.started)
        return self.playing and bool(time.monotonic() - since > STUCK_SECONDS)

    def is_over(self, now: float) -> bool:
        return now - self.started - LATENCY > self._clip.frames / self._pitched_rate

    def peak_to_come(self, now: float) -> float:
        """The highest level in the rest of the clip, before the gain."""
        played = max(now - self.started - LATENCY, 0) * self._pitched_rate / self.rate
        return self.fade * self.placing.volume * self._widest * self._clip.peak_after(played)

    def set_gain(self, gain: float) -> None:
        volume = min(gain * self.fade * self.placing.volume * self._near, 1) ** _GAIN_EXPONENT
        if volume != self._player.volume:
            self._player.volume = volume

    def play(self) -> None:
        AbstractAudioPlayer.audio_buffer_length = self.buffered
        self._player.play()
        self.started = time.monotonic()

    def pause(self) -> None:
        self._player.pause()

    def close(self) -> None:
        """Gives the source back, even to a failing driver. `play` would go on with a new one."""
        if player := self._player:
            # Seeking frees the queued buffers, which pyglet's OpenAL `delete` leaks.
            for step in (player.pause, lambda: player.seek(0), player.delete):
                with contextlib.suppress(*FAULTS):
                    step()
            player._audio_player = None
            player.pitch, self._pitched_rate = 1.0, self.rate


class Song(Voice):
    def __init__(self, clip: Clip, volume: float) -> None:
        super().__init__()
        self._near = self._widest = 1.0
        self._begin(clip, looping(clip), Placing(volume=volume))


class Loop(Voice):
    # Less, since a new pan is heard only after it. PulseAudio runs dry with so little.
    buffered = Voice.buffered if _DRIVER == "PulseAudio" else 0.4

    def __init__(self, clip: Clip, placing: Placing, intro: bool) -> None:
        super().__init__()
        self._widest = math.sqrt(2)  # it may move to either side
        self._near = max(self._widest * clip.peak_after(0), 1) * 1.001
        self._begin(clip, looping(clip, intro), placing)
        self.fade = float(intro)

    def peak_to_come(self, now: float) -> float:
        return super().peak_to_come(self.started)


def dispatch_events() -> None:
    pyglet.app.platform_event_loop.dispatch_posted_events()
