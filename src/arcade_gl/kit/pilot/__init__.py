"""Pieces of autopilots."""

from arcade_gl.kit.pilot.dodger import BLIND_PLAYERS, LATE_TICKS, Dodger, Sight, threats
from arcade_gl.kit.pilot.dodging import danger

__all__ = ["BLIND_PLAYERS", "LATE_TICKS", "Dodger", "Sight", "danger", "threats"]
