"""What the rest of the package plays sound through."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import TYPE_CHECKING

from arcade_gl.audio.device import NoSoundError, open_device
from arcade_gl.audio.recipes import SOUNDS
from arcade_gl.audio.requests import Placing, Playable, Requests
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.sound import Sound, checked

if TYPE_CHECKING:
    from arcade_gl.audio.mixer import Mixer

PITCHES = 0.25, 4.0  # DirectSound can't play 48,000 frames a second much faster


class Speaker:
    """Plays sounds and music, or nothing where there is no way to.

    What is asked for takes effect in `update`, so call that once a frame, after the ticks.
    Making one imports `pyglet.gl`, so set pyglet's options, such as `headless`, before that.
    """

    def __init__(self) -> None:
        self.driver: str | None = None
        self.notice: str | None = None  # why it is silent, and what to do
        self._requests = Requests()
        self._loops: dict[Playable, Placing] = {}  # for the next update
        self._mixer: Mixer | None = None
        try:
            self.driver = open_device()
        except NoSoundError as error:
            self.notice = str(error)
        else:
            from arcade_gl.audio import mixer

            self._mixer = mixer.Mixer(self._requests)

    @property
    def voices(self) -> int:
        """How many voices are held: the most that have sounded at once, and loops and music."""
        return self._mixer.voices if self._mixer else 0

    def set_volume(self, master: float, music: float) -> None:
        """Both run from 0 to 1, and music is relative to master. They start at 0.3 and 1."""
        if not (0 <= master <= 1 and 0 <= music <= 1):
            raise ValueError(f"volumes must be from 0 to 1, not {master} and {music}")
        self._requests.master, self._requests.music = master, music

    def play(
        self, sound: Playable, pan: float = 0.0, volume: float = 1.0, pitch: float = 1.0
    ) -> None:
        """`pan` runs from -1, which is the left speaker alone, to 1, and stops there."""
        self._requests.add(sound, _placing(sound, pan, volume, pitch))

    def loop(
        self,
        sound: Playable,
        pan: float = 0.0,
        volume: float = 1.0,
        pitch: float = 1.0,
        intro: bool = False,
    ) -> None:
        """Keep a sound looping. Ask in every frame: it fades once nothing does, so none is left on.

        If it isn't sounding, it fades in at its loop, or with `intro` plays from its beginning.
        """
        self._loops[sound] = _placing(sound, pan, volume, pitch)
        if intro and self._mixer:
            self._requests.intros.add(sound)

    def stop(self, sound: Playable) -> None:
        """Fade it out, however often it is sounding."""
        check_sound(sound)
        if self._mixer:
            self._requests.stop(sound)

    def music(self, song: Playable | None, fade: float = 0.0) -> None:
        """Loop a song, or stop with None. Another song ends a pause; the same changes nothing.

        Over `fade` seconds the last song fades out and this one in.
        """
        check_music(song, fade)
        requests = self._requests
        if song != requests.song:
            requests.fade, requests.song, requests.paused = float(fade), song, False

    def pause_music(self) -> None:
        self._requests.paused = True

    def resume_music(self) -> None:
        self._requests.paused = False

    def update(self) -> None:
        self._requests.loops, self._loops = self._loops, {}
        if self._mixer:
            self._mixer.update()

    def close(self) -> None:
        """Stop at once. The speaker is silent from then on."""
        if self._mixer:
            self._mixer.close()
            self._mixer = None


def check_sound(sound: object, volume: float = 1.0, pitch: float = 1.0) -> None:
    _check("sound", sound, SOUNDS)
    checked("volume", volume)
    checked("pitch", pitch, *PITCHES)


def check_music(song: object, fade: float = 0.0) -> None:
    if song is not None:
        _check("song", song, SONGS)
    checked("fade", fade, 0, math.inf)


def _placing(sound: Playable, pan: float, volume: float, pitch: float) -> Placing:
    check_sound(sound, volume, pitch)
    pan = 0.0 if math.isnan(pan) else min(max(float(pan), -1.0), 1.0)
    return Placing(pan, float(volume), float(pitch))


def _check(kind: str, given: object, ours: Collection[str]) -> None:
    if not (isinstance(given, Sound) or (isinstance(given, str) and given in ours)):
        raise ValueError(
            f"there is no {kind} {given!r}; give a Sound, such as Sound.open(path), "
            f"or one of {', '.join(sorted(ours))}"
        )
