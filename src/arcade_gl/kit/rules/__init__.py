"""Pieces of simulation."""

from arcade_gl.kit.rules import campaign, paths
from arcade_gl.kit.rules.campaign import Campaign, CampaignTuning, Section
from arcade_gl.kit.rules.survival import Point, Ship, Survival, columns

__all__ = [
    "Campaign",
    "CampaignTuning",
    "Point",
    "Section",
    "Ship",
    "Survival",
    "campaign",
    "columns",
    "paths",
]
