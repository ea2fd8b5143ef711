"""Pieces of autopilots."""

from arcade_gl.kit.pilot.dodging import danger

__all__ = ["danger"]
