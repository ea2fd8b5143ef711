"""Carries out what a view asks for: sound, shake, flashes and pop-ups."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from arcade_gl import core
from arcade_gl.audio import Speaker, check_music, check_sound
from arcade_gl.game import Game
from arcade_gl.render import Canvas, Color, colors

MAX_FLASHES_A_SECOND = 3  # the guideline for photosensitive players
_MAX_SHAKE = 14.0
_SHAKE_LEFT_AFTER_A_SECOND = 0.0005
_POPUP_SECONDS = 0.8


@dataclass
class Comfort:
    flashes: bool = True
    shake: bool = True


CALM = Comfort(flashes=False, shake=False)


class _Popup(NamedTuple):
    text: str
    x: float
    y: float
    color: Color
    born: int


class Effects:
    """The `Feedback` of one run. With no speaker it is silent."""

    def __init__(self, game: Game, speaker: Speaker | None, comfort: Comfort | None) -> None:
        self.speaker = speaker
        self.song: str | None = None
        self.offset = (0.0, 0.0)
        self._game = game
        self.comfort = comfort or Comfort()
        self._rng = core.Rng(0)
        self._tick = 0
        self._shake = 0.0
        self._flash_color: Color = colors.CLEAR
        self._flash_start = self._flash_end = -game.tick_rate
        self._popups: deque[_Popup] = deque(maxlen=12)

    def play(self, sound: str) -> None:
        check_sound(sound)  # when silent too, so that a test finds a slip
        if self.speaker:
            self.speaker.play(sound)

    def music(self, song: str | None) -> None:
        check_music(song)
        self.song = song
        if self.speaker:
            self.speaker.music(song)

    def shake(self, strength: float) -> None:
        self._shake = min(max(self._shake, strength), _MAX_SHAKE)

    def flash(self, color: Color, ticks: int) -> None:
        if (self._tick - self._flash_start) * MAX_FLASHES_A_SECOND > self._game.tick_rate:
            self._flash_color = color
            self._flash_start, self._flash_end = self._tick, self._tick + ticks

    def popup(self, text: str, x: float, y: float, color: Color = colors.GOLD) -> None:
        self._popups.append(_Popup(text, float(x), float(y), color, self._tick))

    def step(self) -> None:
        self._tick += 1
        self._shake *= _SHAKE_LEFT_AFTER_A_SECOND ** (1 / self._game.tick_rate)
        reach = self._shake if self.comfort.shake else 0.0
        self.offset = (reach * self._rng.uniform(-1, 1), reach * self._rng.uniform(-1, 1))
        while self._popups and self._age(self._popups[0]) >= 1:
            self._popups.popleft()

    @property
    def flash_opacity(self) -> float:
        """It stays strong to the end, so that a flash of so many ticks shows for that many."""
        if not self.comfort.flashes or self._tick >= self._flash_end:
            return 0.0
        left = (self._flash_end - self._tick) / (self._flash_end - self._flash_start)
        return (*self._flash_color, 0.55)[3] * min(2 * left, 1)

    def draw_flash(self, canvas: Canvas) -> None:
        if opacity := self.flash_opacity:
            canvas.gradient(canvas.area, colors.fade(self._flash_color, opacity))

    def draw_popups(self, canvas: Canvas) -> None:
        unit = self._game.size[1] / 480
        for popup in self._popups:
            age = self._age(popup)
            color = colors.fade(popup.color, min(3 * (1 - age), 1))
            y = popup.y - unit * (22 + 24 * (1 - (1 - age) ** 2))
            size = unit * (9 + 4 * max(1 - 6 * age, 0))
            canvas.text(popup.text, popup.x, y, size, color, "center", glow=0.3)

    def _age(self, popup: _Popup) -> float:
        return (self._tick - popup.born) / (_POPUP_SECONDS * self._game.tick_rate)
