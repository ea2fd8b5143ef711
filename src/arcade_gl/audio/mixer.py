"""Which voices sound, and how loud. Import this only once the device is open."""

import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from arcade_gl.audio import effects, score
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.synth import Pcm
from arcade_gl.audio.voice import EffectVoice, Voice, dispatch_events

CEILING = 0.95  # of full scale
EFFECTS_CEILING = 2.0  # before the master volume, so that a din can't bury the music
RECOVERY = 1.5  # gain regained in a second after being turned down
SAME_MOMENT = 0.03  # an effect started twice within this many seconds is heard once
FADE = 0.08  # seconds
SONGS_KEPT = 2


class Mixer:
    """Sounds are synthesised on a second thread, and start in the first update after that."""

    def __init__(self) -> None:
        self.master, self.music_level = 0.3, 1.0
        self.paused = False
        self._studio = ThreadPoolExecutor(1, "synthesis")
        self._unmade = {
            name: self._studio.submit(effects.render, effect)
            for name, effect in effects.EFFECTS.items()
        }
        self._render_song = lru_cache(SONGS_KEPT)(lambda name: score.render(SONGS[name]))
        self._takes: dict[str, deque[EffectVoice]] = {}
        self._waiting: set[str] = set()
        self._sounding: set[EffectVoice] = set()
        self._song: str | None = None
        self._next_song: Future[Pcm] | None = None
        self._music: Voice | None = None
        self._music_is_stale = False
        self._fade = self._effects_gain = self._overall_gain = 1.0
        self._updated = time.monotonic()

    @property
    def voices(self) -> int:
        return sum(map(len, self._takes.values())) + (self._music is not None)

    def play(self, name: str) -> None:
        if name in self._unmade:
            if not self._unmade[name].done():
                self._waiting.add(name)
                return
            self._takes[name] = deque(map(EffectVoice, self._unmade.pop(name).result()))
        self._waiting.discard(name)
        takes, now = self._takes[name], time.monotonic()
        if now - takes[-1].started < SAME_MOMENT:
            return
        takes.rotate(-1)
        voice = takes[-1]
        voice.started = now
        self._sounding.add(voice)
        self.set_gains()
        voice.restart()

    def choose_song(self, name: str | None) -> None:
        if name == self._song:
            return
        if self._next_song:
            self._next_song.cancel()
        self._song = name
        self._next_song = self._studio.submit(self._render_song, name) if name else None
        self._music_is_stale = True
        self.paused = False

    def update(self) -> None:
        dispatch_events()
        now = time.monotonic()
        elapsed, self._updated = now - self._updated, now
        for name in list(self._waiting):
            self.play(name)
        for voice in [voice for voice in self._sounding if voice.peak_to_come(now) is None]:
            voice.pause()
            self._sounding.remove(voice)
        self._update_music(elapsed)
        self._effects_gain += RECOVERY * elapsed
        self._overall_gain += RECOVERY * elapsed
        self.set_gains()

    def set_gains(self) -> None:
        """Turn down just enough that nothing clips even if every peak to come lines up."""
        now = time.monotonic()
        din = sum(voice.peak_to_come(now) or 0 for voice in self._sounding)
        self._effects_gain = min(self._effects_gain, _gain_within(EFFECTS_CEILING, din))
        music = self.music_level * score.MUSIC_PEAK if self._music else 0
        loudest = self.master * (din * self._effects_gain + music)
        self._overall_gain = min(self._overall_gain, _gain_within(CEILING, loudest))
        gain = self.master * self._overall_gain
        for voice in self._sounding:
            voice.set_gain(gain * self._effects_gain)
        if self._music:
            self._music.set_gain(gain * self.music_level * self._fade)

    def close(self) -> None:
        self._studio.shutdown(wait=False, cancel_futures=True)
        for takes in self._takes.values():
            for voice in takes:
                voice.close()
        if self._music:
            self._music.close()

    def _update_music(self, elapsed: float) -> None:
        """Music fades before it stops, since cutting it off would click."""
        wanted = not (self.paused or self._music_is_stale)
        if self._music and not wanted and self._fade == 0:
            self._music.pause()
            if self._music_is_stale:
                self._music.close()
                self._music = None
        self._fade = min(max(self._fade + (elapsed if wanted else -elapsed) / FADE, 0), 1)
        if not self._music and not self.paused and self._next_song and self._next_song.done():
            self._music = Voice(self._next_song.result(), loops=True)
            self._next_song, self._music_is_stale, self._fade, wanted = None, False, 1, True
        if self._music and wanted and not self._music.playing:
            self.set_gains()
            self._music.play()


def _gain_within(ceiling: float, level: float) -> float:
    return ceiling / max(level, ceiling)
