"""What happens round the ships of any campaign."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Canvas, Color, Event, art, colors
from arcade_gl.kit.rules import Campaign
from arcade_gl.kit.view.blasts import Blasts
from arcade_gl.kit.view.bullets import Shower

_WAVE_TICKS = 55  # bombs this close together share one wave, or they would strobe
_HEART = art.orb(colors.CYAN)


class ShipEffects:
    """Shows grazes, bombs, cancels, hits and death with `blasts`, which it steps and draws.

    `color` is the ship's, and `wave` that of a bomb's wave, which should be dim since it is vast.
    """

    def __init__(self, rules: Campaign, blasts: Blasts, color: Color, wave: Color) -> None:
        self._rules, self._blasts, self._color, self._wave = rules, blasts, color, wave
        self.shower = Shower(11 * blasts.unit)
        self.focus = np.zeros(len(rules.ships))  # of each, eased from 0 to 1
        self._next_wave = 0

    @property
    def _ships(self) -> ArrayLike:
        return [ship.position for ship in self._rules.ships]

    def update(self, events: Sequence[Event]) -> None:
        self._blasts.step()
        self.shower.step(self._ships)
        self.focus += 0.25 * (np.array([ship.focused for ship in self._rules.ships]) - self.focus)
        for event in events:
            self._show(event)

    def _show(self, event: Event) -> None:
        rules, blasts, where, unit = self._rules, self._blasts, event.where, self._blasts.unit
        match event.kind:
            case "graze":
                blasts.sparks.burst(where[:1], 3, (1.4 * unit, 3.2 * unit), (6, 14), size=2 * unit)
            case "cancel" if event.points:
                self.shower.add(where, self._ships)
            case "cancel":
                speeds = 0.2 * unit, unit
                blasts.sparks.burst(
                    where[:600], 1, speeds, (10, 24), color=colors.MIST, size=2.6 * unit
                )
            case "bomb" if rules.tick >= self._next_wave:
                self._next_wave = rules.tick + _WAVE_TICKS
                blasts.rings.add(where, 660 * unit, self._wave, _WAVE_TICKS)
                blasts.flares.add(where, 150 * unit, self._color, _WAVE_TICKS)
            case "hurt":
                blasts.fireballs.light(where[:1], self._color)
                blasts.burst(where[:1], self._color, 1.6)
                blasts.rings.add(where[:1], rules.tuning.mercy_radius, colors.WHITE, 18)
            case "death":
                blasts.fireballs.explode(where, self._color, 2)
                blasts.burst(where, self._color, 3)

    def draw(self, canvas: Canvas) -> None:
        self._blasts.draw(canvas)
        self.shower.draw(canvas)

    def draw_hearts(self, canvas: Canvas) -> None:
        """The dots that can be hit. Focus enlarges each, and adds the ring that grazes."""
        rules, tuning = self._rules, self._rules.tuning
        for ship, focus in zip(rules.ships, self.focus, strict=True) if rules.lives else ():
            where, moves = ship.position, ship.velocity
            if focus > 0.05:
                reach, tint = 2 * tuning.graze_radius * (2 - focus), (1, 1, 1, 0.45 * focus)
                canvas.sprites(art.RING, where, reach, color=tint, velocity=moves, additive=True)
            canvas.sprites(_HEART, where, (2.4 + focus) * tuning.hit_radius, velocity=moves)
