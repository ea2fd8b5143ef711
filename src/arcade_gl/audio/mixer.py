"""Which voices sound, and how loud. Import this only once the device is open."""

import time
import weakref
from concurrent.futures import Future, ThreadPoolExecutor

from arcade_gl.audio import recipes, score
from arcade_gl.audio.card import FAULTS, Card
from arcade_gl.audio.clips import Clip, Samples
from arcade_gl.audio.requests import LOOPS, OVERLAP, VOICES, Placing, Playable, Requests
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.sound import Sound
from arcade_gl.audio.takes import Takes
from arcade_gl.audio.voice import FADE, Loop, Song, Voice, dispatch_events

CEILING = 0.95  # of full scale
SOUNDS_CEILING = 2.0  # before the master volume, so that a din can't bury the music
MUSIC_LEVEL = 0.55  # leaves room for sounds above music that reaches full scale
RECOVERY = 1.5  # gain regained in a second after being turned down
SAME_MOMENT = 0.03  # a sound started twice within this many seconds is heard once
_MOST_FADING = 6  # in a din that cuts more, a click is lost
_DUCKING = 0.05  # seconds that the card takes to turn voices down, where new ones start at once


class Mixer:
    """Brings the voices into line with the requests, in each update.

    Our sounds are synthesised on a second thread, and start in the first update after that.
    Calls to the card that can block are made on a third.
    """

    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._card = Card()
        self._desk = ThreadPoolExecutor(1, "mixer")
        self._job = self._desk.submit(lambda: None)
        self._studio = ThreadPoolExecutor(1, "synthesis")
        self._ours = {name: self._studio.submit(_render_takes, name) for name in recipes.SOUNDS}
        self._theirs = weakref.WeakKeyDictionary[Sound, Takes]()
        self._rendered: dict[str, Clip] = {}  # the last song of ours
        self._idle: list[Voice] = []
        self._sounding: dict[Voice, Playable] = {}  # oldest first
        self._cut: list[Voice] = []  # fading out
        self._loops: dict[Playable, Loop] = {}
        self._song: Playable | None = None
        self._next_song: Future[Clip] | None = None
        self._music: Song | None = None
        self._leaving: dict[Song, float] = {}  # each with the seconds of its fade
        self._song_fade = 0.0
        self._faulted = False
        self._sounds_gain = self._overall_gain = 1.0
        self._updated = self._held_until = time.monotonic()

    @property
    def voices(self) -> int:
        return len(self._idle) + len(self._effects) + len(self._songs)

    @property
    def _effects(self) -> list[Voice]:
        return [*self._sounding, *self._cut, *self._loops.values()]

    @property
    def _songs(self) -> list[Song]:
        return [*self._leaving, *filter(None, [self._music])]

    def update(self) -> None:
        dispatch_events()
        if not self._job.done():
            return
        self._job.result()
        if self._faulted or not self._card.works:
            self._job = self._desk.submit(self._recover)
        elif self._card.blocks:
            self._job = self._desk.submit(self._try_to_mix)
        else:  # here, since on another thread sounds would wait for the GIL
            self._try_to_mix()

    def close(self) -> None:
        self._studio.shutdown(wait=False, cancel_futures=True)
        if self._card.blocks or not self._job.done():
            self._desk.submit(self._close_voices)
        else:
            self._close_voices()
        self._desk.shutdown(wait=False)

    def _close_voices(self) -> None:
        for voice in (*self._idle, *self._effects, *self._songs):
            voice.close()

    def _recover(self) -> None:
        """Moves to the default device. Music and loops fade in again; other sounds are dropped."""
        if self._card.is_open:
            self._close_voices()
            self._card.close()
        self._card.reopen()
        self._idle += [*self._sounding, *self._cut]
        for dropped in self._sounding, self._cut, self._loops, self._requests.sounds:
            dropped.clear()
        self._leaving.clear()
        if self._music:
            self._music.fade = self._song_fade = 0
        self._faulted, self._updated = False, time.monotonic()

    def _try_to_mix(self) -> None:
        try:
            self._mix()
            self._faulted = any(song.is_stuck for song in self._songs)
        except FAULTS:
            self._faulted = True

    def _mix(self) -> None:
        now = time.monotonic()
        elapsed, self._updated = now - self._updated, now
        self._end_sounds(now, elapsed)
        for key in list(self._requests.sounds):
            if self._is_ready(key[0]) and (placing := self._requests.sounds.pop(key, None)):
                self._load(key[0], placing, now)
        self._steer_loops(elapsed)
        self._choose_song()
        self._fade_songs(elapsed)
        self._set_gains(now, elapsed)
        for voice in (*self._effects, *self._songs):
            if voice.fade and not voice.playing and now >= self._held_until:
                voice.play()

    def _end_sounds(self, now: float, elapsed: float) -> None:
        stops = [self._requests.stops.pop() for _ in range(len(self._requests.stops))]
        for voice, sound in list(self._sounding.items()):
            if voice.is_over(now):
                del self._sounding[voice]
                self._rest(voice)
            elif sound in stops:
                self._cut_short(voice)
        for voice in list(self._cut):
            voice.fade_by(elapsed, FADE, up=False)
            if voice.has_faded:
                self._cut.remove(voice)
                self._rest(voice)

    def _cut_short(self, voice: Voice) -> None:
        del self._sounding[voice]
        (self._cut if voice.playing else self._idle).append(voice)
        if len(self._cut) > _MOST_FADING:
            self._rest(self._cut.pop(0))

    def _rest(self, voice: Voice) -> None:
        self._idle.append(voice)
        voice.pause()

    def _load(self, sound: Playable, placing: Placing, now: float) -> None:
        takes = self._takes_of(sound)
        alike = [voice for voice, other in self._sounding.items() if other == sound]
        fresh = [voice.placing.pitch for voice in alike if now - voice.started < SAME_MOMENT]
        if placing.pitch in fresh or len(fresh) >= takes.overlap:
            return
        if len(alike) >= takes.overlap:
            self._cut_short(alike[0])
        elif len(self._sounding) >= VOICES:  # the one that will be missed least
            self._cut_short(
                min(self._sounding, key=lambda voice: (not voice.playing, voice.peak_to_come(now)))
            )
        clip, volume = takes.next(placing.volume, now)
        self._idle.sort(key=lambda voice: voice.rate == clip.rate)
        voice = self._idle.pop() if self._idle else Voice()
        self._sounding[voice] = sound  # first, so that it is closed if loading fails
        voice.load(clip, placing._replace(volume=volume))

    def _steer_loops(self, elapsed: float) -> None:
        wanted, intros = self._requests.loops, self._requests.intros
        for sound, loop in list(self._loops.items()):
            loop.fade_by(elapsed, FADE, up=sound in wanted)
            if sound not in wanted and loop.has_faded:
                self._loops.pop(sound).close()
        for sound in filter(self._is_ready, wanted):
            takes = self._takes_of(sound)
            placing = wanted[sound]._replace(volume=wanted[sound].volume * takes.volume)
            if sound in self._loops:
                self._loops[sound].steer(placing)
            elif len(self._loops) < 2 * LOOPS:  # as many again may be fading
                self._loops[sound] = Loop(takes.first, placing, sound in intros)
            intros.discard(sound)

    def _is_ready(self, sound: Playable) -> bool:
        return isinstance(sound, Sound) or self._ours[sound].done()

    def _takes_of(self, sound: Playable) -> Takes:
        if isinstance(sound, str):
            return self._ours[sound].result()
        if sound not in self._theirs:
            self._theirs[sound] = Takes([sound.clip], sound.volume, OVERLAP)
        return self._theirs[sound]

    def _choose_song(self) -> None:
        song = self._requests.song
        if song != self._song:
            if self._next_song:
                self._next_song.cancel()
            self._song, self._next_song, self._song_fade = song, None, self._requests.fade
            self._leaving = dict.fromkeys(self._leaving, FADE)
            if self._music:
                self._leaving[self._music], self._music = self._song_fade, None
            if isinstance(song, Sound):
                self._next_song = Future()
                self._next_song.set_result(song.clip)
            elif song:
                self._next_song = self._studio.submit(self._render_song, song)
        if self._next_song and self._next_song.done() and not self._requests.paused:
            volume = song.volume if isinstance(song, Sound) else 1.0
            self._music, self._next_song = Song(self._next_song.result(), volume), None
            self._music.fade = float(not self._song_fade)

    def _render_song(self, name: str) -> Clip:
        if name not in self._rendered:
            self._rendered.clear()  # first, since making one takes three times its memory
            self._rendered[name] = Samples(score.render(SONGS[name]))
        return self._rendered[name]

    def _fade_songs(self, elapsed: float) -> None:
        if paused := self._requests.paused:
            self._song_fade, self._leaving = 0.0, dict.fromkeys(self._leaving, FADE)
        for song, seconds in list(self._leaving.items()):
            song.fade_by(elapsed, seconds, up=False)
            if song.has_faded:
                del self._leaving[song]
                song.close()
        if music := self._music:
            music.fade_by(elapsed, self._song_fade, up=not paused)
            if paused and music.has_faded and music.playing:
                music.pause()

    def _set_gains(self, now: float, elapsed: float) -> None:
        """Turn down just enough that nothing clips even if every peak to come lines up."""
        master, music = self._requests.master, self._requests.music * MUSIC_LEVEL
        regained = RECOVERY * elapsed
        effects, songs = self._effects, self._songs
        din = sum(voice.peak_to_come(now) for voice in effects)
        starting = sum(voice.peak_to_come(now) for voice in effects if not voice.playing)
        heard = master * self._overall_gain * self._sounds_gain * (din - starting)
        self._sounds_gain = min(self._sounds_gain + regained, _gain_within(SOUNDS_CEILING, din))
        loudest = master * (din * self._sounds_gain + sum(song.fade for song in songs) * music)
        self._overall_gain = min(self._overall_gain + regained, _gain_within(CEILING, loudest))
        gain = master * self._overall_gain * self._sounds_gain
        if heard + gain * starting > 1:  # so those wait for the rest to be turned down
            self._held_until = now + _DUCKING
        for voice in effects:
            voice.set_gain(gain)
        for song in songs:
            song.set_gain(master * self._overall_gain * music)


def _render_takes(name: str) -> Takes:
    takes = recipes.render(recipes.SOUNDS[name])
    return Takes(map(Samples, takes), 1.0, overlap=len(takes))


def _gain_within(ceiling: float, level: float) -> float:
    return ceiling / max(level, ceiling)
