"""The campaign's picture and sound."""

from arcade_gl.games.polar_star.campaign.view.scene import CampaignView

__all__ = ["CampaignView"]
