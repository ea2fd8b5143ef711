"""The numbers of each mode, under each version of the rules."""

from dataclasses import dataclass, replace

from arcade_gl.games.side.campaign.rules.sections import SECTIONS
from arcade_gl.kit.rules import CampaignTuning, Section, campaign


@dataclass(frozen=True, kw_only=True)
class Tuning(CampaignTuning):
    sections: tuple[Section, ...]
    rank: float  # `me.rank` in the scripts


_EASY = Tuning(
    sections=SECTIONS,
    rank=0.0,
    lives=7,
    bombs=2,
    speed=4.2,
    hit_radius=2.6,
    graze_radius=22.0,
    mercy_radius=150.0,
    mercy_ticks=150,
    bomb_ticks=130,
    graze_points=120,
    cancel_points=10,
    chain_ticks=150,
    tally_ticks=360,
    ending_ticks=620,
    last_rites=130,
    rescue_ticks=8,
    chain_step=20,
    most_multiplier=5,
    grazes_a_link=2,
    multiplied=("graze", "swift"),
    stage_points=10_000,
    unhurt_points=10_000,
    life_points=20_000,
    bomb_points=5000,
)
_NORMAL = replace(_EASY, rank=0.5, lives=5)

MODES = {
    "easy": {1: _EASY},
    "normal": {1: _NORMAL},
    "hard": {1: replace(_EASY, rank=1.0, lives=3)},
    "rush": {1: replace(_NORMAL, sections=campaign.rush(SECTIONS), lives=3)},
}
