"""The score, the lives, the bombs and the beams."""

from __future__ import annotations

from collections.abc import Sequence

from arcade_gl import Canvas, Event, Feedback, Rect, art, colors, text_width
from arcade_gl.games.laser.art import PLAYER_COLOR, SHIP
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, LaserCampaign
from arcade_gl.games.laser.campaign.rules.cannon import DAMAGE, FULL_POWER
from arcade_gl.games.laser.campaign.rules.simulation import FULL_CHARGE, MOST_BOMBS
from arcade_gl.kit.rules.campaign import BUTTONS
from arcade_gl.kit.view import Margin, draw_icons
from arcade_gl.kit.view.plating import spiked

STRIP_HEIGHT = 48.0  # of the status, when it has to lie over the field
_OPENING_HINT = "Hold Focus ({focus}) to slow down and narrow your beams"
_LAST_HINT = "Beat Helios before the time runs out, or all is lost"
_HINTS = {
    "wipe": "Catch the square: every four add a beam",
    "graze": "Near misses score, and charge your next bomb",
    "hurt": "In a tight spot, press Bomb ({bomb}): it clears every bullet",
}
_HINT_TICKS = 230
_BOMB = art.neon(
    art.Shape(spiked(6, 1, 0.55), colors.GOLD, 0.4, 0.12),
    art.Shape([(0, 0)], colors.WHITE, None, 0.45),
    resolution=48,
)
_BEAM = art.neon(
    art.Shape(art.mirrored([(0, -1), (0.3, -0.5), (0, 1)]), PLAYER_COLOR, 0.7, 0.14), resolution=48
)


def _chain(rules: LaserCampaign) -> str:
    times = rules.multiplier
    return f"{rules.chain} (x{times})" if times > 1 else str(rules.chain)


def draw_margins(
    canvas: Canvas, rules: LaserCampaign, best: int, margins: tuple[Rect, Rect]
) -> None:
    left, right = (Margin(canvas, rect) for rect in margins)
    left.figure("SCORE", f"{rules.score:,}")
    left.figure("BEST", f"{best:,}", colors.MIST)
    left.figure("CHAIN", _chain(rules), colors.GOLD if rules.chain else colors.MIST)
    left.figure("BULLETS", f"{rules.bullets_in_the_air():,}", colors.MIST)
    right.icons("LIVES", SHIP, rules.lives, rules.tuning.lives)
    right.icons("BOMBS", _BOMB, rules.bombs, MOST_BOMBS)
    right.gauge(rules.charge / FULL_CHARGE, colors.GOLD)
    right.icons("BEAMS", _BEAM, rules.cannon.count, max(DAMAGE))
    right.gauge(rules.cannon.power / FULL_POWER, PLAYER_COLOR)
    right.figure(f"STAGE {rules.stage}", rules.mode.upper(), colors.MIST)


def draw_strip(canvas: Canvas, rules: LaserCampaign, best: int) -> None:
    canvas.text(f"{rules.score:,}", 15, 17, 17, glow=0.3, slant=0.15)
    canvas.text(f"BEST {best:,}", 15, 39, 11, colors.MIST, slant=0.15)
    if rules.chain:
        canvas.text(f"CHAIN {_chain(rules)}", WIDTH / 2, 17, 12, colors.GOLD, "center", slant=0.15)
    draw_icons(canvas, SHIP, (WIDTH - 24, 16), -23, rules.lives, rules.tuning.lives)
    draw_icons(canvas, _BOMB, (WIDTH - 24, 39), -19, rules.bombs, MOST_BOMBS)
    # Two gauges lie along the bottom edge, below the ship's reach.
    power, charge = rules.cannon.power / FULL_POWER, rules.charge / FULL_CHARGE
    starts = [(0, HEIGHT - 2), (WIDTH, HEIGHT - 2)]
    ends = [(0.45 * WIDTH * power, HEIGHT - 2), (WIDTH - 0.45 * WIDTH * charge, HEIGHT - 2)]
    canvas.lines(starts, ends, 3, [PLAYER_COLOR, colors.GOLD])


class Hints:
    """Each is shown once, when it first matters. All but the last belong to the first stage."""

    def __init__(self, rules: LaserCampaign, feedback: Feedback) -> None:
        self._rules, self._feedback = rules, feedback
        self._unseen = dict(_HINTS)
        self._waiting = [] if rules.index else [_OPENING_HINT]
        self._age = 0

    def update(self, events: Sequence[Event]) -> None:
        if self._rules.tally is not None:
            self._age, self._waiting = 0, []
        elif self._rules.plan is self._rules.sections[-1] and self._rules.age == 1:
            self._waiting.append(_LAST_HINT)
        elif self._rules.stage == 1:
            kinds = [event.kind for event in events]
            self._waiting += [self._unseen.pop(kind) for kind in kinds if kind in self._unseen]
        self._age += bool(self._waiting)
        if self._age == _HINT_TICKS:
            self._age, self._waiting = 0, self._waiting[1:]

    def draw(self, canvas: Canvas, top: float) -> None:
        """Under the status that ends at `top`, far from where the player dodges."""
        if self._waiting and self._rules.lives and not self._rules.demo:
            text = self._waiting[0].format_map({one: self._feedback.key(one) for one in BUTTONS})
            opacity = min(self._age, _HINT_TICKS - self._age, 15) / 15
            half, y = min(text_width(text, 12), 540) / 2, top + (64 if self._rules.boss else 24)
            pill = Rect(WIDTH / 2 - half, y, 2 * half, 0).grown(14)
            canvas.panel(pill, colors.fade(colors.NIGHT, 0.7 * opacity), rounding=14)
            color = colors.fade(colors.WHITE, opacity)
            canvas.text(text, WIDTH / 2, y, 12, color, "center", max_width=2 * half)
