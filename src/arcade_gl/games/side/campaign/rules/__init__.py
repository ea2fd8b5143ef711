"""The campaign's rules. What happens in each section is left to its script."""

from arcade_gl.games.side.campaign.rules.editions import MODES
from arcade_gl.games.side.campaign.rules.sections import SECTIONS
from arcade_gl.games.side.campaign.rules.simulation import SideCampaign

__all__ = ["MODES", "SECTIONS", "SideCampaign"]
