"""The numbers of each mode, under each version of the rules."""

from dataclasses import replace

from arcade_gl.games.polar_star.campaign.rules.plans import Tuning
from arcade_gl.games.polar_star.campaign.rules.stages import SECTIONS
from arcade_gl.games.polar_star.campaign.rules.waves import HARD, NORMAL

_EASY = Tuning(
    sections=SECTIONS,
    rank=0.0,
    ranks={},
    lives=5,
    bombs=2,
    core_reach=11.0,
    graze_ticks=30,
    speed=1.4,
    hit_radius=0.8,
    graze_radius=7.0,
    mercy_radius=55.0,
    mercy_ticks=150,
    bomb_ticks=120,
    graze_points=10,
    cancel_points=10,
    core_points=10_000,
    tick_points=10,
    stage_points=10_000,
    unhurt_points=20_000,
    life_points=50_000,
    bomb_points=10_000,
    chain_ticks=150,
    tally_ticks=450,
    ending_ticks=720,
    last_rites=150,
)
_NORMAL = replace(_EASY, rank=NORMAL, lives=4, core_reach=8.5, graze_ticks=18)
_HARD = replace(_EASY, rank=HARD, lives=3, core_reach=7.0, graze_ticks=12)

MODES = {"easy": {1: _EASY}, "normal": {1: _NORMAL}, "hard": {1: _HARD}}
