"""The players' ships, their lasers, and the small enemies."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import GLOW, Canvas, Color, Image, art, colors
from arcade_gl.games.side.campaign.cast import WIDTH
from arcade_gl.games.side.campaign.rules import SideCampaign
from arcade_gl.games.side.campaign.rules.simulation import LASER_RADIUS, LASER_SPEED, MOST_DAMAGE
from arcade_gl.kit.view.craft import FLAME
from arcade_gl.kit.view.plating import Plate, both, disc, pair, plated, spiked

STEEL, IRON, IVORY = (0.62, 0.66, 0.8), (0.3, 0.3, 0.42), (0.92, 0.96, 1.0)
_PLUM, _CORAL, _TEAL, _BRASS = (0.85, 0.35, 0.95), (1, 0.42, 0.4), (0.2, 0.8, 0.85), (1, 0.7, 0.3)
_AZURE = (0.2, 0.42, 1.0)


class Seat(NamedTuple):
    ship: Image
    color: Color
    laser: Color


# They differ in outline and in lightness, as well as in hue.
SEATS = (
    Seat(
        plated(
            *pair([(0.1, 0.15), (-0.65, 0.8), (-1.05, 0.8), (-0.7, 0.15)], colors.GREEN),
            Plate(both([(1.3, 0), (0.35, 0.27), (-0.6, 0.33), (-0.95, 0.2), (-0.95, 0)]), IVORY),
            Plate(both([(0.85, 0), (0.4, 0.12), (0.25, 0)]), colors.GREEN, 0),
        ),
        colors.GREEN,
        (1.0, 0.16, 0.16),
    ),
    Seat(
        plated(
            Plate(both([(-0.1, 0), (-0.2, 0.6), (-0.7, 0.6), (-0.6, 0)]), STEEL),
            *pair([(1.2, 0.45), (0.2, 0.85), (-1, 0.8), (-0.9, 0.42)], _AZURE),
            Plate(both([(0.6, 0), (0.2, 0.33), (-0.8, 0.25), (-0.9, 0)]), (0.4, 0.65, 1.0)),
            *pair([(0.6, 0.55), (-0.3, 0.68), (-0.3, 0.58)], colors.CYAN, 0),
        ),
        (0.35, 0.6, 1.0),
        _AZURE,
    ),
)


class Look(NamedTuple):
    image: Image
    color: Color  # of its wreckage
    spin: float = 0.0  # in a tick; with none, it leans into its flight and has an engine


_HULL = both([(-1.15, 0), (-0.3, 0.42), (0.7, 0.36), (0.85, 0)])
_EYE = Plate(both([(-0.65, 0), (-0.2, 0.15), (0.05, 0)]), colors.GOLD, 0)
LOOKS = {
    "boulder": Look(
        plated(
            Plate([(-1, -0.2), (-0.6, -0.85), (0.2, -1.02), (0.9, -0.5), (1, 0.35), (0.4, 0.98),
                   (-0.6, 0.82)], (0.2, 0.42, 0.48), 0.3),
            Plate([(-0.55, -0.3), (0.1, -0.65), (0.6, -0.1), (0.15, 0.5), (-0.4, 0.35)],
                  (0.25, 0.52, 0.56), 0.3),
        ),
        _TEAL,
        0.006,
    ),
    "spore": Look(
        plated(
            Plate(spiked(8, 1.25, 0.7), (0.55, 0.75, 0.3), 0.1),
            Plate(disc(0.75), (0.35, 0.55, 0.25), 0.4),
            Plate(disc(0.22), (0.7, 1.0, 0.3), 0),
        ),
        (0.7, 1.0, 0.3),
        0.02,
    ),
    "turret": Look(
        plated(
            Plate([(-1.15, -0.75), (-0.95, -1.02), (0.2, -0.1), (-0.05, 0.2)], STEEL, 0.1),
            Plate(disc(0.72, 0, 0.1), _CORAL, 0.4),
            Plate([(-0.8, 0.3), (0.8, 0.3), (1.15, 1.2), (-1.15, 1.2)], STEEL),
            Plate(disc(0.18, -0.1, -0.1), colors.GOLD, 0),
        ),
        _CORAL,
    ),
    "drone": Look(
        plated(*pair([(-0.6, 0.95), (0.2, 0.2), (0.9, 0.3), (0.65, 0.9)], _PLUM),
               Plate(_HULL, STEEL), _EYE),
        _PLUM,
    ),
    "dart": Look(
        plated(Plate(both([(-0.9, 0), (1.15, 1.05), (0.55, 0.2), (0.55, 0)]), _CORAL),
               Plate(both([(-1.3, 0), (0.2, 0.28), (0.9, 0)]), STEEL), _EYE),
        _CORAL,
    ),
    "spinner": Look(
        plated(
            Plate(spiked(4, 1.3, 0.55), _TEAL),
            Plate(disc(0.55), IRON, 0.3),
            Plate(disc(0.22), colors.GOLD, 0),
        ),
        _TEAL,
        -0.09,
    ),
    "gunner": Look(
        plated(*pair([(-1.25, 0.52), (0.3, 0.5), (0.3, 0.74), (-1.25, 0.7)], STEEL, 0.06),
               Plate(both([(-0.5, 0), (-0.2, 0.98), (0.6, 0.98), (1, 0.3), (1, 0)]), _BRASS),
               Plate(_HULL, IRON), _EYE),
        _BRASS,
    ),
    "bulwark": Look(
        plated(
            Plate(both([(-0.6, 0), (-0.6, 0.65), (0.75, 0.65), (1.05, 0.3), (1.05, 0)]), IRON),
            *pair([(-0.2, 0.4), (0.8, 0.4), (0.6, 0.88), (-0.2, 0.95)], _PLUM),
            Plate(both([(-1.1, 0), (-0.9, 0.65), (-0.3, 1.1), (-0.45, 0.45), (-0.45, 0)]), IVORY),
            Plate(disc(0.2, 0.2), colors.GOLD, 0),
        ),
        STEEL,
    ),
}  # fmt: skip
_BEAM_TICKS = 11  # of its flight, that a laser's beam is long


def draw_enemies(canvas: Canvas, rules: SideCampaign, time: float) -> None:
    actors, labels = rules.barrage.actors, rules.barrage.labels
    for label, look in LOOKS.items():
        own = np.flatnonzero(actors["label"] == labels.index(label))
        if not len(own):
            continue
        where, moves, size = actors.position[own], actors.velocity[own], 2 * actors.radius[own]
        size = size if label == "boulder" else 1.12 * size
        if look.spin:
            angle = look.spin * time + actors.id[own]
            canvas.sprites(look.image, where, size, velocity=moves, angle=angle)
        elif label == "turret":
            hangs = where[:, 1] < (actors["roof"][own] + actors["floor"][own]) / 2
            canvas.sprites(look.image, where, size, velocity=moves, flip=hangs, angle=np.pi * hangs)
        else:
            ahead = np.where(moves[:, 0] > 0, 1, -1) if label == "dart" else np.full(len(own), -1)
            lean = ahead * (0.12 * moves[:, 1]).clip(-0.5, 0.5)
            tails, backward = where - np.outer(0.3 * ahead * size, (1, 0)), ahead * np.pi / 2 + lean
            canvas.sprites(
                FLAME, tails, 14, stretch=(1, 3.4), angle=backward,
                color=(1.2, 0.5, 1.3), velocity=moves, additive=True,
            )  # fmt: skip
            canvas.sprites(look.image, where, size, velocity=moves, angle=lean, flip=ahead > 0)


def draw_lasers(canvas: Canvas, rules: SideCampaign) -> None:
    """Each whitens and widens with what it has pierced, and shows the count."""
    lasers = rules.lasers
    tips = lasers.position - lasers.velocity * (1 - canvas.blend)
    tails = tips - lasers.velocity * np.minimum(lasers.age, _BEAM_TICKS)[:, None]
    heat = np.minimum(lasers["pierced"], MOST_DAMAGE) / MOST_DAMAGE
    own = np.array([seat.laser for seat in SEATS])[lasers["slot"] % len(rules.ships)]
    tints = own + (1 - own) * np.outer(heat, (0.45, 0.45, 0.25))
    canvas.trails(np.stack((tips, tails), axis=1), 13 + 7 * heat, tints)
    canvas.sprites(GLOW, tips, 20, stretch=(2, 1), color=tints, additive=True)
    for (x, y), count in zip(tips.tolist(), lasers["pierced"].tolist(), strict=True):
        if count > 2:
            canvas.text(f"×{count}", x, y - 22, 10, colors.WHITE, "center", slant=0.2)


def _in_line(rules: SideCampaign, x: float, y: float) -> tuple[NDArray[Any], float]:
    """The places of what a laser from there would meet, and where it would stop."""
    actors, ahead = rules.barrage.actors, np.arange(x, WIDTH, LASER_SPEED)
    their_x, their_y = actors.position.T
    met = (abs(their_y - y) < actors.radius + LASER_RADIUS) & (their_x > x) & (actors["seen"] > 0)
    rock = ahead[rules.land.holds(np.column_stack((ahead, np.full(len(ahead), y))))]
    end = float(min([WIDTH, *rock[:1], *their_x[met & actors["solid"]]]))
    return actors.position[met & (their_x < end)], end


def draw_sight(canvas: Canvas, rules: SideCampaign, seat: int) -> None:
    ship, color = rules.ships[seat], SEATS[seat].color
    x, y = np.subtract(ship.position, np.multiply(ship.velocity, 1 - canvas.blend))
    targets, end = _in_line(rules, *ship.position)
    line = colors.fade(color, 0.22 + 0.05 * min(len(targets), 6))
    canvas.lines((x + 22, y), (end, y), 1, line, end_color=colors.fade(color, 0.12))
    if len(targets) > 1:
        canvas.text(str(len(targets)), x + 44, y - 11, 10, color, "center", slant=0.2)


def draw_ship(canvas: Canvas, rules: SideCampaign, seat: int, bank: float, time: float) -> None:
    ship, look = rules.ships[seat], SEATS[seat]
    where, moves = np.array(ship.position), ship.velocity
    thrust = 3.6 + 0.25 * moves[0] + 0.4 * np.sin(time)
    canvas.sprites(
        FLAME, where - (15, 0), 16, stretch=(1, thrust), angle=np.pi / 2 + 0.2 * bank,
        color=np.multiply(look.color, 1.7), velocity=moves, additive=True,
    )  # fmt: skip
    squash = (1, 1 - 0.25 * abs(bank))
    canvas.sprites(look.ship, where, 36, angle=0.12 * bank, stretch=squash, velocity=moves)
    if (safe := rules.safe_until - rules.tick) > 0:
        shield = colors.fade(look.color, min(safe / 50, 0.8))
        canvas.sprites(art.RING, where, 60, color=shield, velocity=moves, additive=True)
