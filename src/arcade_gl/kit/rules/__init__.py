"""Pieces of simulation."""

from arcade_gl.kit.rules import paths
from arcade_gl.kit.rules.survival import Point, Ship, Survival, columns

__all__ = ["Point", "Ship", "Survival", "columns", "paths"]
