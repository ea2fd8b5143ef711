"""A sound on a pyglet player. Import this only once the device is open."""

import time

import numpy as np
import pyglet
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from arcade_gl.audio.synth import RATE, Pcm

# pyglet keeps sound in step with video by cutting or padding it when the card's clock drifts.
# That clicks, and there is no video here.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9

BLOCK = RATE // 50
LATENCY = 0.1  # how far the card may lag behind the clock


class _Samples(pyglet.media.StreamingSource):  # type: ignore[misc]
    """Wraps around by itself, since `Player.loop` leaves a gap."""

    audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)

    def __init__(self, pcm: Pcm, loops: bool) -> None:
        self._pcm = pcm
        self._loops = loops
        self._at = 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._at = round(timestamp * RATE)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frames = num_bytes // self.audio_format.bytes_per_frame
        data = self._pcm[self._at : self._at + frames].tobytes()
        self._at += frames
        if self._loops and self._at >= len(self._pcm):
            self._at -= len(self._pcm)
            data += self._pcm[: self._at].tobytes()
        return AudioData(data, len(data)) if data else None


class Voice:
    """Plays one sound any number of times, on one of the driver's sources."""

    def __init__(self, pcm: Pcm, loops: bool = False) -> None:
        self._player = pyglet.media.Player()
        # By default the end of a sound frees the source, even if it has been restarted since.
        self._player.push_handlers(on_eos=lambda: pyglet.event.EVENT_HANDLED)
        self._player.queue(_Samples(pcm, loops))

    @property
    def playing(self) -> bool:
        return bool(self._player.playing)

    def set_gain(self, gain: float) -> None:
        if gain != self._player.volume:
            self._player.volume = gain

    def play(self) -> None:
        self._player.play()

    def pause(self) -> None:
        self._player.pause()

    def close(self) -> None:
        self._player.pause()
        self._player.delete()


class EffectVoice(Voice):
    """A voice that knows how loud it can still get."""

    def __init__(self, pcm: Pcm) -> None:
        super().__init__(pcm)
        peaks = np.maximum.reduceat(np.abs(pcm.ravel()), np.arange(0, pcm.size, 2 * BLOCK)) / 32767
        self._peaks_to_come: list[float] = np.maximum.accumulate(peaks[::-1])[::-1].tolist()
        self.started = float("-inf")

    def restart(self) -> None:
        self._player.pause()
        self._player.seek(0)
        self._player.play()
        self.started = time.monotonic()

    def peak_to_come(self, now: float) -> float | None:
        """The highest level in the rest of the sound, or None once it is over."""
        block = max(now - self.started - LATENCY, 0) * RATE / BLOCK
        return self._peaks_to_come[int(block)] if block < len(self._peaks_to_come) else None


def dispatch_events() -> None:
    pyglet.app.platform_event_loop.dispatch_posted_events()
