"""The score, the lives, the bombs and the beams."""

from __future__ import annotations

from arcade_gl import Canvas, Rect, art, colors
from arcade_gl.games.laser.art import PLAYER_COLOR, SHIP
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, LaserCampaign
from arcade_gl.games.laser.campaign.rules.cannon import DAMAGE, FULL_POWER
from arcade_gl.games.laser.campaign.rules.simulation import FULL_CHARGE, MOST_BOMBS
from arcade_gl.kit.view import Announcer, Margin, draw_icons
from arcade_gl.kit.view.plating import spiked

STRIP_HEIGHT = 48.0  # of the status, when it has to lie over the field
_BOMB = art.neon(
    art.Shape(spiked(6, 1, 0.55), colors.GOLD, 0.4, 0.12),
    art.Shape([(0, 0)], colors.WHITE, None, 0.45),
    resolution=48,
)
_BEAM = art.neon(
    art.Shape(art.mirrored([(0, -1), (0.3, -0.5), (0, 1)]), PLAYER_COLOR, 0.7, 0.14), resolution=48
)


def draw_margins(
    canvas: Canvas,
    rules: LaserCampaign,
    announcer: Announcer,
    best: int,
    margins: tuple[Rect, Rect],
) -> None:
    left, right = (Margin(canvas, rect) for rect in margins)
    left.figure("SCORE", f"{rules.score:,}")
    left.figure("BEST", f"{best:,}", colors.MIST)
    left.figure("BULLETS", f"{rules.bullets_in_the_air():,}", colors.MIST)
    size = min(margins[0].width / 8, 32)
    announcer.draw_chain(canvas, margins[0].center[0] - 0.7 * size, 0.44 * HEIGHT, size)
    right.icons("LIVES", SHIP, rules.lives, rules.tuning.lives)
    right.icons("BOMBS", _BOMB, rules.bombs, MOST_BOMBS)
    right.gauge(rules.charge / FULL_CHARGE, colors.GOLD)
    right.icons("BEAMS", _BEAM, rules.cannon.count, max(DAMAGE))
    right.gauge(rules.cannon.power / FULL_POWER, PLAYER_COLOR)
    right.figure(f"STAGE {rules.stage}", rules.mode.upper(), colors.MIST)


def draw_strip(canvas: Canvas, rules: LaserCampaign, announcer: Announcer, best: int) -> None:
    if rules.cleared:  # the sun rises behind it
        shade = colors.fade(colors.NIGHT, 0.75 * min(rules.age / 60, 1))
        canvas.gradient(Rect(0, 0, WIDTH, STRIP_HEIGHT), shade)
        canvas.gradient(Rect(0, STRIP_HEIGHT, WIDTH, 24), shade, colors.fade(shade, 0))
    canvas.text(f"{rules.score:,}", 15, 17, 17, glow=0.3, slant=0.15)
    canvas.text(f"BEST {best:,}", 15, 39, 11, colors.MIST, slant=0.15)
    announcer.draw_chain(canvas, WIDTH / 2, 24, 23)
    draw_icons(canvas, SHIP, (WIDTH - 24, 16), -23, rules.lives, rules.tuning.lives)
    draw_icons(canvas, _BOMB, (WIDTH - 24, 39), -19, rules.bombs, MOST_BOMBS)
    # Two gauges lie along the bottom edge, below the ship's reach.
    power, charge = rules.cannon.power / FULL_POWER, rules.charge / FULL_CHARGE
    starts = [(0, HEIGHT - 2), (WIDTH, HEIGHT - 2)]
    ends = [(0.45 * WIDTH * power, HEIGHT - 2), (WIDTH - 0.45 * WIDTH * charge, HEIGHT - 2)]
    canvas.lines(starts, ends, 3, [PLAYER_COLOR, colors.GOLD])
