"""What the views of the scored games share: blasts, the HUD and the end of a run."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Color, Event, Feedback, Image, Rect, View, colors
from arcade_gl.kit.rules import Point, Survival
from arcade_gl.kit.view.blasts import Blasts
from arcade_gl.kit.view.margin import Margin, draw_icons
from arcade_gl.kit.view.notices import draw_title

R = TypeVar("R", bound=Survival)

BANNER_SECONDS = 2.2
_HUD_HEIGHT, _POPUP_RISE = 50, 52


class ShooterView(View, Generic[R]):
    """Sizes and times here are for a field 480 high at 60 ticks a second, and scale to others."""

    song: ClassVar[str]
    ship_image: ClassVar[Image]
    accent: ClassVar[Color]
    stage_name: ClassVar[str] = "STAGE"

    def __init__(self, rules: R, feedback: Feedback, field: Point, tick_rate: int) -> None:
        self.rules = rules
        self.feedback = feedback
        self.ticks = 0
        self.bank = 0.0  # the ship's lean, which follows its steering with a lag
        self.unit = field[1] / 480
        self.blasts = Blasts(self.unit, tick_rate / 60)
        # A long, low field is shown small, so its lettering goes by its width.
        self.hud_unit = max(self.unit, field[0] / 640)
        self._width = field[0]
        self._tick_rate = tick_rate
        self._most_lives = rules.lives
        self._banner_at = 0
        feedback.music(self.song)

    def update(self, events: Sequence[Event]) -> None:
        self.ticks += 1
        self.blasts.step()
        for event in events:
            if event.kind == "stage":
                self._banner_at = self.ticks
                self.feedback.play("stage")
            elif event.kind == "death":
                self.feedback.music(None)
                self.sound("death", event.where)
                self.feedback.shake(12 * self.unit)
            elif event.kind == "game_over":
                self.feedback.play("game_over")
            self.react(event)

    @abstractmethod
    def react(self, event: Event) -> None:
        """Start the sights and sounds of one event."""

    def time(self, canvas: Canvas) -> float:
        """Ticks since the start, as of this frame."""
        return self.ticks + canvas.blend

    def ship_position(self, canvas: Canvas) -> NDArray[np.float64]:
        """Where the ship is as of this frame."""
        ship = self.rules.ship
        return np.asarray(ship.position - np.multiply(ship.velocity, 1 - canvas.blend))

    def sound(self, name: str, where: ArrayLike) -> None:
        """Play an effect, panned to the middle of those points."""
        self.feedback.play(name, float(np.atleast_2d(where)[:, 0].mean()))

    def show_points(
        self, event: Event, color: Color, offset: ArrayLike = 0.0, label: str = ""
    ) -> None:
        """One pop-up for all that an event scored, clear of the edges and the HUD."""
        if event.points:
            x, y = np.add(event.where.mean(axis=0), offset)
            margin = (16 + 6 * len(label)) * self.unit
            x, y = (
                min(max(x, margin), self._width - margin),
                max(y, _HUD_HEIGHT * self.hud_unit + _POPUP_RISE * self.unit),
            )
            self.feedback.popup(f"{label}{event.points * len(event.where)}", x, y, color)

    def bonus_line(self) -> str:
        """What stands under the score."""
        return ""

    def draw_status(self, canvas: Canvas, margins: tuple[Rect, Rect] | None) -> None:
        rules, bonus = self.rules, self.bonus_line()
        score, best = f"{rules.score:06}", f"{max(self.feedback.best, rules.score):06}"
        if margins:
            left, right = (Margin(canvas, rect) for rect in margins)
            left.figure("SCORE", score)
            left.figure("BEST", best, colors.MIST)
            left.note(bonus, colors.GOLD)
            right.icons("LIVES", self.ship_image, rules.lives, self._most_lives)
            right.figure(self.stage_name, str(rules.stage))
            return
        unit = self.hud_unit
        x, top, below = 10 * unit, 17 * unit, 37 * unit
        canvas.text(score, x, top, 14 * unit, glow=0.3, slant=0.15)
        canvas.text(f"BEST {best}", x, below, 8 * unit, colors.MIST, slant=0.15)
        canvas.text(
            bonus, canvas.area.width / 2, below, 8 * unit, colors.GOLD, "center", slant=0.15
        )
        end = canvas.area.width - 10 * unit
        stage = f"{self.stage_name} {rules.stage}"
        canvas.text(stage, end, below, 8 * unit, colors.MIST, "right", slant=0.15)
        last = (end - 8 * unit, top)
        draw_icons(canvas, self.ship_image, last, -19 * unit, rules.lives, self._most_lives)

    def draw_hud(self, canvas: Canvas) -> None:
        age = (self.time(canvas) - self._banner_at) / (BANNER_SECONDS * self._tick_rate)
        if age < 1 and self.rules.lives:
            unit, area = self.unit, canvas.area
            x, y = area.width / 2 - 150 * unit, 0.27 * area.height - 22 * unit
            text = f"{self.stage_name} {self.rules.stage}"
            draw_title(canvas, text, Rect(x, y, 300 * unit, 44 * unit), unit, self.accent, age)
