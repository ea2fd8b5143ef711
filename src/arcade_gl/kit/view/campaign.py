"""What every campaign tells its player: banners, hints, peril, the chain, bosses and tallies."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import Canvas, Color, Event, Feedback, Image, Rect, Shared, colors
from arcade_gl.kit.rules import Campaign, Section
from arcade_gl.kit.rules.campaign import BUTTONS
from arcade_gl.kit.view.notices import draw_pill, draw_title, entrance

_BANNER_TICKS = 150
_LINE_TICKS = 30  # that each line of a tally takes to count up
_FAREWELL_TICKS = 70  # between the lines of the ending
_HURRY_SECONDS = 5
_HINT_TICKS = 240
_CURTAIN_TICKS = 36  # in which one stage fades out, and the next in
_RESCUE_TICKS = 60
_SEAT_TICKS = 300
_VOLLEY_TICKS = 9  # at least, between sounds of the enemy's fire
# The sound of each event, and how hard it shakes the picture. Shaken hard, bullets flicker.
_CUES = {
    "graze": ("graze", 0.0),
    "bomb": ("bomb", 2.5),
    "peril": ("peril", 0.0),
    "rescue": ("rescue", 0.0),
    "hurt": ("hurt", 4.0),
    "death": ("death", 5.0),
    "won": ("explosion", 5.0),
    "timeout": ("miss", 0.0),
    "bonus": ("bonus", 0.0),
    "tally": ("stage", 0.0),
    "game_over": ("game_over", 0.0),
}


@dataclass(frozen=True, kw_only=True)
class Billing(Shared):
    """How a campaign presents itself."""

    area: Rect  # of the field, where the action is
    accent: Color
    stages: Sequence[str]  # their names
    songs: Sequence[tuple[str, str]]  # for each stage, and for its boss
    farewell: Sequence[str]  # the ending's headline, and a few short lines
    to_field: Callable[[ArrayLike], ArrayLike] = np.asarray  # from (n, 2) places of the rules
    hints: Mapping[str, Mapping[int, str]] = field(default_factory=dict)  # by place and age
    volley: str = ""  # the sound of new bullets
    # For each stage, those that are slow to paint. They are painted as it opens, one in each tick.
    pictures: Sequence[Sequence[Image]] = ()


def _name(section: Section) -> str:
    return section.title.rpartition("· ")[2]


class Announcer:
    """Plays the music, and the sounds, shake and pop-ups of the events that `Campaign` lists.

    Sparks and the like are left to `ShipEffects`, and the sound of a kill to the game.
    """

    def __init__(self, rules: Campaign, feedback: Feedback, billing: Billing) -> None:
        self._rules, self._feedback, self._billing = rules, feedback, billing
        self._unit = billing.area.height / 480
        self._banner: tuple[str, str, Color] = ("", "", colors.WHITE)
        self._banner_age = _BANNER_TICKS
        self._verdict = ""  # on the phase that has just ended
        self._health = 0.0
        self._arrived_at = -_CURTAIN_TICKS  # in this stage
        self._hints: list[str] = []  # the first is on show
        self._hinted: list[str] = []
        self._hint_age = 0
        self._multiplier, self._swell = rules.multiplier, 0.0
        self._rescued_at, self._rescued = -_RESCUE_TICKS, (0.0, 0.0)
        self._newest_bullet = self._next_volley = -1
        self._unpainted: list[Image] = []
        self._announce_section()
        feedback.music(self._song())

    def update(self, events: Sequence[Event], health: float = 0.0) -> None:
        """`health` is what the boss has left in this phase, from 1 to 0."""
        if self._unpainted:
            _ = self._unpainted.pop().frames
        self._banner_age += 1
        self._health += 0.2 * (health - self._health)
        for event in events:
            if event.kind in _CUES:
                sound, shake = _CUES[event.kind]
                self._feedback.play(
                    sound, self._middle(event.where)[0] if len(event.where) else None
                )
                self._feedback.shake(shake * self._unit)
            self._react(event)
        self._feedback.music(self._song())
        if self._is_counting():
            self._feedback.play("tick")
        rules = self._rules
        self._swell = 1.0 if rules.multiplier > self._multiplier else 0.88 * self._swell
        self._multiplier = rules.multiplier
        self._step_hints()
        if self._billing.volley:
            self._hear_volleys()

    def hint(self, text: str) -> None:
        """Show it once in a run, in its turn. `{fire}`, `{focus}` and `{bomb}` name the keys."""
        if text not in self._hinted:
            self._hinted.append(text)
            self._hints.append(text)

    def _step_hints(self) -> None:
        rules = self._rules
        if rules.tally is not None:
            self._hints, self._hint_age = [], 0
        elif text := self._billing.hints.get(rules.section.place, {}).get(rules.age):
            self.hint(text)
        self._hint_age += bool(self._hints)
        if self._hint_age == _HINT_TICKS:
            self._hints, self._hint_age = self._hints[1:], 0

    def _hear_volleys(self) -> None:
        tick, bullets = self._rules.tick, self._rules.barrage.bullets
        if len(bullets) and bullets.id[-1] > self._newest_bullet:
            self._newest_bullet = int(bullets.id[-1])
            if tick >= self._next_volley:
                self._next_volley = tick + _VOLLEY_TICKS
                self._feedback.play(self._billing.volley, self._middle(bullets.position[-1])[0])

    def _song(self) -> str | None:
        rules = self._rules
        if rules.cleared:
            return "ending"
        if not rules.lives or rules.tally is not None:
            return None
        return self._billing.songs[rules.stage - 1][bool(rules.section.boss)]

    def _is_counting(self) -> bool:
        rules = self._rules
        if rules.game_over or not rules.lives:
            return False
        if rules.tally is not None:
            return rules.age % 5 == 0 and 0 < self._tally_time(0) < len(rules.tally)
        left = rules.section.ticks - rules.age
        return bool(rules.section.boss) and left % 60 == 0 and left <= 60 * _HURRY_SECONDS

    def _middle(self, where: ArrayLike) -> tuple[float, float]:
        x, y = np.ravel(self._billing.to_field(np.atleast_2d(where).mean(axis=0, keepdims=True)))
        return float(x), float(y)

    def _react(self, event: Event) -> None:
        match event.kind:
            case "section" if self._rules.tick > 1:
                self._announce_section()
            case "won":
                self._verdict = "NO BONUS"
            case "bonus":
                self._verdict = f"CLEAN  +{event.points:,}"
            case "timeout":
                self._verdict = "OUT OF TIME"
            case "tally":
                self._show_banner(self._verdict, "", colors.GOLD)
            case "ending":
                self._arrived_at = self._rules.tick
            case "rescue":
                self._rescued_at, self._rescued = self._rules.tick, self._middle(event.where)
            case "hurt":
                self._feedback.flash((0.5, 0.6, 0.9, 0.14), 20)
            case "cancel" if event.points:
                self._feedback.play("cancel")
                self.pop_up(event, colors.CYAN)
            case "kill" if event.points:
                self.pop_up(event, colors.MIST)

    def pop_up(self, event: Event, color: Color) -> None:
        """All that it scored, clear of the edges and the boss's bar."""
        (x, y), area, unit = self._middle(event.where), self._billing.area, self._unit
        x = min(max(x, area.x + 30 * unit), area.right - 30 * unit)
        y = min(max(y, area.y + 100 * unit), area.bottom)
        self._feedback.popup(f"{event.points * len(event.where):,}", x, y, color)

    def _announce_section(self) -> None:
        rules, billing = self._rules, self._billing
        section, before = rules.section, rules.sections[rules.index - 1]
        name, opens = _name(section), not rules.index or before.stage != section.stage
        if (opens or not rules.tick) and billing.pictures and not rules.demo:  # a menu can't wait
            self._unpainted = list(billing.pictures[section.stage - 1])
        if opens:
            self._arrived_at = rules.tick or self._arrived_at
            title = section.boss if rules.mode == "rush" else billing.stages[section.stage - 1]
            self._show_banner(f"STAGE {section.stage}", title)
        elif section.boss and not before.boss:
            self._show_banner("WARNING", section.boss, colors.ORANGE)
            self._feedback.play("warning")
        elif section.boss:
            self._show_banner(self._verdict, name, billing.accent)
            self._feedback.play("phase")
        else:
            self._show_banner(name.upper(), "")

    def _show_banner(self, small: str, large: str, color: Color = colors.WHITE) -> None:
        self._banner, self._banner_age, self._verdict = (small, large, color), 0, ""

    # Drawing

    def draw_banner(self, canvas: Canvas, height: float = 0.3) -> None:
        """At that share of the way down. Draw it under the action, so that it hides no shot."""
        age = (self._banner_age + canvas.blend) / _BANNER_TICKS
        if age >= 1 or not self._rules.lives:
            return
        (small, large, tint), area, unit = self._banner, self._billing.area, self._unit
        x, y, room = area.center[0], area.y + height * area.height, area.width - 40 * unit
        opacity, slide = entrance(age)
        x_small, y_small = x - 50 * unit * slide, y - 22 * unit
        if self._rules.section.boss and self._rules.tally is None:
            history = self._feedback.history(self._rules.section.place)
            draw_pill(canvas, history, x, y + 38 * unit, 8 * unit, colors.WHITE, opacity, room)
        if large:
            band = Rect(area.x, y - 36 * unit, area.width, 62 * unit)
            canvas.gradient(band, colors.fade(colors.NIGHT, 0.55 * opacity))
            draw_title(canvas, large, band, unit, tint, age)
            gold = colors.fade(colors.GOLD, opacity)
            canvas.text(small, x_small, y_small, 10 * unit, gold, "center", max_width=room)
        else:
            draw_pill(canvas, small, x_small, y_small, 10 * unit, tint, opacity, room)

    def draw_curtain(self, canvas: Canvas) -> None:
        """Darkens all that is drawn so far, as one stage gives way to the next."""
        rules, ticks = self._rules, self._rules.tick - self._arrived_at
        if rules.tally is not None and not rules.cleared:
            ticks = rules.tuning.tally_ticks - rules.age
        if ticks < _CURTAIN_TICKS:
            dark = colors.fade(colors.NIGHT, 1 - ticks / _CURTAIN_TICKS)
            canvas.gradient(self._billing.area.grown(20), dark)

    def draw_hint(self, canvas: Canvas, y: float) -> None:
        """Choose a `y` far from where the player dodges."""
        area, unit, age = self._billing.area, self._unit, self._hint_age
        if self._hints and self._rules.lives and not self._rules.demo:
            keys = {command: self._feedback.key(command) for command in ("fire", *BUTTONS)}
            text, opacity = self._hints[0].format_map(keys), min(age, _HINT_TICKS - age, 15) / 15
            size, room = max(8 * unit, 10), area.width - 40 * unit
            draw_pill(canvas, text, area.center[0], y, size, colors.WHITE, opacity, room)

    def draw_seats(self, canvas: Canvas, tints: Sequence[Color]) -> None:
        """As a run for several players opens, whose each ship is. Draw it under the shots."""
        rules, area, unit = self._rules, self._billing.area, self._unit
        opacity = min((_SEAT_TICKS - rules.tick) / 30, 1)
        if len(rules.ships) == 1 or opacity <= 0 or not rules.lives:
            return
        for seat, ship in enumerate(rules.ships):
            x, y = self._middle(ship.position - np.multiply(ship.velocity, 1 - canvas.blend))
            x = min(max(x, area.x + 24 * unit), area.right - 24 * unit)
            y += (-32 if y > area.y + 45 * unit else 32) * unit
            draw_pill(canvas, f"{seat + 1}P", x, y, 11 * unit, tints[seat], opacity)

    def draw_peril(self, canvas: Canvas) -> None:
        """A ring closes on a ship that a bomb can still save, and opens again if one does."""
        rules, area, unit = self._rules, self._billing.area, self._unit
        saved = (rules.tick + canvas.blend - self._rescued_at) / _RESCUE_TICKS
        if rules.peril:
            left = (
                rules.peril.lands_at - rules.tick + 1 - canvas.blend
            ) / rules.tuning.rescue_ticks
            x, y = self._middle(rules.ships[rules.peril.seat].position)
            word, color, radius, opacity = "BOMB!", colors.RED, 14 + 30 * min(left, 1), 1.0
        elif saved < 1:
            (x, y), opacity = self._rescued, min(2.5 * (1 - saved), 1)
            word, color, radius = "SAVED", colors.CYAN, 44 - 28 * (1 - saved) ** 4
        else:
            return
        for tint, width in (colors.NIGHT, 9), (color, 6), (colors.WHITE, 1.5):
            ring = colors.fade(tint, opacity)
            canvas.circles((x, y), (radius + width / 2) * unit, ring, line_width=width * unit)
        x = min(max(x, area.x + 50 * unit), area.right - 50 * unit)
        y += (-66 if y > area.y + 85 * unit else 66) * unit
        draw_pill(canvas, word, x, y, 13 * unit, colors.mix(color, colors.WHITE, 0.3), opacity)

    def draw_chain(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        """The multiplier, `size` high, left of `x`; right of it, the chain and its time."""
        rules, color = self._rules, colors.GOLD if self._rules.chain else colors.MIST
        text, swollen = f"×{rules.multiplier}", size * (1 + 0.3 * round(self._swell, 1))
        canvas.text(text, x - 0.25 * size, y, swollen, color, "right", glow=0.4, slant=0.15)
        text, x, width = f"CHAIN {rules.chain:,}", x + 0.25 * size, 3.6 * size
        canvas.text(text, x, y - 0.25 * size, 0.46 * size, color, slant=0.15, max_width=width)
        left = bool(rules.chain) * max(rules.chain_until - rules.tick, 0) / rules.tuning.chain_ticks
        bars = [(share * width, 0.2 * size) for share in (1, left)]
        canvas.boxes((x, y + 0.3 * size), bars, fill=colors.fades(color, (0.2, 1)))

    def draw_boss(self, canvas: Canvas, top: float = 0.0) -> None:
        """Its name and its phase's, a mark for each to come, its health, the time and bonus."""
        rules, area, unit = self._rules, self._billing.area, self._unit
        section = rules.section
        if not section.boss or rules.tally is not None:
            return
        bar = Rect(area.x + 10 * unit, area.y + top + 8 * unit, area.width - 56 * unit, 5 * unit)
        under = bar.bottom + 10 * unit
        # Bullets pass behind all this, dimmed.
        levels = (area.y, under + 6 * unit, under + 20 * unit)
        shades = [[(*colors.NIGHT, opacity)] for opacity in (0.85, 0.75, 0.0)]
        canvas.strips([[[(area.x, y), (area.right, y)] for y in levels]], shades)
        later = sum(one.stage == section.stage for one in rules.sections[rules.index + 1 :])
        marks = [(bar.x + 9 * unit * mark, under - 3 * unit) for mark in range(later)]
        canvas.boxes(
            [bar.grown(1.5 * unit)[:2], bar[:2], *marks],
            [bar.grown(1.5 * unit)[2:], (bar.width * self._health, bar.height)]
            + [(6 * unit, 6 * unit)] * later,
            fill=[(*colors.NIGHT, 0.8)] + [(*self._billing.accent[:3], 1.0)] * (1 + later),
            rounding=2 * unit,
        )
        names, x = f"{section.boss.upper()} · {_name(section)}", bar.x + (9 * later + 2) * unit
        canvas.text(names, x, under, 8 * unit, max_width=bar.right - 90 * unit - x)
        if section.bonus:
            offer = rules.bonus_on_offer
            text, color = (f"BONUS {offer:,}", colors.GOLD) if offer else ("NO BONUS", colors.MIST)
            canvas.text(text, bar.right, under, 8 * unit, color, "right")
        seconds = max(-((rules.age - section.ticks) // 60), 0)
        calm = colors.GOLD if section.par and rules.within_par else colors.WHITE
        color = colors.ORANGE if seconds <= _HURRY_SECONDS else calm
        right = area.right - 8 * unit
        canvas.text(f"{seconds:02}", right, bar.bottom + 2 * unit, 14 * unit, color, "right")

    def _tally_time(self, blend: float) -> float:
        """How many lines have been counted up. It waits for the boss to blow up."""
        rules = self._rules
        if rules.cleared:
            return (rules.age + blend - _FAREWELL_TICKS * len(self._billing.farewell)) / _LINE_TICKS
        return (rules.age + blend - 0.4 * rules.tuning.tally_ticks) / _LINE_TICKS

    def draw_tally(self, canvas: Canvas) -> None:
        """The end of a stage, or the ending, while either is on show. Draw it under the ship."""
        rules, area, unit = self._rules, self._billing.area, self._unit
        if rules.tally is None or rules.game_over:
            return
        if rules.cleared:
            self._draw_farewell(canvas)
        time = self._tally_time(canvas.blend)
        last = rules.tuning.ending_ticks if rules.cleared else rules.tuning.tally_ticks
        opacity = min(2 * time + 1, (last - rules.age) / 15, 1)
        if opacity <= 0:
            return
        width, top = min(300 * unit, area.width - 30 * unit), 292 if rules.cleared else 64
        height = (56 + 24 * len(rules.tally)) * unit
        panel = Rect(area.center[0] - width / 2, area.y + top * unit, width, height)
        accent = colors.fade(self._billing.accent, opacity)
        canvas.panel(panel, colors.fade(colors.NIGHT, 0.8 * opacity), accent, 8 * unit)
        heading = "ALL CLEAR" if rules.cleared else f"END OF STAGE {rules.stage}"
        x, y = panel.center[0], panel.y + 24 * unit
        canvas.text(heading, x, y, 17 * unit, accent, "center", glow=0.5, slant=0.2)
        for line, (what, points) in enumerate(rules.tally.items()):
            if (share := min(time - line, 1)) > 0:
                y = panel.y + (58 + 24 * line) * unit
                label = colors.fade(colors.WHITE if points else colors.MIST, opacity)
                figure = colors.fade(colors.GOLD if points else colors.MIST, opacity)
                canvas.text(what, panel.x + 18 * unit, y, 10 * unit, label, max_width=0.55 * width)
                counted = f"{round(points * share):,}"
                canvas.text(counted, panel.right - 18 * unit, y, 11 * unit, figure, "right")

    def _draw_farewell(self, canvas: Canvas) -> None:
        area, unit = self._billing.area, self._unit
        for line, text in enumerate(self._billing.farewell):
            opacity = min(max((self._rules.age - _FAREWELL_TICKS * line) / 40, 0), 1)
            y, size, glow = (200 + 22 * line, 11, 0.0) if line else (182, 24, 0.6)
            canvas.text(
                text, area.center[0], area.y + y * unit, size * unit,
                colors.fade(colors.WHITE, opacity), "center",
                glow=glow, slant=glow / 3, max_width=area.width - 30 * unit,
            )  # fmt: skip
