"""The campaign's simulation. Released: stored replays depend on every number and pattern."""

from arcade_gl.games.polar_star.campaign.rules.editions import MODES
from arcade_gl.games.polar_star.campaign.rules.simulation import PolarCampaign
from arcade_gl.games.polar_star.campaign.rules.stages import SECTIONS

__all__ = ["MODES", "SECTIONS", "PolarCampaign"]
