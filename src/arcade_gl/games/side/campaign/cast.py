"""The field, and all that scripts can put in it. Positions are centres, with y downward."""

from typing import Any

from arcade_gl.kit.rules.campaign import BULLET_COLUMNS

WIDTH, HEIGHT = 800, 464
MIDDLE = 240  # of the heights that a ship can fly at
ENTRY = WIDTH + 30  # where enemies come from
SKY, GROUND = -40, 430  # a roof and a floor that are out of the way
SCROLL = 2  # how far the land moves in a tick
UNFOLD_TICKS = 80  # in which a boss spreads its body, and can neither hurt nor be hurt

COLUMNS = {
    **BULLET_COLUMNS,
    "health": "i4",
    "points": "i4",
    "solid": "?",  # it stops lasers
    "limb": "i4",  # of a boss, from 1; its head counts as part of the first
    "link": "i4",  # its place in its squad, or along its limb from the head, which is 0
    # The rules keep these up to date.
    "roof": "f4",
    "floor": "f4",
    "seen": "i4",  # ticks in view
    "struck": "u1",  # a bit for each laser that has been through it
}

# With a lifetime, an actor may loop out of the field and back.
_FLIGHT, _FIGHT = 900, 10_000
ACTORS: dict[str, dict[str, Any]] = {
    "drone": {"radius": 13, "health": 1, "points": 50, "lifetime": _FLIGHT},
    "dart": {"radius": 13, "health": 1, "points": 60, "lifetime": _FLIGHT},
    "spinner": {"radius": 14, "health": 1, "points": 70, "lifetime": _FLIGHT},
    "gunner": {"radius": 16, "health": 2, "points": 120, "lifetime": _FLIGHT},
    "bulwark": {"radius": 21, "health": 4, "points": 200, "lifetime": _FLIGHT},
    "turret": {"radius": 16, "health": 1, "points": 150},
    "spore": {"radius": 13, "health": 1, "points": 80},
    "boulder": {"radius": 34, "solid": True},
    "head": {"radius": 32, "limb": 1, "lifetime": _FIGHT},
    "joint": {"radius": 15, "points": 150, "lifetime": _FIGHT},
}
# A bullet's shape tells what it will do.
BULLETS: dict[str, dict[str, Any]] = {
    "bead": {"radius": 3.4},  # flies straight
    "petal": {"radius": 2.8},  # curves
    "thorn": {"radius": 2.8},  # curves the other way
    "diamond": {"radius": 3.4},  # stops, and goes on
    "star": {"radius": 3.2},  # falls
    "wall": {"radius": 4.5},
    "seed": {"radius": 7},  # bursts
    "needle": {"radius": 2.8},  # is aimed
}
