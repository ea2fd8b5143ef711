"""The strip under the field, and the hints, which keep out of the ships' reach."""

from __future__ import annotations

import numpy as np

from arcade_gl import Canvas, Feedback, Rect, colors
from arcade_gl.games.side.campaign.cast import HEIGHT, WIDTH
from arcade_gl.games.side.campaign.rules import SideCampaign
from arcade_gl.games.side.campaign.rules.simulation import LASERS
from arcade_gl.games.side.campaign.view.fleet import SEATS
from arcade_gl.kit.view import draw_icons
from arcade_gl.kit.view.plating import Plate, disc, plated, spiked

_STRIP = Rect(0, HEIGHT, WIDTH, 36)
_BOMB = plated(
    Plate(spiked(6, 1.1, 0.6), colors.GOLD), Plate(disc(0.25), colors.WHITE, 0), resolution=48
)
_HINT_TICKS = 480
_HINTS = {
    "rows": (
        "Let the whole row come in, then Fire ({fire}) through it",
        "Each enemy that one laser pierces pays more than the last",
        "Hold Focus ({focus}) to slow down. Only the dot can be hit",
    ),
    "divers": (
        "Near misses score, and keep your chain alive",
        "Bomb ({bomb}) clears every shot, even just after a hit",
    ),
    "dune-guns": ("A laser grows stronger as it pierces: shoot armour through its escort",),
    "swim": ("It lies straight every few seconds: be in its lane, with lasers ready",),
    "meltdown": ("Beat Ouroboros before the time runs out, or all is lost",),
}


def draw_status(canvas: Canvas, rules: SideCampaign, best: int) -> None:
    y, seats, tuning = _STRIP.center[1], len(rules.ships), rules.tuning
    canvas.gradient(_STRIP, (0.02, 0.05, 0.1), colors.NIGHT)
    canvas.lines((0, HEIGHT + 1), (WIDTH, HEIGHT + 1), 1, colors.fade(colors.GREEN, 0.5))
    for seat, look in enumerate(SEATS[:seats]):
        left, slots = 12 + 84 * seat, np.arange(LASERS // seats)
        canvas.text(f"{seat + 1}P", left, y, 10, look.color, slant=0.15)
        feet = np.column_stack((left + 28 + 14 * slots, np.full(len(slots), y + 8)))
        ready = np.where(slots < len(rules.ready_slots(seat)), 1.0, 0.18)
        tints = colors.fades(colors.mix(look.laser, colors.WHITE, 0.25), ready)
        canvas.lines(feet, feet + np.array((6, -16)), 4, tints, glow=3)
    draw_icons(canvas, SEATS[0].ship, (196, y), 22, rules.lives, tuning.lives)
    draw_icons(canvas, _BOMB, (206 + 22 * tuning.lives, y), 20, rules.bombs, tuning.bombs)
    color = colors.GOLD if rules.chain else colors.MIST
    canvas.text(f"x{rules.multiplier}", 436, y, 16, color, "right", glow=0.3, slant=0.15)
    canvas.text(f"CHAIN {rules.chain}", 446, y - 5, 8, color, slant=0.15)
    left_of_it = bool(rules.chain) * max(rules.chain_until - rules.tick, 0) / tuning.chain_ticks
    canvas.boxes((446, y + 5), [(70, 3), (70 * left_of_it, 3)], fill=colors.fades(color, (0.2, 1)))
    canvas.text(f"BEST {max(best, rules.score):,}", 545, y, 9, colors.MIST, slant=0.15)
    canvas.text(f"{rules.score:,}", WIDTH - 14, y, 17, align="right", glow=0.3, slant=0.15)


def draw_hint(canvas: Canvas, rules: SideCampaign, feedback: Feedback) -> None:
    hints, (turn, age) = _HINTS.get(rules.section.place, ()), divmod(rules.age, _HINT_TICKS)
    if turn < len(hints) and rules.lives and rules.tally is None and not rules.demo:
        keys = {command: feedback.key(command) for command in ("fire", "focus", "bomb")}
        color = colors.fade(colors.WHITE, min(age, _HINT_TICKS - age, 20) / 20)
        y = HEIGHT - 11 if rules.section.boss else 18
        canvas.text(hints[turn].format_map(keys), WIDTH / 2, y, 11, color, "center", max_width=700)
