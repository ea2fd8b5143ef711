"""The campaign's picture and sound."""

from arcade_gl.games.laser.campaign.view.action import CampaignView

__all__ = ["CampaignView"]
