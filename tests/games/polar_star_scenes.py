"""Polar Star, set up so that one rule can be watched at a time."""

from dataclasses import replace

from arcade_gl.game import Input
from arcade_gl.games.polar_star.rules import V1, PolarStar
from tests.games.playing import play

FIRE = Input(fire=True)
PRESS = Input(fire=True, trigger=True)
NEVER = 10**9


def empty(**changes):
    """No enemy comes by itself."""
    return PolarStar(1, replace(V1, **{"spawn_interval": NEVER, **changes}))


def at_fortress(charge=0, **changes):
    """The core stands still in the middle, straight ahead of the ship."""
    rules = empty(**{"core_speed": 0.0, **changes})
    rules.distance, rules.charge = 0, charge
    return rules


def out_of_reach(seed=1, stage=1, **changes):
    """Enemies come as usual, but nothing can touch the ship."""
    rules = PolarStar(
        seed, replace(V1, ship_radius=0.0, shot_radius=0.0, distance=NEVER, **changes)
    )
    rules.stage = stage
    return rules


def cleared(**changes):
    rules = at_fortress(**changes)
    land_plasma(rules)
    return rules


def land_plasma(rules, x=75.0, depth=2.0):
    rules.shots.spawn((x, depth), plasma=True)
    return play(rules)


def die(rules):
    rules.enemy_shots.spawn(rules.ship)
    return play(rules)
