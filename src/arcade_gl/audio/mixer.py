"""Which voices sound, and how loud. Import this only once the device is open."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from arcade_gl.audio import effects, score
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.synth import Pcm
from arcade_gl.audio.voice import EffectVoice, Voice, dispatch_events
from arcade_gl.audio.wishes import Wishes

CEILING = 0.95  # of full scale
EFFECTS_CEILING = 2.0  # before the master volume, so that a din can't bury the music
RECOVERY = 1.5  # gain regained in a second after being turned down
SAME_MOMENT = 0.03  # an effect started twice within this many seconds is heard once
FADE = 0.08  # seconds
SONGS_KEPT = 2


class Mixer:
    """Brings the voices into line with the wishes, in each update.

    Sounds are synthesised on a second thread, and start in the first update after that.
    """

    def __init__(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._studio = ThreadPoolExecutor(1, "synthesis")
        self._unmade = {
            name: self._studio.submit(effects.render, effect)
            for name, effect in effects.EFFECTS.items()
        }
        self._render_song = lru_cache(SONGS_KEPT)(lambda name: score.render(SONGS[name]))
        self._takes: dict[str, deque[EffectVoice]] = {}
        self._sounding: set[EffectVoice] = set()
        self._song: str | None = None
        self._next_song: Future[Pcm] | None = None
        self._music: Voice | None = None
        self._music_is_stale = False
        self._fade = self._effects_gain = self._overall_gain = 1.0
        self._updated = time.monotonic()

    @property
    def voices(self) -> int:
        return sum(map(len, list(self._takes.values()))) + (self._music is not None)

    def update(self) -> None:
        dispatch_events()
        self._mix()

    def close(self) -> None:
        self._studio.shutdown(wait=False, cancel_futures=True)
        for takes in self._takes.values():
            for voice in takes:
                voice.close()
        if self._music:
            self._music.close()

    def _mix(self) -> None:
        now = time.monotonic()
        elapsed, self._updated = now - self._updated, now
        for voice in [voice for voice in self._sounding if voice.peak_to_come(now) is None]:
            voice.pause()
            self._sounding.remove(voice)
        starting = list(self._claim_voices(now))
        self._choose_song(self._wishes.song)
        music_wanted = self._fade_music(elapsed)
        self._set_gains(now, elapsed)
        for voice in starting:
            voice.restart()
        if self._music and music_wanted and not self._music.playing:
            self._music.play()

    def _claim_voices(self, now: float) -> Iterator[EffectVoice]:
        for name in list(self._wishes.effects):
            if name in self._unmade:
                if not self._unmade[name].done():
                    continue
                self._takes[name] = deque(map(EffectVoice, self._unmade.pop(name).result()))
            self._wishes.effects.remove(name)
            takes = self._takes[name]
            if now - takes[-1].started >= SAME_MOMENT:
                takes.rotate(-1)
                takes[-1].started = now
                self._sounding.add(takes[-1])
                yield takes[-1]

    def _choose_song(self, name: str | None) -> None:
        if name != self._song:
            if self._next_song:
                self._next_song.cancel()
            self._song = name
            self._next_song = self._studio.submit(self._render_song, name) if name else None
            self._music_is_stale = True

    def _fade_music(self, elapsed: float) -> bool:
        """Whether music should be playing. It fades before it stops, since a cut would click."""
        wanted = not (self._wishes.paused or self._music_is_stale)
        if self._music and not wanted and self._fade == 0:
            if self._music_is_stale:
                self._music.close()
                self._music = None
            elif self._music.playing:
                self._music.pause()
        self._fade = min(max(self._fade + (elapsed if wanted else -elapsed) / FADE, 0), 1)
        if self._music or self._wishes.paused or not (self._next_song and self._next_song.done()):
            return wanted
        self._music = Voice(self._next_song.result(), loops=True)
        self._next_song, self._music_is_stale, self._fade = None, False, 1
        return True

    def _set_gains(self, now: float, elapsed: float) -> None:
        """Turn down just enough that nothing clips even if every peak to come lines up."""
        master, music, regained = self._wishes.master, self._wishes.music, RECOVERY * elapsed
        din = sum(voice.peak_to_come(now) or 0 for voice in self._sounding)
        self._effects_gain = min(self._effects_gain + regained, _gain_within(EFFECTS_CEILING, din))
        loudest = master * (din * self._effects_gain + bool(self._music) * music * score.MUSIC_PEAK)
        self._overall_gain = min(self._overall_gain + regained, _gain_within(CEILING, loudest))
        for voice in self._sounding:
            voice.set_gain(master * self._overall_gain * self._effects_gain)
        if self._music:
            self._music.set_gain(master * self._overall_gain * music * self._fade)


class BackgroundMixer(Mixer):
    """For drivers whose calls can block: PulseAudio's wait for its server, for whole frames."""

    def __init__(self, wishes: Wishes) -> None:
        super().__init__(wishes)
        self._desk = ThreadPoolExecutor(1, "mixer")
        self._mixing = self._desk.submit(self._mix)

    def update(self) -> None:
        dispatch_events()
        if self._mixing.done():
            self._mixing.result()
            self._mixing = self._desk.submit(self._mix)

    def close(self) -> None:
        self._desk.submit(super().close)
        self._desk.shutdown(wait=False)


def _gain_within(ceiling: float, level: float) -> float:
    return ceiling / max(level, ceiling)
