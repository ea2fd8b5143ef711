"""What the rest of the package plays sound through."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from arcade_gl.audio.device import NoSoundError, open_device
from arcade_gl.audio.effects import EFFECTS
from arcade_gl.audio.songs import SONGS
from arcade_gl.audio.wishes import Wishes

if TYPE_CHECKING:
    from arcade_gl.audio.mixer import Mixer


class Speaker:
    """Plays effects and music, or nothing where there is no way to.

    What is asked for takes effect in `update`, so call that once a frame, after the ticks.
    Making one imports `pyglet.gl`, so set pyglet's options, such as `headless`, before that.
    """

    def __init__(self) -> None:
        self.driver: str | None = None
        self.notice: str | None = None  # why it is silent, and what to do
        self._wishes = Wishes()
        self._mixer: Mixer | None = None
        try:
            self.driver = open_device()
        except NoSoundError as error:
            self.notice = str(error)
        else:
            from arcade_gl.audio import mixer

            # OpenAL never blocks, and a second thread would make effects wait for the GIL.
            kind = mixer.Mixer if self.driver == "OpenAL" else mixer.BackgroundMixer
            self._mixer = kind(self._wishes)

    @property
    def voices(self) -> int:
        """How many voices are held: a fixed few for each effect so far, and one for music."""
        return self._mixer.voices if self._mixer else 0

    def set_volume(self, master: float, music: float) -> None:
        """Both run from 0 to 1, and music is relative to master. They start at 0.3 and 1."""
        if not (0 <= master <= 1 and 0 <= music <= 1):
            raise ValueError(f"volumes must be from 0 to 1, not {master} and {music}")
        self._wishes.master, self._wishes.music = master, music

    def play(self, name: str) -> None:
        check_name("sound effect", name, EFFECTS)
        self._wishes.effects.add(name)

    def music(self, name: str | None) -> None:
        """Loop a song, or stop with None. Another song ends a pause; the same changes nothing."""
        if name is not None:
            check_name("song", name, SONGS)
        if name != self._wishes.song:
            self._wishes.song, self._wishes.paused = name, False

    def pause_music(self) -> None:
        self._wishes.paused = True

    def resume_music(self) -> None:
        self._wishes.paused = False

    def update(self) -> None:
        if self._mixer:
            self._mixer.update()

    def close(self) -> None:
        """Stop at once. The speaker is silent from then on."""
        if self._mixer:
            self._mixer.close()
            self._mixer = None


def check_name(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f"there is no {kind} {name!r}; choose from {', '.join(sorted(known))}")
