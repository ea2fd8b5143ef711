"""The campaign's simulation. Released: stored replays depend on every number and pattern."""

from arcade_gl.games.laser.campaign.rules.editions import MODES
from arcade_gl.games.laser.campaign.rules.field import HEIGHT, WIDTH
from arcade_gl.games.laser.campaign.rules.simulation import LaserCampaign
from arcade_gl.games.laser.campaign.rules.stages import SECTIONS

__all__ = ["HEIGHT", "MODES", "SECTIONS", "WIDTH", "LaserCampaign"]
