"""The strip under the field, and the hints, which keep out of the ships' reach."""

from __future__ import annotations

import numpy as np

from arcade_gl import Canvas, Rect, colors
from arcade_gl.games.side.campaign.cast import HEIGHT, WIDTH
from arcade_gl.games.side.campaign.rules import SideCampaign
from arcade_gl.games.side.campaign.rules.simulation import LASERS
from arcade_gl.games.side.campaign.view.fleet import SEATS
from arcade_gl.kit.view import Announcer, draw_icons
from arcade_gl.kit.view.plating import Plate, disc, plated, spiked

_STRIP = Rect(0, HEIGHT, WIDTH, 36)
_BOMB = plated(
    Plate(spiked(6, 1.1, 0.6), colors.GOLD), Plate(disc(0.25), colors.WHITE, 0), resolution=48
)
HINTS = {
    "rows": {
        1: "Let the whole row come in, then Fire ({fire}) through it",
        481: "Each enemy that one laser pierces pays more than the last",
        961: "Hold Focus ({focus}) to slow down. Only the dot can be hit",
    },
    "divers": {
        1: "Near misses score, and keep your chain alive",
        481: "Bomb ({bomb}) clears every shot, even just after a hit",
    },
    "dune-guns": {1: "A laser grows stronger as it pierces: shoot armour through its escort"},
    "swim": {1: "It lies straight every few seconds: be in its lane, with lasers ready"},
    "meltdown": {1: "Beat Ouroboros before the time runs out, or all is lost"},
}


def draw_status(canvas: Canvas, rules: SideCampaign, announcer: Announcer, best: int) -> None:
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
    announcer.draw_chain(canvas, 441, y, 19)
    canvas.text(f"BEST {max(best, rules.score):,}", 545, y, 9, colors.MIST, slant=0.15)
    canvas.text(f"{rules.score:,}", WIDTH - 14, y, 17, align="right", glow=0.3, slant=0.15)
