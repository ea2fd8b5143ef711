"""The sparks, flashes and sounds of the campaign's events."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Event, Feedback, colors
from arcade_gl.games.polar_star import panel
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.wrecks import Wrecks
from arcade_gl.kit.view import ShipEffects
from arcade_gl.kit.view.blasts import THROES

_FIRE = (1.0, 0.42, 0.12)
_SOUNDS = {
    "shot": "shot",
    "struck": "boss_hit",
    "wreck": "hit",
    "big_wreck": "explosion",
    "tower_down": "explosion",
    "ring": "pickup",
    "rear": "warning",
    "beam": "beam",
    "charged": "charged",
    "plasma": "plasma",
    "miss": "miss",
    "blocked": "miss",
    "core_hit": "core_hit",
    "extra_ship": "power_up",
    "overload": "warning",
}


class Effects:
    def __init__(self, rules: PolarCampaign, feedback: Feedback) -> None:
        self._rules, self._feedback = rules, feedback
        self.blasts = Wrecks()
        self.ship = ShipEffects(rules, self.blasts, colors.CYAN, (0.08, 0.2, 0.7))

    def update(self, events: Sequence[Event]) -> None:
        rules, blasts = self._rules, self.blasts
        self.ship.update(events)
        for event in events:
            if event.kind in _SOUNDS and (len(event.where) or event.kind == "overload"):
                x = lens.to_field(event.where[:1])[0, 0] if len(event.where) else None
                self._feedback.play(_SOUNDS[event.kind], panel.pan(x))
            self._show(event)
        if rules.tally is not None and rules.fortress_fell and not rules.cleared:
            self._blow_up_fortress(rules.age)
        if rules.phase and len(plasma := rules.cannon.plasma):
            blasts.embers.burst(plasma.position, 8, (0.1, 0.5), color=colors.CYAN, size=1.5)

    def _pop_up(self, text: str, where: ArrayLike, color: colors.Color) -> None:
        x, y = lens.to_field(where)[0]
        self._feedback.popup(text, min(max(x, 70), 570), y, color)

    def _show(self, event: Event) -> None:
        blasts, feedback, where = self.blasts, self._feedback, event.where
        match event.kind:
            case "struck":
                blasts.sparks.burst(where, 2, (0.5, 1.4), (6, 14), color=(0.6, 0.9, 1.0), size=1.2)
            case "deflected":
                blasts.sparks.burst(where, 1, (0.4, 0.9), (6, 10), color=colors.MIST)
            case "wreck" if len(where):
                blasts.cold(where)
                feedback.shake(1.5)
            case "big_wreck" | "tower_down":
                blasts.enemy(where, 1.3)
                x, depth = where[0]
                heights = (4, 16, 28) if event.kind == "tower_down" else (4,)
                blasts.billows.add(
                    [(x, depth, z) for z in heights], 24, 70, 4 * np.arange(len(heights))
                )
                feedback.shake(4)
            case "ring":
                blasts.glows.add(where, 18, colors.GREEN, 24)
            case "plasma" | "charged":
                blasts.rings.add(where, 26, colors.GREEN, 24)
            case "miss" | "blocked":
                blasts.embers.burst(where, 90, (0.3, 1.6), color=colors.CYAN, size=1.5)
                advice = "LEAD THE CORE" if event.kind == "miss" else "SHUTTERED"
                self._pop_up(advice, where + (0, 30), colors.WHITE)
            case "core_hit":
                blasts.fortress_heart(where[0, 0], 5, 28)
                feedback.shake(12)
                feedback.flash((0.3, 1.0, 0.6, 0.2), 16)
                self._pop_up(f"{event.points:,}", where + (0, 30), colors.GOLD)
            case "extra_ship":
                self._pop_up("A SHIP BACK", where, colors.GREEN)
            case "overload":
                self._pop_up("OVERLOAD", (0, 40), colors.ORANGE)

    def shatter(self, places: ArrayLike) -> None:
        """Pieces of the fortress break off there."""
        face = np.asarray(places)[:12] * (1, 0, 1)
        self.blasts.embers.burst(face, 3, (0.2, 0.8), (30, 60), color=_FIRE, size=1.9)
        self.blasts.glows.add(face[:3], 14, _FIRE, 40)

    def smoulder(self, place: ArrayLike) -> None:
        self.blasts.embers.burst(
            np.multiply(place, (1, 0, 1)), 3, (0.03, 0.2), (30, 60), color=_FIRE, size=2.0,
            drift=(0, 0, 0.75),
        )  # fmt: skip

    def _blow_up_fortress(self, tick: int) -> None:
        if tick == 1:
            self._feedback.play("boss_down")
        elif tick == THROES:
            wings = [(side * x, 2, z) for x, z in ((150, 8), (108, 20)) for side in (-1, 1)]
            self.blasts.billows.add(wings, (36, 36, 46, 46), 110, (14, 14, 9, 9))
            self.blasts.fortress_heart(0, 22, 74)
            self._feedback.shake(14)
            self._feedback.flash((1.0, 0.5, 0.2, 0.2), 40)
        elif tick < THROES - 10 and tick % 12 == 0:
            # The fire spreads from the middle to both ends.
            for side in -1, 1:
                self.blasts.fortress_part(side * (8 + 2.2 * tick), 10 + 1.4 * (tick % 24), 28)
