"""Pieces of simulation."""

from arcade_gl.kit.rules import campaign, paths
from arcade_gl.kit.rules.campaign import Campaign, CampaignTuning, Section
from arcade_gl.kit.rules.fleet import Armoury, Fleet, Routes, timetable
from arcade_gl.kit.rules.survival import Point, Ship, Survival, columns

__all__ = [
    "Armoury",
    "Campaign",
    "CampaignTuning",
    "Fleet",
    "Point",
    "Routes",
    "Section",
    "Ship",
    "Survival",
    "campaign",
    "columns",
    "paths",
    "timetable",
]
