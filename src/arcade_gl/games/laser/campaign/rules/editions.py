"""The numbers of each mode, under each version of the rules."""

from __future__ import annotations

from dataclasses import replace

from arcade_gl.games.laser.campaign.rules import motions
from arcade_gl.games.laser.campaign.rules.plans import Plan, Tuning
from arcade_gl.games.laser.campaign.rules.stages import SECTIONS
from arcade_gl.kit.rules import campaign

_EASY = Tuning(
    sections=SECTIONS,
    rank=0.0,
    ranks={},
    lives=6,
    bombs=2,
    power=0,
    power_lost=2,
    speed=4.6,
    hit_radius=2.4,
    graze_radius=20.0,
    mercy_radius=170.0,
    mercy_ticks=150,
    bomb_ticks=130,
    graze_points=10,
    cancel_points=5,
    boss_hit_points=0,
    second_points=3000,
    stage_points=50_000,
    unhurt_points=20_000,
    life_points=300_000,
    bomb_points=40_000,
    chain_ticks=110,
    tally_ticks=360,
    ending_ticks=620,
    last_rites=130,
)
_NORMAL = replace(_EASY, rank=0.5, lives=5)
_HARD = replace(_EASY, rank=1.0, lives=3)

# Rules 2

_MOTIONS = {
    "Lotus": motions.circling,
    "Medusa": motions.pulsing,
    "Escapement": motions.swinging,
    "Prism": motions.darting,
    "Helios": motions.looping,
}
# Each phase's sway, which is least where moving would smear its pattern, and its second pattern.
_PHASES = {
    "bud": (60, "thorns"), "bloom": (18, ""), "seedfall": (85, "thorns"),
    "tendrils": (45, "stingers"), "ripples": (60, "stingers"), "whirlpool": (30, "stingers"),
    "tick-tock": (25, ""), "pendulum": (55, ""), "midnight": (40, ""),
    "refraction": (60, "shards"), "lattice": (80, "shards"), "cage": (60, "shards"),
    "kaleidoscope": (30, "shards"),
    "prominence": (90, ""), "sunspots": (50, ""), "solar-wind": (30, ""), "eclipse": (25, ""),
    "supernova": (35, ""),
}  # fmt: skip
_MOST_DAMAGE = 9  # in a tick, at full power


def _revised(plan: Plan) -> Plan:
    if plan.place == "hawks":  # skimmers wait for the second stage
        return replace(plan, waves=tuple(wave for wave in plan.waves if wave.kind != "skimmer"))
    if not plan.boss:
        return plan
    motion, (sway, escort) = _MOTIONS[plan.boss], _PHASES[plan.place]
    par = 180 + plan.health // _MOST_DAMAGE  # about the quickest win
    bonus = 5000 * plan.stage
    return replace(plan, motion=motion, escort=escort, sway=sway, par=par, bonus=bonus)


_SECTIONS_2 = tuple(map(_revised, SECTIONS))


def _second(first: Tuning) -> Tuning:
    return replace(
        first,
        sections=_SECTIONS_2,
        rescue_ticks=8,
        grazes_a_link=1,
        chain_step=15,
        most_multiplier=40,
        multiplied=("graze", "boss_hit"),
        graze_points=15,
        boss_hit_points=40,
        second_points=100,
        stage_points=5000,
        unhurt_points=5000,
        life_points=20_000,
        bomb_points=4000,
    )


_NORMAL_2 = replace(_second(_NORMAL), ranks={1: {"hawk": 0.0, "galleon": 0.0}})
_HARD_2 = replace(
    _second(_HARD),
    lives=4,
    ranks={
        1: {"hawk": 0.5, "galleon": 0.5, "spinner": 0.5, "thorns": 0.5, "bloom": 0.6},
        2: {"stingers": 0.5},
    },
)
_RUSH = replace(
    _NORMAL_2,
    sections=campaign.rush(_SECTIONS_2),
    ranks={5: dict.fromkeys(("prominence", "sunspots", "solar-wind"), 1.0)},
    lives=4,
    power=16,  # with no upgrades to gather, it has all seven beams and keeps them
    power_lost=0,
)

# Rules 3, of Normal alone: the first stage is the gentlest.

_NORMAL_3 = replace(
    _NORMAL_2,
    ranks={
        1: {"hawk": 0.0, "galleon": 0.0, "thorns": 0.0},
        2: {"moth": 1.0, "skimmer": 1.0, "pod": 1.0, "tendrils": 0.8},
    },
)

MODES = {
    "easy": {1: _EASY, 2: _second(_EASY)},
    "normal": {1: _NORMAL, 2: _NORMAL_2, 3: _NORMAL_3},
    "hard": {1: _HARD, 2: _HARD_2},
    "rush": {2: _RUSH},
}
