"""What the views of the scored games share: blasts, the HUD and the end of a run."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Color, Image, art, colors, core
from arcade_gl.game import Event, Feedback, View
from arcade_gl.kit.rules import Point, Survival
from arcade_gl.kit.view.fireballs import Fireballs
from arcade_gl.kit.view.puffs import Puffs

R = TypeVar("R", bound=Survival)

BANNER_SECONDS = 2.2
_SHARD = art.neon(art.Shape([(0, -1), (0.6, 0.7), (-0.5, 0.3)], width=0.25), resolution=32)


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
        self.pace = tick_rate / 60
        self.sparks = core.Particles(2048, drag=0.045 / self.pace)
        self.fireballs = Fireballs(self.unit, self.pace)
        self.rings = Puffs(art.RING)
        self.flares = Puffs(art.FLARE)
        self._shards = core.Pool(128, columns={"color": "3f4"})
        self._rng = core.Rng(1)
        self._width = field[0]
        self._tick_rate = tick_rate
        self._most_lives = rules.lives
        self._banner_at = 0
        feedback.music(self.song)

    def update(self, events: Sequence[Event]) -> None:
        self.ticks += 1
        for cosmetic in self.sparks, self.fireballs, self.rings, self.flares, self._shards:
            cosmetic.step()
        for event in events:
            if event.kind == "stage":
                self._banner_at = self.ticks
                self.feedback.play("stage")
            elif event.kind == "death":
                self.feedback.music(None)
                self.feedback.play("death")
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

    def burst(self, where: ArrayLike, color: Color, power: float = 1.0) -> None:
        """A flash, a shock ring, sparks and wreckage at each point."""
        points, reach, pace = np.atleast_2d(where), self.unit * power, self.pace
        speed = self.unit * power**0.5 / pace
        self.flares.add(points, 46 * reach, colors.mix(color, colors.WHITE, 0.6), round(11 * pace))
        self.rings.add(points, 32 * reach, color, round(20 * pace * power**0.5))
        self.sparks.burst(
            points,
            round(22 * power**1.5),
            (0.8 * speed, 4.5 * speed),
            (round(18 * pace), round(42 * pace)),
            color=color[:3],
            size=2.6 * self.unit,
        )
        origins = np.repeat(points, round(4 * power), axis=0)[: self._shards.room]
        self._shards.spawn(
            origins,
            velocity=self._rng.uniform(-2 * speed, 2 * speed, origins.size).reshape(-1, 2),
            radius=self._rng.uniform(2.0, 4.5, len(origins)) * self.unit,
            drag=0.03 / pace,
            lifetime=round(40 * pace),
            color=color[:3],
        )

    def show_points(
        self, event: Event, color: Color, offset: ArrayLike = 0.0, label: str = ""
    ) -> None:
        """One pop-up for all that an event scored, clear of the edges and the HUD."""
        if event.points:
            x, y = np.add(event.where.mean(axis=0), offset)
            margin = (16 + 6 * len(label)) * self.unit
            x, y = min(max(x, margin), self._width - margin), max(y, 80 * self.unit)
            self.feedback.popup(f"{label}{event.points * len(event.where)}", x, y, color)

    def draw_blasts(self, canvas: Canvas) -> None:
        self.fireballs.draw(canvas)
        shards = self._shards
        canvas.sprites(
            _SHARD,
            shards.position,
            2 * shards.radius,
            velocity=shards.velocity,
            angle=shards.id + self.time(canvas) * (shards.id % 5 - 2.5) * 0.12 / self.pace,
            color=colors.fades(shards["color"], 2 - 2 * shards.age / shards.lifetime),
            additive=True,
        )
        self.rings.draw(canvas)
        self.flares.draw(canvas)
        canvas.sparks(self.sparks)

    def bonus_line(self) -> str:
        """What stands under the score."""
        return ""

    def draw_hud(self, canvas: Canvas) -> None:
        rules, unit, width = self.rules, self.unit, canvas.area.width
        left, right, top, below = 10 * unit, width - 10 * unit, 17 * unit, 37 * unit
        canvas.text(f"{rules.score:06}", left, top, 14 * unit, glow=0.3, slant=0.15)
        if line := self.bonus_line():
            canvas.text(line, left, below, 8 * unit, colors.GOLD, glow=0.3, slant=0.15)
        stage = f"{self.stage_name} {rules.stage}"
        canvas.text(stage, right, below, 8 * unit, colors.MIST, "right", slant=0.15)
        slots = np.arange(self._most_lives)
        canvas.sprites(
            self.ship_image,
            np.column_stack((right - (8 + 19 * slots) * unit, np.full(len(slots), top))),
            16 * unit,
            color=colors.fades(colors.WHITE, np.where(slots < rules.lives, 1.0, 0.2)),
        )
        age = (self.time(canvas) - self._banner_at) / (BANNER_SECONDS * self._tick_rate)
        if age < 1 and rules.lives:
            self._draw_banner(canvas, stage, age)

    def _draw_banner(self, canvas: Canvas, text: str, age: float) -> None:
        unit, x, y = self.unit, canvas.area.width / 2, canvas.area.height * 0.27
        color = colors.fade(self.accent, min(8 * age, 4 * (1 - age), 1))
        slide = 60 * unit * (1 - 2 * age) ** 7
        canvas.text(text, x + slide, y, 22 * unit, color, "center", glow=0.6, slant=0.2)
        reach = 150 * unit * min(5 * age, 1)
        middles = np.array([(x, y + side * 22 * unit) for side in (-1, -1, 1, 1)])
        ends = middles + np.array([(-reach, 0), (reach, 0)] * 2)
        canvas.lines(middles, ends, unit, color, end_color=colors.CLEAR, glow=3 * unit)
