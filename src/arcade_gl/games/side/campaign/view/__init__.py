"""The campaign's picture and sound."""

from arcade_gl.games.side.campaign.view.action import CampaignView

__all__ = ["CampaignView"]
