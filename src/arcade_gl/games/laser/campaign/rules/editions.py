"""The numbers of each mode, under each version of the rules."""

from __future__ import annotations

from dataclasses import replace

from arcade_gl.games.laser.campaign.rules.plans import Tuning
from arcade_gl.games.laser.campaign.rules.stages import SECTIONS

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

MODES = {"easy": {1: _EASY}, "normal": {1: _NORMAL}, "hard": {1: _HARD}}
