"""Carries out what a view asks for: sound, shake, flashes and pop-ups."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Color, colors
from arcade_gl.render.region import Lens, Region
from arcade_gl.shell.bindings import US_LAYOUT, Keymap
from arcade_gl.theme import theme_of

if TYPE_CHECKING:
    from arcade_gl.audio import Sound, Speaker
    from arcade_gl.runs.feedback import Cue

MAX_FLASHES_A_SECOND = 1.5  # half of WCAG's limit, since the action flashes too
_MAX_SHAKE = 14.0
_SHAKE_LEFT_AFTER_A_SECOND = 0.0005
_KNOCK_SECONDS = 0.8
_POPUP_SECONDS = 0.8
_WIDEST_PAN = 0.7


@dataclass
class Comfort:
    flashes: bool = True
    shake: bool = True
    backdrop: int = 100  # its brightness


CALM = Comfort(flashes=False, shake=False)


class _Popup(NamedTuple):
    text: str
    x: float
    y: float
    color: Color
    born: int


class Effects:
    """The `Audience` of one run. With no speaker it is silent."""

    def __init__(self, game: Game, speaker: Speaker | None, comfort: Comfort | None) -> None:
        self.speaker = speaker
        self.offset = (0.0, 0.0)
        self._game = game
        self.comfort = comfort or Comfort()
        self._tick = 0
        self._looping: Mapping[str | Sound, Cue] | None = {}  # unknown after a jump
        self._shake = self._knock = 0.0
        self._knocked_at = 0
        self._flash_color: Color = colors.CLEAR
        self._flash_start = self._flash_end = -game.tick_rate
        self._popups: deque[_Popup] = deque(maxlen=12)
        field = Region.whole((1, 1))
        self.lens = Lens(field, field)  # places are those of the world that was last drawn
        self.key_label: Callable[[str], str] = Keymap({}, US_LAYOUT, game).label
        self.history: Callable[[str], str] = lambda place: ""

    def play(self, sound: str | Sound, cue: Cue) -> None:
        if self.speaker:
            self.speaker.play(sound, self._pan(cue.x), cue.volume, cue.pitch)

    def sustain(self, loops: Mapping[str | Sound, Cue]) -> None:
        """For this frame. Only a loop that the game has just begun plays its intro."""
        if self.speaker:
            for sound, cue in loops.items():
                intro = self._looping is not None and sound not in self._looping
                self.speaker.loop(sound, self._pan(cue.x), cue.volume, cue.pitch, intro)
        self._looping = loops if self.speaker else None

    def stop(self, sound: str | Sound) -> None:
        if self.speaker:
            self.speaker.stop(sound)

    def music(self, song: str | Sound | None, fade: float = 0) -> None:
        if self.speaker:
            self.speaker.music(song, fade / self._game.tick_rate)

    def _pan(self, x: float | None) -> float:
        across = 0.5 if x is None else self.lens.to_field(x, 0)[0] / self._game.size[0]
        return _WIDEST_PAN * min(max(2 * across - 1, -1), 1)

    def shake(self, strength: float) -> None:
        """One knock, and no other like it until it settles: rattling makes every edge flash."""
        self._shake = min(max(self._shake, strength), _MAX_SHAKE)
        if self._shake > 1.5 * self._knock:
            self._knock, self._knocked_at = self._shake, self._tick

    @property
    def shaking(self) -> float:
        """From 0 to 1, whether or not the picture may move. Less than a unit counts as none."""
        return self._shake / _MAX_SHAKE if self._shake >= 1 else 0.0

    def flash(self, color: Color, ticks: int) -> None:
        if (self._tick - self._flash_start) * MAX_FLASHES_A_SECOND > self._game.tick_rate:
            self._flash_color = color
            self._flash_start, self._flash_end = self._tick, self._tick + ticks

    def popup(self, text: str, x: float, y: float, color: Color) -> None:
        """It replaces any that it would be printed over."""
        unit = self._game.size[1] / 480 * self.lens.world.area.width / self.lens.field.area.width
        new = _Popup(str(text), float(x), float(y), color, self._tick)
        for old in list(self._popups):
            near_x = abs(old.x - new.x) < 5 * unit * (len(old.text) + len(new.text))
            if near_x and -14 * unit < old.y - new.y < 38 * unit:
                self._popups.remove(old)
        self._popups.append(new)

    def jump(self) -> None:
        self._popups.clear()
        self._looping = None
        self._shake = self._knock = 0.0
        self.offset, self._flash_end = (0.0, 0.0), self._flash_start

    def step(self) -> None:
        self._tick += 1
        self._shake *= _SHAKE_LEFT_AFTER_A_SECOND ** (1 / self._game.tick_rate)
        seconds = (self._tick - self._knocked_at) / self._game.tick_rate
        self._knock *= seconds < _KNOCK_SECONDS
        swing = 2.5 * math.exp(-8 * seconds) * math.sin(10 * seconds)  # out to about 1, and back
        reach, heading = self._knock * swing * self.comfort.shake, 2.4 * self._knocked_at
        self.offset = reach * math.cos(heading), reach * math.sin(heading)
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
        unit, glow = self._game.size[1] / 480, theme_of(self._game).glow / 2
        for popup in self._popups:
            age = self._age(popup)
            color = colors.fade(popup.color, min(3 * (1 - age), 1))
            x, y = self.lens.to_field(popup.x, popup.y)
            y -= unit * (22 + 24 * (1 - (1 - age) ** 2))
            size = unit * (9 + 4 * max(1 - 6 * age, 0))
            canvas.text(popup.text, x, y, size, color, "center", glow=glow)

    def _age(self, popup: _Popup) -> float:
        return (self._tick - popup.born) / (_POPUP_SECONDS * self._game.tick_rate)
