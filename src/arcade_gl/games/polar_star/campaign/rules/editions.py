"""The numbers of each mode, under each version of the rules."""

from dataclasses import replace

from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Plan, Siege, Tuning
from arcade_gl.games.polar_star.campaign.rules.stages import SECTIONS
from arcade_gl.games.polar_star.campaign.rules.waves import HARD, NORMAL
from arcade_gl.kit.rules import campaign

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
    struck_points=0,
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

# Rules 2

_SIEGE_PAR = 11 * 60


def _revised(plan: Plan) -> Plan:
    """A phase's par is about its quickest win."""
    if isinstance(plan, Assault):
        par = 180 + len(plan.towers) * plan.health * 5 // 4  # four shots every five ticks
        return replace(plan, par=par, bonus=4000 * plan.stage)
    if isinstance(plan, Siege):
        return replace(plan, par=_SIEGE_PAR, bonus=4000 * plan.stage)
    return plan


_SECTIONS_2 = tuple(map(_revised, SECTIONS))


def _second(first: Tuning) -> Tuning:
    return replace(
        first,
        sections=_SECTIONS_2,
        rescue_ticks=8,
        graze_radius=9.0,
        grazes_a_link=0.25,
        chain_ticks=70,
        chain_step=10,
        most_multiplier=99,
        multiplied=("graze", "struck"),
        graze_points=40,
        struck_points=20,
        core_points=3000,
        tick_points=3,
        stage_points=3000,
        unhurt_points=5000,
        life_points=15_000,
        bomb_points=3000,
    )


_NORMAL_2 = replace(_second(_NORMAL), ranks={4: {"dart": HARD, "sniper": HARD, "corona": HARD}})
_HARD_2 = replace(
    _second(_HARD),
    lives=4,
    ranks={
        1: dict.fromkeys(("revenge", "dart", "fury", "outer_guns_tower"), NORMAL),
        2: dict.fromkeys(("revenge", "dart", "searchlight"), NORMAL),
    },
)
_RUSH = replace(
    _NORMAL_2,
    sections=campaign.rush(_SECTIONS_2),
    ranks={
        3: dict.fromkeys(("depth_charges", "depth_charges_tower", "maelstrom"), HARD),
        4: dict.fromkeys(("corona", "iris", "starfall", "starfall_tower", "polar_night"), HARD),
    },
    lives=3,
    graze_points=100,  # there are no waves to score from
    struck_points=40,
)

# Rules 3, of Normal alone: the third stage is harder than the second.

_NORMAL_3 = replace(_NORMAL_2, ranks={3: {"manta": HARD, "cruiser": HARD}, **_NORMAL_2.ranks})

MODES = {
    "easy": {1: _EASY, 2: _second(_EASY)},
    "normal": {1: _NORMAL, 2: _NORMAL_2, 3: _NORMAL_3},
    "hard": {1: _HARD, 2: _HARD_2},
    "rush": {2: _RUSH},
}
